#include "app/gui/widgets/transport_bar.h"

#include "app/gui/widgets/arrangement.h"
#include "app/gui/widgets/canvas.h"

#include <QHBoxLayout>

namespace queenscope {

QList<QAction*> addSteps(QMenu* menu, Run& run, const QString& prefix)
{
    QList<QAction*> moves;
    const auto add = [&](ActionSpec spec, void (Run::*move)()) {
        spec.name.prepend(prefix);
        moves << addCommand(menu, spec, [&run, move] { (run.*move)(); });
    };
    add({"play", TransportBar::tr("&Play or Pause"), {Qt::Key_Space}, TransportBar::tr("Play")},
        &Run::playOrPause);
    moves.last()->setAutoRepeat(false);
    menu->addSeparator();
    add({"step", TransportBar::tr("&Step"), {Qt::Key_Right}}, &Run::step);
    add({"step-back", TransportBar::tr("Step &Back"), {Qt::Key_Left}, TransportBar::tr("Back")},
        &Run::stepBack);
    add({"restart", TransportBar::tr("&Restart"), {Qt::Key_Home}}, &Run::goToStart);
    add({"end", TransportBar::tr("En&d"), {Qt::Key_End}}, &Run::goToEnd);
    return moves;
}

QList<QAction*> addMoves(QMenu* menu, TreeRun& run, const QString& prefix)
{
    QList<QAction*> moves = addSteps(menu, run, prefix);
    const auto add = [&](ActionSpec spec, void (TreeRun::*move)()) {
        spec.name.prepend(prefix);
        moves << addCommand(menu, spec, [&run, move] { (run.*move)(); });
    };
    menu->addSeparator();
    add({"step-over", TransportBar::tr("Step Over This &Queen’s Subtree"), {Qt::Key_Down}},
        &TreeRun::stepOver);
    add({"step-out", TransportBar::tr("Step O&ut of This Call"), {Qt::Key_Up}}, &TreeRun::stepOut);
    add({"next-backtrack", TransportBar::tr("Next Bac&ktrack"), {Qt::Key_B}}, &TreeRun::nextBacktrack);
    add({"previous-backtrack", TransportBar::tr("Previous B&acktrack"), {Qt::SHIFT | Qt::Key_B}},
        &TreeRun::previousBacktrack);
    add({"next-solution", TransportBar::tr("&Next Solution"), {Qt::Key_N}, TransportBar::tr("Next solution")},
        &TreeRun::nextSolution);
    add({"previous-solution", TransportBar::tr("Pre&vious Solution"), {Qt::SHIFT | Qt::Key_N}},
        &TreeRun::previousSolution);
    return moves;
}

TransportBar::TransportBar(const Styling& styling, QMenu* moves, const QString& prefix, QAction* jump,
                           QMenu* more, QWidget* counters)
    : m_speed(new Slider(styling, Pace::fastest))
{
    QHBoxLayout* layout = layOutRow(this, styling, {}, 6);
    const auto add = [&](const char* name, Icon icon, Button::Style style = Button::Style::Move) {
        auto* button = new Button(styling, moves->findChild<QAction*>(prefix + name), style, icon);
        layout->addWidget(button);
        return button;
    };
    add("restart", Icon::None);
    add("step-back", Icon::StepBack)->setAutoRepeat(true);
    m_play = add("play", Icon::Play, Button::Style::MainMove);
    add("step", Icon::Step)->setAutoRepeat(true);
    layout->addWidget(new Button(styling, jump, Button::Style::Move, Icon::NextSolution));
    auto* others = new Button(styling, more, withMenuKeys(tr("More moves"), moves), Button::Style::Move);
    others->setObjectName(prefix + "more-moves");
    others->setText(tr("More"));
    layout->addWidget(others);
    layout->addSpacing(8);
    layout->addWidget(m_speed);
    layout->addSpacing(10);
    layout->addWidget(counters, 1);

    m_speed->setObjectName(prefix + "speed");
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed (+ and −)"));
    connect(m_speed, &Slider::valueChanged, this, &TransportBar::speedChosen);
    moves->addSeparator();
    addCommand(moves, {prefix + "faster", tr("&Faster"), {Qt::Key_Plus, Qt::Key_Equal}},
               [this] { m_speed->setValue(m_speed->value() + 1); });
    addCommand(moves, {prefix + "slower", tr("S&lower"), {Qt::Key_Minus}},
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
