#include "app/gui/widgets/controls/transport_bar.h"

#include "app/gui/widgets/cards/canvas.h"
#include "app/gui/widgets/look/arrangement.h"

#include <QHBoxLayout>

namespace queenscope {

StepActions::StepActions(QMenu* into, Run& run, QString namePrefix)
    : menu(into), prefix(std::move(namePrefix))
{
    const auto add = [&](ActionSpec spec, void (Run::*move)()) {
        spec.name.prepend(prefix);
        return addCommand(menu, spec, [&run, move] { (run.*move)(); });
    };
    play = add({"play", TransportBar::tr("&Play or Pause"), {Qt::Key_Space}, TransportBar::tr("Play")},
               &Run::playOrPause);
    play->setAutoRepeat(false);
    menu->addSeparator();
    step = add({"step", TransportBar::tr("&Step"), {Qt::Key_Right}}, &Run::step);
    stepBack = add({"step-back", TransportBar::tr("Step &Back"), {Qt::Key_Left}, TransportBar::tr("Back")},
                   &Run::stepBack);
    restart = add({"restart", TransportBar::tr("&Restart"), {Qt::Key_Home}}, &Run::goToStart);
    end = add({"end", TransportBar::tr("En&d"), {Qt::Key_End}}, &Run::goToEnd);
}

TreeActions::TreeActions(QMenu* into, TreeRun& run, QString namePrefix)
    : StepActions(into, run, std::move(namePrefix))
{
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key,
                         void (TreeRun::*move)()) {
        return addCommand(menu, {prefix + name, text, {key}}, [&run, move] { (run.*move)(); });
    };
    menu->addSeparator();
    stepOver = add("step-over", TransportBar::tr("Step Over This &Queen’s Subtree"), Qt::Key_Down,
                   &TreeRun::stepOver);
    stepOut = add("step-out", TransportBar::tr("Step O&ut of This Call"), Qt::Key_Up, &TreeRun::stepOut);
    nextBacktrack =
        add("next-backtrack", TransportBar::tr("Next Bac&ktrack"), Qt::Key_B, &TreeRun::nextBacktrack);
    previousBacktrack = add("previous-backtrack", TransportBar::tr("Previous B&acktrack"),
                            Qt::SHIFT | Qt::Key_B, &TreeRun::previousBacktrack);
    nextSolution =
        add("next-solution", TransportBar::tr("&Next Solution"), Qt::Key_N, &TreeRun::nextSolution);
    nextSolution->setIconText(TransportBar::tr("Next solution"));
    previousSolution = add("previous-solution", TransportBar::tr("Pre&vious Solution"), Qt::SHIFT | Qt::Key_N,
                           &TreeRun::previousSolution);
}

TransportBar::TransportBar(const Styling& styling, const StepActions& steps, QAction* jump, QMenu* more,
                           QWidget* counters)
    : m_speed(new Slider(styling, Pace::fastest))
{
    QHBoxLayout* layout = layOutRow(this, styling, {}, 6);
    const auto add = [&](QAction* action, Icon icon, Button::Style style = Button::Style::Move) {
        auto* button = new Button(styling, action, style, icon);
        layout->addWidget(button);
        return button;
    };
    add(steps.restart, Icon::None);
    add(steps.stepBack, Icon::StepBack)->setAutoRepeat(true);
    m_play = add(steps.play, Icon::Play, Button::Style::MainMove);
    add(steps.step, Icon::Step)->setAutoRepeat(true);
    layout->addWidget(new Button(styling, jump, Button::Style::Move, Icon::NextSolution));
    auto* others = new Button(styling, more, withMenuKeys(tr("More moves"), steps.menu), Button::Style::Move);
    others->setObjectName(steps.prefix + "more-moves");
    others->setText(tr("More"));
    layout->addWidget(others);
    layout->addSpacing(8);
    layout->addWidget(m_speed);
    layout->addSpacing(10);
    layout->addWidget(counters, 1);

    m_speed->setObjectName(steps.prefix + "speed");
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed (+ and −)"));
    connect(m_speed, &Slider::valueChanged, this, &TransportBar::speedChosen);
    steps.menu->addSeparator();
    addCommand(steps.menu, {steps.prefix + "faster", tr("&Faster"), {Qt::Key_Plus, Qt::Key_Equal}},
               [this] { m_speed->setValue(m_speed->value() + 1); });
    addCommand(steps.menu, {steps.prefix + "slower", tr("S&lower"), {Qt::Key_Minus}},
               [this] { m_speed->setValue(m_speed->value() - 1); });
    styling.follow(this, [this, &styling] { setFixedHeight(styling.px(44)); });
}

void TransportBar::showState(bool running, const Pace& pace)
{
    m_play->setGlyph(running ? Icon::Pause : Icon::Play);
    m_play->defaultAction()->setIconText(running ? tr("Pause") : tr("Play"));
    m_speed->setValue(pace.speed);
    m_speed->setCaption(pace.isFlatOut() ? tr("as fast as it goes")
                        : pace.stepsPerSecond() < 1
                            ? tr("1 step in 2 s")
                            : tr("%Ln step(s)/s", nullptr, static_cast<int>(pace.stepsPerSecond())));
}

} // namespace queenscope
