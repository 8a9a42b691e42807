#include "app/gui/compare/sections.h"
#include "app/gui/widgets/controls/button.h"
#include "app/gui/widgets/look/arrangement.h"

namespace queenscope {

QWidget* makeSizeSection(const SectionContext& context)
{
    const Styling& styling = context.shared.styling;
    SizeStudy& study = context.work.study;
    const CompareModel& model = context.model;
    auto* ladder = new Card(context, CompareChart::Ladder);
    auto* profiles = new Card(context, CompareChart::Profiles);
    auto* probes = new Card(context, CompareChart::Probes);

    QAction* probe = context.actions.addTo(
        Section::Size, {"probe", SizeStudy::tr("&Throw Probes, or Stop"), {Qt::Key_Space}},
        [&study] { study.toggleProbing(); });
    QAction* forget = context.actions.addTo(
        Section::Size,
        {"forget-probes", SizeStudy::tr("&Start Afresh"), {Qt::Key_Home}, SizeStudy::tr("Afresh")},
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
