#include "core/seek/seeker.h"

#include "core/base/fork_join.h"

namespace queenscope {
namespace {

/// The queens placed, and then the square that the present call last finished with, if any.
std::vector<Square> trailOf(const Cursor& cursor)
{
    std::vector<Square> trail;
    for (int depth = 1; depth <= cursor.path().depth(); ++depth)
        trail.push_back(cursor.path().queen(depth));
    if (cursor.lastTried() != Square{})
        trail.push_back(cursor.lastTried());
    return trail;
}

bool isAtOrPast(const std::vector<Square>& node, const Cursor& cursor)
{
    const Path& path = cursor.path();
    for (int depth = 0; depth <= path.depth() && depth < std::ssize(node) && cursor.kind() != EventKind::Done;
         ++depth) {
        if (const Square at = depth < path.depth() ? path.queen(depth + 1) : cursor.lastTried();
            at != node[depth])
            return path.choicesUpTo(depth, at) > path.choicesUpTo(depth, node[depth]);
    }
    return true;
}

bool isBehind(const Goal& goal, const Cursor& cursor)
{
    const Count found = cursor.seen().solutions;
    switch (goal.kind) {
    case Goal::Kind::Step: return goal.value < cursor.step();
    case Goal::Kind::Solution:
        return goal.value < found || (goal.value == found && cursor.kind() != EventKind::Solution);
    case Goal::Kind::Node:
    case Goal::Kind::Verdict: return isAtOrPast(goal.squares, cursor);
    case Goal::Kind::Trial:
    case Goal::Kind::Return:
    case Goal::Kind::End: break;
    }
    return false;
}

/// False only if no call below these queens can try a square.
bool mayTry(Square square, std::span<const Square> queens, const Search& search)
{
    const Rules& rules = rulesOf(search.strategy);
    if (search.strategy == Strategy::AnySquares)
        return !contains(queens, square);
    const bool triesAttacked =
        rules.idea == Idea::TestFullBoards || rules.testsEverySquare || rules.jumpsAfter != nullptr;
    return triesAttacked ? !contains(queens, square.row, &Square::row) : !Collisions(queens).attacks(square);
}

} // namespace

Goal Goal::returnFrom(const Cursor& cursor)
{
    const int depth = cursor.path().depth();
    return depth == 0 ? end() : Goal{Kind::Return, static_cast<Count>(depth)};
}

std::optional<Goal> Goal::finding(const Board& solution, const Path& search)
{
    Goal goal{Kind::Verdict};
    Path path = search.root();
    while (path.node().verdict == Verdict::None) {
        const std::vector<Square> children = path.children(path.depth());
        const auto next = std::ranges::find_if(
            children, [&](Square square) { return solution.holds(path.onBoard(square)); });
        if (next == children.end())
            return std::nullopt;
        goal.squares.push_back(*next);
        path.push(*next);
    }
    const bool found = path.node().verdict == Verdict::Solution && path.search().problem.admits(solution);
    return found ? std::optional(goal) : std::nullopt;
}

std::optional<Goal> Goal::trialOf(Square square, const Cursor& from)
{
    const Path& path = from.path();
    const Square own = path.onBoard(square);
    if (path.problem().isBlocked(own) || !mayTry(own, path.problem().givens(), path.search()))
        return std::nullopt;
    // No other call tries the line of the first one.
    if (const Node& root = path.node(0);
        !root.spansRows() && root.line.at(root.line.positionOf(own)) == own) {
        const Square at = path.depth() > 0 ? path.queen(1) : from.lastTried();
        if (!contains(path.choices(0), own) || path.choicesUpTo(0, own) <= path.choicesUpTo(0, at))
            return std::nullopt;
    }
    return Goal{Kind::Trial, from.step(), {own}};
}

Seeker::Seeker(const Cursor& from, Goal goal, TotalsTable table)
    : m_cursor(isBehind(goal, from) ? Cursor(from.path()) : from), m_goal(std::move(goal)),
      m_table(std::move(table))
{
    if (hasArrived())
        m_status = SeekStatus::Arrived;
    else if (m_cursor.kind() == EventKind::Done)
        m_status = SeekStatus::RanOut;
}

Effort Seeker::sliceEffort()
{
    // 40 ms for each core: long enough to share out, and short enough to show progress and to pause.
    return 40'000'000 * static_cast<Effort>(workerCount());
}

SeekStatus Seeker::advance(Effort effort, const std::stop_token& stop)
{
    EffortBudget budget(effort, stop);
    return advance(budget);
}

SeekStatus Seeker::advance(EffortBudget& budget)
{
    if (m_status == SeekStatus::Underway) {
        // What others have spent from this budget is no reason to count further ahead.
        m_spent -= budget.spent();
        m_table = sweep(0, m_table, budget).trimmed();
        m_spent += budget.spent();
    }
    return m_status;
}

double Seeker::fractionDone()
{
    if (m_goal.kind == Goal::Kind::Step)
        return static_cast<double>(m_cursor.step()) / std::max(1.0, static_cast<double>(m_goal.value));
    if (!m_expected && m_goal.kind != Goal::Kind::Trial && m_spent > 10 * sliceEffort())
        m_expected = guessEffortTo(m_goal, m_cursor);
    const auto spent = static_cast<double>(m_spent);
    return m_expected > spent ? spent / *m_expected : 0;
}

SeekStatus Seeker::finish(const Progress& progress)
{
    do {
        if (progress && !progress(fractionDone()))
            throw Stopped();
    } while (advance(sliceEffort()) == SeekStatus::Underway);
    return m_status;
}

std::optional<Cursor> reach(const Cursor& from, const Goal& goal, TotalsTable& table,
                            const Progress& progress)
{
    Seeker seeker(from, goal, table);
    const bool arrived = seeker.finish(progress) == SeekStatus::Arrived;
    table = seeker.table();
    return arrived ? std::optional(seeker.cursor()) : std::nullopt;
}

Cursor reachStep(const Cursor& from, Count step, TotalsTable& table, const Progress& progress)
{
    Seeker seeker(from, Goal::step(step), table);
    seeker.finish(progress);
    table = seeker.table();
    return seeker.cursor();
}

bool Seeker::hasArrived() const
{
    switch (m_goal.kind) {
    case Goal::Kind::Step: return m_cursor.step() == m_goal.value;
    case Goal::Kind::Solution: return m_cursor.seen().solutions == m_goal.value;
    case Goal::Kind::Return: return static_cast<Count>(m_cursor.path().depth()) < m_goal.value;
    case Goal::Kind::Node:
        // One that is jumped over is never reached.
        return trailOf(m_cursor) == m_goal.squares ||
               (m_cursor.path().rules().jumpsAfter != nullptr && isAtOrPast(m_goal.squares, m_cursor));
    case Goal::Kind::Verdict:
        return m_cursor.kind() == EventKind::Solution && trailOf(m_cursor) == m_goal.squares;
    case Goal::Kind::Trial:
        return m_cursor.step() > m_goal.value &&
               (m_cursor.kind() == EventKind::Place || m_cursor.kind() == EventKind::Reject) &&
               m_cursor.path().onBoard(m_cursor.event().square) == m_goal.squares.front();
    case Goal::Kind::End: break;
    }
    return m_cursor.kind() == EventKind::Done;
}

bool Seeker::liesInside(Square child, const Totals& below) const
{
    const Path& path = m_cursor.path();
    switch (m_goal.kind) {
    case Goal::Kind::Step: return m_goal.value - m_cursor.step() < saturatingSum(below.steps(), 2);
    case Goal::Kind::Solution: return m_goal.value - m_cursor.seen().solutions <= below.solutions;
    case Goal::Kind::Node:
    case Goal::Kind::Verdict:
        if (std::ssize(m_goal.squares) <= path.depth() || m_goal.squares[path.depth()] != child)
            return false;
        for (int depth = 1; depth <= path.depth(); ++depth) {
            if (path.queen(depth) != m_goal.squares[depth - 1])
                return false;
        }
        return true;
    case Goal::Kind::Trial: {
        std::vector<Square> queens = path.queens();
        queens.push_back(child);
        return child == m_goal.squares.front() || mayTry(m_goal.squares.front(), queens, path.search());
    }
    case Goal::Kind::Return:
    case Goal::Kind::End: break;
    }
    return false;
}

void Seeker::stepForward(EffortBudget& budget)
{
    if (!m_cursor.forward())
        m_status = SeekStatus::TooFar;
    else if (hasArrived())
        m_status = SeekStatus::Arrived;
    else if (m_cursor.kind() == EventKind::Done)
        m_status = SeekStatus::RanOut;
    budget.spend(stepEffort(m_cursor.path()));
}

/// Completes the table of the cursor's next child, unless that subtree is too large to take on in one go.
void Seeker::tryToCount(Square square, std::vector<TotalsTable>& siblings, std::size_t index,
                        EffortBudget& budget) const
{
    const Path& path = m_cursor.path();
    if (path.depth() == 0 && path.hasMirroredTree()) {
        const std::size_t twin = path.ownTotals(0).places - 1 - index;
        if (twin < siblings.size() && siblings[twin].isComplete()) {
            siblings[index] = siblings[twin].mirrored();
            return;
        }
    }
    // One that was begun and not finished is larger than its probes say.
    if (!siblings[index].children().empty())
        return;
    const Path child = path.child(square);
    // The goal may lie just inside this subtree, and then counting it is wasted. So take on no more than has
    // been spent already, which at most doubles the wait, and no more than half a slice, so that the slice
    // ends on time. After 10 ms of an 80 ms slice, a subtree of 8 ms is counted and skipped, and one of 30 ms
    // is entered.
    const Effort mostEffort = std::max(pieceEffort, std::min(m_spent + budget.spent(), budget.limit() / 2));
    budget.spend(quickProbes * stepEffort(path));
    if (seemsWithin(child, mostEffort)) {
        siblings[index] = countTable(child, siblings[index], budget);
        // Probes stop early in a large subtree. Here each went to a leaf, on average half of the way down.
        budget.spend(static_cast<Effort>(2 * path.queensLeft()) * stepEffort(path));
    }
}

/// Moves on through the call at `depth` until it has returned or the slice is over, and gives its new table.
TotalsTable Seeker::sweep(int depth, const TotalsTable& known, EffortBudget& budget)
{
    const Path& path = m_cursor.path();
    std::vector<TotalsTable> children(known.children().begin(), known.children().end());
    const auto indexOf = [&](Square square) {
        const auto count = static_cast<std::size_t>(path.childrenUpTo(depth, square));
        children.resize(std::max(children.size(), count));
        return count - 1;
    };

    while (m_status == SeekStatus::Underway && path.depth() >= depth && !budget.isUsedUp()) {
        if (path.depth() > depth) {
            const std::size_t index = indexOf(path.queen(depth + 1));
            children[index] = sweep(depth + 1, children[index], budget);
            continue;
        }
        const auto square = m_cursor.nextChild();
        if (!square) {
            stepForward(budget);
            continue;
        }
        const std::size_t index = indexOf(*square);
        if (!children[index].isComplete())
            tryToCount(*square, children, index, budget);
        const Totals& below = children[index].totals();
        if (!children[index].isComplete() || liesInside(*square, below)) {
            stepForward(budget);
        } else if (saturatingSum(saturatingSum(m_cursor.step(), 2), below.steps()) > Cursor::lastStep) {
            m_status = SeekStatus::TooFar;
        } else {
            m_cursor.skipChild(*square, below);
            if (hasArrived())
                m_status = SeekStatus::Arrived;
        }
    }
    return withChildTables(path, depth, known, std::move(children));
}

} // namespace queenscope
