#pragma once

#include "core/board/symmetry.h"

namespace queenscope {

/// A board size, the queens that stand from the start, and the squares that no queen may use.
/// Givens may attack each other while someone edits them; `isSound` says whether a search can start.
class Problem {
public:
    /// `size` is 1 to `maxSize`.
    explicit Problem(int size);
    /// The classic eight queens.
    Problem() : Problem(8) {}

    /// A square is vacant, given or blocked; each of these replaces what it was.
    void give(Square square);
    void block(Square square) { occupy(square); }
    void vacate(Square square);

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] const std::vector<Square>& givens() const { return m_givens; }
    [[nodiscard]] std::vector<Square> blocked() const;
    [[nodiscard]] bool isGiven(Square square) const;
    [[nodiscard]] bool isBlocked(Square square) const;
    [[nodiscard]] bool isPlain() const { return *this == Problem(m_size); }
    [[nodiscard]] bool isSound() const { return conflicts(m_givens).empty(); }

    /// The positions of a line that are neither blocked nor given.
    [[nodiscard]] Mask vacant(Line line) const
    {
        return (line.axis == Axis::Row ? m_vacantByRow : m_vacantByColumn)[line.index - 1];
    }

    /// Whether a board has every given queen, and none on a blocked square.
    [[nodiscard]] bool admits(const Board& board) const;

    friend bool operator==(const Problem&, const Problem&) = default;

private:
    void occupy(Square square);

    int m_size;
    std::vector<Square> m_givens; // in reading order
    std::array<Mask, maxSize> m_vacantByRow{};
    std::array<Mask, maxSize> m_vacantByColumn{};
};

Problem image(const Problem& problem, Transform transform);

/// The transforms that map givens to givens and blocked squares to blocked squares.
TransformSet symmetries(const Problem& problem);

} // namespace queenscope
