#include "core/search/snapshot.h"

#include <cstdlib>

namespace queenscope {
namespace {

std::optional<Line> lineOf(const Path& path, const Node& node)
{
    return node.spansRows() || node.line.index == 0 ? std::nullopt : std::optional(path.onBoard(node.line));
}

Call searchCallAt(const Path& path, int depth, Square at)
{
    const Node& node = path.node(depth);
    Call call;
    call.verdict = node.verdict;
    if (node.verdict == Verdict::None)
        call.line = lineOf(path, node);
    if (at != Square{})
        call.at = path.onBoard(at);
    const std::vector<Square> choices = path.choices(depth);
    const bool isOver = depth == path.depth() && path.jumpsAfter(depth, at);
    const auto first = isOver ? choices.end() : choices.begin() + path.choicesUpTo(depth, at);
    call.left = static_cast<int>(choices.end() - first);
    call.next = path.onBoard({first, first + std::min(call.left, maxSize)});
    return call;
}

/// The nearest attacker of each vacant square of a line; or where one is blamed, the earliest.
std::vector<Attack> attackersOf(Line line, const Snapshot& snapshot)
{
    std::vector<Attack> nearest;
    for (Mask rest = snapshot.search.problem.vacant(line); rest != 0; rest = withoutFirst(rest)) {
        const auto attacks = attacksOn(line.at(firstPosition(rest)), snapshot.queens);
        const auto closest = std::ranges::min_element(attacks, {}, [&](const Attack& attack) {
            if (rulesOf(snapshot.search.strategy).jumpsAfter != nullptr)
                return static_cast<int>(std::ranges::find(snapshot.queens, attack.queen) -
                                        snapshot.queens.begin());
            return std::max(std::abs(attack.queen.row - attack.target.row),
                            std::abs(attack.queen.column - attack.target.column));
        });
        if (closest != attacks.end())
            nearest.push_back(*closest);
    }
    return nearest;
}

BacktrackCause causeOfLeaving(const Node& node)
{
    if (node.verdict != Verdict::None)
        return node.verdict == Verdict::Solution ? BacktrackCause::Solution : BacktrackCause::Failed;
    return node.open == 0 && !node.spansRows() ? BacktrackCause::DeadEnd : BacktrackCause::Exhausted;
}

} // namespace

std::optional<Square> Snapshot::lastPlaced() const
{
    return queens.size() > search.problem.givens().size() ? std::optional(queens.back()) : std::nullopt;
}

std::optional<Square> Snapshot::nextToMove() const
{
    return rulesOf(search.strategy).jumpsAfter == nullptr ? lastPlaced() : std::nullopt;
}

std::span<const Attack> Snapshot::clashingPairs() const
{
    const auto* full = std::get_if<ConflictFacts>(&facts);
    return full != nullptr && event.kind == EventKind::Fail ? full->conflicts : clashes;
}

std::optional<Line> Snapshot::workingLine() const
{
    return calls.empty() ? std::nullopt : calls.back().line;
}

Snapshot snapshotOf(const Cursor& cursor)
{
    const Path& path = cursor.path();
    const Node& node = path.node();
    Snapshot snapshot;
    snapshot.search = cursor.search();
    snapshot.step = cursor.step();
    snapshot.seen = cursor.seen();
    snapshot.backtracks = cursor.backtracks();
    snapshot.event = cursor.event();
    snapshot.queens = path.onBoard(path.queens());
    snapshot.facts = path.rules().explain(path, cursor.lastTried());
    if (cursor.kind() == EventKind::Done)
        return snapshot;

    for (int depth = 0; depth <= path.depth(); ++depth)
        snapshot.calls.push_back(
            searchCallAt(path, depth, depth < path.depth() ? path.queen(depth + 1) : cursor.lastTried()));
    if (!node.spansRows()) {
        Mask passed = 0;
        const std::vector<Square> choices = path.choices(path.depth());
        for (const Square square :
             std::span(choices).first(path.choicesUpTo(path.depth(), cursor.lastTried())))
            passed |= bitAt(node.line.positionOf(square));
        snapshot.rejected = path.onBoard(squaresOf(node.line, node.tried & ~node.open & passed));
        snapshot.exhausted = path.onBoard(squaresOf(node.line, node.open & passed));
    }
    if (cursor.kind() == EventKind::Reject)
        snapshot.attacks = attacksOn(snapshot.event.square, snapshot.queens);

    snapshot.deadEnd = causeOfLeaving(node) == BacktrackCause::DeadEnd && snapshot.calls.back().left == 0;
    if (snapshot.deadEnd || (cursor.kind() == EventKind::Fail && node.verdict == Verdict::LineRanOut))
        snapshot.closedLine = lineOf(path, node);
    if (snapshot.closedLine)
        snapshot.closedBy = attackersOf(*snapshot.closedLine, snapshot);

    if (cursor.kind() == EventKind::Backtrack) {
        const Path left = path.child(cursor.lastTried());
        snapshot.cause =
            left.rules().jumpsAfter != nullptr && left.jumpsAfter(left.depth(), left.choiceBefore({}))
                ? BacktrackCause::Jumped
                : causeOfLeaving(left.node());
        snapshot.returnedFrom = lineOf(left, left.node());
    }
    return snapshot;
}

Snapshot snapshotAtStart(const Search& search)
{
    if (search.problem.isSound())
        return snapshotOf(Cursor(search));
    Snapshot snapshot;
    snapshot.search = search;
    return problemAlone(snapshot);
}

Snapshot problemAlone(const Snapshot& snapshot)
{
    Snapshot bare;
    bare.search = snapshot.search;
    bare.queens = snapshot.search.problem.givens();
    bare.clashes = conflicts(bare.queens);
    return bare;
}

Snapshot imageOf(const Snapshot& solution, Transform transform)
{
    Snapshot turned = solution;
    turned.search.problem = image(solution.search.problem, transform);
    turned.queens = image(solution.board(), transform).queens();
    return turned;
}

Snapshot onBoard(const Snapshot& snapshot)
{
    Snapshot plain = imageOf(snapshot, snapshot.search.frame());
    plain.search.by = Axis::Row;
    plain.calls.clear();
    return plain;
}

Snapshot withoutSpoilers(Snapshot snapshot)
{
    if (snapshot.calls.empty() || rulesOf(snapshot.search.strategy).triesBlindly)
        return snapshot;
    for (Call& call : snapshot.calls) {
        call.next.clear();
        call.left = -1;
    }
    if (snapshot.phase == Phase::Event &&
        (snapshot.event.kind == EventKind::Place || snapshot.event.kind == EventKind::Start)) {
        if (auto* openings = std::get_if<OpeningFacts>(&snapshot.facts)) {
            openings->chosen = {};
            openings->costs.clear();
        }
        snapshot.calls.back().line.reset();
        snapshot.calls.back().verdict = Verdict::None;
        snapshot.deadEnd = false;
        snapshot.closedLine.reset();
        snapshot.closedBy.clear();
    }
    return snapshot;
}

namespace {

/// One for each revision, and before them one for what the queen herself attacks.
int revisingMomentsIn(const Facts& facts)
{
    const auto* openings = std::get_if<OpeningFacts>(&facts);
    return openings == nullptr || openings->revisions.empty()
               ? 0
               : static_cast<int>(openings->revisions.size()) + 1;
}

/// Takes back the last `count` revisions, and what was concluded from them.
Snapshot inMidRevision(Snapshot snapshot, int count)
{
    auto& facts = std::get<OpeningFacts>(snapshot.facts);
    for (; count > 0; --count) {
        const Square square = facts.revisions.back().square;
        std::ranges::find(facts.lines, Line{Axis::Row, square.row}, &OpeningFacts::Opening::line)->open |=
            bitAt(square.column);
        facts.revisions.pop_back();
    }
    facts.chosen = {};
    snapshot.calls.back() = {};
    snapshot.calls.back().left = -1;
    snapshot.phase = facts.revisions.empty() ? Phase::Pruning : Phase::Revising;
    return snapshot;
}

} // namespace

int firstRevisingMoment(const Cursor& cursor)
{
    const Rules& rules = cursor.path().rules();
    return cursor.kind() == EventKind::Place && rules.revises
               ? -revisingMomentsIn(rules.explain(cursor.path(), {}))
               : 0;
}

int firstMoment(const Cursor& cursor)
{
    if (cursor.kind() == EventKind::Place)
        return cursor.path().rules().testsEverySquare ? -2 : firstRevisingMoment(cursor) - 1;
    return cursor.kind() == EventKind::Backtrack ? -1 : 0;
}

int lastUnwindingMoment(const Cursor& cursor)
{
    return cursor.kind() == EventKind::Solution ? cursor.path().depth() + 1 : 0;
}

Snapshot snapshotAt(const Cursor& cursor, int moment)
{
    Snapshot now = snapshotOf(cursor);
    if (moment > 0) {
        now.phase = Phase::Unwinding;
        now.calls.resize(now.calls.size() + 1 - static_cast<std::size_t>(moment));
    }
    if (moment >= 0)
        return now;
    const int revising = now.event.kind == EventKind::Place ? revisingMomentsIn(now.facts) : 0;
    if (-moment <= revising)
        return inMidRevision(std::move(now), -moment - 1);
    moment += revising;

    // The board is still that of the step before.
    Cursor earlier = cursor;
    earlier.backward();
    Snapshot before = snapshotOf(earlier);
    before.step = now.step;
    before.event = now.event;
    before.attacks.clear();
    before.cause = now.cause;
    before.returnedFrom = now.returnedFrom;
    before.phase = now.event.kind == EventKind::Backtrack ? Phase::Returning
                   : moment == -1                         ? Phase::Placing
                                                          : Phase::Testing;
    if (before.phase != Phase::Returning)
        before.calls.assign(now.calls.begin(), now.calls.end() - 1);
    if (before.phase == Phase::Placing) {
        before.queens = now.queens;
        before.seen = now.seen;
    }
    return before;
}

} // namespace queenscope
