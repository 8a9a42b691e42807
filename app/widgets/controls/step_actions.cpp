#include "app/widgets/controls/step_actions.h"

namespace queenscope {

StepActions::StepActions(QMenu* into, Run& run, QString namePrefix)
    : menu(into), prefix(std::move(namePrefix))
{
    const auto add = [&](ActionSpec spec, void (Run::*move)()) {
        spec.name.prepend(prefix);
        return addCommand(menu, spec, [&run, move] { (run.*move)(); });
    };
    play = add({"play", tr("&Play or Pause"), {Qt::Key_Space}, tr("Play")}, &Run::playOrPause);
    play->setAutoRepeat(false);
    menu->addSeparator();
    step = add({"step", tr("&Step"), {Qt::Key_Right}}, &Run::step);
    stepBack = add({"step-back", tr("Step &Back"), {Qt::Key_Left}, tr("Back")}, &Run::stepBack);
    restart = add({"restart", tr("&Restart"), {Qt::Key_Home}}, &Run::goToStart);
    end = add({"end", tr("En&d"), {Qt::Key_End}}, &Run::goToEnd);
}

TreeActions::TreeActions(QMenu* into, Run& run, TreeMoves& tree, QString namePrefix)
    : StepActions(into, run, std::move(namePrefix))
{
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key,
                         void (TreeMoves::*move)()) {
        return addCommand(menu, {prefix + name, text, {key}}, [&tree, move] { (tree.*move)(); });
    };
    menu->addSeparator();
    stepOver = add("step-over", StepActions::tr("Step Over This &Queen’s Subtree"), Qt::Key_Down,
                   &TreeMoves::stepOver);
    stepOut = add("step-out", StepActions::tr("Step O&ut of This Call"), Qt::Key_Up, &TreeMoves::stepOut);
    nextBacktrack =
        add("next-backtrack", StepActions::tr("Next Bac&ktrack"), Qt::Key_B, &TreeMoves::nextBacktrack);
    previousBacktrack = add("previous-backtrack", StepActions::tr("Previous B&acktrack"),
                            Qt::SHIFT | Qt::Key_B, &TreeMoves::previousBacktrack);
    nextSolution =
        add("next-solution", StepActions::tr("&Next Solution"), Qt::Key_N, &TreeMoves::nextSolution);
    nextSolution->setIconText(StepActions::tr("Next solution"));
    previousSolution = add("previous-solution", StepActions::tr("Pre&vious Solution"), Qt::SHIFT | Qt::Key_N,
                           &TreeMoves::previousSolution);
}

} // namespace queenscope
