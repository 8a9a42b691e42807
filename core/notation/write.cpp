#include "core/notation/write.h"

#include <cassert>

namespace queenscope {
namespace {

/// Every number on a board has one or two digits.
void appendSmall(std::string& text, int number)
{
    if (number >= 10)
        text += static_cast<char>('0' + number / 10);
    text += static_cast<char>('0' + number % 10);
}

/// `list` spends much of its time here, so it writes to a buffer, with no branch on the number of digits.
void appendColumns(std::string& text, const Board& board, char separator, std::string_view empty)
{
    std::array<char, std::size_t{5} * maxSize> buffer{};
    char* out = buffer.data();
    auto queen = board.queens().begin();
    const auto end = board.queens().end();
    for (int row = 1; row <= board.size(); ++row) {
        if (queen != end && queen->row == row) {
            const auto column = static_cast<unsigned>((queen++)->column);
            *out = static_cast<char>('0' + column / 10);
            out += (column + 54) / 64; // 1 from column 10 on
            *out++ = static_cast<char>('0' + column % 10);
        } else {
            out = std::ranges::copy(empty, out).out;
        }
        *out++ = separator;
    }
    if (out != buffer.data())
        text.append(buffer.data(), static_cast<std::size_t>(out - buffer.data()) - 1);
}

void appendGrid(std::string& text, const Board& board)
{
    const std::size_t start = text.size();
    const auto width = static_cast<std::size_t>(board.size()) + 1;
    for (int row = 1; row <= board.size(); ++row)
        text.append(width - 1, '.') += '\n';
    text.pop_back();
    for (const Square queen : board.queens())
        text[start + (queen.row - 1) * width + queen.column - 1] = 'Q';
}

void appendFen(std::string& text, const Board& board)
{
    auto queen = board.queens().begin();
    for (int row = 1; row <= board.size(); ++row) {
        if (row > 1)
            text += '/';
        int written = 0;
        for (; queen != board.queens().end() && queen->row == row; ++queen) {
            if (queen->column > written + 1)
                appendSmall(text, queen->column - written - 1);
            text += 'Q';
            written = queen->column;
        }
        if (written < board.size())
            appendSmall(text, board.size() - written);
    }
}

void appendChess(std::string& text, const Board& board)
{
    std::vector<Square> queens = board.queens();
    std::ranges::stable_sort(queens, {}, &Square::column);
    for (const Square& queen : queens) {
        if (&queen != queens.data())
            text += ' ';
        text += static_cast<char>('a' + queen.column - 1);
        appendSmall(text, board.size() + 1 - queen.row);
    }
}

void appendPairs(std::string& text, const Board& board)
{
    for (const Square& queen : board.queens()) {
        if (&queen != board.queens().data())
            text += ' ';
        text += toText(queen);
    }
}

} // namespace

std::string toText(Square square)
{
    return std::to_string(square.row) + ',' + std::to_string(square.column);
}

void append(std::string& text, const Board& board, BoardFormat format)
{
    assert(canWrite(format, board.size()));
    switch (format) {
    case BoardFormat::Columns: appendColumns(text, board, ' ', "."); break;
    case BoardFormat::Grid: appendGrid(text, board); break;
    case BoardFormat::Chess: appendChess(text, board); break;
    case BoardFormat::Fen: appendFen(text, board); break;
    case BoardFormat::Pairs: appendPairs(text, board); break;
    case BoardFormat::Json:
        text += '[';
        appendColumns(text, board, ',', "null");
        text += ']';
        break;
    }
}

std::string toText(const Board& board, BoardFormat format)
{
    std::string text;
    append(text, board, format);
    return text;
}

BoardFormat plainestFormat(const Board& board)
{
    const auto& queens = board.queens();
    return std::ranges::adjacent_find(queens, {}, &Square::row) == queens.end() ? BoardFormat::Columns
                                                                                : BoardFormat::Pairs;
}

} // namespace queenscope
