#include "app/gui/compare/sections.h"
#include "app/gui/widgets/controls/button.h"
#include "app/gui/widgets/controls/slider.h"
#include "app/gui/widgets/look/arrangement.h"
#include "app/model/wording/words.h"

namespace queenscope {
namespace {

QLayout* makeRaceControls(const SectionContext& context, Race& race)
{
    const Styling& styling = context.shared.styling;
    CompareModel& model = context.model;
    CompareActions& actions = context.actions;
    QHBoxLayout* row = layOutRow(nullptr, styling, {}, 4);
    const auto add = [&](const ActionSpec& spec, Icon icon, std::function<void()> run) {
        auto* button = new Button(styling, actions.addTo(Section::Race, spec, std::move(run)),
                                  icon == Icon::Play ? Button::Style::MainMove : Button::Style::Move, icon);
        row->addWidget(button);
        return button;
    };
    add({"race-restart", Race::tr("&Restart"), {Qt::Key_Home}, Race::tr("Restart")}, Icon::None,
        [&race] { race.restart(); });
    const auto isRunning = [&race] { return race.isPlaying() || race.isSkipping(); };
    Button* play = add({"race-play", Race::tr("&Play or Pause"), {Qt::Key_Space}}, Icon::Play,
                       [=, &race] { isRunning() ? race.stop() : race.play(); });
    add({"race-step", Race::tr("&One Unit On"), {Qt::Key_Right}, Race::tr("Step")}, Icon::Step,
        [&race] { race.step(); });
    add({"race-finish", Race::tr("Skip to the &Finish"), {Qt::Key_End}, Race::tr("Finish")}, Icon::None,
        [&race] { race.skipToFinish(); });
    follow(&race, &Race::changed, play, [=] {
        play->setGlyph(isRunning() ? Icon::Pause : Icon::Play);
        play->defaultAction()->setIconText(isRunning() ? Race::tr("Pause") : Race::tr("Play"));
    });

    auto* slider = new Slider(styling, Pace::fastest - 1);
    slider->setAccessibleName(Race::tr("Speed"));
    slider->setToolTip(Race::tr("Speed (+ and −)"));
    follow(&model, &CompareModel::changed, slider, [slider, &model, &race] {
        const double speed = speeds.at(model.view().speed);
        slider->setValue(model.view().speed);
        slider->setCaption(speed < 1 ? Race::tr("1 in 2 s")
                                     : Race::tr("%1 a second").arg(grouped(static_cast<Count>(speed))));
        race.setSpeed(speed);
    });
    QObject::connect(slider, &Slider::valueChanged, &model,
                     [&model](int speed) { model.update([&](CompareView& view) { view.speed = speed; }); });
    actions.addTo(Section::Race, {"race-faster", Race::tr("F&aster"), {Qt::Key_Plus, Qt::Key_Equal}},
                  [slider] { slider->setValue(slider->value() + 1); });
    actions.addTo(Section::Race, {"race-slower", Race::tr("S&lower"), {Qt::Key_Minus}},
                  [slider] { slider->setValue(slider->value() - 1); });
    row->addSpacing(12);
    row->addWidget(slider);
    row->addStretch();
    for (const auto& [menu, caption] : {std::pair{actions.choosers().strategies, Race::tr("Strategies")},
                                        {actions.choosers().unit, Race::tr("Advance by")},
                                        {actions.choosers().finish, Race::tr("Finish at")}}) {
        row->addSpacing(10);
        row->addWidget(makeChooser(styling, model, menu, caption));
    }
    return row;
}

} // namespace

QWidget* makeRaceSection(const SectionContext& context)
{
    const Styling& styling = context.shared.styling;
    auto* boards = new Card(context, CompareChart::Racers);
    auto* table = new Card(context, CompareChart::Totals);
    context.shared.styling.follow(table, [table, &styling] {
        table->setFixedHeight(styling.px(168 * std::min(styling.textScale(), 1.4)));
    });

    auto* section = new QWidget;
    auto* layout = new QVBoxLayout(section);
    layout->addWidget(boards, 1);
    layout->addLayout(makeRaceControls(context, context.work.race));
    layout->addWidget(table);
    setSpacing(layout, context.shared.styling, {}, space::gap);
    return section;
}

} // namespace queenscope
