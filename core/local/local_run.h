#pragma once

#include "core/local/local_search.h"

namespace queenscope {

/// A whole local search, which can be gone through in both directions. A move is undone by moving the queen
/// back, so it keeps one board and the moves.
class LocalRun {
public:
    /// Makes all the moves, and returns to the start. Throws Stopped if `progress` says so.
    explicit LocalRun(LocalTask task, const Progress& progress = {});

    [[nodiscard]] const LocalTask& task() const { return m_task; }
    [[nodiscard]] int size() const { return m_task.size; }
    [[nodiscard]] int length() const { return static_cast<int>(m_moves.size()); }
    [[nodiscard]] LocalEnding ending() const { return m_ending; }
    [[nodiscard]] int costAfter(int moves) const
    {
        return moves == 0 ? m_firstCost : m_moves[moves - 1].cost;
    }

    /// It is held within the run.
    void goTo(int moves);
    [[nodiscard]] int movesMade() const { return m_made; }
    [[nodiscard]] bool isOver() const { return m_made == length(); }
    [[nodiscard]] const Placement& board() const { return m_board; }
    [[nodiscard]] std::optional<LocalMove> lastMove() const;
    [[nodiscard]] std::optional<LocalMove> nextMove() const;

    /// By row.
    [[nodiscard]] std::vector<Square> attackedQueens() const;
    [[nodiscard]] bool isGiven(Square square) const
    {
        return m_task.problem && m_task.problem->isGiven(square);
    }
    [[nodiscard]] bool isBlocked(Square square) const
    {
        return m_task.problem && m_task.problem->isBlocked(square);
    }
    /// The cost if the queen of its row went there. Nothing where she stands, or may not go.
    [[nodiscard]] std::optional<int> costOf(Square square) const;

    /// The moves that the method would choose from: all of this cost, in one row or in any.
    struct Best {
        int cost = 0;
        std::optional<int> row;
    };
    /// Nothing once it is solved, or min-conflicts has given up.
    [[nodiscard]] std::optional<Best> best() const;

private:
    LocalTask m_task;
    Placement m_board;
    std::vector<LocalMove> m_moves;
    LocalEnding m_ending = LocalEnding::Solved;
    int m_firstCost = 0;
    int m_made = 0;
    /// No other row's queen is ever attacked, which saves going through millions.
    std::vector<int> m_troubledRows;
};

} // namespace queenscope
