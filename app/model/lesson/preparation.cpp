#include "app/model/lesson/preparation.h"

#include "app/model/wording/faults.h"
#include "app/model/wording/words.h"
#include "core/local/local_run.h"

#include <QElapsedTimer>

namespace queenscope {
namespace {

/// Throws InputError for a move past the end.
void requireMoves(const Slide& slide, int number, const Progress& progress)
{
    const auto task = std::get<LocalView>(slide.view).taskFor(slide.search.problem);
    const Count last = slide.steps().last;
    if (last == 0)
        return;
    const int length = task ? LocalRun(*task, progress).length() : 0;
    if (last > static_cast<Count>(length))
        throw Refusal(
            Words::tr("slide %1: move %2 is past the end: this search has %Ln move(s)", nullptr, length)
                .arg(number)
                .arg(last));
}

/// Throws InputError for a step past the end.
PreparedSlide seekSlide(const Slide& slide, int number, const TotalsTable& counted, const Progress& progress)
{
    constexpr double patience = 30; // seconds
    constexpr double trial = 0.4;   // by then the pace is steady enough to tell the rest
    PreparedSlide prepared{slide, Cursor(slide.search), Cursor(slide.search), counted};
    if (slide.page() == PageKind::Local) {
        requireMoves(slide, number, progress);
        return prepared;
    }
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
    if (prepared.secondsAway)
        return prepared;
    const auto* view = std::get_if<WatchView>(&slide.view);
    if (view != nullptr && view->preview != Transform::Identity && start.kind() != EventKind::Solution)
        throw Refusal(
            Words::tr(R"(slide %1: it has a "preview", but its step is not a solution)").arg(number));
    return {slide, start, end, prepared.counted};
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
        const PreparedSlide sought = seekSlide(slide, static_cast<int>(prepared.slides.size()) + 1,
                                               known ? earlier->counted : TotalsTable(), overall);

        Seeker counter(Cursor(slide.search), Goal::end(), sought.counted);
        for (int slice = 0; !known && slide.page() == PageKind::Watch && slice < 20 && spareSlices > 0 &&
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
