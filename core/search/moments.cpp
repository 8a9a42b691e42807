#include "core/search/moments.h"

namespace queenscope {

int firstMoment(const Cursor& cursor)
{
    if (cursor.kind() == EventKind::Place)
        return cursor.path().rules().testsEverySquare ? -2 : -1;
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
