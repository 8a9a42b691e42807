#include "app/model/lesson/preparation.h"

#include "app/model/wording/faults.h"
#include "app/model/wording/words.h"
#include "core/seek/seeker.h"

namespace queenscope {

PreparedLesson prepareLesson(const Lesson& lesson, const Progress& progress)
{
    PreparedLesson prepared{lesson.title, {}};
    const auto overall = [&](double fraction) {
        return !progress || progress((static_cast<double>(prepared.slides.size()) + fraction) /
                                     static_cast<double>(lesson.slides.size()));
    };
    int spareSlices = 60; // a few seconds in all
    for (const Slide& slide : lesson.slides) {
        const auto isOfSameSearch = [&](const PreparedSlide& other) {
            return other.slide.search == slide.search;
        };
        const auto earlier = std::ranges::find_if(prepared.slides, isOfSameSearch);
        const bool known = earlier != prepared.slides.end();
        TotalsTable table = known ? earlier->counted : TotalsTable();
        const auto reached = [&](const Cursor& from, Count step, const QString& pastTheEnd) {
            return requireStep(reachStep(from, step, table, overall), step,
                               Words::tr("slide %1: %2").arg(prepared.slides.size() + 1).arg(pastTheEnd));
        };
        const Cursor start = reached(Cursor(slide.search), slide.step,
                                     Words::tr("step %1 is past the end: this search has %2 steps"));
        const Cursor end =
            reached(start, slide.steps().last,
                    Words::tr("its walk to step %1 is past the end: this search has %2 steps"));
        if (const auto* view = std::get_if<WatchView>(&slide.view); view != nullptr) {
            if (view->preview != Transform::Identity && start.kind() != EventKind::Solution)
                throw Refusal(Words::tr(R"(slide %1: it has a "preview", but its step is not a solution)")
                                  .arg(prepared.slides.size() + 1));
            Seeker counter(Cursor(slide.search), Goal::end(), table);
            for (int slice = 0; !known && slice < 20 && spareSlices > 0 && overall(0) &&
                                counter.advance(Seeker::sliceEffort()) == SeekStatus::Underway;
                 ++slice)
                --spareSlices;
            table = counter.table();
        }
        prepared.slides.push_back({slide, start, end, table});
        for (PreparedSlide& other : prepared.slides) {
            if (isOfSameSearch(other))
                other.counted = table;
        }
    }
    return prepared;
}

} // namespace queenscope
