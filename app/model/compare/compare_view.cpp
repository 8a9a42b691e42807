#include "app/model/compare/compare_view.h"

#include "app/model/player/pace.h"
#include "app/model/storage/json_fields.h"
#include "core/search/cursor.h"

#include <algorithm>

namespace queenscope {
namespace {

template <typename Set, typename Choices>
Set chosenIn(const QJsonValue& names, const Choices& choices)
{
    Set chosen;
    for (const auto choice : choices) {
        if (names.toArray().contains(nameOf(choice)))
            chosen.insert(choice);
    }
    return chosen;
}

} // namespace

QJsonObject toJson(const CompareView& view)
{
    QJsonObject json{{"section", nameOf(view.section)},
                     {"strategies", QJsonArray::fromStringList(choiceNames(view.strategies))},
                     {"unit", nameOf(view.unit)},
                     {"to_the_end", view.toTheEnd},
                     {"speed", speeds.at(view.speed)},
                     {"probed", nameOf(view.probed)},
                     {"methods", QJsonArray::fromStringList(choiceNames(view.methods))},
                     {"lanes_of", nameOf(view.lanesOf)}};
    if (view.alone)
        json["alone"] = nameOf(*view.alone);
    QJsonArray steps;
    for (const Count step : view.raceSteps)
        steps.append(countToJson(step));
    if (!steps.isEmpty())
        json["race_steps"] = steps;
    return json;
}

CompareView compareViewFromJson(const QJsonObject& json)
{
    CompareView view;
    readChoice(json["section"].toString(), allSections, view.section);
    readChoice(json["alone"].toString(), loneCharts, view.alone);
    if (view.alone && sectionOf(*view.alone) != view.section)
        view.alone.reset();
    readChoice(json["unit"].toString(), allUnits, view.unit);
    readChoice(json["probed"].toString(), allStrategies, view.probed);
    readChoice(json["lanes_of"].toString(), allMethods, view.lanesOf);
    view.toTheEnd = json["to_the_end"].toBool();
    if (const double speed = json["speed"].toDouble(); speed > 0)
        view.speed = std::min(static_cast<int>(std::ranges::lower_bound(speeds, speed) - speeds.begin()),
                              Pace::fastest - 1);
    if (const auto strategies = chosenIn<StrategySet>(json["strategies"], allStrategies);
        strategies.size() >= CompareView::fewestStrategies &&
        strategies.size() <= CompareView::mostStrategies)
        view.strategies = strategies;
    if (const auto methods = chosenIn<std::set<Method>>(json["methods"], allMethods); !methods.empty())
        view.methods = methods;
    for (const QJsonValue step : json["race_steps"].toArray())
        view.raceSteps.push_back(std::min(countFromJson(step).value_or(0), Cursor::lastStep));
    if (view.raceSteps.size() != view.strategies.size())
        view.raceSteps.clear();
    return view;
}

} // namespace queenscope
