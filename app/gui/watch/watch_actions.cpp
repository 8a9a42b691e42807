#include "app/gui/watch/watch_actions.h"

#include "app/gui/widgets/go_to_dialog.h"
#include "app/model/wording/strategy_text.h"
#include "app/model/wording/words.h"

#include <QMenu>

namespace queenscope {

WatchActions::WatchActions(const Shared& shared, WatchModel& model, QWidget* page)
    : ActionSet(page), m_player(shared.player), m_history(shared.history), m_model(model),
      m_search(new QMenu(tr("&Search"), page)), m_go(new QMenu(tr("&Go"), page)),
      m_view(new QMenu(tr("&View"), page))
{
    addSearchActions();
    addMoves();
    addViewActions();
    model.follow(this, [this] { refresh(); });
}

template <typename Field>
void WatchActions::addViewSwitch(QMenu* menu, const ActionSpec& spec, Field field)
{
    QAction* action = addSwitch(menu, spec, [this, field](bool on) {
        m_model.update([&](WatchView& view) { std::invoke(field, view) = on; });
    });
    const auto refresh = [this, action, field] { action->setChecked(std::invoke(field, m_model.view())); };
    connect(&m_model, &WatchModel::viewChanged, action, refresh);
    refresh();
}

void WatchActions::addSearchActions()
{
    m_strategies = m_search->addMenu(tr("&Strategy"));
    m_strategies->setToolTipsVisible(true);
    QList<QAction*> strategies;
    for (const Strategy strategy : allStrategies) {
        if (!strategies.isEmpty() &&
            rulesOf(strategy).idea != rulesOf(allStrategies.at(strategies.size() - 1)).idea)
            m_strategies->addSeparator();
        const StrategyText text = textOf(strategy);
        const auto key = Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + strategies.size());
        strategies << addSwitch(
            m_strategies, {name(strategy).data(), text.title, {strategies.size() < 9 ? key : QKeySequence()}},
            [this, strategy](bool) {
                m_history.setSearch({m_player.search().problem, strategy, m_player.search().order});
            });
        strategies.last()->setToolTip(text.summary);
    }
    makeExclusive(strategies);

    const auto addOrder = [this](Order order, const QString& text) {
        return addSwitch(m_search, {name(order).data(), text, {}}, [this, order](bool) {
            m_history.setSearch({m_player.search().problem, m_player.search().strategy, order});
        });
    };
    makeExclusive({addOrder(Order::Ascending, tr("&Ascending Order")),
                   addOrder(Order::Descending, tr("&Descending Order"))});
    m_search->addSeparator();
    addSwitch(m_search, {"edit", tr("&Edit Given and Blocked Squares"), {Qt::Key_E}}, [this](bool on) {
        m_model.setEditing(on);
    })->setIconText(tr("Edit board"));
    addCommand(
        m_search, {"count", tr("&Count the Whole Search, or Stop Counting"), {Qt::CTRL | Qt::Key_K}},
        [this] { m_model.counting().isCounting() ? m_model.stopCounting() : m_model.startCounting(); });
}

void WatchActions::addMoves()
{
    const auto addMove = [this](const ActionSpec& spec, auto move) {
        m_moves << addCommand(m_go, spec, [this, move] { std::invoke(move, m_player); });
    };
    addMove({"play", tr("&Play or Pause"), {Qt::Key_Space}}, [](Player& player) {
        if (player.isPlaying() || player.jump())
            player.stop();
        else
            player.play();
    });
    m_moves.last()->setAutoRepeat(false);
    m_go->addSeparator();
    addMove({"step", tr("&Step"), {Qt::Key_Right}}, &Player::step);
    addMove({"step-back", tr("Step &Back"), {Qt::Key_Left}}, &Player::stepBack);
    addMove({"step-over", tr("Step &Over This Queen’s Subtree"), {Qt::Key_Down}}, &Player::stepOver);
    addMove({"step-out", tr("Step O&ut of This Call"), {Qt::Key_Up}}, &Player::stepOut);
    m_go->addSeparator();
    addMove({"next-backtrack", tr("Next Bac&ktrack"), {Qt::Key_B}}, &Player::nextBacktrack);
    addMove({"previous-backtrack", tr("Previous B&acktrack"), {Qt::SHIFT | Qt::Key_B}},
            &Player::previousBacktrack);
    addMove({"next-solution", tr("&Next Solution"), {Qt::Key_N}}, &Player::nextSolution);
    addMove({"previous-solution", tr("Pre&vious Solution"), {Qt::SHIFT | Qt::Key_N}},
            &Player::previousSolution);
    addMove({"restart", tr("&Restart"), {Qt::Key_Home}}, [](Player& player) { player.goTo(Goal::step(0)); });
    addMove({"end", tr("&End"), {Qt::Key_End}}, [](Player& player) { player.goTo(Goal::end()); });
    addMove({"go-to", tr("&Go to…"), {Qt::CTRL | Qt::Key_G}}, [this](Player&) { askWhereToGo(); });
    m_go->addSeparator();
    addCommand(m_go, {"faster", tr("&Faster"), {Qt::Key_Plus, Qt::Key_Equal}},
               [this] { m_model.setSpeed(m_model.view().pace.speed + 1); });
    addCommand(m_go, {"slower", tr("S&lower"), {Qt::Key_Minus}},
               [this] { m_model.setSpeed(m_model.view().pace.speed - 1); });
    addViewSwitch(m_go, {"pause-on-solution", tr("Pause on Each Solut&ion"), {}},
                  [](auto& view) -> auto& { return view.pace.pauseOnSolution; });
    addViewSwitch(m_go, {"skip-rejects", tr("Pass Over Re&jects"), {}},
                  [](auto& view) -> auto& { return view.pace.skipRejects; });
}

void WatchActions::addViewActions()
{
    addViewSwitch(m_view, {"rays", tr("&Rays"), {}}, &WatchView::rays);
    addViewSwitch(m_view, {"numbers", tr("Diagonal &Numbers"), {}}, &WatchView::numbers);
    addViewSwitch(m_view, {"shading", tr("&Shade Attacked Squares"), {}}, &WatchView::shading);
    addViewSwitch(m_view, {"continuations", tr("Code in Continuation-Passing St&yle"), {Qt::Key_C}},
                  &WatchView::continuations);
    (*this)["continuations"]->setIconText(tr("Continuations"));
    addViewSwitch(m_view, {"no-spoilers", tr("N&o Spoilers"), {Qt::Key_S}}, &WatchView::noSpoilers);
    (*this)["no-spoilers"]->setIconText(tr("No spoilers"));
    addViewSwitch(m_view, {"ask", tr("Ask the &Class"), {Qt::Key_K}}, &WatchView::asking);
    (*this)["ask"]->setIconText(tr("Ask the class"));
    addCommand(m_view, {"reveal", tr("R&eveal the Next Move"), {Qt::Key_V}}, [this] {
        m_model.reveal();
    })->setIconText(tr("Reveal"));
    m_view->addSeparator();
    const auto addTurn = [this](const ActionSpec& spec, Transform transform) {
        m_moves << addCommand(m_view, spec, [this, transform] { m_model.turnPreview(transform); });
    };
    // The page acts on this one.
    addCommand(m_view, {"browse", tr("Show Solution in the &Gallery"), {Qt::Key_G}}, [] {
    })->setIconText(tr("Show in Solutions"));
    addTurn({"rotate-right", tr("Rotate Solution R&ight"), {Qt::Key_R}}, Transform::RotateRight);
    addTurn({"rotate-left", tr("Rotate Solution &Left"), {Qt::SHIFT | Qt::Key_R}}, Transform::RotateLeft);
    addTurn({"reflect", tr("Re&flect Solution"), {Qt::Key_F}}, Transform::ReflectColumns);
    m_view->addSeparator();

    const auto addStyle = [this](TreeStyle style, const QString& text, const QString& shortText,
                                 Qt::Key key) {
        QAction* action = addSwitch(m_view, {name(style).data(), text, {key}}, [this, style](bool) {
            m_model.update([&](WatchView& view) { view.treeStyle = style; });
        });
        action->setIconText(shortText);

        return action;
    };
    makeExclusive({addStyle(TreeStyle::Path, tr("Tree: the Present &Path"), tr("Path"), Qt::Key_P),
                   addStyle(TreeStyle::Whole, tr("Tree: the &Whole Search"), tr("Whole"), Qt::Key_W),
                   addStyle(TreeStyle::Boards, tr("Tree: Every Node as a &Board"), tr("Boards"), Qt::Key_O)});
    m_view->addSeparator();
    QMenu* panels = m_view->addMenu(tr("P&anels"));
    addViewSwitch(panels, {"code", tr("&Code"), {}}, &WatchView::showCode);
    addViewSwitch(panels, {"facts", tr("&Lists, Masks and Counts"), {}}, &WatchView::showFacts);
    addViewSwitch(panels, {"tree", tr("Search &Tree"), {}}, &WatchView::showTree);
    addViewSwitch(panels, {"calls", tr("&Waiting Calls"), {}}, &WatchView::showCalls);
    addViewSwitch(panels, {"timeline", tr("T&imeline"), {}}, &WatchView::showTimeline);
}

void WatchActions::askWhereToGo()
{
    m_player.stop();
    const SearchSize size = m_model.size();
    (new GoToDialog({{tr("&Step"), 0, size.steps, [this](Count step) { m_player.goTo(Goal::step(step)); }},
                     {tr("S&olution, in the order found"), 1, size.solutions,
                      [this](Count ordinal) { m_player.goTo(Goal::solution(ordinal)); }}},
                    page()))
        ->open();
}

void WatchActions::refresh()
{
    for (const std::string_view checked :
         {name(m_player.search().strategy), name(m_player.search().order), name(m_model.view().treeStyle)})
        (*this)[checked.data()]->setChecked(true);

    (*this)["continuations"]->setVisible(m_model.offersContinuations());

    const CountStatus status = m_model.counting();
    constexpr double week = 7 * 24 * 3600;
    const bool counting = status.isCounting();
    QAction* count = (*this)["count"];
    count->setVisible(counting || (status.isOffered() && status.secondsLeft < week));
    count->setIconText(counting ? tr("Counting %1% · Stop").arg(qFloor(100 * status.fraction))
                                : tr("Count all: ≈ %1").arg(roughDuration(status.secondsLeft)));
    count->setToolTip(counting ? tr("Stop counting (Esc)")
                               : tr("Count the whole search, for its totals and its timeline (Ctrl+K)"));

    const bool enabled = m_model.snapshot().clashes.empty() && !m_model.isEditing();
    for (QAction* action : std::as_const(m_moves))
        action->setEnabled(enabled && !m_model.view().asking);
    (*this)["ask"]->setEnabled(enabled);
    (*this)["edit"]->setEnabled(!m_model.view().asking);
    (*this)["edit"]->setChecked(m_model.isEditing());
    (*this)["reveal"]->setVisible(m_model.view().asking);
    (*this)["browse"]->setVisible(enabled && m_model.snapshot().event.kind == EventKind::Solution &&
                                  !m_model.isPlaying() && !m_model.view().asking);
}

} // namespace queenscope
