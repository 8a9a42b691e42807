#include "app/model/lesson/preparation.h"

#include "core/notation/input_error.h"
#include "core/seek/reach.h"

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
        const std::string place = "stop " + std::to_string(prepared.stops.size() + 1) + ": ";
        const Cursor start = reachStep(Cursor(stop.search), stop.step, place + "step", table, overall);
        const Cursor end = reachStep(start, stop.steps().last, place + "its walk to step", table, overall);
        if (const auto* view = std::get_if<WatchView>(&stop.view); view != nullptr) {
            if (view->preview != Transform::Identity && start.kind() != EventKind::Solution)
                throw InputError(place + "it has a \"preview\", but its step is not a solution");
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
