#include "app/pages/marking/sources.h"

#include "app/base/follow/recorders.h"
#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"

#include <QSet>

namespace queenscope {
namespace {

namespace fs = std::filesystem;

Source unreadable(const QString& name, const QString& why, Source::Kind kind)
{
    return {name, [why]() -> QString { throw Refusal(why); }, {}, kind};
}

bool endsInAnyOf(const QString& name, const char* endings)
{
    return name.contains('.') && QString(endings).split(' ').contains(name.section('.', -1).toLower());
}

bool isProgramFile(const QString& name)
{
    return languageOfFile(name) ||
           endsInAnyOf(name,
                       "ipynb java class jar c cc cpp cxx h hpp js ts rb rs go cs kt swift scala hs rkt m "
                       "pl php jl lua pyc o exe");
}

bool isArchive(const QString& name)
{
    return endsInAnyOf(name, "zip 7z rar tar gz tgz");
}

/// `hw` of `hw.tar.gz`.
QString stemOf(const QString& name)
{
    return QFileInfo(QString(name).replace(".tar.", ".")).completeBaseName();
}

/// Bytes that are not UTF-8 are written as in an address, so that no two names become one.
QString shownPath(const fs::path& path)
{
    const std::u8string own = path.generic_u8string();
    const QByteArray bytes = QByteArray::fromStdString({own.begin(), own.end()});
    return QString::fromUtf8(bytes.isValidUtf8() ? bytes : bytes.toPercentEncoding(" /"));
}

QString whyClutter(const fs::directory_entry& entry, const QString& name)
{
    static const QStringList buildFiles{"makefile",       "gnumakefile",  "cmakelists.txt",
                                        "pom.xml",        "build.gradle", "requirements.txt",
                                        "pyproject.toml", "package.json", "cargo.toml"};
    std::error_code ignored;
    if (name.startsWith('.') || name == "__MACOSX" || name == "__pycache__" || name == "Thumbs.db" ||
        name == "desktop.ini")
        return Words::tr("it is hidden, or the system's own");
    if (entry.is_directory(ignored))
        return entry.is_symlink(ignored) ? Words::tr("it is a link to a folder") : QString();
    if (name.startsWith("readme", Qt::CaseInsensitive))
        return Words::tr("it is a read-me file");
    if (name.startsWith("expected", Qt::CaseInsensitive))
        return Words::tr("it is what was expected, and no answer");
    if (buildFiles.contains(name.toLower()))
        return Words::tr("it is for building a program");
    return name.endsWith(feedbackEnding) ? Words::tr("it is a feedback page") : QString();
}

Source sourceOfFile(const fs::path& path, const QString& name)
{
    std::error_code error;
    const auto other = [&](const QString& why) { return unreadable(name, why, Source::Kind::Other); };
    if (!fs::exists(path, error))
        return {name, [path] { return readTextAt(path); }};
    if (!fs::is_regular_file(path, error))
        return unreadable(name, Words::tr("it is not a regular file"), Source::Kind::Text);
    if (isArchive(name))
        return other(Words::tr("it is an archive; unpack it first"));
    if (languageOfFile(name)) {
        Source source = other(Words::tr("it is a program that has not been run"));
        source.program = path;
        return source;
    }
    if (isProgramFile(name))
        return other(Words::tr("it is a program, and not its output"));
    if (endsInAnyOf(name, "png jpg jpeg gif heic webp pdf doc docx odt pages xls xlsx ods ppt pptx"))
        return other(Words::tr("it is a picture or a document, and not plain text"));
    return {name, [path] { return readTextAt(path); }};
}

void addSources(const fs::path& path, const QString& name, std::vector<Source>& sources)
{
    std::error_code error;
    if (!fs::is_directory(path, error))
        return sources.push_back(sourceOfFile(path, name));
    std::vector<fs::directory_entry> entries;
    QSet<QString> folders;
    QSet<QString> outputs;
    for (fs::directory_iterator entry(path, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        entries.push_back(*entry);
        const QString own = shownPath(entry->path().filename());
        if (std::error_code ignored; entry->is_directory(ignored))
            folders.insert(own);
        else if (!isProgramFile(own))
            outputs.insert(stemOf(own));
    }
    std::sort(entries.begin(), entries.end());
    bool isCovered = false;
    for (const fs::directory_entry& entry : entries) {
        const QString own = shownPath(entry.path().filename());
        const QString whole = name.isEmpty() || name.endsWith('/') ? name + own : name + '/' + own;
        const QString reason = isArchive(own) && folders.contains(stemOf(own))
                                   ? Words::tr("it is an archive, and lies unpacked beside it")
                                   : whyClutter(entry, own);
        isCovered = isCovered || reason.isEmpty() || own.endsWith(feedbackEnding);
        if (!reason.isEmpty()) {
            sources.push_back({whole, {}, reason});
            continue;
        }
        addSources(entry.path(), whole, sources);
        if (isProgramFile(own) && !folders.contains(own) && outputs.contains(stemOf(own))) {
            sources.back().text = nullptr;
            sources.back().whySkipped = Words::tr("it is a program, and not its output");
        }
    }
    if (error || !isCovered)
        sources.push_back(unreadable(name.isEmpty() ? "." : name,
                                     error             ? QString::fromStdString(error.message())
                                     : entries.empty() ? Words::tr("it is a folder with no files in it")
                                                       : Words::tr("it is a folder with no output in it"),
                                     Source::Kind::Folder));
}

/// Without a slash at its end.
fs::path wholePathOf(const fs::path& path)
{
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

/// How many of the last parts of each path tell whose it is: none of a class's one folder, one of files that
/// lie together, and two of `ana/out.txt` and `bo/out.txt`.
int tellingParts(const std::vector<fs::path>& paths)
{
    if (std::error_code ignored; paths.size() == 1 && fs::is_directory(paths.front(), ignored))
        return 0;
    const auto isBesideFirst = [&](const fs::path& path) {
        return wholePathOf(path).parent_path() == wholePathOf(paths.front()).parent_path();
    };
    return std::ranges::all_of(paths, isBesideFirst) ? 1 : 2;
}

} // namespace

Source sourceOfText(const QString& name, const QString& text)
{
    return {name, [text] { return text; }};
}

std::vector<Source> sourcesAt(const std::vector<fs::path>& paths, bool namesAsGiven)
{
    std::vector<Source> all;
    const int parts = tellingParts(paths);
    for (const fs::path& path : paths) {
        const QString whole = shownPath(wholePathOf(path));
        const QString telling =
            parts == 0 ? QString() : whole.section('/', -parts, -1, QString::SectionSkipEmpty);
        QString name = namesAsGiven ? shownPath(path) : telling;
        while (name.size() > 1 && name.endsWith('/'))
            name.chop(1);
        const QString folder = name.isEmpty() || name.endsWith('/') ? name : name + '/';
        // What was typed may be shorter than that, as `out.txt` is.
        const QString own = parts == 0 ? QString() : name.endsWith(telling) ? telling : name.section('/', -1);
        const Source::Root root{whole.endsWith(own) ? whole.chopped(own.size()) : whole,
                                parts == 0 ? folder.size() : name.size() - own.size()};
        std::vector<Source> sources;
        addSources(path, name, sources);
        findStudents(sources, folder);
        for (Source& source : sources)
            all.emplace_back(std::move(source)).root = root;
    }
    return all;
}

} // namespace queenscope
