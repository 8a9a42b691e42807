#include "app/gui/compare/sections.h"
#include "app/gui/widgets/button.h"
#include "app/model/compare/compare_words.h"
#include "app/model/wording/strategy_text.h"
#include "app/paint/compare/size_scene.h"

namespace queenscope {
namespace {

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
            depths == study.profiles().end() ? std::nullopt : std::optional(depths->second.roughNodes())};
}

} // namespace

QWidget* makeSizeSection(const SectionContext& context, SizeStudy& study)
{
    const Styling& styling = context.shared.styling;
    const Player& player = context.shared.player;
    const CompareModel& model = context.model;
    Canvas* ladder = makeCard(
        context, study, "ladder", SizeStudy::tr("Boards to look at"),
        [&study, &player] {
            const Problem& problem = player.search().problem;
            return sceneOf(paintLadder,
                           LadderChart{study.ladder(), study.ladderLength(), problem.size(),
                                       problem.isPlain(), CompareWords::sizeSample(study, problem.size())});
        },
        [&study, &player] {
            QStringList lines;
            for (const auto& [name, figure] : CompareWords::sizeSample(study, player.search().problem.size()))
                lines << name + " = " + figure;
            return lines.join('\n');
        });
    Canvas* profiles = makeCard(
        context, study, "profiles", SizeStudy::tr("Nodes per depth"),
        [&] {
            return sceneOf(paintProfiles, profilesOf(study, model.view()), player.search().problem.isSound());
        },
        [&study, &model] {
            QStringList lines;
            for (const Profiled& each : profilesOf(study, model.view()))
                lines << each.title + ": " + each.nodes;
            return lines.join('\n');
        });
    Canvas* probes = makeCard(
        context, study, "probes", SizeStudy::tr("Random probes"),
        [&study, &model] { return sceneOf(paintProbes, probeChartOf(study, model.view().probed)); },
        [&study, &model] { return CompareWords::probes(study, model.view().probed); });

    QAction* probe = context.actions.addTo(
        Section::Size, {"probe", SizeStudy::tr("&Throw Probes, or Stop"), {Qt::Key_Space}},
        [&study] { study.toggleProbing(); });
    QAction* forget = context.actions.addTo(
        Section::Size,
        {"forget-probes", SizeStudy::tr("Start &Afresh"), {Qt::Key_Home}, SizeStudy::tr("Afresh")},
        [&study] { study.forgetProbes(); });
    follow(&study, &SizeStudy::changed, probe, [probe, &study] {
        probe->setIconText(study.isProbing() ? SizeStudy::tr("Stop") : SizeStudy::tr("Throw probes"));
    });
    addToHead(
        *profiles, styling,
        {makeChooser(styling, model, context.actions.choosers().strategies, SizeStudy::tr("Strategies"))});
    addToHead(*probes, styling,
              {makeChooser(styling, model, context.actions.choosers().probed, {}), new Button(styling, probe),
               new Button(styling, forget)});

    auto* section = new QWidget;
    layOutBeside(section, styling, {ladder, profiles, probes}, 1, 1);
    return section;
}

} // namespace queenscope
