#include "app/pages/compare/compare_cards.h"

#include "app/base/wording/language.h"
#include "app/base/wording/strategy_text.h"
#include "app/pages/compare/compare_words.h"
#include "app/pages/compare/race_scene.h"
#include "app/pages/compare/size_scene.h"
#include "app/pages/compare/task_scene.h"
#include "app/pages/compare/timing_scene.h"
#include "core/base/lists.h"

namespace queenscope {
namespace {

/// The scene that `paint(draw, box, values...)` paints, of the values as they are now.
template <typename Paint, typename... Values>
Scene copiedScene(Paint paint, Values... values)
{
    return [paint, ... values = std::move(values)](const Painter& draw, const QRectF& box) {
        paint(draw, box, values...);
    };
}

std::vector<RacerCard> cardsOf(const Race& race, Unit unit, const ChartStyle& style)
{
    return mapped(race.racers(), [&](const Race::Racer& racer) {
        return RacerCard{textOf(racer.snapshot.search.strategy).title,
                         racer.snapshot,
                         race.takesPart(racer) ? grouped(race.distanceOf(racer)) : "–",
                         CompareWords::titleOf(unit).toLower(),
                         CompareWords::standing(race, racer),
                         race.placeOf(racer),
                         style.rays,
                         style.numbers};
    });
}

std::vector<Profiled> profilesOf(const SizeStudy& study, const CompareView& view)
{
    std::vector<Profiled> profiles;
    for (const auto& [strategy, depths] : study.profiles()) {
        if (view.strategies.contains(strategy))
            profiles.push_back({strategy, textOf(strategy).title, CompareWords::nodes(depths), depths});
    }
    return profiles;
}

ProbeChart probeChartOf(const SizeStudy& study, Strategy strategy)
{
    const auto depths = study.profiles().find(strategy);
    return {CompareWords::probes(study, strategy), study.samples(), study.trueSize(strategy),
            depths == study.profiles().end() ? std::nullopt : std::optional(depths->second.roughNodes()),
            strategy};
}

TimingChart chartOf(const Timings& timings, const CompareView& view, const Problem& problem)
{
    TimingChart chart{CompareWords::timing(timings, problem), std::nullopt, timings.threads(), {}};
    if (const auto& progress = timings.progress())
        chart.progress = progress->fraction;
    for (const Method method : view.methods) {
        const auto result = timings.results().find(method);
        chart.rows.push_back(result == timings.results().end()
                                 ? TimingRow{CompareWords::titleOf(method), {}, {}}
                                 : TimingRow{CompareWords::titleOf(method), result->second.serialSeconds,
                                             result->second.parallelSeconds});
    }
    return chart;
}

bool copiesBoards(const CompareView& view)
{
    return std::ranges::any_of(view.methods, [](Method method) {
        return method == Method::VectorCopy || method == Method::ArrayCopy || method == Method::Cactus;
    });
}

template <typename Items, typename Describe>
QString describeEach(const Items& items, Describe describe)
{
    return mapped<QStringList>(items, [&](const auto& item) { return describe(item); }).join('\n');
}

} // namespace

CompareCard cardOf(CompareChart chart, const Comparison& work, const CompareView& view,
                   const Problem& problem, const ChartStyle& style)
{
    const auto& [race, study, timings] = work;
    switch (chart) {
    case CompareChart::Racers: return {copiedScene(paintRacers, cardsOf(race, view.unit, style)), {}};
    case CompareChart::Totals: {
        const auto rows = CompareWords::totals(race, style.spoilers);
        return {copiedScene(paintRaceTotals, rows, race.isCounted() || (!style.spoilers && !race.isOver())),
                describeEach(rows, [](const QStringList& row) { return row.join(" | "); })};
    }
    case CompareChart::Ladder: {
        const auto figures = CompareWords::sizeSample(study, problem.size());
        return {
            copiedScene(paintGrowth, GrowthChart{study.ladder(), study.ladderLength(), problem.size(),
                                                 problem.isPlain(), figures}),
            describeEach(figures, [](const auto& figure) { return figure.first + " = " + figure.second; })};
    }
    case CompareChart::Profiles: {
        const auto profiles = profilesOf(study, view);
        return {copiedScene(paintProfiles, profiles, problem.isSound()),
                describeEach(profiles, [](const Profiled& each) { return each.title + ": " + each.nodes; })};
    }
    case CompareChart::Probes:
        return {copiedScene(paintProbes, probeChartOf(study, view.probed)),
                CompareWords::probes(study, view.probed)};
    case CompareChart::Timings:
        return {copiedScene(paintTimings, chartOf(timings, view, problem)),
                CompareWords::timing(timings, problem)};
    case CompareChart::Lanes: {
        const auto spans = timings.spansOf(view.lanesOf);
        int tasks = 0;
        for (const WorkSpan& span : spans)
            tasks += span.tasks;
        return {copiedScene(paintLanes, spans, timings.threads()),
                Painter::tr("%Ln subtree(s)", nullptr, tasks)};
    }
    case CompareChart::Tasks: break;
    }
    return copiesBoards(view)
               ? CompareCard{paintWaysToKeep, Painter::tr("Three ways to hold the same boards")}
               : CompareCard{paintSpawning, Painter::tr("Spawn, sync and a reducer")};
}

QSizeF roomOf(CompareChart chart, const CompareView& view)
{
    switch (chart) {
    case CompareChart::Racers: return {1200, 400};
    case CompareChart::Totals: return {900, 168};
    case CompareChart::Timings: return {560, 110 + 34 * static_cast<qreal>(view.methods.size())};
    case CompareChart::Tasks: return {view.alone && copiesBoards(view) ? 800.0 : 560.0, 300};
    default: return {560, 300};
    }
}

CompareCard racerCard(const Race& race, std::size_t index, Unit unit, const ChartStyle& style)
{
    const std::vector<RacerCard> racers = cardsOf(race, unit, style);
    if (index >= racers.size())
        return {copiedScene(paintRacers, std::vector<RacerCard>()), {}};
    const RacerCard& racer = racers[index];
    return {copiedScene(paintRacers, std::vector{racer}),
            (racer.title + ": " + racer.distance + ' ' + racer.standing).trimmed()};
}

} // namespace queenscope
