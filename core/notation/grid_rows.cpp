#include "core/notation/grid_rows.h"

#include "core/board/square.h"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <utility>

namespace queenscope {
namespace {

using Pieces = std::vector<std::string_view>;

Pieces piecesOf(std::string_view text, std::string_view separators, bool keepEmpty)
{
    Pieces pieces;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (const std::string_view piece = trimmed(text.substr(start, end - start));
            keepEmpty || !piece.empty())
            pieces.push_back(piece);
        start = end + 1;
    }
    return pieces;
}

bool hasQueen(std::string_view text)
{
    return text.find_first_of("Qq") != std::string_view::npos;
}

bool isNumeral(std::string_view piece)
{
    if (piece.ends_with('.'))
        piece.remove_suffix(1);
    return !piece.empty() && piece.size() <= 2 && std::ranges::all_of(piece, isDigit);
}

int differentMarks(std::string_view row)
{
    std::bitset<256> seen;
    for (const char mark : row)
        seen.set(static_cast<std::uint8_t>(mark));
    seen.reset(labelMark);
    return static_cast<int>(seen.count());
}

/// `.Q..` or `0100`, but no word. Four marks allow for a queen, two colours of square and a block.
bool isCompactRow(std::string_view piece)
{
    const auto isMark = [](char c) {
        return isDigit(c)
                   ? c <= '1'
                   : !isLetter(c) || std::string_view("qxo").find(lowered(c)) != std::string_view::npos;
    };
    return std::ranges::all_of(piece, isMark)
               ? differentMarks(piece) <= 4
               : piece.size() > 3 && differentMarks(piece) == 2 &&
                     (hasQueen(piece) ||
                      std::ranges::count_if(piece, [](char c) { return isLetter(c) || isDigit(c); }) == 1);
}

std::optional<char> markOf(std::string_view cell)
{
    if (cell.empty())
        return ' ';
    if (isAnyOf(cell, {"1.", "1.0", "true"}))
        return '1';
    if (isAnyOf(cell, {"0.", "0.0", "false"}))
        return '0';
    if (isNumeral(cell))
        return cell == "0" || cell == "1" ? cell[0] : labelMark;
    if (cell.size() <= 3 && hasQueen(cell) &&
        (isCompactRow(cell) || (cell[0] == 'Q' && isNumeral(cell.substr(1)))))
        return 'Q';
    return cell.size() <= 3 && differentMarks(cell) == 1 ? std::optional(cell[0]) : std::nullopt;
}

std::vector<std::string> fenRows(std::string_view strip)
{
    for (const std::string_view word : piecesOf(strip, " \t,;", false)) {
        if (word.find('/') == std::string_view::npos ||
            word.find_first_not_of("0123456789Qq./") != std::string_view::npos)
            continue;
        const Pieces ranks = piecesOf(word, "/", false);
        if (ranks.size() < 2 ||
            (!hasQueen(word) && std::ranges::count(ranks, std::to_string(ranks.size())) != std::ssize(ranks)))
            continue;
        std::vector<std::string> rows;
        for (const std::string_view rank : ranks) {
            std::string& row = rows.emplace_back();
            std::size_t gap = 0;
            for (const char c : rank) {
                if (isDigit(c))
                    gap = std::min<std::size_t>(gap * 10 + (c - '0'), maxSize + 1);
                else if (row.size() <= maxSize)
                    row.append(std::exchange(gap, 0), '.') += c == '.' ? '.' : 'Q';
            }
            row.append(gap, '.');
            if (rows.size() > maxSize)
                break;
        }
        return rows;
    }
    return {};
}

/// Cells that `|`, a comma, a semicolon or a tab set apart may be blank.
Pieces cellsOf(std::string_view strip)
{
    for (const std::string_view separator : {"|", ";", ",", "&", "\t"}) {
        if (strip.find(separator) == std::string_view::npos)
            continue;
        Pieces cells = piecesOf(strip, separator, true);
        const bool blanks = cells.size() > 2 && std::count(cells.begin() + 1, cells.end() - 1, "") > 0;
        const bool marked = std::ranges::count(cells, "") < std::ssize(cells) - 1;
        if (std::ranges::any_of(cells, [](std::string_view cell) {
                return cell.find_first_of(" \t") != std::string_view::npos;
            }))
            break;
        // Outside the outer bars there are no cells. Nor is there one after the last comma of a full row.
        if (separator == "|" || (!blanks && marked)) {
            if (cells.back().empty())
                cells.pop_back();
            if (!cells.empty() && cells.front().empty())
                cells.erase(cells.begin());
        }
        if (cells.size() > 1)
            return cells;
    }
    return piecesOf(strip, " \t|,;", false);
}

/// What follows any label. In `Total: 10` that is no row of 0 and 1, so nothing.
std::string_view afterLabel(std::string_view strip)
{
    const std::size_t colon = strip.find_last_of(":=>");
    if (colon == std::string_view::npos)
        return strip;
    const std::string_view rest = trimmed(strip.substr(colon + 1));
    return rest.size() <= 3 && std::ranges::all_of(rest, isDigit) ? std::string_view()
                                                                  : strip.substr(colon + 1);
}

/// `a b c d` or `1 2 3 4`
bool labelsColumns(const Pieces& cells)
{
    const auto first = std::ranges::find_if_not(cells, &std::string_view::empty);
    return cells.end() - first >= 3 &&
           std::ranges::all_of(first, first + 3, [](std::string_view cell) { return cell.size() == 1; }) &&
           first[1][0] == first[0][0] + 1 && first[2][0] == first[0][0] + 2;
}

/// Rows without gaps, as words: `.Q..` by itself, after its label, or with the others of its board.
std::vector<std::string> compactRows(const Pieces& cells, bool barred)
{
    Pieces words;
    std::size_t longest = 0;
    for (const std::string_view& cell : cells) {
        const bool atEnd = cells.size() > 1 && (&cell == &cells.front() || &cell == &cells.back());
        if (cell.size() > 1 && cell[0] == 'Q' && isNumeral(cell.substr(1)) && cells.size() > 3)
            return {}; // a numbered queen among other cells
        if (cell.empty() || (atEnd && (isNumeral(cell) || cell.size() == 1)))
            continue;
        if (!isCompactRow(cell))
            return {};
        words.push_back(cell);
        longest = std::max(longest, cell.size());
    }
    const bool square = !barred && longest == words.size();
    if (longest < 2 || (longest < 4 && words.size() > 1 && !square) ||
        isAnyOf(words[0], {"0.", "1.", "0.0", "1.0"}))
        return {};
    // Boards side by side are not read: as one wide row, they are refused.
    if (words.size() > 1 && words.size() < longest && longest >= 4)
        return {std::accumulate(
            words.begin(), words.end(), std::string(),
            [](std::string row, std::string_view word) { return std::move(row.append(word)); })};
    std::vector<std::string> rows(words.begin(), words.end());
    for (std::string& row : rows)
        std::ranges::replace(row, 'q', 'Q');
    return rows;
}

} // namespace

GridRows gridRowsOf(const Strip& source)
{
    std::string_view strip = source.text;
    // Between quotes or one pair of bars, spaces can be the empty squares.
    const std::string_view framed = trimmed(strip);
    const bool barred = framed.size() > 2 && framed.starts_with('|') && framed.ends_with('|');
    if (const auto inside = barred ? framed.substr(1, framed.size() - 2) : strip;
        (barred || source.enclosed) && inside.size() > 3 && hasQueen(inside) &&
        inside.find_first_not_of(" Q") == std::string_view::npos)
        return {{std::string(inside)}};
    if (framed.starts_with('+') && framed.ends_with('+') && framed.size() > 2 &&
        framed.find_first_not_of("+-=") == std::string_view::npos)
        return {{}, false, true};
    strip = afterLabel(strip);
    strip = strip.substr(0, strip.find("\\\\")); // the end of a row in LaTeX
    if (trimmed(strip).empty())
        return {};
    if (strip.find('/') != std::string_view::npos) {
        if (auto rows = fenRows(strip); !rows.empty())
            return {std::move(rows), true};
    }
    const Pieces cells = cellsOf(strip);
    if (labelsColumns(cells))
        return {{}, false, true};
    if (auto rows = compactRows(cells, strip.find('|') != std::string_view::npos); !rows.empty())
        return {std::move(rows)};
    std::string row;
    // Some programs write each queen's own number among the zeros.
    if (cells.size() > 3 && std::ranges::count(cells, "0") + 1 == std::ssize(cells) &&
        std::ranges::all_of(cells, isNumeral)) {
        for (const std::string_view cell : cells)
            row += cell == "0" ? '0' : '1';
        return {{row}};
    }
    for (const std::string_view cell : cells) {
        const auto mark = markOf(cell);
        if (!mark || (*mark == labelMark && !row.empty() && row.size() + 1 < cells.size()))
            return {};
        row += *mark;
    }
    // More marks than those and one for attacks make it prose, such as `a b d e f g`.
    if (row.empty() || differentMarks(row) > 5)
        return {};
    return {{row}};
}

} // namespace queenscope
