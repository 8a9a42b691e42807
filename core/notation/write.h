#pragma once

#include "core/base/lists.h"
#include "core/board/board.h"

#include <string>
#include <string_view>

// Squares and boards as text.
namespace queenscope {

inline constexpr int maxChessSize = 26;

enum class BoardFormat : std::uint8_t { Columns, Grid, Chess, Fen, Pairs, Json };

inline constexpr auto allBoardFormats = allUpTo<BoardFormat::Json>();

constexpr std::string_view name(BoardFormat format)
{
    constexpr std::array names{"columns", "grid", "chess", "fen", "pairs", "json"};
    return names.at(static_cast<std::size_t>(format));
}

constexpr std::string_view name(Along along)
{
    constexpr std::array names{"row", "column", "diag+", "diag-"};
    return names.at(static_cast<std::size_t>(along));
}

constexpr bool canWrite(BoardFormat format, int size)
{
    return format != BoardFormat::Chess || size <= maxChessSize;
}

/// `Columns`, unless two queens share a row.
BoardFormat plainestFormat(const Board& board);

/// `3,5`
std::string toText(Square square);

/// Appends a board, with no final line break. `Columns` and `Json` write an empty row as `.` and `null`,
/// and need at most one queen per row.
void append(std::string& text, const Board& board, BoardFormat format);
std::string toText(const Board& board, BoardFormat format = BoardFormat::Columns);

} // namespace queenscope
