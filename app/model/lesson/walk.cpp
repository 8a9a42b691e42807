#include "app/model/lesson/walk.h"

namespace queenscope {

bool isOnWalk(const Slide& slide, const Player& player)
{
    return player.search() == slide.search && slide.steps().contains(player.snapshot().step);
}

bool isSameRun(const Slide& a, const Slide& b)
{
    const auto taskOf = [](const Slide& slide) {
        return std::get<LocalView>(slide.view).taskFor(slide.search.problem);
    };
    return hasSteps(a.page()) && a.page() == b.page() &&
           (a.page() == PageKind::Local ? taskOf(a) == taskOf(b) : a.search == b.search);
}

bool hasMoreToWalk(const Slide& slide, const Player& player, const WatchModel& watch)
{
    return isOnWalk(slide, player) && (watch.view().asking || (slide.to && player.isBefore(*slide.to)));
}

void walkOn(const PreparedSlide& prepared, Player& player, WatchModel& watch)
{
    if (watch.view().asking) {
        watch.update([](WatchView& view) { view.asking = false; });
        return watch.reveal();
    }
    player.step();
    // Passing over rejects can pass the end of the walk.
    if (!prepared.secondsAway && player.snapshot().step > prepared.end.step())
        player.open({prepared.slide.search, prepared.end});
}

} // namespace queenscope
