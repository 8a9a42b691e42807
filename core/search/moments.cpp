#include "core/search/moments.h"

namespace queenscope {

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
