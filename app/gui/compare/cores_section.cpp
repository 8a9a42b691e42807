#include "app/gui/compare/sections.h"
#include "app/gui/widgets/button.h"
#include "app/model/compare/compare_words.h"
#include "app/paint/compare/task_scene.h"
#include "app/paint/compare/timing_scene.h"

#include <QGridLayout>

namespace queenscope {
namespace {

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

} // namespace

QWidget* makeCoresSection(const SectionContext& context, Timings& timings)
{
    const Styling& styling = context.shared.styling;
    const Player& player = context.shared.player;
    const CompareModel& model = context.model;
    Canvas* chart = makeCard(
        context, timings, "timings", Timings::tr("Time and speed-up"),
        [&] { return sceneOf(paintTimings, chartOf(timings, model.view(), player.search().problem)); },
        [&] { return CompareWords::timing(timings, player.search().problem); });
    chart->setNaturalSize(
        [&model] { return QSizeF(560, 110 + 34 * static_cast<qreal>(model.view().methods.size())); });
    Canvas* lanes = makeCard(
        context, timings, "lanes", Timings::tr("Who took which subtrees"),
        [&] { return sceneOf(paintLanes, timings.spansOf(model.view().lanesOf), timings.threads()); },
        [&] {
            int tasks = 0;
            for (const WorkSpan& span : timings.spansOf(model.view().lanesOf))
                tasks += span.tasks;
            return Timings::tr("%Ln subtree(s)", nullptr, tasks);
        });
    Canvas* keepings = makeCard(
        context, timings, "tasks", Timings::tr("How the tasks are made"),
        [&] { return copiesBoards(model.view()) ? paintWaysToKeep : paintSpawning; },
        [&] {
            return copiesBoards(model.view()) ? Timings::tr("Three ways to hold the same boards")
                                              : Timings::tr("Spawn, sync and a reducer");
        });

    QAction* run = context.actions.addTo(
        Section::Cores, {"time", Timings::tr("&Time the Methods, or Cancel"), {Qt::Key_Space}},
        [&] { timings.progress() ? timings.cancel() : timings.start(model.view().methods); });
    auto* button = new Button(styling, run, Button::Style::Labelled, Icon::Play);
    follow(&timings, &Timings::changed, run, [run, button, &timings] {
        run->setIconText(timings.progress() ? Timings::tr("Cancel") : Timings::tr("Time them"));
        button->setGlyph(timings.progress() ? Icon::Close : Icon::Play);
    });
    addToHead(
        *chart, styling,
        {makeChooser(styling, model, context.actions.choosers().methods, Timings::tr("Methods")), button});
    addToHead(*lanes, styling,
              {makeChooser(styling, model, context.actions.choosers().lanes, Timings::tr("Method"))});

    auto* section = new QWidget;
    auto* layout = new QGridLayout(section);
    layout->addWidget(chart, 0, 0);
    layout->addWidget(lanes, 1, 0);
    layout->addWidget(keepings, 0, 1, 2, 1);
    layout->setColumnStretch(0, 5);
    layout->setColumnStretch(1, 2);
    layout->setRowStretch(0, 7);
    layout->setRowStretch(1, 3);
    setSpacing(layout, styling, {}, space::gap);
    return section;
}

} // namespace queenscope
