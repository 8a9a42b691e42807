#include "app/gui/practice/program_page.h"

#include "app/gui/practice/program_panels.h"
#include "app/gui/widgets/controls/transport_bar.h"
#include "app/gui/widgets/look/arrangement.h"
#include "app/model/follow/follow_words.h"
#include "app/model/wording/keys.h"
#include "app/paint/board_scene.h"

#include <QStackedWidget>
#include <QVBoxLayout>

namespace queenscope {

ProgramPage::ProgramPage(const Shared& shared)
    : m_shared(shared), m_runner(shared.scheduler, m_replay), m_menu(new QMenu(tr("P&rogram"), this)),
      m_go(new QMenu(tr("&Go"), this)), m_bugs(new QMenu(tr("&Famous Bugs"), m_menu))
{
    setFocusPolicy(Qt::ClickFocus);
    addActions();
    linkSizes();
    auto* following = new QWidget;
    auto* column = new QVBoxLayout(following);
    column->addWidget(makeBanner());
    column->addWidget(makePanels(), 1);
    column->addWidget(makeFooter());
    setSpacing(column, shared.styling, {}, 8);

    auto* stack = new QStackedWidget;
    stack->addWidget(makeInvitation());
    stack->addWidget(following);
    layOutRow(this, shared.styling, {stack});
    follow(&m_replay, &Replay::opened, stack, [this, stack] {
        m_close->setEnabled(!m_replay.followed().name.isEmpty());
        stack->setCurrentIndex(m_close->isEnabled() ? 1 : 0);
        if (!m_replay.hasRun())
            m_board.clear();
    });
}

void ProgramPage::addActions()
{
    m_run = addCommand(m_menu, {"run-program", tr("&Run"), {Qt::Key_R, Qt::CTRL | Qt::Key_R}},
                       [this] { m_runner.run(size(), m_board); });
    m_close = addCommand(m_menu, {"close-program", tr("&Close the Program"), {Qt::Key_C}, tr("Close")},
                         [this] { m_runner.close(); });
    follow(&m_runner, &ProgramRunner::changed, m_run, [this] {
        m_run->setVisible(m_runner.hasProgram());
        m_run->setEnabled(!m_runner.isRunning());
        m_run->setIconText(m_replay.hasRun() ? tr("Run again") : tr("Run"));
    });

    m_menu->addMenu(m_bugs);
    for (const bool hidden : {false, true}) {
        for (const FamousBug bug : allFamousBugs) {
            // In another order, so that the list above gives nothing away.
            const FamousBug chosen =
                hidden ? allFamousBugs.at((static_cast<std::size_t>(bug) * 5 + 2) % allFamousBugs.size())
                       : bug;
            addCommand(m_bugs,
                       hidden ? ActionSpec{"find-" + nameOf(chosen),
                                           tr("Find the bug: puzzle %1").arg(static_cast<int>(bug) + 1)}
                              : ActionSpec{"bug-" + nameOf(bug), titleOf(bug)},
                       [=, this] {
                           setView({chosen, 0, hidden});
                       });
        }
        m_bugs->addSeparator();
    }
}

void ProgramPage::linkSizes()
{
    connect(
        &m_replay, &Replay::opened, this,
        [this] {
            if (const int own = m_replay.followed().recording.size; own > 0 && own != size() && isVisible())
                m_shared.history.setProblem(Problem(own));
        },
        Qt::QueuedConnection);
    connect(&m_shared.player, &Player::searchChanged, this, [this] {
        if (isVisible() && m_replay.followed().recording.isLog &&
            size() != m_replay.followed().recording.size)
            m_runner.resizeLog(size());
        emit m_runner.changed();
    });
}

void ProgramPage::setView(const ProgramView& view)
{
    m_runner.close();
    m_replay.setView(view);
}

std::optional<Board> ProgramPage::board() const
{
    return canStep() && m_replay.followed().recording.size > 0 ? std::optional(m_replay.snapshot().board())
                                                               : std::nullopt;
}

Banner ProgramPage::banner() const
{
    const QString name = m_replay.followed().name;
    if (m_runner.isRunning())
        return {Banner::Tone::Plain, tr("Following %1…").arg(name),
                tr("%1 stops it.").arg(keyName(Qt::Key_Escape))};
    if (!m_runner.failure().isEmpty())
        return {Banner::Tone::Offer, tr("%1 cannot be followed.").arg(name),
                Words::capitalised(m_runner.failure()) + '.'};
    if (m_runner.isStale())
        return {Banner::Tone::Offer, tr("%1 has been saved with changes. Run it again?").arg(name),
                tr("What you see is the run from before.")};
    if (!m_replay.hasRun())
        return {Banner::Tone::Plain, tr("Press Run to follow %1.").arg(name),
                tr("If it asks for N, it gets %1. This is no sandbox: the program can do all that you can, "
                   "so run only what you trust.")
                    .arg(size())};
    return Banner::of(m_replay);
}

QWidget* ProgramPage::makeInvitation()
{
    auto* card = new Canvas(m_shared.styling, paintProgramInvitation);
    card->setNames("program-invitation",
                   tr("Drop or open a Python file, or paste a log of place and remove lines"));
    auto* bugs =
        new Button(m_shared.styling, m_bugs, withMenuKeys(tr("Six faulty programs to watch"), m_bugs));
    bugs->setText(tr("Famous bugs"));
    layOutRow(
        card, m_shared.styling,
        {new Button(m_shared.styling, m_shared.open), new Button(m_shared.styling, m_shared.paste), bugs}, 8)
        ->setAlignment(Qt::AlignCenter);
    return card;
}

QWidget* ProgramPage::makeBanner()
{
    const Styling& styling = m_shared.styling;
    auto* bugs = new Button(styling, m_bugs, withMenuKeys(tr("Another famous bug"), m_bugs));
    bugs->setText(tr("Famous bugs"));
    QWidget* buttons =
        makeRow(styling,
                {new Button(styling, m_run, Button::Style::MainMove), bugs, new Button(styling, m_close)}, 8);
    auto* card = new Canvas(styling, [this, buttons](const Painter& draw, const QRectF& box) {
        banner().paint(draw, box, buttons->width() / m_shared.styling.zoom() + 12);
    });
    card->setNames("program-banner", tr("Verdict"));
    card->announceChanges();
    layOutRow(card, styling, {buttons}, 0, {0, 0, 12, 0})->setAlignment(Qt::AlignRight);
    styling.follow(card, [card, &styling] { card->setFixedHeight(styling.px(66)); });
    const auto refresh = [this, card, bugs] {
        const Banner shown = banner();
        bugs->setVisible(m_replay.view().bug.has_value());
        card->setDescription(shown.headline + ' ' + shown.detail);
        card->update();
    };
    connect(&m_runner, &ProgramRunner::changed, card, refresh);
    connect(&m_replay, &Replay::changed, card, refresh);
    return card;
}

QWidget* ProgramPage::makeBoardChooser()
{
    QMenu* menu = m_menu->addMenu(tr("Read the &Board From"));
    auto* button = new Button(m_shared.styling, menu,
                              withMenuKeys(tr("Run again, with another variable as the board"), menu),
                              Button::Style::Small);
    button->setObjectName("program-board-variable");
    follow(&m_replay, &Replay::opened, button, [this, menu, button] {
        const Followed& followed = m_replay.followed();
        for (QAction* old : menu->actions()) {
            menu->removeAction(old);
            old->deleteLater();
        }
        // A famous bug is only a recording, and cannot be run again.
        for (const int variable : m_runner.hasProgram() ? followed.recording.boards : std::vector<int>()) {
            const QString name = followed.text(variable);
            addSwitch(menu, {"read-" + name, name}, [this, name](bool) {
                m_runner.run(size(), m_board = name);
            })->setChecked(variable == followed.recording.board);
        }
        menu->menuAction()->setVisible(!menu->isEmpty());
        button->setText(tr("Board: %1")
                            .arg(followed.recording.board == 0
                                     ? "?"
                                     : followed.text(followed.recording.board).right(24)));
        button->setVisible(menu->menuAction()->isVisible());
    });
    return button;
}

QWidget* ProgramPage::makePanels()
{
    const Styling& styling = m_shared.styling;
    auto* board = new Canvas(styling, [this](const Painter& draw, const QRectF& box) {
        paintProgramBoardCard(draw, box, m_replay, m_shared.styling.showsRays());
    });
    board->setNames("program-board", tr("Board"));
    board->setReading([this, board] {
        if (!m_replay.hasBoard())
            return SceneReading();
        const Snapshot snapshot = m_replay.snapshot();
        return SceneReading::board(boardGrid(board->box(), snapshot), snapshot.search.problem,
                                   snapshot.queens, m_replay.numbering());
    });
    auto* calls = new Canvas(styling, [this](const Painter& draw, const QRectF& box) {
        paintProgramCallsCard(draw, box, m_replay);
    });
    calls->setNames("program-calls", tr("Call stack"));
    calls->setReading([this] {
        return SceneReading::list(
            m_replay.hasRun() ? asLines(FollowWords::calls(m_replay.followed(), m_replay.presentCall()))
                              : QStringList());
    });
    calls->setNaturalSize([] { return QSizeF(230, 300); });
    auto* panel = new ProgramPanelCard(styling, m_replay);

    m_menu->addSeparator();
    const std::array<ActionSpec, allProgramPanels.size()> specs{
        {{"program-code", tr("C&ode"), {Qt::Key_2}},
         {"program-tree", tr("&Tree"), {Qt::Key_3}},
         {"program-output", tr("O&utput"), {Qt::Key_O}}}};
    const auto choices = addChoices(
        m_menu, allProgramPanels, [&](ProgramPanel, qsizetype i) { return specs.at(i); },
        [this](ProgramPanel each) { m_replay.showPanel(each); });
    QList<QWidget*> segments;
    for (QAction* choice : choices.actions)
        segments << new Button(styling, choice, Button::Style::Small);
    addToHead(*panel, styling, {makeBoardChooser(), makeSegments(styling, segments)});
    panel->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    follow(&m_replay, &Replay::changed, board, [=, this] {
        choices[m_replay.view().panel]->setChecked(true);
        choices[ProgramPanel::Tree]->setEnabled(canStep());
        choices[ProgramPanel::Output]->setEnabled(m_replay.hasRun());
        board->update();
        calls->update();
    });

    QWidget* row = makeRow(styling, {board, panel, calls}, space::gap);
    for (const auto& [index, share] : {std::pair(0, 35), {1, 45}, {2, 20}})
        static_cast<QBoxLayout*>(row->layout())->setStretch(index, share);
    return row;
}

QWidget* ProgramPage::makeFooter()
{
    const Styling& styling = m_shared.styling;
    auto* sentence = new Canvas(styling, [this](const Painter& draw, const QRectF& box) {
        const QString text = m_replay.sentence();
        draw.text(box.adjusted(2, 0, 0, 0), Qt::AlignLeft, text,
                  Painter::fitting(text, type::sentence, box.width() - 4, 12), draw.theme().ink);
    });
    sentence->setNames("program-sentence", tr("What just happened"));
    styling.follow(sentence, [sentence, &styling] { sentence->setFixedHeight(styling.px(26)); });
    sentence->announceChanges();
    auto* counter = new Canvas(styling, [this](const Painter& draw, const QRectF& box) {
        const Recording& recording = m_replay.followed().recording;
        draw.text(box, Qt::AlignRight,
                  (recording.isLog ? tr("queen %1 of %2") : tr("call %1 of %2"))
                      .arg(grouped(recording.callsBy(m_replay.view().step)), grouped(recording.callCount())),
                  type::figure, draw.theme().ink);
    });
    counter->setAccessibleName(tr("Calls"));

    const TreeActions moves(m_go, m_replay, "program-");
    QAction* mistake =
        addCommand(m_go, {"first-mistake", tr("First &Mistake"), {Qt::Key_F}, tr("First mistake")},
                   [this] { m_replay.goToBug(); });
    auto* more = new QMenu(this);
    more->addActions({moves.restart, moves.end, moves.stepOver, moves.stepOut, moves.nextBacktrack,
                      moves.previousBacktrack, moves.previousSolution});
    more->addSeparator();
    more->addActions(
        {addCommand(m_go, {"program-zoom-in", tr("Timeline: Zoom &In"), {Qt::Key_Z}},
                    [this] { m_replay.zoom(0.25); }),
         addCommand(m_go, {"program-zoom-out", tr("&Timeline: Zoom Out"), {Qt::SHIFT | Qt::Key_Z}},
                    [this] { m_replay.zoom(4); })});
    auto* bar = new TransportBar(styling, moves, mistake, more, counter);
    connect(bar, &TransportBar::speedChosen, &m_replay, &Replay::setSpeed);

    auto* footer = new QWidget;
    auto* column = new QVBoxLayout(footer);
    for (QWidget* part : std::array<QWidget*, 3>{sentence, new ProgramTimeline(styling, m_replay), bar})
        column->addWidget(part);
    setSpacing(column, styling, {}, 2);
    styling.follow(bar, [bar, &styling] { bar->setHidden(styling.isPresenting()); });
    follow(&m_replay, &Replay::changed, footer, [=, this] {
        for (QAction* action : m_go->actions())
            action->setEnabled(canStep() && (action != mistake || m_replay.followed().review.bug));
        bar->showState(m_replay.isPlaying(), m_replay.pace());
        sentence->setDescription(m_replay.sentence());
        footer->setVisible(canStep());
        footer->update();
    });
    return footer;
}

} // namespace queenscope
