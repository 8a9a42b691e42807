#include "app/base/player/breakpoints.h"

#include "app/base/wording/narrator.h"

namespace queenscope {

namespace {

/// It spares most steps the making of a snapshot.
bool mayRun(EventKind kind, Role role)
{
    switch (kind) {
    case EventKind::Place:
        return role == Role::Test || role == Role::Place || role == Role::Revise || role == Role::Call;
    case EventKind::Reject: return role == Role::Test;
    case EventKind::Fail: return role == Role::Fail;
    case EventKind::Solution: return role == Role::Report || role == Role::Leave || role == Role::Unwind;
    case EventKind::Backtrack:
        return role == Role::Leave || role == Role::Jump || role == Role::Return || role == Role::Remove;
    case EventKind::Start:
    case EventKind::Done: break;
    }
    return false;
}

} // namespace

void Breakpoints::toggle(Role role)
{
    if (m_roles.erase(role) == 0)
        m_roles.insert(role);
}

std::optional<int> Breakpoints::firstIn(const Cursor& cursor, int from, int to) const
{
    if (std::ranges::none_of(m_roles, [&](Role role) { return mayRun(cursor.kind(), role); }))
        return std::nullopt;
    const int first = firstMoment(cursor);
    if (std::max(from, to) < first)
        return std::nullopt;
    to = std::max(to, first);
    for (int moment = std::max(from, first);; moment += moment < to ? 1 : -1) {
        const Snapshot snapshot = snapshotAt(cursor, moment);
        // Pruning is a second moment at the line that places.
        if (const Role role = Narrator::phases(snapshot).second;
            has(role) && mayRun(cursor.kind(), role) && snapshot.phase != Phase::Pruning)
            return moment;
        if (moment == to)
            return std::nullopt;
    }
}

} // namespace queenscope
