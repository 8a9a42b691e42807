#include "app/export/web/web_form.h"

#include "app/base/storage/files.h"
#include "app/base/wording/words.h"

#include <QRegularExpression>

namespace queenscope {

namespace {

/// In one pass, so that what is filled in is never searched itself.
QString filledIn(const QString& form, const QHash<QString, QString>& values)
{
    static const QRegularExpression blank(R"(\{\{(\w+)\}\})");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : blank.globalMatch(form)) {
        text += form.mid(done, match.capturedStart() - done) + values.value(match.captured(1));
        done = match.capturedEnd();
    }
    return text + form.mid(done);
}

QString colorsOf(bool dark, const PictureStore& pictures)
{
    const Theme theme = dark ? Theme::dark() : Theme::light();
    QString rule = QString(":root{color-scheme:") + (dark ? "dark" : "light");
    for (const auto& [name, color] : {std::pair("window", theme.window),
                                      {"card", theme.card},
                                      {"border", theme.border},
                                      {"ink", theme.ink},
                                      {"muted", theme.muted},
                                      {"accent", theme.accent},
                                      {"on-accent", theme.onAccent},
                                      {"success", theme.success},
                                      {"danger", theme.danger},
                                      {"danger-wash", theme.dangerWash},
                                      {"marker", theme.marker},
                                      {"marker-wash", theme.markerWash},
                                      {"code", theme.minus}})
        rule += QString(";--%1:%2").arg(name, color.name());
    return rule + '}' + pictures.styleSheet(dark);
}

} // namespace

QByteArray webPageFrom(const QString& form, QHash<QString, QString> values, const PictureStore& pictures,
                       bool isAlwaysDark)
{
    values["language"] = languageCode();
    values["head"] =
        R"(<meta charset="utf-8">)" + generatorTag +
        R"(<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">)" +
        "\n<style>" + readTextFile(":/web/page.css") +
        (isAlwaysDark ? colorsOf(true, pictures)
                      : colorsOf(false, pictures) + "@media(prefers-color-scheme:dark){" +
                            colorsOf(true, pictures) + '}') +
        "</style>";
    return filledIn(readTextFile(":/web/" + form), values).toUtf8();
}

} // namespace queenscope
