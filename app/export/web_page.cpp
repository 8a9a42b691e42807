#include "app/base/storage/files.h"
#include "app/export/slides.h"
#include "app/lesson/note_scene.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QUrl>

namespace queenscope {
namespace {

/// Replaces each `{{key}}` in one pass, so that what is filled in is never searched itself.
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

QString htmlOfNote(const QString& note)
{
    QString html;
    for (const NotePiece& piece : readNote(note.trimmed()))
        html += piece.isCode ? "<code>" + piece.text.toHtmlEscaped() + "</code>" : piece.text.toHtmlEscaped();
    return html;
}

QString colorsOf(const Theme& theme)
{
    return QString("--window:%1;--card:%2;--border:%3;--ink:%4;--muted:%5;--accent:%6;--on-accent:%7;--"
                   "success:%8;--code:%9")
        .arg(theme.window.name(), theme.card.name(), theme.border.name(), theme.ink.name(),
             theme.muted.name(), theme.accent.name(), theme.onAccent.name(), theme.success.name(),
             theme.minus.name());
}

/// Each different panel once. Its SVG is deflated, which the browser undoes as it shows it.
class PanelStore {
public:
    explicit PanelStore(const ExportStyle& style) : m_style(style) {}

    qsizetype numberOf(const Panel& panel)
    {
        const QByteArray svg =
            encodePicture({panel.place.size(), [&](const Painter& draw) { panel.paint(draw); }, false},
                          PictureFormat::Svg, m_style);
        const QRectF& place = panel.place;
        // qCompress puts four bytes of length before its zlib stream.
        const QString element =
            QString(
                R"(<figure role="img" aria-label="%1" style="--x:%2;--y:%3;--w:%4;--h:%5" data-svg="%6"></figure>)")
                .arg((panel.card->title() + '\n' + panel.card->description()).trimmed().toHtmlEscaped(),
                     QString::number(place.x()), QString::number(place.y()), QString::number(place.width()),
                     QString::number(place.height()),
                     QString::fromLatin1(qCompress(svg, 9).mid(4).toBase64()));
        if (!m_numbers.contains(element)) {
            m_numbers.insert(element, m_elements.size());
            m_elements << element;
        }
        return m_numbers.value(element);
    }

    [[nodiscard]] QString html() const { return m_elements.join('\n'); }

private:
    ExportStyle m_style;
    QStringList m_elements;
    QHash<QString, qsizetype> m_numbers;
};

} // namespace

EncodedSlides encodeWebPage(const PreparedLesson& lesson, const ExportStyle& style, const Progress& progress)
{
    PanelStore panels(style);
    QString slides;
    QString frames;
    const QString shortfall = forEachFrame(lesson, progress, [&](int index, const Frame& frame, bool isLast) {
        const Slide& slide = lesson.slides[index].slide;
        if (isLast) {
            slides +=
                QString(
                    R"(<section hidden><h2 dir="auto">%1</h2><p class="note" dir="auto">%2</p><p class="answer" dir="auto" hidden>%3</p><ol hidden>%4</ol></section>)"
                    "\n")
                    .arg(slide.title.toHtmlEscaped(), htmlOfNote(slide.note), htmlOfNote(slide.answer),
                         std::exchange(frames, {}));
            return;
        }
        QStringList numbers;
        for (const Panel& panel : frame.panels)
            numbers << QString::number(panels.numberOf(panel));
        frames +=
            QString(R"(<li data-panels="%1">%2</li>)").arg(numbers.join(' '), frame.sentence.toHtmlEscaped());
    });

    const QString next = lesson.next.isEmpty() ? QString()
                                               : QString(R"(<a id="onward" href="./%1.html" hidden>%2</a>)")
                                                     .arg(QString::fromLatin1(QUrl::toPercentEncoding(
                                                              QFileInfo(lesson.next).completeBaseName())),
                                                          Painter::tr("Next lesson").toHtmlEscaped());
    const QString page =
        filledIn(readTextFile(":/web/page.html"),
                 {{"title", lesson.title.toHtmlEscaped()},
                  {"language", languageCode()},
                  {"style", readTextFile(":/web/page.css")},
                  {"script", readTextFile(":/web/page.js")},
                  {"colors", colorsOf(style.dark ? Theme::dark() : Theme::light()) +
                                 QString(";--width:%1;--height:%2")
                                     .arg(Frame::usualRoom.width())
                                     .arg(Frame::usualRoom.height())},
                  {"slides", slides},
                  {"panels", panels.html()},
                  {"onward", next},
                  {"back", Painter::tr("Back").toHtmlEscaped()},
                  {"next", Painter::tr("Next").toHtmlEscaped()},
                  {"reveal", Painter::tr("Show answer").toHtmlEscaped()},
                  {"slide", Painter::tr("Slide").toHtmlEscaped()},
                  {"noscript", Painter::tr("This lesson needs JavaScript.").toHtmlEscaped()}});
    return {page.toUtf8(), shortfall};
}

} // namespace queenscope
