#include "app/pages/watch/controls/watch_actions.h"

#include "app/base/wording/keys.h"
#include "app/widgets/dialogs/dialogs.h"

namespace queenscope {

WatchActions::WatchActions(const Shared& shared, WatchPage& page, Screen& screen)
    : m_player(shared.player), m_history(shared.history), m_page(page), m_model(page.model),
      m_search(screen.addMenu(tr("&Search"))), m_go(screen.addGroup(tr("Go"))), m_view(screen.viewMenu()),
      m_panels(screen.addGroup(tr("Panels"))), m_moves(m_go, m_player, m_player)
{
    addSearchActions(shared.strategies);
    addGoActions();
    addViewActions(shared.windowMenu);
    addGroups(m_search, {{m_moves.play, playBackwards, m_moves.step, m_moves.stepBack, m_moves.restart,
                          m_moves.nextSolution, goTo, breakpoint},
                         {ask, noSpoilers}});
    follow(&page, &SteppingPage::progressed, this, [this] { refresh(); });
}

template <typename Value>
void WatchActions::changeSearch(Value Search::*part, Value value)
{
    Search search = m_player.search();
    search.*part = value;
    m_history.setSearch(search);
}

void WatchActions::addSearchActions(QMenu* strategies)
{
    m_search->addMenu(strategies);
    const auto specOf = [](Strategy strategy, qsizetype i) {
        ActionSpec spec{nameOf(strategy), textOf(strategy).title};
        if (i < 9)
            spec.keys << digitKey(Qt::ALT, i);
        return spec;
    };
    m_strategies = addChoices(strategies, allStrategies, specOf, [this](Strategy strategy) {
        changeSearch(&Search::strategy, strategy);
        emit m_page.wanted();
    });
    groupByIdea(strategies);
    connect(strategies, &QMenu::aboutToShow, this, &WatchActions::refresh);
    m_byColumns = addSwitch(m_search, {"by-columns", tr("&Fill Column by Column")},
                            [this](bool on) { changeSearch(&Search::by, on ? Axis::Column : Axis::Row); });
    m_descending = addSwitch(m_search, {"descending", tr("&Descending Order")}, [this](bool on) {
        changeSearch(&Search::order, on ? Order::Descending : Order::Ascending);
    });
    edit = addSwitch(m_search, {"edit", tr("&Edit Given and Blocked Squares"), {Qt::Key_E}, tr("Edit board")},
                     [this](bool on) { m_model.setEditing(on); });
    count = addCommand(
        m_go, {"count", tr("&Count the Whole Search, or Stop Counting"), {Qt::CTRL | Qt::Key_K}},
        [this] { m_model.counting().isCounting() ? m_model.stopCounting() : m_model.startCounting(); });
}

void WatchActions::addGoActions()
{
    playBackwards = addCommand(m_go, {"play-backwards", tr("Play Back&wards"), {Qt::SHIFT | Qt::Key_Space}},
                               [this] { m_player.playBackwards(); });
    breakpoint = addCommand(m_go, {"breakpoint", tr("Set or Clear a Brea&kpoint"), {Qt::Key_F9}}, [] {});
    goTo = addCommand(m_go, {"go-to", tr("&Go to…"), {Qt::CTRL | Qt::Key_G}}, [this] { askForNumber(); });
    m_go->addSeparator();
    pauseOnSolution = addViewSwitch(m_go, {"pause-on-solution", tr("Pause on Each Solut&ion")}, m_model,
                                    [](auto& view) -> auto& { return view.pace.pauseOnSolution; });
    eachRevision = addViewSwitch(
        m_go, {"each-revision", tr("One Revision at a &Time"), {Qt::Key_U}, tr("Each revision")}, m_model,
        [](auto& view) -> auto& { return view.pace.eachRevision; });
    skipRejects = addViewSwitch(m_go, {"skip-rejects", tr("Pass Over Re&jects")}, m_model,
                                [](auto& view) -> auto& { return view.pace.skipRejects; });
}

void WatchActions::addViewActions(QMenu* everywhere)
{
    const std::array titles{tr("Board"), tr("Code"), tr("Tree"), tr("Everything")};
    const auto specOf = [&](WatchLayout layout, qsizetype i) {
        return ActionSpec{nameOf(layout) + "-layout",
                          tr("Layout: %1").arg(titles.at(i)),
                          {static_cast<Qt::Key>(Qt::Key_1 + i)},
                          titles.at(i)};
    };
    layouts = addChoices(m_view, allLayouts, specOf, [this](WatchLayout layout) {
        m_model.update([&](WatchView& view) { view.setLayout(layout); });
    });

    addViewSwitch(everywhere, {"rays", tr("&Rays")}, m_model, &WatchView::rays);

    addViewSwitch(everywhere, {"numbers", tr("Diagonal &Numbers")}, m_model, &WatchView::numbers);

    noSpoilers = addViewSwitch(m_panels, {"no-spoilers", tr("N&o Spoilers"), {Qt::Key_S}, tr("No spoilers")},
                               m_model, &WatchView::noSpoilers);
    ask = addViewSwitch(m_panels, {"ask", tr("Ask the &Class"), {Qt::Key_K}, tr("Ask the class")}, m_model,
                        &WatchView::asking);
    reveal = addCommand(m_go, {"reveal", tr("R&eveal the Next Move"), {Qt::Key_V}, tr("Reveal")},
                        [this] { m_model.reveal(); });

    const auto addTurn = [this](const ActionSpec& spec, Transform transform) {
        return addCommand(m_panels, spec, [this, transform] { m_model.turnPreview(transform); });
    };

    browse = addCommand(m_panels,
                        {"browse", tr("Show Solution in the &Gallery"), {Qt::Key_G}, tr("In the gallery")},
                        [this] { emit m_page.browseRequested(m_page.board().value_or(Board())); });
    rotateRight = addTurn({"rotate-right", tr("Rotate Solution R&ight"), {Qt::Key_R}, tr("Rotate")},
                          Transform::RotateRight);
    rotateLeft =
        addTurn({"rotate-left", tr("Rotate Solution &Left"), {Qt::SHIFT | Qt::Key_R}}, Transform::RotateLeft);
    reflect =
        addTurn({"reflect", tr("Re&flect Solution"), {Qt::Key_F}, tr("Reflect")}, Transform::ReflectColumns);

    const std::array<ActionSpec, allTreeStyles.size()> styles{
        {{"path", tr("Tree: the Present &Path"), {Qt::Key_P}, tr("Path")},
         {"whole", tr("Tree: the &Whole Search"), {Qt::Key_W}, tr("Whole")},
         {"boards", tr("Tree: Every Node as a &Board"), {Qt::Key_O}, tr("Boards")}}};
    treeStyles = addChoices(
        m_panels, allTreeStyles, [&](TreeStyle, qsizetype i) { return styles.at(i); },
        [this](TreeStyle style) {
            m_model.update([&](WatchView& view) {
                view.treeStyle = style;
                view.treeZoom.reset();
                view.treeCentre.reset();
            });
        });

    m_view->addSeparator();
    addViewSwitch(m_view, {"shading", tr("&Shade Attacked Squares")}, m_model, &WatchView::shading);
    QMenu* panels = m_view->addMenu(tr("P&anels"));
    addViewSwitch(panels, {"show-board", tr("&Board")}, m_model, &WatchView::showBoard);
    addViewSwitch(panels, {"code", tr("&Code")}, m_model, &WatchView::showCode);
    addViewSwitch(panels, {"facts", tr("&Lists, Masks and Counts")}, m_model, &WatchView::showFacts);
    addViewSwitch(panels, {"tree", tr("Search &Tree")}, m_model, &WatchView::showTree);
    addViewSwitch(panels, {"calls", tr("Call &Stack")}, m_model, &WatchView::showCalls);
    addViewSwitch(panels, {"family", tr("A Solution’s &Rotations and Reflections"), {Qt::Key_I}}, m_model,
                  &WatchView::showFamily);
    addViewSwitch(panels, {"details", tr("&All Counters"), {}}, m_model, &WatchView::showDetails);
    addViewSwitch(panels, {"timeline", tr("T&imeline")}, m_model, &WatchView::showTimeline);
}

void WatchActions::askForNumber()
{
    m_player.stop();
    const SearchSize size = m_model.size();
    askWhereToGo(m_go->parentWidget(),
                 {{tr("&Step"), 0, size.steps, [this](Count step) { m_player.goTo(Goal::step(step)); }},
                  {tr("S&olution, in the order found"), 1, size.solutions,
                   [this](Count ordinal) { m_player.goTo(Goal::solution(ordinal)); }}});
}

void WatchActions::refresh()
{
    const Search& search = m_model.snapshot().search;
    for (QAction* checked : {m_strategies[search.strategy], treeStyles[m_model.view().treeStyle]})
        checked->setChecked(true);
    m_descending->setChecked(search.order == Order::Descending);
    m_byColumns->setChecked(search.by == Axis::Column);
    for (const WatchLayout layout : allLayouts)
        layouts[layout]->setChecked(layout == m_model.view().layout());

    const CountStatus status = m_model.counting();
    constexpr double week = 7 * 24 * 3600;
    const bool counting = status.isCounting();
    count->setVisible(counting || (status.isOffered() && status.secondsLeft.value_or(0) < week));
    const QString offer =
        status.secondsLeft ? tr("Count all: ≈ %1").arg(roughDuration(*status.secondsLeft)) : tr("Count all");
    count->setIconText(counting ? tr("Counting %1% · Stop").arg(qFloor(100 * status.fraction)) : offer);
    count->setToolTip(counting ? withKey(tr("Stop counting"), Qt::Key_Escape)
                               : withKey(tr("Count the whole search, for its totals and its timeline"),
                                         count->shortcut()[0]));

    const bool enabled = m_model.snapshot().clashes.empty() && !m_model.isEditing();
    for (QAction* action :
         {m_moves.play, m_moves.step, m_moves.stepBack, m_moves.restart, m_moves.end, m_moves.stepOver,
          m_moves.stepOut, m_moves.nextBacktrack, m_moves.previousBacktrack, m_moves.nextSolution,
          m_moves.previousSolution, goTo, playBackwards, rotateRight, rotateLeft, reflect})
        action->setEnabled(enabled && !m_model.view().asking);
    ask->setEnabled(enabled);
    edit->setEnabled(!m_model.view().asking);
    edit->setChecked(m_model.isEditing());
    eachRevision->setVisible(rulesOf(search.strategy).revises);
    reveal->setVisible(m_model.view().asking);
    browse->setVisible(enabled && m_model.snapshot().event.kind == EventKind::Solution &&
                       !m_model.isPlaying() && !m_model.view().asking);
}

} // namespace queenscope
