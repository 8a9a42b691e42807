#include "app/model/practice/sources.h"

#include "app/model/storage/files.h"
#include "app/model/wording/faults.h"
#include "app/model/wording/words.h"
#include <algorithm>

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
    if (name.endsWith(".feedback.html"))
        return Words::tr("it is a feedback page");
    return name.contains('.') && programs.contains(name.section('.', -1).toLower())
               ? Words::tr("it is a program, and not its output")
               : QString();
}

void addSources(const fs::path& path, const QString& name, std::vector<Source>& sources)
{
    std::error_code error;
    if (!fs::is_directory(path, error)) {
        const bool special = fs::exists(path, error) && !fs::is_regular_file(path, error);
        return sources.push_back(special ? unreadable(name, Words::tr("it is not a regular file"))
                                         : Source{name, [path] { return readTextAt(path); }});
    }
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator entry(path, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        entries.push_back(*entry);
    std::sort(entries.begin(), entries.end());
    bool any = false;
    for (const fs::directory_entry& entry : entries) {
        const std::u8string bytes = entry.path().filename().u8string();
        const QString own = QString::fromStdString({bytes.begin(), bytes.end()});
        const QString whole = name.isEmpty() || name.endsWith('/') ? name + own : name + '/' + own;
        const QString reason = reasonToSkip(entry, own);
        reason.isEmpty() ? addSources(entry.path(), whole, sources) : sources.push_back({whole, {}, reason});
        any = any || reason.isEmpty();
    }
    if (error || !any)
        sources.push_back(unreadable(name.isEmpty() ? "." : name,
                                     error             ? QString::fromStdString(error.message())
                                     : entries.empty() ? Words::tr("it is a folder with no files in it")
                                                       : Words::tr("it is a folder with no output in it")));
}

} // namespace

Source sourceOfText(const QString& name, const QString& text)
{
    return {name, [text] { return text; }};
}

std::vector<Source> sourcesAt(const fs::path& path, const QString& name)
{
    std::vector<Source> sources;
    addSources(path, name, sources);
    return sources;
}

} // namespace queenscope
