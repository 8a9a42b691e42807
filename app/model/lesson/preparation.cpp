#include "app/model/lesson/preparation.h"

#include "app/model/wording/faults.h"
#include "app/model/wording/words.h"
#include "core/seek/seeker.h"

namespace queenscope {

PreparedLesson prepareLesson(const Lesson& lesson, const Progress& progress)
{
    PreparedLesson prepared{lesson.title, {}};
    const auto overall = [&](double fraction) {
        return !progress || progress((static_cast<double>(prepared.stops.size()) + fraction) /
                                     static_cast<double>(lesson.stops.size()));
    };
    int spareSlices = 60; // a few seconds in all
    for (const Stop& stop : lesson.stops) {
        const auto isOfSameSearch = [&](const PreparedStop& other) {
            return other.stop.search == stop.search;
        };
        const auto earlier = std::ranges::find_if(prepared.stops, isOfSameSearch);
        const bool known = earlier != prepared.stops.end();
        TotalsTable table = known ? earlier->counted : TotalsTable();
        const auto reached = [&](const Cursor& from, Count step, const QString& pastTheEnd) {
            return requireStep(reachStep(from, step, table, overall), step,
                               Words::tr("stop %1: %2").arg(prepared.stops.size() + 1).arg(pastTheEnd));
        };
        const Cursor start = reached(Cursor(stop.search), stop.step,
                                     Words::tr("step %1 is past the end: this search has %2 steps"));
        const Cursor end =
            reached(start, stop.steps().last,
                    Words::tr("its walk to step %1 is past the end: this search has %2 steps"));
        if (const auto* view = std::get_if<WatchView>(&stop.view); view != nullptr) {
            if (view->preview != Transform::Identity && start.kind() != EventKind::Solution)
                throw Refusal(Words::tr(R"(stop %1: it has a "preview", but its step is not a solution)")
                                  .arg(prepared.stops.size() + 1));
            Seeker counter(Cursor(stop.search), Goal::end(), table);
            for (int slice = 0; !known && slice < 20 && spareSlices > 0 && overall(0) &&
                                counter.advance(Seeker::sliceEffort()) == SeekStatus::Underway;
                 ++slice)
                --spareSlices;
            table = counter.table();
        }
        prepared.stops.push_back({stop, start, end, table});
        for (PreparedStop& other : prepared.stops) {
            if (isOfSameSearch(other))
                other.counted = table;
        }
    }
    return prepared;
}

} // namespace queenscope
