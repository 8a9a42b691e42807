#include "app/pages/marking/intake/found_files.h"

#include "app/base/follow/student_program.h"
#include "app/base/storage/files.h"
#include "app/base/storage/zip.h"
#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"

#include <QRegularExpression>
#include <QSet>

#include <span>

namespace queenscope {

namespace {

namespace fs = std::filesystem;

/// What one ZIP may hold. Only files that are read count towards its bytes, and so no picture does.
struct ZipLimits {
    std::size_t files;
    std::uint64_t bytes;
};
constexpr ZipLimits downloadLimits{500'000, std::uint64_t{4} << 30};
constexpr ZipLimits innerLimits{50'000, std::uint64_t{256} << 20};
constexpr std::uint64_t mostEntryBytes = std::uint64_t{64} << 20;
constexpr int deepestZip = 3;
constexpr int deepestFolder = 40;

bool isProgramFile(const QString& name)
{
    return languageOfFile(name) ||
           endsInAnyOf(name,
                       "class jar h hpp js ts rb rs go cs kt swift scala hs rkt m pl php jl lua pyc o exe");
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

bool isSystemsOwn(const QString& name)
{
    static const QStringList names{"__MACOSX",  "__pycache__", "node_modules", "venv",
                                   "Thumbs.db", "desktop.ini", "Icon\r"};
    return name.startsWith('.') || names.contains(name);
}

void setUnreadable(Source& source, const QString& why, Source::Kind kind)
{
    source.text = [why]() -> QString { throw Refusal(why); };
    source.kind = kind;
}

FoundFile entryOf(const FoundFile& folder, const QString& name, bool isFolder)
{
    const QString& above = folder.source.name;
    // A Mac keeps accents apart from their letters.
    const QString own = name.normalized(QString::NormalizationForm_C);
    return {own,
            {above.isEmpty() || above.endsWith('/') ? above + own : above + '/' + own, nullptr,
             isSystemsOwn(own) ? Words::tr("it is hidden, or the system's own")
             : isFolder        ? QString()
                               : whyClutter(own)},
            isFolder};
}

void describeFile(FoundFile& file, std::function<QByteArray()> bytes)
{
    Source& source = file.source;
    source.bytes = std::move(bytes);
    source.isProgram = languageOfFile(file.name).has_value();
    const QString why =
        isArchive(file.name)       ? Words::tr("it is an archive of a kind that is not read; unpack it first")
        : source.isProgram         ? Words::tr("it is a program that has not been run")
        : isProgramFile(file.name) ? Words::tr("it is a program, and not its output")
        : endsInAnyOf(
              file.name,
              "png jpg jpeg gif heic webp bmp tif tiff mov mp4 pdf doc docx odt pages xls xlsx ods ppt pptx")
            ? Words::tr("it is a picture or a document, and not plain text")
            : QString();
    if (why.isEmpty())
        source.text = [bytes = source.bytes] { return textOf(bytes()); };
    else
        setUnreadable(source, why, Source::Kind::Other);
}

void describeLink(FoundFile& file)
{
    setUnreadable(file.source, Words::tr("it is a link, and links are not followed"), Source::Kind::Other);
}

/// Skips each archive that lies unpacked beside itself.
void skipUnpacked(FoundFile& folder)
{
    QSet<QString> folders;
    for (const FoundFile& entry : folder.inside) {
        if (entry.isFolder)
            folders.insert(entry.name);
    }
    for (FoundFile& entry : folder.inside) {
        if (!entry.isFolder && isArchive(entry.name) && folders.contains(stemOf(entry.name)))
            entry.source.skip(Words::tr("it is an archive, and lies unpacked beside it"));
    }
}

/// An entry of a ZIP, by the parts of its path. None of them leads upwards.
struct Packed {
    QStringList parts;
    bool isFolder = false;
    const ZipEntry* entry = nullptr;
};

class FileFinder {
public:
    explicit FileFinder(const Progress& progress) : m_progress(progress) {}

    void fillFromDisk(FoundFile& found, const fs::path& path)
    {
        reportProgress(m_progress, 0, 0);
        std::error_code error;
        if (!found.isFolder) {
            found.source.place = path;
            if (fs::exists(path, error) && !fs::is_regular_file(path, error))
                return setUnreadable(found.source, Words::tr("it is not a regular file"), Source::Kind::Text);
            return describeFile(found, [path] { return readBytesAt(path); });
        }
        for (fs::directory_iterator entry(path, error); !error && entry != fs::directory_iterator();
             entry.increment(error)) {
            std::error_code ignored;
            const bool isLink = entry->is_symlink(ignored);
            FoundFile& inner = found.inside.emplace_back(
                entryOf(found, shownPath(entry->path().filename()), !isLink && entry->is_directory(ignored)));
            if (!inner.isSkipped())
                isLink ? describeLink(inner) : fillFromDisk(inner, entry->path());
        }
        std::ranges::sort(found.inside, {}, &FoundFile::name);
        if (error) {
            found.isFolder = false;
            setUnreadable(found.source, QString::fromStdString(error.message()), Source::Kind::Other);
        }
    }

    /// Turns a ZIP into a folder, but leaves the ZIPs in it.
    void open(FoundFile& zip, ZipLimits limits)
    {
        const Source& source = zip.source;
        const QByteArray bytes = source.place ? QByteArray() : source.bytes();
        const std::vector<ZipEntry> entries =
            source.place ? entriesOfZipAt(*source.place, limits.files) : entriesOfZip(bytes, limits.files);
        std::vector<Packed> packed;
        for (const ZipEntry& entry : entries) {
            const QString name =
                QString(entry.name).replace('\\', '/').normalized(QString::NormalizationForm_C);
            QStringList parts = name.split('/', Qt::SkipEmptyParts);
            parts.removeIf([](const QString& part) { return part == "." || part == ".."; });
            if (parts.size() > deepestFolder)
                parts.remove(deepestFolder - 1, parts.size() - deepestFolder);
            if (!parts.isEmpty())
                packed.push_back({parts, name.endsWith('/'), &entry});
        }
        std::ranges::stable_sort(packed, {}, &Packed::parts);
        FoundFile folder{zip.name, {source.name, nullptr}, true};
        const std::uint64_t size = bytes.size() + fillFromZip(folder, packed, 0);
        if (size > limits.bytes)
            throw Refusal(Words::tr("it unpacks to %L1 MB, and the limit is %L2 MB")
                              .arg(size >> 20)
                              .arg(limits.bytes >> 20));
        m_bytes += size;
        m_files += entries.size();
        zip = std::move(folder);
    }

    /// `depth` is the number of ZIPs that the folder is or lies in.
    void openZipsIn(FoundFile& folder, int depth)
    {
        skipUnpacked(folder);
        for (FoundFile& entry : folder.inside) {
            reportProgress(m_progress, 0, 0);
            const bool isZip =
                !entry.isFolder && !entry.isSkipped() && entry.source.bytes && endsInAnyOf(entry.name, "zip");
            try {
                if (isZip && depth == deepestZip)
                    throw Refusal(Words::tr("it lies in %1 other ZIPs, which is the limit").arg(deepestZip));
                if (isZip)
                    open(entry, depth == 0 ? downloadLimits : innerLimits);
            } catch (const InputError& error) {
                setUnreadable(entry.source, causeText(error), Source::Kind::Text);
                // Otherwise many broken ones could take for ever.
                m_bytes += depth > 0 ? std::uint64_t{1} << 20 : 0;
            }
            if (m_bytes > downloadLimits.bytes || m_files > downloadLimits.files)
                throw Refusal(
                    Words::tr("its ZIPs together hold more than %L1 files or %L2 MB, which is the limit")
                        .arg(downloadLimits.files)
                        .arg(downloadLimits.bytes >> 20));
            if (entry.isFolder)
                openZipsIn(entry, isZip ? depth + 1 : depth);
        }
    }

private:
    /// Returns how many bytes will be read.
    static std::uint64_t fillFromZip(FoundFile& folder, std::span<const Packed> packed, qsizetype level)
    {
        std::uint64_t size = 0;
        while (!packed.empty()) {
            const Packed& first = packed.front();
            const bool isFile = first.parts.size() == level + 1 && !first.isFolder;
            const auto end =
                isFile ? packed.begin() + 1 : std::ranges::find_if(packed, [&](const Packed& each) {
                    return each.parts.value(level) != first.parts.value(level);
                });
            if (first.parts.size() > level) {
                FoundFile& inner = folder.inside.emplace_back(entryOf(folder, first.parts[level], !isFile));
                if (!inner.isSkipped())
                    size += isFile ? describeEntry(inner, *first.entry)
                                   : fillFromZip(inner, {packed.begin(), end}, level + 1);
            }
            packed = {end, packed.end()};
        }
        return size;
    }

    static std::uint64_t describeEntry(FoundFile& file, const ZipEntry& entry)
    {
        const std::uint64_t most = endsInAnyOf(file.name, "zip") ? innerLimits.bytes : mostEntryBytes;
        if (entry.isLink)
            describeLink(file);
        else if (entry.size > most)
            describeFile(file, [most]() -> QByteArray { refuseAsTooLarge(most); });
        else
            describeFile(file, entry.read);
        return entry.size <= most && (file.source.kind == Source::Kind::Text || file.source.isProgram)
                   ? entry.size
                   : 0;
    }

    const Progress& m_progress;
    std::uint64_t m_bytes = 0;
    std::size_t m_files = 0;
};

} // namespace

bool endsInAnyOf(const QString& name, const char* endings)
{
    return name.contains('.') &&
           (' ' + QString(endings) + ' ').contains(' ' + name.section('.', -1).toLower() + ' ');
}

QString shownPath(const fs::path& path)
{
    const std::u8string own = path.generic_u8string();
    const QByteArray bytes = QByteArray::fromStdString({own.begin(), own.end()});
    return QString::fromUtf8(bytes.isValidUtf8() ? bytes : bytes.toPercentEncoding(" /"));
}

QString whyClutter(const QString& name)
{
    static const QStringList buildFiles{"makefile",       "gnumakefile",  "cmakelists.txt",
                                        "pom.xml",        "build.gradle", "requirements.txt",
                                        "pyproject.toml", "package.json", "cargo.toml"};
    if (name.startsWith("readme", Qt::CaseInsensitive))
        return Words::tr("it is a read-me file");
    if (name.startsWith("expected", Qt::CaseInsensitive))
        return Words::tr("it is what was expected, and no answer");
    if (buildFiles.contains(name.toLower()))
        return Words::tr("it is for building a program");
    return name.endsWith(feedbackEnding) ? Words::tr("it is a feedback page") : QString();
}

FoundFile findFiles(const fs::path& path, const QString& name, const Progress& progress)
{
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored).lexically_normal();
    FoundFile found{shownPath((whole.has_filename() ? whole : whole.parent_path()).filename())
                        .normalized(QString::NormalizationForm_C),
                    {name, nullptr},
                    fs::is_directory(path, ignored)};
    FileFinder finder(progress);
    finder.fillFromDisk(found, path);
    const bool isZip = fs::is_regular_file(path, ignored) && endsInAnyOf(found.name, "zip");
    if (isZip)
        finder.open(found, downloadLimits);
    finder.openZipsIn(found, isZip ? 1 : 0);
    return found;
}

} // namespace queenscope
