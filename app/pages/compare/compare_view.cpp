#include "app/pages/compare/compare_view.h"

#include "app/base/player/pace.h"
#include "core/search/cursor.h"

namespace queenscope {

Fields fieldsOf(CompareView& view)
{
    using namespace codec;
    const auto names = [](const auto& choices) { return choiceNames(choices).join(", "); };
    const auto strategies =
        listOf<StrategySet>(oneOf(allStrategies),
                            Words::tr("a list of two to four of %1").arg(names(allStrategies)))
            .where([](const StrategySet& all) {
                return all.size() >= CompareView::fewestStrategies &&
                       all.size() <= CompareView::mostStrategies;
            });
    const auto methods =
        listOf<std::set<Method>>(oneOf(allMethods), Words::tr("a list of some of %1").arg(names(allMethods)))
            .where([](const std::set<Method>& all) { return !all.empty(); });
    const auto chart = oneOf(loneCharts)
                           .describedAs(Words::tr("a chart of the section: one of %1").arg(names(loneCharts)))
                           .where([&view](CompareChart alone) { return sectionOf(alone) == view.section; });
    const auto steps =
        listOf<std::vector<Count>>(count().where([](Count step) { return step <= Cursor::lastStep; }),
                                   Words::tr("a list with a step for each of the strategies"))
            .where([&view](const std::vector<Count>& all) { return all.size() == view.strategies.size(); });
    return {
        {"section", view.section, oneOf(allSections)},
        {"alone", view.alone, chart.optional()},
        {"strategies", view.strategies, strategies},
        {"race_steps", view.raceSteps, steps},
        {"unit", view.unit, oneOf(allUnits)},
        {"to_the_end", view.toTheEnd},
        {"speed", view.speed, speedCodec(false)},
        {"probed", view.probed, oneOf(allStrategies)},
        {"methods", view.methods, methods},
        {"lanes_of", view.lanesOf, oneOf(allMethods)},
    };
}

} // namespace queenscope
