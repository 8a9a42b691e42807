#pragma once

#include "app/base/player/history.h"
#include "app/pages/practice/practice_view.h"

#include <set>

namespace queenscope {

/// The queens that someone places by hand on the player's problem, and the help that they ask for.
class HandBoard : public QObject {
    Q_OBJECT

public:
    struct Help {
        HelpRequest request = HelpRequest::Completions;
        std::optional<Outlook> outlook = std::nullopt; // nothing while it is being worked out
        std::optional<Count> ways = std::nullopt;
        double fractionCounted = 0;
        double expectedSeconds = 0;
    };

    HandBoard(Scheduler& scheduler, const Player& player, History& history);

    [[nodiscard]] const Problem& problem() const { return m_problem; }
    /// In the order of placing.
    [[nodiscard]] const std::vector<Square>& queens() const { return m_queens; }
    [[nodiscard]] Snapshot snapshot() const { return snapshotByHand(m_problem, m_queens); }
    [[nodiscard]] bool holds(Square square) const { return contains(m_queens, square); }
    [[nodiscard]] bool isFree(Square square) const;
    [[nodiscard]] bool isFull() const
    {
        return std::ssize(m_queens) + std::ssize(m_problem.givens()) >= m_problem.size();
    }

    /// Each change can be undone. Queens on squares that are not free, and any beyond N, are left out.
    void setQueens(const std::vector<Square>& queens);
    void toggle(Square square);
    /// The queen then counts as the last one placed.
    void move(Square from, Square to);

    /// The squares that have been ruled out in pencil. They are only notes, so a queen may still go there.
    [[nodiscard]] const std::set<Square>& crosses() const { return m_crosses; }
    void setCrosses(const std::set<Square>& crosses);
    void toggleCross(Square square);

    /// It lasts until the board changes.
    [[nodiscard]] const std::optional<Help>& help() const { return m_help; }
    [[nodiscard]] std::optional<Square> hint() const;
    /// The earliest queen after which no completion was left, if that was asked.
    [[nodiscard]] std::optional<Square> blamed() const;
    [[nodiscard]] bool isWorking() const { return m_job.isRunning(); }
    void ask(HelpRequest request);
    void stop();
    void forgetHelp();

signals:
    void changed();
    /// By undo or redo.
    void restored();

private:
    History& m_history;
    Problem m_problem;
    std::vector<Square> m_queens;
    std::set<Square> m_crosses;
    /// The boards of the last few problems, so that going back to one loses nothing.
    std::deque<std::tuple<Problem, std::vector<Square>, std::set<Square>>> m_earlier;
    std::optional<Help> m_help;
    Job m_job;
};

} // namespace queenscope
