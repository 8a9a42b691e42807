#pragma once

#include "core/base/progress.h"
#include "core/search/cursor.h"
#include "core/seek/count_table.h"

namespace queenscope {

/// A moment of a search to go to.
struct Goal {
    enum class Kind : std::uint8_t { Step, Solution, Return, Node, Verdict, Trial, End };
    Kind kind = Kind::End;
    Count value = 0;
    // NOLINTNEXTLINE(readability-redundant-member-init): it makes the member optional
    std::vector<Square> squares = {};

    static Goal step(Count step) { return {Kind::Step, step}; }
    /// The step at which the search finds its `ordinal`-th solution, from 1.
    static Goal solution(Count ordinal) { return {Kind::Solution, ordinal}; }
    /// The backtrack that ends the cursor's present call, or the end of the search.
    static Goal returnFrom(const Cursor& cursor);
    /// The place or reject of the last of these squares, after the others were placed. They are in the path's
    /// coordinates.
    static Goal node(std::vector<Square> squares) { return {Kind::Node, 0, std::move(squares)}; }
    /// The step at which the search of a path finds this solution. Nothing if it never does.
    static std::optional<Goal> finding(const Board& solution, const Path& search);
    /// The next step that places a queen on this square of the board, or rejects it. Nothing if it is plain
    /// that none will.
    static std::optional<Goal> trialOf(Square square, const Cursor& from);
    static Goal end() { return {}; }
};

enum class SeekStatus : std::uint8_t {
    Underway,
    Arrived,
    /// The search ended before the goal. The cursor is at `done`.
    RanOut,
    /// The goal lies past `Cursor::lastStep`.
    TooFar,
};

/// Takes a cursor to a goal, skipping every subtree that the goal is not in.
///
/// Sizes that the table lacks are counted on the way and added to it. It counts ahead by no more than it has
/// counted already, so the wait grows with the distance to the goal, however large the search.
class Seeker {
public:
    /// A goal behind `from` is approached from the start. `table` must belong to the same search.
    Seeker(const Cursor& from, Goal goal, TotalsTable table = {});

    /// The effort of a slice that keeps all cores busy and still takes only some hundredths of a second.
    static Effort sliceEffort();

    /// Works for about `effort`, or until told to stop. The cursor is a true moment of the search after each
    /// slice.
    SeekStatus advance(Effort effort, const std::stop_token& stop = {});
    SeekStatus advance(EffortBudget& budget);
    /// Works until it is no longer underway. Throws Stopped if `progress` says so.
    SeekStatus finish(const Progress& progress = {});

    [[nodiscard]] SeekStatus status() const { return m_status; }
    [[nodiscard]] const Cursor& cursor() const { return m_cursor; }
    [[nodiscard]] const TotalsTable& table() const { return m_table; }
    [[nodiscard]] const Goal& goal() const { return m_goal; }
    [[nodiscard]] Effort spent() const { return m_spent; }
    /// About how much of the way it has come; 0 while that cannot be told. The first call after a second's
    /// work makes a guess, which takes too long for the window's thread.
    double fractionDone();

private:
    [[nodiscard]] bool hasArrived() const;
    [[nodiscard]] bool liesInside(Square child, const Totals& below) const;
    void stepForward(EffortBudget& budget);
    void tryToCount(Square square, std::vector<TotalsTable>& siblings, std::size_t index,
                    EffortBudget& budget) const;
    TotalsTable sweep(int depth, const TotalsTable& known, EffortBudget& budget);

    Cursor m_cursor;
    Goal m_goal;
    TotalsTable m_table;
    SeekStatus m_status = SeekStatus::Underway;
    Effort m_spent = 0;
    std::optional<double> m_expected;
};

/// Seeks to the end, for work that has a thread to itself, and adds what it counts to `table`. Nothing if the
/// search ends first.
std::optional<Cursor> reach(const Cursor& from, const Goal& goal, TotalsTable& table,
                            const Progress& progress);
/// The same, but it gives the last step if the search ends first.
Cursor reachStep(const Cursor& from, Count step, TotalsTable& table, const Progress& progress);

/// Guesses the effort of seeking a goal other than a step from the start of a cursor's search, or a return
/// from its call. That takes some tenths of a second, and is good for the order of magnitude.
double guessEffortTo(const Goal& goal, const Cursor& from);

} // namespace queenscope
