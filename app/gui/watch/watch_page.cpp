#include "app/gui/watch/watch_page.h"

#include "app/export/figures.h"
#include "app/gui/top_bar.h"
#include "app/gui/watch/board_panel.h"
#include "app/gui/watch/family_panel.h"
#include "app/gui/watch/sentence_bar.h"
#include "app/gui/watch/text_panels.h"
#include "app/gui/watch/timeline_panel.h"
#include "app/gui/watch/transport_bar.h"
#include "app/gui/watch/tree_panel.h"
#include "app/gui/widgets/button.h"
#include "app/gui/widgets/split.h"
#include "app/model/wording/strategy_text.h"
#include "app/model/wording/words.h"

#include <QBoxLayout>
#include <QSizePolicy>
#include <QStackedWidget>

namespace queenscope {

WatchPage::WatchPage(const Shared& shared)
    : m_shared(shared), m_model(shared.player), m_surveyor(shared.player), m_actions(shared, m_model, this),
      m_board(new BoardPanel(shared, m_model)), m_sentence(new SentenceBar(shared, m_model)),
      m_controls(makeControls())
{
    setBackdrop(this, shared.look, &Theme::window);
    setFocusTarget(m_board);
    auto* upper = new QVBoxLayout;
    upper->addWidget(makePanels(), 1);
    upper->addLayout(makeSentenceRow());
    setSpacing(upper, shared.look, {12, space::gap, 12, 0}, 0);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(upper, 1);
    layout->addWidget(makeFooter());
    setSpacing(layout, shared.look, {}, 0);

    const auto describeBoard = [this] {
        m_board->setAccessibleDescription(
            Words::position(m_shared.player.snapshot().board(), m_sentence->text()));
    };
    connect(m_sentence, &SentenceBar::changed, this, describeBoard);
    describeBoard();
    connect(m_actions["edit"], &QAction::toggled, this, [this](bool editing) {
        m_shared.player.stop();
        m_board->setEditable(editing);
        m_sentence->setEditing(editing);
        m_board->setFocus();
    });
    connect(m_actions["ask"], &QAction::toggled, this, [this](bool asking) {
        if (m_shared.player.isPlaying())
            m_shared.player.stop();
        m_board->setEditable(asking);
        m_board->setFocus();
    });
}

std::optional<Board> WatchPage::board() const
{
    return image(m_shared.player.snapshot().board(), view().preview);
}

void WatchPage::hideEvent(QHideEvent* event)
{
    // Leaving for another page pauses; minimising the window does not.
    if (!event->spontaneous() && m_shared.player.isPlaying())
        m_shared.player.stop();
}

void WatchPage::followView(const std::function<void(const WatchView&)>& apply)
{
    connect(&m_model, &WatchModel::changed, this, [this, apply] { apply(view()); });
    apply(view());
}

QWidget* WatchPage::makeControls()
{
    const Look& look = m_shared.look;
    auto* strategy = new Button(look, m_actions.strategyMenu(), tr("Strategy (Alt+1 to Alt+9)"));
    strategy->setObjectName("strategy");
    const auto refresh = [this, strategy] {
        const Search& search = m_shared.player.search();
        const QString title = textOf(search.strategy).title;
        strategy->setText(search.order == Order::Ascending ? title : tr("%1, descending").arg(title));
    };
    connect(&m_shared.player, &Player::searchChanged, strategy, refresh);
    refresh();

    auto* controls = new QWidget;
    auto* layout = new QHBoxLayout(controls);
    layout->addWidget(makeCaption(look, tr("Strategy")));
    layout->addWidget(strategy);
    layout->addSpacing(8);
    layout->addWidget(new Button(look, m_actions["no-spoilers"], Button::Style::Labelled));
    layout->addWidget(new Button(look, m_actions["edit"], Button::Style::Labelled, Icon::Edit));
    setSpacing(layout, look, {}, 10);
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
    stack->addWidget(new TreePanel(m_shared, m_model, m_surveyor, m_actions, showImages));
    stack->addWidget(new FamilyPanel(m_shared, m_model, showTree));
    connect(showTree, &QAction::triggered, stack, [stack] { stack->setCurrentIndex(0); });
    connect(showImages, &QAction::triggered, stack, [stack] { stack->setCurrentIndex(1); });
    addCommand(m_actions.menus().last(),
               {"images-or-tree", tr("Solution’s I&mages, or the Tree"), {Qt::Key_I}},
               [=] { stack->setCurrentIndex(showImages->isVisible() ? 1 - stack->currentIndex() : 0); });
    connect(&m_model, &WatchModel::previewTurned, showImages, &QAction::trigger);

    const auto refresh = [&player = m_shared.player, stack, showImages] {
        // Racing past a solution, the images would only flash.
        const bool solved = player.snapshot().event.kind == EventKind::Solution &&
                            (!player.isPlaying() || player.pace().stepsPerSecond() <= 2);
        if (solved != showImages->isVisible())
            stack->setCurrentIndex(solved ? 1 : 0);
        showImages->setVisible(solved);
    };
    connect(&m_shared.player, &Player::stateChanged, stack, refresh);
    refresh();
    return stack;
}

QWidget* WatchPage::makePanels()
{
    const auto split = [this](Qt::Orientation orientation, QWidget* first, QWidget* second,
                              double WatchView::*share) {
        auto* made = new Split(m_shared.look, orientation, first, second);
        connect(made, &Split::dragged, this, [this, share](double value) {
            m_model.update([&](WatchView& view) { view.*share = value; });
        });
        followView([made, share](const WatchView& view) { made->setShare(view.*share); });
        return made;
    };
    QWidget* code = new CodePanel(m_shared, m_model, m_actions["continuations"]);
    QWidget* facts = makeFactsPanel(m_shared, m_model);
    QWidget* tree = makeTreeOrFamily();
    QWidget* calls = makeCallsPanel(m_shared, m_model);
    Split* top = split(Qt::Horizontal, code, facts, &WatchView::codeShare);
    m_shared.look.follow(facts, [facts, &look = m_shared.look] { facts->setMinimumHeight(look.px(170)); });
    Split* bottom = split(Qt::Horizontal, tree, calls, &WatchView::treeShare);
    Split* right = split(Qt::Vertical, top, bottom, &WatchView::topShare);
    Split* all = split(Qt::Horizontal, m_board, right, &WatchView::boardShare);
    followView([=](const WatchView& view) {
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
    const Look& look = m_shared.look;
    auto* row = new QHBoxLayout;
    setSpacing(row, look, {}, 6);
    row->addWidget(m_sentence, 1);

    auto* stop = new Button(look, m_actions["stop"], Button::Style::Labelled, Icon::Close);
    row->addWidget(stop);
    stop->hide();
    connect(&m_shared.player, &Player::stateChanged, stop,
            [this, stop] { stop->setVisible(m_shared.player.jump().has_value()); });

    QAction* browse = m_actions["browse"];
    const auto offerBrowsing = [this, browse] {
        const Player& player = m_shared.player;
        browse->setVisible(player.snapshot().event.kind == EventKind::Solution && !player.isPlaying() &&
                           !m_board->isEditable());
    };
    offerBrowsing();
    row->addWidget(new Button(look, browse, Button::Style::Labelled));
    connect(m_sentence, &SentenceBar::changed, browse, offerBrowsing);

    connect(browse, &QAction::triggered, this, [this] { emit browseRequested(board().value_or(Board())); });

    row->addWidget(new Button(look, m_actions["reveal"], Button::Style::Labelled));
    auto* ask = new Button(look, m_actions["ask"], Button::Style::Labelled);
    row->addWidget(ask);

    QAction* edit = m_actions["edit"];
    connect(edit, &QAction::toggled, ask, &QWidget::setHidden);
    auto* done = new QAction(tr("Done"), this);
    done->setToolTip(tr("Stop editing (Esc)"));
    connect(done, &QAction::triggered, edit, &QAction::toggle);
    for (QWidget* widget : {makeToolChooser(look, {m_board}, tr("Queen")),
                            static_cast<QWidget*>(new Button(look, done, Button::Style::Labelled))}) {
        row->addWidget(widget);
        widget->hide();
        connect(edit, &QAction::toggled, widget, &QWidget::setVisible);
    }
    return row;
}

QWidget* WatchPage::makeFooter()
{
    auto* footer = new Canvas(m_shared.look, [](const Easel& easel, const QRectF& box) {
        easel.fill(box, easel.theme().card);
        easel.fill({0, 0, box.width(), 1}, easel.theme().border);
    });
    footer->setOpaque();
    footer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* timeline = new TimelinePanel(m_shared, m_model, m_surveyor, m_actions, this);
    auto* layout = new QVBoxLayout(footer);
    layout->addWidget(timeline);
    layout->addWidget(makeTransportBar(m_shared, m_model, m_actions));
    setSpacing(layout, m_shared.look, {12, 4, 12, 5}, 2);
    followView([timeline](const WatchView& view) { timeline->setVisible(view.showTimeline); });
    return footer;
}

std::vector<Exportable> WatchPage::exportables() const
{
    const Player& player = m_shared.player;
    const Snapshot shown = view().preview == Transform::Identity
                               ? m_model.snapshot()
                               : imageOf(m_model.snapshot(), view().preview);
    std::vector<Exportable> all{
        {tr("&Board"), "board", fixedPicture(boardPicture(shown, boardOptionsOf(view())))}};
    const auto& cursor = player.cursor();
    if (!cursor)
        return all;
    const TotalsTable& table = player.totals().table();
    all.push_back(
        {tr("Search &Tree"), "tree", [cursor = *cursor, view = view(), table](const Progress& progress) {
             return treePicture(cursor, view, table, progress);
         }});
    if (cursor->kind() == EventKind::Solution)
        all.push_back(
            {tr("&Rotations and Reflections"), "family", fixedPicture(familyPicture(cursor->board()))});
    const Count last = player.totals().size().steps.value_or(Cursor::lastStep);
    const StepRange next{cursor->step(), std::min(last, saturatingSum(cursor->step(), 40))};
    all.push_back({tr("Steps as an &Animation"), "steps", Film{*cursor, table, next, view(), false}});
    all.push_back({tr("The Tree as an A&nimation"), "tree-steps", Film{*cursor, table, next, view(), true}});
    all.push_back({tr("Trace as &CSV"), "trace",
                   Trace{*cursor, table, last <= mostTraceSteps ? StepRange{1, last} : next}});
    return all;
}

void WatchPage::setView(const WatchView& view)
{
    m_actions["edit"]->setChecked(false);
    m_model.setView(view);
}

} // namespace queenscope
