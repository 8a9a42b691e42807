#include "app/gui/watch/watch_actions.h"

#include "app/gui/widgets/go_to_dialog.h"
#include "app/gui/widgets/strategy_menu.h"
#include "app/gui/widgets/transport_bar.h"
#include "app/model/wording/keys.h"
#include "app/model/wording/strategy_text.h"
#include "app/model/wording/words.h"

#include <QActionGroup>

namespace queenscope {

WatchActions::WatchActions(const Shared& shared, WatchModel& model, QWidget* page)
    : ActionSet(page), m_player(shared.player), m_history(shared.history), m_model(model),
      m_search(new QMenu(tr("&Search"), page)), m_go(new QMenu(tr("&Go"), page)),
      m_view(new QMenu(tr("&View"), page))
{
    addSearchActions();
    addGoActions();
    addViewActions();
    follow(&model, &WatchModel::changed, this, [this] { refresh(); });
}

template <typename Field>
void WatchActions::addViewSwitch(QMenu* menu, const ActionSpec& spec, Field field)
{
    QAction* action = addSwitch(menu, spec, [this, field](bool on) {
        m_model.update([&](WatchView& view) { std::invoke(field, view) = on; });
    });
    follow(&m_model, &WatchModel::viewChanged, action,
           [this, action, field] { action->setChecked(std::invoke(field, m_model.view())); });
}

void WatchActions::addSearchActions()
{
    m_strategies = m_search->addMenu(tr("&Strategy"));
    const auto specOf = [](Strategy strategy, qsizetype i) {
        ActionSpec spec{nameOf(strategy), textOf(strategy).title};
        if (i < 9)
            spec.keys << digitKey(Qt::ALT, i);
        return spec;
    };
    addChoices(m_strategies, allStrategies, specOf, [this](Strategy strategy) {
        m_history.setSearch({m_player.search().problem, strategy, m_player.search().order});
    });
    groupByIdea(m_strategies);
    const std::array orders{tr("&Ascending Order"), tr("&Descending Order")};
    addChoices(
        m_search, allOrders,
        [&](Order order, qsizetype i) {
            return ActionSpec{nameOf(order), orders.at(i)};
        },
        [this](Order order) {
            m_history.setSearch({m_player.search().problem, m_player.search().strategy, order});
        });
    m_search->addSeparator();
    addSwitch(m_search, {"edit", tr("&Edit Given and Blocked Squares"), {Qt::Key_E}, tr("Edit board")},
              [this](bool on) { m_model.setEditing(on); });
    addCommand(
        m_search, {"count", tr("&Count the Whole Search, or Stop Counting"), {Qt::CTRL | Qt::Key_K}},
        [this] { m_model.counting().isCounting() ? m_model.stopCounting() : m_model.startCounting(); });
}

void WatchActions::addGoActions()
{
    m_moves = addMoves(m_go, m_player);
    m_moves << addCommand(m_go, {"go-to", tr("&Go to…"), {Qt::CTRL | Qt::Key_G}}, [this] { askForNumber(); });
    m_go->addSeparator();
    addViewSwitch(m_go, {"pause-on-solution", tr("Pause on Each Solut&ion")},
                  [](auto& view) -> auto& { return view.pace.pauseOnSolution; });
    addViewSwitch(m_go, {"each-revision", tr("One Revision at a &Time"), {Qt::Key_U}, tr("Each revision")},
                  [](auto& view) -> auto& { return view.pace.eachRevision; });
    addViewSwitch(m_go, {"skip-rejects", tr("Pass Over Re&jects")},
                  [](auto& view) -> auto& { return view.pace.skipRejects; });
}

void WatchActions::addViewActions()
{
    const std::array layouts{tr("Board"), tr("Code"), tr("Tree"), tr("Everything")};
    const auto specOf = [&](Layout layout, qsizetype i) {
        return ActionSpec{nameOf(layout) + "-layout",
                          tr("Layout: %1").arg(layouts.at(i)),
                          {static_cast<Qt::Key>(Qt::Key_1 + i)},
                          layouts.at(i)};
    };
    addChoices(m_view, allLayouts, specOf,
               [this](Layout layout) { m_model.update([&](WatchView& view) { view.setLayout(layout); }); });
    m_view->addSeparator();
    addViewSwitch(m_view, {"rays", tr("&Rays")}, &WatchView::rays);
    addViewSwitch(m_view, {"numbers", tr("Diagonal &Numbers")}, &WatchView::numbers);
    addViewSwitch(m_view, {"shading", tr("&Shade Attacked Squares")}, &WatchView::shading);
    addViewSwitch(m_view, {"no-spoilers", tr("N&o Spoilers"), {Qt::Key_S}, tr("No spoilers")},
                  &WatchView::noSpoilers);
    addViewSwitch(m_view, {"ask", tr("Ask the &Class"), {Qt::Key_K}, tr("Ask the class")},
                  &WatchView::asking);
    addCommand(m_view, {"reveal", tr("R&eveal the Next Move"), {Qt::Key_V}, tr("Reveal")},
               [this] { m_model.reveal(); });
    m_view->addSeparator();
    const auto addTurn = [this](const ActionSpec& spec, Transform transform) {
        m_moves << addCommand(m_view, spec, [this, transform] { m_model.turnPreview(transform); });
    };
    // The page acts on this one.
    addCommand(m_view, {"browse", tr("Show Solution in the &Gallery"), {Qt::Key_G}, tr("In the gallery")},
               [] {});
    addTurn({"rotate-right", tr("Rotate Solution R&ight"), {Qt::Key_R}, tr("Rotate")},
            Transform::RotateRight);
    addTurn({"rotate-left", tr("Rotate Solution &Left"), {Qt::SHIFT | Qt::Key_R}}, Transform::RotateLeft);
    addTurn({"reflect", tr("Re&flect Solution"), {Qt::Key_F}, tr("Reflect")}, Transform::ReflectColumns);
    m_view->addSeparator();

    const std::array<ActionSpec, allTreeStyles.size()> styles{
        {{"path", tr("Tree: the Present &Path"), {Qt::Key_P}, tr("Path")},
         {"whole", tr("Tree: the &Whole Search"), {Qt::Key_W}, tr("Whole")},
         {"boards", tr("Tree: Every Node as a &Board"), {Qt::Key_O}, tr("Boards")}}};
    addChoices(
        m_view, allTreeStyles, [&](TreeStyle, qsizetype i) { return styles.at(i); },
        [this](TreeStyle style) {
            m_model.update([&](WatchView& view) {
                view.treeStyle = style;
                view.treeZoom.reset();
                view.treeCentre.reset();
            });
        });
    m_view->addSeparator();
    QMenu* panels = m_view->addMenu(tr("P&anels"));
    addViewSwitch(panels, {"show-board", tr("&Board")}, &WatchView::showBoard);
    addViewSwitch(panels, {"code", tr("&Code")}, &WatchView::showCode);
    addViewSwitch(panels, {"facts", tr("&Lists, Masks and Counts")}, &WatchView::showFacts);
    addViewSwitch(panels, {"tree", tr("Search &Tree")}, &WatchView::showTree);
    addViewSwitch(panels, {"calls", tr("Call &Stack")}, &WatchView::showCalls);
    addViewSwitch(panels, {"family", tr("A Solution’s &Rotations and Reflections"), {Qt::Key_I}},
                  &WatchView::showFamily);
    addViewSwitch(panels, {"details", tr("&All Counters"), {}}, &WatchView::showDetails);
    addViewSwitch(panels, {"timeline", tr("T&imeline")}, &WatchView::showTimeline);
}

void WatchActions::askForNumber()
{
    m_player.stop();
    const SearchSize size = m_model.size();
    askWhereToGo(page(),
                 {{tr("&Step"), 0, size.steps, [this](Count step) { m_player.goTo(Goal::step(step)); }},
                  {tr("S&olution, in the order found"), 1, size.solutions,
                   [this](Count ordinal) { m_player.goTo(Goal::solution(ordinal)); }}});
}

void WatchActions::refresh()
{
    const Search& search = m_model.snapshot().search;
    for (const QString& checked :
         {nameOf(search.strategy), nameOf(search.order), nameOf(m_model.view().treeStyle)})
        (*this)[checked]->setChecked(true);

    if (const auto layout = m_model.view().layout())
        (*this)[nameOf(*layout) + "-layout"]->setChecked(true);
    else if (QAction* chosen = (*this)["code-layout"]->actionGroup()->checkedAction())
        chosen->setChecked(false);

    const CountStatus status = m_model.counting();
    constexpr double week = 7 * 24 * 3600;
    const bool counting = status.isCounting();
    QAction* count = (*this)["count"];
    count->setVisible(counting || (status.isOffered() && status.secondsLeft.value_or(0) < week));
    const QString offer =
        status.secondsLeft ? tr("Count all: ≈ %1").arg(roughDuration(*status.secondsLeft)) : tr("Count all");
    count->setIconText(counting ? tr("Counting %1% · Stop").arg(qFloor(100 * status.fraction)) : offer);
    count->setToolTip(counting ? withKey(tr("Stop counting"), Qt::Key_Escape)
                               : withKey(tr("Count the whole search, for its totals and its timeline"),
                                         count->shortcut()[0]));

    const bool enabled = m_model.snapshot().clashes.empty() && !m_model.isEditing();
    for (QAction* action : std::as_const(m_moves))
        action->setEnabled(enabled && !m_model.view().asking);
    (*this)["ask"]->setEnabled(enabled);
    (*this)["edit"]->setEnabled(!m_model.view().asking);
    (*this)["edit"]->setChecked(m_model.isEditing());
    (*this)["each-revision"]->setVisible(rulesOf(search.strategy).revises);
    (*this)["reveal"]->setVisible(m_model.view().asking);
    (*this)["browse"]->setVisible(enabled && m_model.snapshot().event.kind == EventKind::Solution &&
                                  !m_model.isPlaying() && !m_model.view().asking);
}

} // namespace queenscope
