#include "app/model/practice/sources.h"

#include "app/model/follow/python.h"
#include "app/model/storage/files.h"
#include "app/model/wording/faults.h"
#include "app/model/wording/words.h"

#include <QDir>

#include <algorithm>
#include <span>

namespace queenscope {
namespace {

namespace fs = std::filesystem;

Source unreadable(const QString& name, const QString& why)
{
    return {name, [why]() -> QString { throw Refusal(why); }};
}

QString reasonToSkip(const fs::directory_entry& entry, const QString& name)
{
    static const QStringList programs{"py", "ipynb", "java", "class", "jar", "c",  "cc",  "cpp", "h",  "hpp",
                                      "js", "ts",    "rb",   "rs",    "go",  "cs", "pyc", "o",   "exe"};
    std::error_code ignored;
    if (name.startsWith('.') || name == "__MACOSX" || name == "__pycache__" || name == "Thumbs.db" ||
        name == "desktop.ini")
        return Words::tr("it is hidden, or the system's own");
    if (entry.is_directory(ignored))
        return entry.is_symlink(ignored) ? Words::tr("it is a link to a folder") : QString();
    if (name.startsWith("readme", Qt::CaseInsensitive))
        return Words::tr("it is a read-me file");
    if (name.endsWith(".feedback.html"))
        return Words::tr("it is a feedback page");
    return name.contains('.') && programs.contains(name.section('.', -1).toLower())
               ? Words::tr("it is a program, and not its output")
               : QString();
}

/// Bytes that are not UTF-8 are written as in an address, so that no two names become one.
QString shownNameOf(const fs::directory_entry& entry)
{
    const std::u8string own = entry.path().filename().u8string();
    const QByteArray bytes = QByteArray::fromStdString({own.begin(), own.end()});
    return QString::fromUtf8(bytes.isValidUtf8() ? bytes : bytes.toPercentEncoding(" "));
}

bool isEmptyFile(const fs::directory_entry& entry)
{
    std::error_code ignored;
    return entry.file_size(ignored) == 0;
}

Source sourceOfFile(const fs::path& path, const QString& name)
{
    std::error_code ignored;
    if (name.endsWith(".zip", Qt::CaseInsensitive))
        return unreadable(name, Words::tr("it is an archive; unpack it first"));
    if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))
        return unreadable(name, Words::tr("it is not a regular file"));
    if (isPythonFile(name) && fs::exists(path, ignored))
        return {name, {}, Words::tr("it is a program, and not its output"), path};
    return {name, [path] { return readTextAt(path); }};
}

QString whyNoOutput(const std::error_code& error, bool isEmpty, bool hasPrograms)
{
    if (error)
        return QString::fromStdString(error.message());
    if (isEmpty)
        return Words::tr("it is a folder with no files in it");
    return hasPrograms
               ? Words::tr("it is a folder with no output in it, and Python programs that have not been run")
               : Words::tr("it is a folder with no output in it");
}

/// In a student's own folder, an empty file beside their output is no second answer.
void addSources(const fs::path& path, const QString& name, bool isStudents, std::vector<Source>& sources)
{
    std::error_code error;
    if (!fs::is_directory(path, error))
        return sources.push_back(sourceOfFile(path, name));
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator entry(path, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        entries.push_back(*entry);
    std::sort(entries.begin(), entries.end());
    const bool hasOutput =
        isStudents && std::ranges::any_of(entries, [](const fs::directory_entry& entry) {
            return !isEmptyFile(entry) && reasonToSkip(entry, shownNameOf(entry)).isEmpty();
        });
    bool any = false;
    bool anyProgram = false;
    for (const fs::directory_entry& entry : entries) {
        const QString own = shownNameOf(entry);
        const QString whole = name.isEmpty() || name.endsWith('/') ? name + own : name + '/' + own;
        const QString reason = hasOutput && isEmptyFile(entry) ? Words::tr("it is empty, beside other output")
                                                               : reasonToSkip(entry, own);
        std::error_code ignored;
        const bool isProgram = isPythonFile(own) && !own.startsWith('.') && entry.is_regular_file(ignored);
        reason.isEmpty()
            ? addSources(entry.path(), whole, true, sources)
            : sources.push_back({whole, {}, reason, isProgram ? std::optional(entry.path()) : std::nullopt});
        any = any || reason.isEmpty();
        anyProgram = anyProgram || isProgram;
    }
    if (error || !any) {
        Source& folder = sources.emplace_back(
            unreadable(name.isEmpty() ? "." : name, whyNoOutput(error, entries.empty(), anyProgram)));
        folder.isFolder = true;
        folder.awaitsRun = anyProgram && !error;
    }
}

/// Cuts sources, whose names all begin with `folder` and its slash, by the entry of that folder that they are
/// or are in. A folder's name ends in a slash.
std::vector<std::pair<QString, std::span<Source>>> entriesOf(std::span<Source> sources, const QString& folder)
{
    const auto entryOf = [&](const Source& source) {
        const QString name = source.isFolder ? source.name + '/' : source.name;
        const qsizetype slash = name.indexOf('/', folder.size());
        return slash < 0 ? name : name.left(slash + 1);
    };
    std::vector<std::pair<QString, std::span<Source>>> entries;
    while (!sources.empty()) {
        const QString entry = entryOf(sources.front());
        const auto end =
            std::ranges::find_if(sources, [&](const Source& each) { return entryOf(each) != entry; });
        if (entry.size() > folder.size())
            entries.emplace_back(entry, std::span(sources.begin(), end));
        sources = {end, sources.end()};
    }
    std::erase_if(entries, [](const auto& entry) {
        return std::ranges::none_of(entry.second,
                                    [](const Source& each) { return each.text || each.program; });
    });
    return entries;
}

void giveToStudent(std::span<Source> sources, const QString& student)
{
    const bool hasOutput =
        std::ranges::any_of(sources, [](const Source& source) { return source.text && !source.isFolder; });
    for (Source& source : sources) {
        source.student = student;
        if (source.isFolder && hasOutput) {
            source.text = nullptr;
            source.awaitsRun = false;
            source.whySkipped = Words::tr("it is a folder with no output in it");
        }
    }
}

/// Two students must never become one, so a folder is taken for a class or a section if it is the only entry
/// and has several of its own, or if it has several folders and no file.
void findStudents(std::span<Source> sources, const QString& folder)
{
    const auto entries = entriesOf(sources, folder);
    for (const auto& [entry, within] : entries) {
        if (!entry.endsWith('/'))
            continue;
        const auto inner = entriesOf(within, entry);
        const bool onlyFolders =
            std::ranges::all_of(inner, [](const auto& each) { return each.first.endsWith('/'); });
        if (entries.size() == 1 ? inner.size() > 1 || (onlyFolders && !inner.empty())
                                : inner.size() > 1 && onlyFolders)
            findStudents(within, entry);
        else
            giveToStudent(within, entry.chopped(1));
    }
}

} // namespace

Source sourceOfText(const QString& name, const QString& text)
{
    return {name, [text] { return text; }};
}

std::vector<Source> sourcesAt(const fs::path& path, const QString& name)
{
    std::vector<Source> sources;
    const QString folder = QDir::fromNativeSeparators(name);
    addSources(path, folder, false, sources);
    findStudents(sources, folder.isEmpty() || folder.endsWith('/') ? folder : folder + '/');
    return sources;
}

} // namespace queenscope
