#include "app/gui/compare/sections.h"
#include "app/gui/widgets/controls/button.h"
#include "app/gui/widgets/look/arrangement.h"

#include <QGridLayout>

namespace queenscope {

QWidget* makeCoresSection(const SectionContext& context)
{
    const Styling& styling = context.shared.styling;
    Timings& timings = context.work.timings;
    const CompareModel& model = context.model;
    auto* chart = new Card(context, CompareChart::Timings);
    auto* lanes = new Card(context, CompareChart::Lanes);
    auto* keepings = new Card(context, CompareChart::Tasks);

    QAction* run = context.actions.addTo(
        Section::Cores, {"time", Timings::tr("Time the &Methods, or Cancel"), {Qt::Key_Space}},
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
