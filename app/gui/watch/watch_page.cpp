#include "app/gui/watch/watch_page.h"

#include "app/gui/watch/board_panel.h"
#include "app/gui/watch/snapshot_panels.h"
#include "app/gui/watch/timeline_panel.h"
#include "app/gui/watch/transport_bar.h"
#include "app/gui/watch/tree_panel.h"
#include "app/gui/widgets/button.h"
#include "app/gui/widgets/split.h"
#include "app/model/wording/strategy_text.h"

#include <QSizePolicy>
#include <QStackedWidget>

namespace queenscope {

WatchPage::WatchPage(const Shared& shared)
    : m_shared(shared), m_model(shared.player, shared.solutions),
      m_tree(shared.scheduler, shared.player, m_model), m_timeline(shared.scheduler, shared.player, m_model),
      m_actions(shared, m_model, this), m_board(new BoardPanel(shared.styling, shared.history, m_model)),
      m_controls(makeControls())
{
    setBackdrop(this, shared.styling, &Theme::window);
    setFocusTarget(m_board);
    auto* upper = new QVBoxLayout;
    upper->addWidget(makePanels(), 1);
    upper->addLayout(makeSentenceRow());
    setSpacing(upper, shared.styling, {12, space::gap, 12, 0}, 0);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(upper, 1);
    layout->addWidget(makeFooter());
    setSpacing(layout, shared.styling, {}, 0);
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
    auto* strategy = new Button(styling, m_actions.strategyMenu(), tr("Strategy (Alt+1 to Alt+9)"));
    strategy->setObjectName("strategy");
    follow(&m_shared.player, &Player::searchChanged, strategy, [this, strategy] {
        const Search& search = m_shared.player.search();
        const QString title = textOf(search.strategy).title;
        strategy->setText(search.order == Order::Ascending ? title : tr("%1, descending").arg(title));
    });

    QWidget* controls = makeRow(styling,
                                {makeCaption(styling, tr("Strategy")), strategy,
                                 new Button(styling, m_actions["no-spoilers"]),
                                 new Button(styling, m_actions["edit"], Button::Style::Labelled, Icon::Edit)},
                                10);
    static_cast<QBoxLayout*>(controls->layout())->insertSpacing(2, 8);
    return controls;
}

/// On a solution, its images take the tree's place, unless the tree is asked for.
QWidget* WatchPage::makeTreeOrFamily()
{
    auto* stack = new QStackedWidget;
    auto* showImages = new QAction(tr("Images"), stack);
    showImages->setObjectName("show-images");
    showImages->setToolTip(tr("Show this solution’s rotations and reflections (I)"));
    auto* showTree = new QAction(tr("Tree"), stack);
    showTree->setObjectName("show-tree");
    showTree->setToolTip(tr("Show the search tree (I)"));
    stack->addWidget(new TreePanel(m_shared.styling, m_model, m_tree, m_actions, showImages));
    stack->addWidget(makeFamilyPanel(m_shared.styling, m_model, showTree));
    connect(showTree, &QAction::triggered, stack, [stack] { stack->setCurrentIndex(0); });
    connect(showImages, &QAction::triggered, stack, [stack] { stack->setCurrentIndex(1); });
    addCommand(m_actions.menus().last(),
               {"images-or-tree", tr("Solution’s I&mages, or the Tree"), {Qt::Key_I}},
               [=] { stack->setCurrentIndex(showImages->isVisible() ? 1 - stack->currentIndex() : 0); });
    connect(&m_model, &WatchModel::previewTurned, showImages, &QAction::trigger);

    follow(&m_model, &WatchModel::changed, stack, [this, stack, showImages] {
        // Racing past a solution, the images would only flash.
        const bool solved = m_model.snapshot().event.kind == EventKind::Solution &&
                            (!m_model.isPlaying() || view().pace.stepsPerSecond() <= 2);
        if (solved != showImages->isVisible())
            stack->setCurrentIndex(solved ? 1 : 0);
        showImages->setVisible(solved);
    });
    return stack;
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
    QWidget* code = makeCodePanel(m_shared.styling, m_model, m_actions["continuations"]);
    QWidget* facts = makeFactsPanel(m_shared.styling, m_model);
    QWidget* tree = makeTreeOrFamily();
    QWidget* calls = makeCallsPanel(m_shared.styling, m_model);
    Split* top = split(Qt::Horizontal, code, facts, &WatchView::codeShare);
    m_shared.styling.follow(
        facts, [facts, &styling = m_shared.styling] { facts->setMinimumHeight(styling.px(170)); });
    Split* bottom = split(Qt::Horizontal, tree, calls, &WatchView::treeShare);
    Split* right = split(Qt::Vertical, top, bottom, &WatchView::topShare);
    Split* all = split(Qt::Horizontal, m_board, right, &WatchView::boardShare);
    follow(&m_model, &WatchModel::viewChanged, all, [=, &view = view()] {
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

QLayout* WatchPage::makeSentenceRow()
{
    const Styling& styling = m_shared.styling;
    QHBoxLayout* row = layOutRow(nullptr, styling, {}, 6);
    row->addWidget(makeSentenceBar(styling, m_model), 1);
    auto* done = new QAction(tr("Done"), this);
    done->setToolTip(tr("Stop editing (Esc)"));
    connect(done, &QAction::triggered, this, [this] { m_model.setEditing(false); });
    connect(m_actions["browse"], &QAction::triggered, this,
            [this] { emit browseRequested(board().value_or(Board())); });
    const auto button = [&](QAction* action) -> QWidget* { return new Button(styling, action); };
    QWidget* ask = button(m_actions["ask"]);
    QWidget* tools = makeToolChooser(styling, {m_board}, tr("Queen"));
    for (QWidget* widget :
         {button(m_actions["browse"]), button(m_actions["reveal"]), ask, tools, button(done)})
        row->addWidget(widget);
    follow(&m_model, &WatchModel::viewChanged, row, [=, this] {
        ask->setHidden(m_model.isEditing());
        tools->setHidden(!m_model.isEditing());
        done->setVisible(m_model.isEditing());
    });
    return row;
}

QWidget* WatchPage::makeFooter()
{
    auto* footer = new Canvas(m_shared.styling, [](const Painter& draw, const QRectF& box) {
        draw.fill(box, draw.theme().card);
        draw.fill({0, 0, box.width(), 1}, draw.theme().border);
    });
    footer->setOpaque();
    footer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* timeline =
        new TimelinePanel(m_shared.styling, m_model, m_timeline, m_shared.lesson, m_actions, this);
    auto* layout = new QVBoxLayout(footer);
    layout->addWidget(timeline);
    layout->addWidget(makeTransportBar(m_shared.styling, m_model, m_actions));
    setSpacing(layout, m_shared.styling, {12, 4, 12, 5}, 2);
    follow(&m_model, &WatchModel::viewChanged, timeline,
           [=, this] { timeline->setVisible(view().showTimeline); });
    return footer;
}

void WatchPage::setView(const WatchView& view)
{
    m_model.setEditing(false);
    m_model.setView(view);
}

} // namespace queenscope
