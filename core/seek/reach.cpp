#include "core/seek/reach.h"

namespace queenscope {
namespace {

Seeker sought(const Cursor& from, const Goal& goal, TotalsTable& table, const Progress& progress)
{
    Seeker seeker(from, goal, table);
    do {
        const Cursor& cursor = seeker.cursor();
        reportProgress(progress, goal.kind == Goal::Kind::Step ? cursor.step() : cursor.seen().solutions,
                       goal.value);
    } while (seeker.advance(Seeker::sliceEffort()) == SeekStatus::Underway);
    table = seeker.table();
    return seeker;
}

} // namespace

std::optional<Cursor> reach(const Cursor& from, const Goal& goal, TotalsTable& table,
                            const Progress& progress)
{
    const Seeker seeker = sought(from, goal, table, progress);
    return seeker.status() == SeekStatus::Arrived ? std::optional(seeker.cursor()) : std::nullopt;
}

Cursor reachStep(const Cursor& from, Count step, TotalsTable& table, const Progress& progress)
{
    return sought(from, Goal::step(step), table, progress).cursor();
}

} // namespace queenscope
