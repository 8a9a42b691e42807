#pragma once

#include "core/notation/reading.h"

#include <QString>

// Users' files as text. These throw InputError, whose message gives the cause but not the name.
namespace queenscope {

/// Refuses a file of more than `mostBytes` before reading it. The path `-` is standard input.
QString readTextFile(const QString& path, std::size_t mostBytes = maxInputBytes);

inline std::u16string_view viewOf(const QString& text)
{
    return {QStringView(text).utf16(), static_cast<std::size_t>(text.size())};
}

} // namespace queenscope
