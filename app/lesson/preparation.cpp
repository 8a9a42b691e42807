#include "app/base/wording/faults.h"
#include "app/lesson/lesson.h"
#include "app/page/page_type.h"

#include <QElapsedTimer>

namespace queenscope {
namespace {

/// Throws InputError for a step past the end.
PreparedSlide seekSlide(const Slide& slide, int number, const TotalsTable& counted, const Progress& progress)
{
    constexpr double patience = 30; // seconds
    constexpr double trial = 0.4;   // by then the pace is steady enough to tell the rest
    const Cursor first(slide.search.inOwnFrame());
    PreparedSlide prepared{slide, first, first, counted};
    if (slide.page().steps == PageType::Steps::Own)
        return prepared;
    const Count last = slide.steps().last;
    QElapsedTimer clock;
    clock.start();
    const auto seek = [&](const Cursor& from, Count step, const QString& pastTheEnd) {
        Seeker seeker(from, Goal::step(step), prepared.counted);
        while (!prepared.secondsAway && seeker.advance(Seeker::sliceEffort()) == SeekStatus::Underway) {
            reportProgress(progress, seeker.cursor().step(), last);
            const double spent = static_cast<double>(clock.elapsed()) / 1000;
            const double all =
                spent * static_cast<double>(last) / (static_cast<double>(seeker.cursor().step()) + 1);
            if (spent > trial && all > patience)
                prepared.secondsAway = all;
        }
        prepared.counted = seeker.table();
        return !prepared.secondsAway
                   ? requireStep(seeker.cursor(), step, Words::tr("slide %1: %2").arg(number).arg(pastTheEnd))
                   : from;
    };
    const Cursor start =
        seek(prepared.start, slide.step, Words::tr("step %1 is past the end: this search has %2 steps"));
    const Cursor end =
        seek(start, last, Words::tr("its walk to step %1 is past the end: this search has %2 steps"));
    return prepared.secondsAway ? prepared : PreparedSlide{slide, start, end, prepared.counted};
}

} // namespace

PreparedLesson prepareLesson(const Lesson& lesson, const Progress& progress)
{
    PreparedLesson prepared{lesson.title, {}, lesson.next};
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
        const int number = static_cast<int>(prepared.slides.size()) + 1;
        const PreparedSlide sought =
            seekSlide(slide, number, known ? earlier->counted : TotalsTable(), overall);

        if (!sought.secondsAway)
            slide.page().check(sought, number, overall);
        Seeker counter(Cursor(sought.start.path()), Goal::end(), sought.counted);
        for (int slice = 0;
             !known && slide.page().steps == PageType::Steps::OfSearch && slice < 20 && spareSlices > 0 &&
             overall(0) && counter.advance(Seeker::sliceEffort()) == SeekStatus::Underway;
             ++slice)
            --spareSlices;
        prepared.slides.push_back(sought);
        for (PreparedSlide& other : prepared.slides) {
            if (isOfSameSearch(other))
                other.counted = counter.table();
        }
    }
    return prepared;
}

} // namespace queenscope
