#include "app/model/compare/compare_view.h"

#include "app/model/player/pace.h"
#include "app/model/storage/json_fields.h"

#include <algorithm>

namespace queenscope {
namespace {

template <typename Set>
QJsonArray namesToJson(const Set& chosen)
{
    QJsonArray names;
    for (const auto choice : chosen)
        names.append(QString::fromUtf8(name(choice)));
    return names;
}

template <typename Set, typename Choices>
Set chosenIn(const QJsonValue& names, const Choices& choices)
{
    Set chosen;
    for (const auto choice : choices) {
        if (names.toArray().contains(QString::fromUtf8(name(choice))))
            chosen.insert(choice);
    }
    return chosen;
}

} // namespace

std::string_view name(Section section)
{
    return std::array{"race", "size", "cores"}.at(static_cast<std::size_t>(section));
}

std::string_view name(Unit unit)
{
    return std::array{"places", "tested", "steps"}.at(static_cast<std::size_t>(unit));
}

QJsonObject toJson(const CompareView& view)
{
    return {{"section", QString::fromUtf8(name(view.section))},
            {"strategies", namesToJson(view.strategies)},
            {"unit", QString::fromUtf8(name(view.unit))},
            {"to_the_end", view.toTheEnd},
            {"speed", speeds.at(view.speed)},
            {"probed", QString::fromUtf8(name(view.probed))},
            {"methods", namesToJson(view.methods)},
            {"lanes_of", QString::fromUtf8(name(view.lanesOf))}};
}

CompareView compareViewFromJson(const QJsonObject& json)
{
    CompareView view;
    readChoice(json["section"].toString(), allSections, view.section);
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
    return view;
}

} // namespace queenscope
