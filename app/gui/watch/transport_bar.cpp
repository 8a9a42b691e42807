#include "app/gui/watch/transport_bar.h"

#include "app/gui/watch/snapshot_panels.h"
#include "app/gui/widgets/button.h"
#include "app/gui/widgets/slider.h"
#include "app/model/wording/words.h"

namespace queenscope {
namespace {

QString speedText(const Pace& pace)
{
    if (pace.isFlatOut())
        return WatchActions::tr("as fast as it goes");
    if (pace.stepsPerSecond() < 1)
        return WatchActions::tr("1 step in 2 s");
    return WatchActions::tr("%Ln step(s)/s", nullptr, static_cast<int>(pace.stepsPerSecond()));
}

Slider* makeSpeedSlider(const Styling& styling, WatchModel& model)
{
    auto* slider = new Slider(styling, Pace::fastest);
    slider->setObjectName("speed");
    slider->setAccessibleName(WatchActions::tr("Speed"));
    slider->setToolTip(WatchActions::tr("Speed (+ and −)"));
    follow(&model, &WatchModel::viewChanged, slider, [slider, &model] {
        slider->setValue(model.view().pace.speed);
        slider->setCaption(speedText(model.view().pace));
    });
    QObject::connect(slider, &Slider::valueChanged, &model, &WatchModel::setSpeed);
    return slider;
}

} // namespace

QWidget* makeTransportBar(const Styling& styling, WatchModel& model, const WatchActions& actions)
{
    auto* bar = new QWidget;
    QHBoxLayout* layout = layOutRow(bar, styling, {}, 6);
    const auto add = [&](const char* name, Icon icon, Button::Style style = Button::Style::Move) {
        auto* button = new Button(styling, actions[name], style, icon);
        layout->addWidget(button);
        return button;
    };
    add("restart", Icon::None);
    add("step-back", Icon::StepBack)->setAutoRepeat(true);
    Button* play = add("play", Icon::Play, Button::Style::MainMove);
    add("step", Icon::Step)->setAutoRepeat(true);
    add("next-solution", Icon::NextSolution);
    auto* others = new QMenu(bar);
    for (const QStringList& group : {QStringList{"step-over", "step-out", "next-backtrack",
                                                 "previous-backtrack", "previous-solution", "end", "go-to"},
                                     {"line-by-line", "skip-rejects", "pause-on-solution"},
                                     {"edit", "ask", "no-spoilers"}}) {
        for (const QString& name : group)
            others->addAction(actions[name]);
        others->addSeparator();
    }
    auto* more = new Button(styling, others, withMenuKeys(WatchActions::tr("More moves"), actions.goMenu()),
                            Button::Style::Move);
    more->setObjectName("more-moves");
    more->setText(WatchActions::tr("More"));
    layout->addWidget(more);
    layout->addSpacing(8);
    layout->addWidget(makeSpeedSlider(styling, model));
    layout->addSpacing(10);
    layout->addWidget(makeCounters(styling, model), 1);

    follow(&model, &WatchModel::changed, play, [play, &model] {
        const bool running = model.isPlaying() || model.jump();
        play->setGlyph(running ? Icon::Pause : Icon::Play);
        play->defaultAction()->setIconText(running ? WatchActions::tr("Pause") : WatchActions::tr("Play"));
    });
    styling.follow(bar, [bar, &styling] { bar->setFixedHeight(styling.px(44)); });
    return bar;
}

} // namespace queenscope
