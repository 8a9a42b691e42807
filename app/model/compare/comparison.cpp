#include "app/model/compare/comparison.h"

namespace queenscope {

void Comparison::follow(const Search& search, const CompareView& view, bool active)
{
    const auto isShown = [&](Section section) { return active && view.section == section; };
    if (isShown(Section::Race))
        race.setUp({search.problem, search.order, view.strategies, view.unit, view.toTheEnd});
    else
        race.stop();
    if (isShown(Section::Size))
        study.study(search.problem, search.order, view.strategies, view.probed);
    else
        study.pause();
    timings.setProblem(search.problem);
    if (!isShown(Section::Cores))
        timings.cancel();
}

bool Comparison::canRun(const CompareView& view) const
{
    return view.waitsForRun() && (view.section != Section::Race || view.raceSteps.empty() || !race.isOver());
}

void Comparison::run(const CompareView& view)
{
    switch (view.section) {
    case Section::Race: return race.play();
    case Section::Size: return study.toggleProbing();
    case Section::Cores: return timings.start(view.methods);
    }
}

} // namespace queenscope
