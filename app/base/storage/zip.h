#pragma once

#include <QByteArray>
#include <QString>

#include <filesystem>
#include <functional>
#include <vector>

namespace queenscope {

struct ZipEntry {
    /// As the archive has it, so never to be used as a path. That of a folder ends in a slash.
    QString name;
    /// When it is unpacked. Reading stops there.
    std::uint64_t size = 0;
    bool isLink = false;
    /// On any thread. Throws InputError if it is damaged or encrypted.
    std::function<QByteArray()> read;
};

// These unpack nothing yet. They throw InputError, also for an archive with more than `most` entries.
std::vector<ZipEntry> entriesOfZipAt(const std::filesystem::path& path, std::size_t most);
std::vector<ZipEntry> entriesOfZip(const QByteArray& bytes, std::size_t most);

/// Of names and contents.
QByteArray zipOf(const std::vector<std::pair<QString, QByteArray>>& files);

} // namespace queenscope
