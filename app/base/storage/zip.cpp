#include "app/base/storage/zip.h"

#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"

#include <QScopeGuard>

#include <memory>
#include <mutex>

#include <zip.h>

namespace queenscope {

namespace {

[[noreturn]] void refuseZip(int code)
{
    switch (code) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP: throw Refusal(Words::tr("it is encrypted"));
    case ZIP_ER_COMPNOTSUPP:
        throw Refusal(Words::tr("it is packed by a method that cannot be read; unpack it first"));
#ifdef ZIP_ER_TRUNCATED_ZIP
    case ZIP_ER_TRUNCATED_ZIP:
#endif
    case ZIP_ER_NOZIP: throw Refusal(Words::tr("it is no ZIP, or has been cut short"));
    case ZIP_ER_OPEN:
    case ZIP_ER_READ: throw Refusal(std::generic_category().message(errno));
    default: throw Refusal(Words::tr("the ZIP is damaged"));
    }
}

/// It lives for as long as any of its entries.
struct OpenZip {
    QByteArray bytes;
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive{nullptr, zip_discard};
    std::mutex reading = {};

    QByteArray read(zip_uint64_t index, zip_uint64_t size)
    {
        const std::scoped_lock lock(reading);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(archive.get(), index, 0), zip_fclose);
        if (!file)
            refuseZip(zip_error_code_zip(zip_get_error(archive.get())));
        QByteArray contents(static_cast<qsizetype>(size), Qt::Uninitialized);
        // The checksum is compared only on reading past the end.
        if (char more = 0; zip_fread(file.get(), contents.data(), size) != contents.size() ||
                           zip_fread(file.get(), &more, 1) != 0)
            refuseZip(ZIP_ER_CRC);
        return contents;
    }
};

std::vector<ZipEntry> listEntries(const std::shared_ptr<OpenZip>& zip, std::size_t most)
{
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(zip->archive.get(), 0));
    if (count > most)
        throw Refusal(Words::tr("it holds %L1 files, and the limit is %L2").arg(count).arg(most));
    std::vector<ZipEntry> entries;
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t facts;
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        if (zip_stat_index(zip->archive.get(), index, 0, &facts) != 0 ||
            zip_file_get_external_attributes(zip->archive.get(), index, 0, &system, &attributes) != 0)
            refuseZip(ZIP_ER_INCONS);
        constexpr zip_uint32_t unixLink = 0xA;
        entries.push_back({QString::fromUtf8(facts.name), facts.size,
                           system == ZIP_OPSYS_UNIX && attributes >> 28 == unixLink,
                           [zip, index, size = facts.size] { return zip->read(index, size); }});
    }
    return entries;
}

} // namespace

std::vector<ZipEntry> entriesOfZipAt(const std::filesystem::path& path, std::size_t most)
{
    const auto zip = std::make_shared<OpenZip>();
    int code = 0;
    zip->archive.reset(zip_open(reinterpret_cast<const char*>(path.u8string().c_str()), ZIP_RDONLY, &code));
    if (!zip->archive)
        refuseZip(code);
    return listEntries(zip, most);
}

std::vector<ZipEntry> entriesOfZip(const QByteArray& bytes, std::size_t most)
{
    const auto zip = std::make_shared<OpenZip>();
    zip->bytes = bytes;
    zip_error_t error;
    zip_error_init(&error);
    const auto forget = qScopeGuard([&] { zip_error_fini(&error); });
    zip_source_t* source = zip_source_buffer_create(zip->bytes.constData(), bytes.size(), 0, &error);
    zip->archive.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
    if (!zip->archive) {
        zip_source_free(source);
        refuseZip(zip_error_code_zip(&error));
    }
    return listEntries(zip, most);
}

QByteArray zipOf(const std::vector<std::pair<QString, QByteArray>>& files)
{
    // In memory, nothing else can fail.
    const auto require = [](bool holds) {
        if (!holds)
            throw std::bad_alloc();
    };
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> whole(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = zip_open_from_source(whole.get(), ZIP_TRUNCATE, nullptr);
    require(archive != nullptr);
    zip_source_keep(whole.get());
    for (const auto& [name, contents] : files)
        require(zip_file_add(archive, name.toUtf8().constData(),
                             zip_source_buffer(archive, contents.constData(), contents.size(), 0),
                             ZIP_FL_ENC_UTF_8) >= 0);
    zip_stat_t facts;
    require(zip_close(archive) == 0 && zip_source_stat(whole.get(), &facts) == 0 &&
            zip_source_open(whole.get()) == 0);
    QByteArray bytes(static_cast<qsizetype>(facts.size), Qt::Uninitialized);
    require(zip_source_read(whole.get(), bytes.data(), facts.size) == bytes.size());
    return bytes;
}

} // namespace queenscope
