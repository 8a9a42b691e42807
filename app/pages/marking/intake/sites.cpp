#include "app/pages/marking/intake/sites.h"

#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace queenscope {

namespace {

Student studentOf(Site site, const QString& name, const QString& id, bool isLate = false)
{
    return {name, name, id, site, isLate};
}

/// `Ana Ruiz_17_assignsubmission_file`, and then nothing, `_`, or `_out.txt`. Moodle turns a name's own
/// underscores into spaces.
SiteClaim moodleClaim(const QString& name)
{
    static const QRegularExpression form(R"(^(.*?)_(\d+)_assignsubmission_[a-z0-9]+(?:_(.*))?$)");
    const QRegularExpressionMatch match = form.match(name);
    return match.hasMatch()
               ? SiteClaim{{studentOf(Site::Moodle, match.captured(1), match.captured(2))}, match.captured(3)}
               : SiteClaim();
}

/// `ruizana_LATE_17_4021_out.txt`, `ruizana_17_text.html` or `anon_aB3dE_4021_out.txt`. People name files so
/// too, as `ana_2026_12_31.txt`. So most entries must fit, no id may have two names, and no attachment may
/// come twice.
std::vector<SiteClaim> canvasClaims(std::span<const FoundFile> entries)
{
    static const QRegularExpression form(
        R"(^(?|(?:LATE_)?(anon)_([A-Za-z0-9]{5})|(.*?)_(?:LATE_)?(\d+))_(?|(\d+)_(.+)|()((?:text|link)\.html))$)");
    std::vector<SiteClaim> claims(entries.size());
    QHash<QString, QString> names;
    QHash<QString, QString> attachments;
    int lead = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const QRegularExpressionMatch match = form.match(entries[i].name);
        lead += match.hasMatch()                                                    ? 1
                : entries[i].isSkipped() || endsInAnyOf(entries[i].name, "csv zip") ? 0
                                                                                    : -1;
        if (!match.hasMatch())
            continue;
        const bool isAnonymous = match.captured(1) == "anon";
        const QString id = (isAnonymous ? "anon_" : "") + match.captured(2);
        const QString name = isAnonymous ? id : match.captured(1);
        const QString attachment = match.captured(3);
        if (names.value(id, name) != name ||
            (!attachment.isEmpty() && attachments.value(attachment, id) != id))
            return std::vector<SiteClaim>(entries.size());
        names[id] = name;
        attachments[attachment] = id;
        claims[i] = {{studentOf(Site::Canvas, name, id,
                                entries[i].name.left(match.capturedStart(2)).contains("LATE_"))},
                     match.captured(4)};
    }
    return lead > 0 ? claims : std::vector<SiteClaim>(entries.size());
}

QString yamlScalar(const QString& text)
{
    if (text.size() > 1 && text.startsWith('\''))
        return text.mid(1).chopped(1).replace("''", "'");
    if (text.startsWith('"'))
        return QJsonDocument::fromJson('[' + text.toUtf8().replace("\\x", "\\u00") + ']')[0].toString(text);
    return text == "~" || text == "null" ? QString() : text;
}

/// By the name of their folder. Earlier attempts and the results of tests have names too, but further in.
QHash<QString, std::vector<Student>> gradescopeStudents(const QString& index)
{
    static const QRegularExpression field(R"(^  ([- ]) :(\w+):(.*))");
    QHash<QString, std::vector<Student>> students;
    QString folder;
    bool isInList = false;
    for (const QString& line : index.split('\n')) {
        const QRegularExpressionMatch match = field.match(line);
        if (!line.startsWith(' ') && line.trimmed().endsWith(':'))
            folder = yamlScalar(line.trimmed().chopped(1));
        else if (line.startsWith("  :"))
            isInList = line.trimmed() == ":submitters:";
        if (!isInList || !match.hasMatch())
            continue;
        std::vector<Student>& group = students[folder];
        if (match.captured(1) == "-" || group.empty())
            group.push_back(studentOf(Site::Gradescope, folder, {}));
        if (const QString value = yamlScalar(match.captured(3).trimmed()); match.captured(2) == "name")
            group.back().name = group.back().ownName = value;
        else if (match.captured(2) == "sid")
            group.back().id = value;
    }
    return students;
}

} // namespace

std::vector<SiteClaim> claimsAmong(std::span<const FoundFile> entries)
{
    if (const auto index = std::ranges::find(entries, "submission_metadata.yml", &FoundFile::name);
        index != entries.end() && index->source.text) {
        const auto students = gradescopeStudents(explaining("submission_metadata.yml: ", index->source.text));
        return mapped<std::vector<SiteClaim>>(entries, [&](const FoundFile& entry) {
            return SiteClaim{students.value(entry.name), entry.isFolder ? QString() : entry.name};
        });
    }
    auto claims = mapped<std::vector<SiteClaim>>(
        entries, [](const FoundFile& entry) { return moodleClaim(entry.name); });
    return std::ranges::any_of(claims, [](const SiteClaim& claim) { return !claim.students.empty(); })
               ? claims
               : canvasClaims(entries);
}

} // namespace queenscope
