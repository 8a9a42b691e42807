#include "app/base/code/program.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

namespace queenscope {

QString titleOf(CodeLanguage language)
{
    return std::array<QString, 5>{Narrator::tr("Pseudo-code"), "Python", "Java", "C++", "Ruby"}.at(
        static_cast<std::size_t>(language));
}

std::optional<Program> Program::find(CodeLanguage language, Strategy strategy, CodeForm form, int size)
{
    static const QRegularExpression tagged(R"(^(.*?) *(?:#|//): (\w+) ?(.*)$)");
    static const QHash<QString, Part> parts{
        {"hide", Part::Hidden}, {"show", Part::Shown}, {"helper", Part::Helper}};
    static const QHash<QString, Role> roles{
        {"entry", Role::Entry},   {"report", Role::Report}, {"leave", Role::Leave},
        {"fail", Role::Fail},     {"test", Role::Test},     {"place", Role::Place},
        {"call", Role::Call},     {"unwind", Role::Unwind}, {"remove", Role::Remove},
        {"return", Role::Return}, {"revise", Role::Revise}, {"jump", Role::Jump}};
    QFile file(QString(":/code/%1/%2%3.%4")
                   .arg(QString::fromUtf8(name(language)), QString::fromUtf8(name(strategy)),
                        pick(form, "", "-first", "-continuations"),
                        pick(language, "", "py", "java", "cpp", "rb")));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;

    Program program;
    program.m_language = language;
    Part part = Part::Hidden;
    for (QTextStream source(&file); !source.atEnd();) {
        QString text = source.readLine();
        const QRegularExpressionMatch match = tagged.match(text);
        const QString tag = match.captured(2);
        part = parts.value(tag, part);
        if (match.hasMatch())
            text = match.captured(1);
        if (tag == "size")
            text.replace("8", QString::number(size));
        if (tag == "entry")
            program.m_parameters = match.captured(3).split(' ', Qt::SkipEmptyParts);
        if (!parts.contains(tag))
            program.m_lines.push_back({text, roles.value(tag, Role::Other), part});
    }
    return program;
}

QString Program::text(Numbering numbering) const
{
    QString text;
    for (const Line& line : m_lines)
        text += numbering.coded(line.text) + '\n';
    return text;
}

CodeLines Program::excerpt(bool withHelper) const
{
    const QString& entry = std::ranges::find(m_lines, Role::Entry, &Line::role)->text;
    const qsizetype indent = entry.size() - entry.trimmed().size();
    CodeLines code;
    for (const auto& [text, role, part] : m_lines) {
        const bool secondBlank = text.isEmpty() && !code.empty() && code.back().text.isEmpty();
        if ((part == Part::Shown || (part == Part::Helper && withHelper)) && !secondBlank)
            code.push_back({text.mid(indent), role});
    }
    return code;
}

} // namespace queenscope
