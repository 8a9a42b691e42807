#include "app/gui/watch/watch_page.h"

#include "app/gui/watch/board_panel.h"
#include "app/gui/watch/code_panel.h"
#include "app/gui/watch/snapshot_panels.h"
#include "app/gui/watch/timeline_panel.h"
#include "app/gui/watch/tree_panel.h"
#include "app/gui/widgets/controls/button.h"
#include "app/gui/widgets/controls/transport_bar.h"
#include "app/gui/widgets/look/arrangement.h"
#include "app/gui/widgets/look/split.h"
#include "app/model/wording/keys.h"
#include "app/model/wording/strategy_text.h"

#include <QSizePolicy>

namespace queenscope {

namespace {

/// The second card goes beside the board where there is room to spare, and otherwise below it.
class BoardAndFamily : public QWidget {
public:
    BoardAndFamily(const Styling& styling, QWidget* board, QWidget* family)
        : m_styling(styling), m_family(family), m_row(layOutRow(this, styling, {board, family}, space::gap))
    {
        m_row->setSizeConstraint(QLayout::SetNoConstraint);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        const bool beside = width() - height() >= m_styling.px(400);
        m_row->setDirection(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        m_family->setFixedSize(beside
                                   ? QSize(std::min(width() - height(), width() / 2), height())
                                   : QSize(width(), std::min(m_styling.px(52) + width() / 8, height() / 3)));
    }

private:
    const Styling& m_styling;
    QWidget* m_family;
    QBoxLayout* m_row;
};

} // namespace

WatchPage::WatchPage(const Shared& shared)
    : m_shared(shared), m_model(shared.player, shared.solutions),
      m_tree(shared.scheduler, shared.player, m_model), m_timeline(shared.scheduler, shared.player, m_model),
      m_actions(shared, m_model, this), m_board(new BoardPanel(shared.styling, shared.history, m_model)),
      m_controls(makeControls())
{
    setFocusTarget(m_board);
    layOutSteppingPage(this, shared.styling, {makePanels(), makeSentenceRow(), makeFooter()});
}

void WatchPage::hideEvent(QHideEvent* event)
{
    // Leaving for another page pauses; minimising the window does not.
    if (!event->spontaneous() && m_shared.player.isPlaying())
        m_shared.player.stop();
}

QWidget* WatchPage::makeControls()
{
    const Styling& styling = m_shared.styling;
    auto* strategy = new Button(styling, m_actions.strategyMenu(), withDigitKeys(tr("Strategy"), Qt::ALT, 9));
    strategy->setObjectName("strategy");
    follow(&m_shared.player, &Player::searchChanged, strategy, [this, strategy] {
        const Search& search = m_shared.player.search();
        const QString title = textOf(search.strategy).title;
        strategy->setText(search.order == Order::Ascending ? title : title + " ↑");
    });

    QList<QWidget*> layouts;
    for (const Layout layout : allLayouts)
        layouts << new Button(styling, m_actions.layouts[layout]);
    QWidget* controls = makeRow(styling, {strategy, makeSegments(styling, layouts)}, 10);
    // At the far end, the layouts stay put whatever the strategy is called.
    static_cast<QBoxLayout*>(controls->layout())->insertStretch(1, 1);
    return controls;
}

/// A solution's rotations and reflections share the board's place, so nothing else moves or is hidden.
QWidget* WatchPage::makeBoardAndFamily()
{
    Canvas* family = makeFamilyPanel(m_shared.styling, m_model,
                                     {m_actions.rotateRight, m_actions.reflect, m_actions.browse});
    auto* both = new BoardAndFamily(m_shared.styling, m_board, family);
    follow(&m_model, &WatchModel::changed, family, [this, family] {
        // Racing past a solution, they would only flash.
        family->setVisible(view().showFamily && m_model.snapshot().event.kind == EventKind::Solution &&
                           !m_model.isEditing() &&
                           (!m_model.isPlaying() || view().pace.stepsPerSecond() <= 2));
    });
    return both;
}

QWidget* WatchPage::makePanels()
{
    const auto split = [this](Qt::Orientation orientation, QWidget* first, QWidget* second,
                              double WatchView::*share) {
        auto* made = new Split(m_shared.styling, orientation, first, second);
        connect(made, &Split::dragged, this, [this, share](double value) {
            m_model.update([&](WatchView& view) { view.*share = value; });
        });
        follow(&m_model, &WatchModel::viewChanged, made, [=, this] { made->setShare(view().*share); });
        return made;
    };
    QWidget* code = makeCodePanel(m_shared.styling, m_model, m_actions);
    QWidget* facts = makeFactsPanel(m_shared.styling, m_model);
    QWidget* tree = new TreePanel(m_shared.styling, m_model, m_tree, m_actions);
    QWidget* calls = makeCallsPanel(m_shared.styling, m_model);
    Split* top = split(Qt::Horizontal, code, facts, &WatchView::codeShare);
    m_shared.styling.follow(
        facts, [facts, &styling = m_shared.styling] { facts->setMinimumHeight(styling.px(170)); });
    Split* bottom = split(Qt::Horizontal, tree, calls, &WatchView::treeShare);
    Split* right = split(Qt::Vertical, top, bottom, &WatchView::topShare);
    QWidget* board = makeBoardAndFamily();
    Split* all = split(Qt::Horizontal, board, right, &WatchView::boardShare);
    follow(&m_model, &WatchModel::viewChanged, all, [=, this, &view = view()] {
        // Left to itself, the keyboard would pass from a hidden board to the next button.
        const bool shown = view.showsBoard() || m_model.isEditing();
        setFocusTarget(shown ? static_cast<QWidget*>(m_board) : this);
        if (!shown && m_board->hasFocus())
            setFocus();
        board->setVisible(shown);
        code->setVisible(view.showCode);
        facts->setVisible(view.showFacts);
        tree->setVisible(view.showTree);
        calls->setVisible(view.showCalls);
        top->setVisible(view.showCode || view.showFacts);
        bottom->setVisible(view.showTree || view.showCalls);
        right->setVisible(!top->isHidden() || !bottom->isHidden());
    });
    return all;
}

QWidget* WatchPage::makeSentenceRow()
{
    const Styling& styling = m_shared.styling;
    QHBoxLayout* row = layOutRow(new QWidget, styling, {}, 6);
    row->addWidget(makeSentenceBar(styling, m_model), 1);
    auto* done = new QAction(tr("Done"), this);
    done->setToolTip(withKey(tr("Stop editing"), Qt::Key_Escape));
    connect(done, &QAction::triggered, this, [this] { m_model.setEditing(false); });
    connect(m_actions.browse, &QAction::triggered, this,
            [this] { emit browseRequested(board().value_or(Board())); });
    const auto button = [&](QAction* action, Button::Style style = Button::Style::Labelled) -> QWidget* {
        return new Button(styling, action, style);
    };
    QWidget* lesson = button(m_shared.firstLesson);
    QWidget* spoilers = button(m_actions.noSpoilers, Button::Style::Small);
    QWidget* ask = button(m_actions.ask, Button::Style::Small);
    QWidget* edit = button(m_actions.edit, Button::Style::Small);
    QWidget* tools = makeToolChooser(styling, {m_board});
    for (QWidget* widget : {lesson, button(m_actions.reveal), tools, button(done),
                            button(m_actions.eachRevision, Button::Style::Small), spoilers, ask, edit})
        row->addWidget(widget);
    const auto refresh = [=, this] {
        // A switch that is on stays in view, so that it can be switched off.
        const bool editing = m_model.isEditing();
        const bool details = view().showDetails && !editing;
        lesson->setVisible(m_shared.firstLesson->isEnabled() && m_model.snapshot().step == 0 && !editing &&
                           !view().asking);
        spoilers->setVisible(details || view().noSpoilers);
        ask->setVisible(details || view().asking);
        edit->setVisible(details);
        tools->setVisible(editing);
        done->setVisible(editing);
    };
    connect(m_shared.firstLesson, &QAction::enabledChanged, this, refresh);
    follow(&m_model, &WatchModel::changed, this, refresh);
    return row->parentWidget();
}

QWidget* WatchPage::makeTransportBar()
{
    auto* others = new QMenu(this);
    const TreeActions& moves = m_actions.moves();
    for (const QList<QAction*>& group :
         {QList{moves.stepOver, moves.stepOut, moves.nextBacktrack, moves.previousBacktrack,
                moves.previousSolution, moves.end, m_actions.goTo},
          {m_actions.lineByLine, m_actions.skipRejects, m_actions.pauseOnSolution},
          {m_actions.edit, m_actions.ask, m_actions.noSpoilers}}) {
        others->addActions(group);
        others->addSeparator();
    }
    auto* bar = new TransportBar(m_shared.styling, moves, moves.nextSolution, others,
                                 makeCounters(m_shared.styling, m_model));
    follow(&m_model, &WatchModel::changed, bar,
           [this, bar] { bar->showState(m_model.isPlaying() || m_model.jump(), view().pace); });
    connect(bar, &TransportBar::speedChosen, &m_model, &WatchModel::setSpeed);
    return bar;
}

QWidget* WatchPage::makeFooter()
{
    auto* timeline =
        new TimelinePanel(m_shared.styling, m_model, m_timeline, m_shared.lesson, m_actions, this);
    QWidget* transport = makeTransportBar();
    QWidget* footer = makeFooterFor(m_shared.styling, {timeline, transport});
    const auto refresh = [=, this] {
        // While presenting, the bar has nothing but the counters.
        const bool bar = !m_shared.styling.isPresenting() || view().showDetails;
        timeline->setVisible(view().showTimeline);
        transport->setVisible(bar);
        footer->setHidden(!bar && !view().showTimeline);
    };
    connect(&m_model, &WatchModel::viewChanged, footer, refresh);
    connect(&m_shared.styling, &Styling::changed, footer, refresh);
    timeline->setVisible(view().showTimeline);
    return footer;
}

void WatchPage::setView(const WatchView& view)
{
    m_model.setEditing(false);
    m_model.setView(view);
}

} // namespace queenscope
