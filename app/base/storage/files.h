#pragma once

#include "core/notation/reading.h"

#include <QStringList>

#include <filesystem>

// Reading and writing users' files. These throw InputError, whose message gives the cause but not the name.
namespace queenscope {

[[noreturn]] void refuseAsTooLarge(std::size_t mostBytes);

/// Refuses a file of more than `mostBytes` before reading it. The path `-` is standard input.
QString readTextFile(const QString& path, std::size_t mostBytes = maxInputBytes);

/// The same, for the window: waiting on a pipe or a device could not be cancelled.
QString readRegularFile(const QString& path, std::size_t mostBytes = maxInputBytes);

/// QFile cannot name a file whose name is not valid in the system's encoding.
QByteArray readBytesAt(const std::filesystem::path& path);

QString textOf(const QByteArray& bytes);

inline std::u16string_view viewOf(const QString& text)
{
    return {QStringView(text).utf16(), static_cast<std::size_t>(text.size())};
}

/// Throws InputError for a lesson, whose numbers would otherwise be read as boards.
void refuseLessonAsBoards(QStringView text);
/// By its ending, or else by how it begins, since mail and editors rename files.
bool isLessonFile(const QString& path);

/// Replaces a regular file in one go. If that fails, the old file is as it was, and no other is left behind.
void writeWholeFile(const QString& path, const QByteArray& contents);
/// Waits up to a second for a file that is in use. It is no error if the file is absent, or has to stay.
void removeFile(const QString& path);

} // namespace queenscope
