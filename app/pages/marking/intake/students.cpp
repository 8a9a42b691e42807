#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"
#include "app/pages/marking/intake/sites.h"

#include <QFileInfo>
#include <QHash>

namespace queenscope {

namespace {

namespace fs = std::filesystem;

bool isClaimed(const SiteClaim& claim)
{
    return !claim.students.empty();
}

bool holdsADownload(const FoundFile& folder)
{
    const std::vector<SiteClaim> claims = claimsAmong(folder.inside);
    const auto first = std::ranges::find_if(claims, isClaimed);
    // One student's own files might look like Canvas's.
    const auto bearsItOut = [&](const SiteClaim& claim) {
        return isClaimed(claim) && (claim.students.front().site != Site::Canvas ||
                                    claim.students.front().name != first->students.front().name);
    };
    return std::ranges::any_of(claims, bearsItOut) || std::ranges::any_of(folder.inside, holdsADownload);
}

bool holdsOnlyFeedback(const FoundFile& found)
{
    return found.isFolder ? !found.inside.empty() && std::ranges::all_of(found.inside, holdsOnlyFeedback)
                          : found.name.endsWith(feedbackEnding);
}

/// The folder that stands alone, but for the brief, a table of marks or the download. It is the class.
const FoundFile* loneFolderAmong(std::span<const FoundFile> entries)
{
    std::vector<const FoundFile*> others;
    for (const FoundFile& entry : entries) {
        if (!entry.isSkipped() && !holdsOnlyFeedback(entry))
            others.push_back(&entry);
    }
    if (others.size() > 1)
        std::erase_if(others, [](const FoundFile* entry) {
            return endsInAnyOf(entry->name, "zip 7z rar tar gz tgz pdf doc docx csv xls xlsx ods");
        });
    return others.size() == 1 && others.front()->isFolder ? others.front() : nullptr;
}

/// So that its student is not left out.
Source emptyFolder(const QString& name, bool hasFiles)
{
    const QString why = !hasFiles ? Words::tr("it is a folder with no files in it")
                                  : Words::tr("it is a folder with no output in it");
    return {name, [why]() -> QString { throw Refusal(why); }, {}, Source::Kind::Folder};
}

/// Gives each file to its student: by its site's names, or else a file or a folder each.
class StudentFinder {
public:
    struct Folder {
        /// What goes before the names of those in it, where no site names them.
        QString label;
        /// Absolute.
        QString path;
    };

    void addClass(std::span<const FoundFile> entries, const Folder& folder)
    {
        const std::vector<SiteClaim> claims = claimsAmong(entries);
        const bool isDownload = std::ranges::any_of(claims, isClaimed);
        const FoundFile* lone = isDownload ? nullptr : loneFolderAmong(entries);
        QHash<QString, const FoundFile*> outputs;
        for (const FoundFile& entry : entries) {
            if (!entry.isFolder && entry.source.text && entry.source.kind == Source::Kind::Text)
                outputs.insert(QFileInfo(entry.name).completeBaseName(), &entry);
        }
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const FoundFile& entry = entries[i];
            if (holdsOnlyFeedback(entry) ||
                (isDownload && !isClaimed(claims[i]) && endsInAnyOf(entry.name, "csv yml xlsx")))
                addNobodys(entry);
            else if (isClaimed(claims[i]))
                addClaimed(entry, claims[i]);
            else if (&entry == lone || holdsADownload(entry))
                addFolderOfClass(entry, {folder.label, folder.path + entry.name + '/'});
            else // `ana.py` goes with `ana.txt`
                addUnclaimed(entry,
                             entry.source.kind == Source::Kind::Other
                                 ? *outputs.value(QFileInfo(entry.name).completeBaseName(), &entry)
                                 : entry,
                             folder);
        }
    }

    void addFolderOfClass(const FoundFile& found, const Folder& folder)
    {
        if (std::ranges::all_of(found.inside, &FoundFile::isSkipped))
            addUnclaimed(found, found, {{}, folder.path});
        else
            addClass(found.inside, folder);
    }

    void addClaimed(const FoundFile& entry, const SiteClaim& claim)
    {
        for (Student student : claim.students) {
            student.key = QString("%1/%2/%3")
                              .arg(static_cast<int>(student.site))
                              .arg(student.id.isEmpty() ? entry.name : student.id, student.name);
            addFiles(entry, claim.ownName, workOf(student));
        }
    }

    void addUnclaimed(const FoundFile& entry, const FoundFile& owner, const Folder& folder)
    {
        if (entry.isSkipped())
            return addNobodys(entry);
        const QString own = folder.label + owner.name;
        addFiles(entry, entry.isFolder ? QString() : entry.name,
                 workOf({.name = owner.source.name.isEmpty() ? own : owner.source.name,
                         .ownName = own,
                         .key = folder.path + owner.name}));
    }

    HandedIn finish() &&
    {
        HandedIn all;
        for (Work& work : m_works) {
            if (work.student && std::ranges::none_of(work.sources, [](const Source& each) {
                    return static_cast<bool>(each.text);
                }))
                work.sources.push_back(emptyFolder(work.student->name, !work.sources.empty()));
            const std::size_t first = all.sources.size();
            std::ranges::move(work.sources, std::back_inserter(all.sources));
            if (work.student) {
                all.students.emplace_back(*work.student).first = first;
                all.students.back().end = all.sources.size();
            }
        }
        return all;
    }

private:
    struct Work {
        std::optional<Student> student;
        std::vector<Source> sources = {};
    };

    std::vector<Source>& workOf(const Student& student)
    {
        if (!m_indices.contains(student.key)) {
            m_indices.insert(student.key, m_works.size());
            m_works.push_back({student});
        }
        return m_works[m_indices.value(student.key)].sources;
    }

    void addNobodys(const FoundFile& entry)
    {
        std::vector<Source>& sources = m_works.emplace_back().sources;
        addFiles(entry, {}, sources);
        for (Source& source : sources)
            source.skip(source.text ? Words::tr("it is no student's") : source.whySkipped);
    }

    static void addFiles(const FoundFile& found, const QString& ownName, std::vector<Source>& sources)
    {
        if (found.isFolder && !found.isSkipped()) {
            for (const FoundFile& inner : found.inside)
                addFiles(inner, ownName.isEmpty() ? inner.name : ownName + '/' + inner.name, sources);
            return;
        }
        Source& source = sources.emplace_back(found.source);
        source.ownName = ownName;
        // Its site's name for it has hidden that.
        if (const QString why = whyClutter(ownName.section('/', -1));
            !why.isEmpty() && !found.name.startsWith(ownName))
            source.skip(why);
    }

    std::vector<Work> m_works;
    QHash<QString, std::size_t> m_indices;
};

/// Without a slash at its end.
fs::path wholePathOf(const fs::path& path)
{
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

/// A ZIP that is named with others may be a student's own, and then it costs only their row.
FoundFile findAmongOthers(const fs::path& path, const QString& name, const Progress& progress)
{
    try {
        return findFiles(path, name, progress);
    } catch (const InputError& error) {
        return {shownPath(path.filename()),
                {name, [why = causeText(error)]() -> QString { throw Refusal(why); }}};
    }
}

} // namespace

HandedIn handedInAsText(const QString& name, const QString& text)
{
    return {{{.name = name, .text = [text] { return text; }, .ownName = name}},
            {{.name = name, .ownName = name, .end = 1}}};
}

HandedIn handedInAt(const std::vector<fs::path>& paths, bool namesAsGiven, const Progress& progress)
{
    // It takes their folders to tell `ana/out.txt` from `bo/out.txt`.
    const bool lieTogether = std::ranges::all_of(paths, [&](const fs::path& path) {
        return wholePathOf(path).parent_path() == wholePathOf(paths.front()).parent_path();
    });
    std::vector<FoundFile> found;
    std::vector<StudentFinder::Folder> parents;
    for (const fs::path& path : paths) {
        const fs::path whole = wholePathOf(path);
        const QString label = lieTogether ? QString() : shownPath(whole.parent_path().filename()) + '/';
        parents.push_back({label, shownPath(whole.parent_path()) + '/'});
        std::error_code ignored;
        const bool isWholeClass =
            paths.size() == 1 && (fs::is_directory(path, ignored) || endsInAnyOf(shownPath(path), "zip"));
        QString name = namesAsGiven   ? shownPath(path)
                       : isWholeClass ? QString()
                                      : label + shownPath(whole.filename());
        while (name.size() > 1 && name.endsWith('/'))
            name.chop(1);
        found.push_back((paths.size() == 1 ? findFiles : findAmongOthers)(path, name, progress));
    }
    StudentFinder finder;
    const std::vector<SiteClaim> claims = claimsAmong(found);
    for (std::size_t i = 0; i < found.size(); ++i) {
        const FoundFile& entry = found[i];
        const bool isOwnZip = found.size() > 1 && endsInAnyOf(entry.name, "zip") && !holdsADownload(entry);
        if (isClaimed(claims[i]) && (found.size() > 1 || claims[i].students.front().site == Site::Moodle))
            finder.addClaimed(entry, claims[i]);
        else if (entry.isFolder && !isOwnZip)
            finder.addFolderOfClass(entry,
                                    {found.size() == 1 ? QString() : parents[i].label + entry.name + '/',
                                     parents[i].path + entry.name + '/'});
        else
            finder.addUnclaimed(entry, entry, parents[i]);
    }
    return std::move(finder).finish();
}

} // namespace queenscope
