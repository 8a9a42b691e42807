#pragma once

#include "app/paint/painter.h"
#include "core/teach/worksheet.h"

namespace queenscope {

QString titleOf(Task task);

enum class Paper : std::uint8_t { A4, Letter };
inline constexpr std::array allPapers{Paper::A4, Paper::Letter};
constexpr std::string_view name(Paper paper)
{
    return paper == Paper::A4 ? "a4" : "letter";
}

/// The sheet must have a question. With `answers`, it is the key.
QByteArray encodeWorksheet(const Worksheet& sheet, Paper paper, bool answers, Numbering numbering = {});

} // namespace queenscope
