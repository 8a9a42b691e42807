#pragma once

#include "core/board/board.h"

#include <array>

namespace queenscope {

/// Many boards of one size, each with the line that it was read from, in two bytes a queen.
class BoardList {
public:
    BoardList() = default;
    explicit BoardList(int boardSize) : m_boardSize(boardSize) {}

    void add(std::span<const Square> queens, int line, int lastLine)
    {
        for (const Square queen : queens)
            m_squares.push_back(
                {static_cast<std::uint8_t>(queen.row), static_cast<std::uint8_t>(queen.column)});
        m_entries.push_back({static_cast<std::uint32_t>(m_squares.size()), line, lastLine});
    }

    [[nodiscard]] int boardSize() const { return m_boardSize; }
    [[nodiscard]] int count() const { return static_cast<int>(m_entries.size()); }
    [[nodiscard]] bool isEmpty() const { return m_entries.empty(); }
    [[nodiscard]] int lineOf(int index) const { return m_entries[index].line; }

    [[nodiscard]] int lastLineOf(int index) const { return m_entries[index].lastLine; }
    [[nodiscard]] int queenCountOf(int index) const
    {
        return static_cast<int>(m_entries[index].end - (index == 0 ? 0 : m_entries[index - 1].end));
    }
    [[nodiscard]] Board operator[](int index) const
    {
        const std::uint32_t first = index == 0 ? 0 : m_entries[index - 1].end;
        std::vector<Square> queens;
        queens.reserve(m_entries[index].end - first);
        for (std::uint32_t i = first; i < m_entries[index].end; ++i)
            queens.push_back({m_squares[i][0], m_squares[i][1]});
        return {m_boardSize, std::move(queens)};
    }

private:
    struct Entry {
        std::uint32_t end = 0;
        int line = 0;
        int lastLine = 0;
    };

    int m_boardSize = 0;
    std::vector<std::array<std::uint8_t, 2>> m_squares;
    std::vector<Entry> m_entries;
};

} // namespace queenscope
