#include "app/pages/marking/sources.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace queenscope {
namespace {

/// A file or a folder, with the sources that it is or holds.
struct FolderEntry {
    /// That of a folder ends in a slash.
    QString name;
    std::span<Source> sources;

    [[nodiscard]] bool isFolder() const { return name.endsWith('/'); }
    /// It is not the download, the brief or a table of marks.
    [[nodiscard]] bool mayBeAStudent() const
    {
        static const QRegularExpression teachers(R"(\.(zip|7z|rar|tar|t?gz|pdf|docx?|csv|xlsx?|ods|ya?ml)$)",
                                                 QRegularExpression::CaseInsensitiveOption);
        return !name.contains(teachers);
    }
    /// It is named as a part of a project is, and as no student is.
    [[nodiscard]] bool isPartOfAProject() const
    {
        static const QRegularExpression part(
            "(^|/"
            ")(src|sources?|code|main|out|outputs?|results?|tests?|docs?|bin|build|lib|target|include|data|"
            "input|logs|"
            "report|screenshots|salida|resultados|(part|task|ex|exercise|problem|q)[-_ ]?\\d)/$",
            QRegularExpression::CaseInsensitiveOption);
        return name.contains(part);
    }
};

/// Leaves out those that are wholly skipped.
std::vector<FolderEntry> entriesOf(std::span<Source> sources, const QString& folder)
{
    const auto entryOf = [&](const Source& source) {
        const QString name = source.kind == Source::Kind::Folder ? source.name + '/' : source.name;
        const qsizetype slash = name.indexOf('/', folder.size());
        return slash < 0 ? name : name.left(slash + 1);
    };
    std::vector<FolderEntry> entries;
    while (!sources.empty()) {
        const QString name = entryOf(sources.front());
        const auto end =
            std::ranges::find_if(sources, [&](const Source& each) { return entryOf(each) != name; });
        if (name.size() > folder.size() &&
            std::any_of(sources.begin(), end, [](const Source& each) { return bool(each.text); }))
            entries.push_back({name, {sources.begin(), end}});
        sources = {end, sources.end()};
    }
    return entries;
}

/// A class hands in files with one ending, and a student files of several.
int mostOfOneKind(std::span<const FolderEntry> entries)
{
    QHash<QString, int> counts;
    int most = 0;
    for (const FolderEntry& entry : entries)
        most = std::max(most, ++counts[entry.isFolder() ? "/" : QFileInfo(entry.name).suffix()]);
    return most;
}

/// Two students must never become one, so a folder is a class or a section if it has several folders and no
/// file, or if it is the only folder and has more in it than lies beside it.
bool holdsStudents(const FolderEntry& entry, std::span<const FolderEntry> beside)
{
    const std::vector<FolderEntry> inner = entriesOf(entry.sources, entry.name);
    const auto folders = std::ranges::count_if(inner, &FolderEntry::isFolder);
    if (folders > 0 && 2 * std::ranges::count_if(inner, &FolderEntry::isPartOfAProject) >= folders &&
        std::ssize(inner) <= 8)
        return false;
    const bool onlyFolders = folders == std::ssize(inner);
    const auto students = std::ranges::count_if(beside, &FolderEntry::mayBeAStudent);
    if (students == 1)
        return inner.size() > 1 || (onlyFolders && !inner.empty());
    return (onlyFolders && folders > 1) || (std::ranges::count_if(beside, &FolderEntry::isFolder) == 1 &&
                                            mostOfOneKind(inner) >= std::max<std::ptrdiff_t>(3, students));
}

} // namespace

void findStudents(std::span<Source> sources, const QString& folder)
{
    const std::vector<FolderEntry> entries = entriesOf(sources, folder);
    for (const FolderEntry& entry : entries) {
        if (entry.isFolder() && holdsStudents(entry, entries)) {
            findStudents(entry.sources, entry.name);
        } else if (entry.isFolder()) {
            for (Source& source : entry.sources)
                source.student = entry.name.chopped(1);
        }
    }
}

std::vector<std::pair<std::size_t, std::size_t>> studentRanges(std::span<const Source> sources)
{
    std::vector<std::pair<std::size_t, std::size_t>> ranges;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (i == 0 || sources[i].student.isEmpty() || sources[i].student != sources[i - 1].student ||
            sources[i].root != sources[i - 1].root)
            ranges.emplace_back(i, i);
        ++ranges.back().second;
    }
    return ranges;
}

} // namespace queenscope
