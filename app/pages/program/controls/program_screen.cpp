#include "app/pages/program/program_page.h"
#include "app/paint/board/board_scene.h"
#include "app/widgets/cards/code_panel.h"
#include "app/widgets/screens/stepping_screen.h"

namespace queenscope {
namespace {

/// The program's source, its output, or its tree, in which a click goes to a node.
class ProgramCodePanel : public CodePanel {
public:
    ProgramCodePanel(const Styling& styling, ProgramPage& page)
        : CodePanel(styling, page), m_replay(page.replay)
    {
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        if (m_replay.view().panel != ProgramPanel::Tree)
            return CodePanel::mousePressEvent(event);
        if (const auto call = RecordedTreeScene(m_replay, box()).callAt(pointOf(event)))
            m_replay.goTo(m_replay.followed().recording.calls[*call].enterStep);
    }

private:
    Replay& m_replay;
};

/// The whole run over its steps. Dragging moves through it, and the wheel zooms.
class ProgramTimeline : public Canvas {
public:
    ProgramTimeline(const Styling& styling, ProgramPage& page) : Canvas(styling), m_replay(page.replay)
    {
        showCard(page, page.cards.timeline);
        setReading([this] {
            return SceneReading::slider(m_replay.view().step, m_replay.followed().recording.lastStep(),
                                        [this](Count step) { m_replay.goTo(static_cast<int>(step)); });
        });
        styling.follow(this, [this, &styling] { setFixedHeight(styling.px(58)); });
    }

protected:
    void paintScene(const Painter& draw) override { paintProgramTimeline(draw, chartBox(), m_replay); }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override
    {
        m_replay.goTo(static_cast<int>(
            StepAxis{m_replay.window(), chartBox().left(), chartBox().width()}.stepAt(pointOf(event).x())));
    }
    void wheelEvent(QWheelEvent* event) override
    {
        m_replay.zoom(std::pow(0.5, event->angleDelta().y() / 120.0));
    }

private:
    [[nodiscard]] QRectF chartBox() const { return box().adjusted(6, 6, -6, 0); }

    Replay& m_replay;
};

class ProgramScreen : public SteppingScreen {
    Q_DECLARE_TR_FUNCTIONS(ProgramScreen)

public:
    ProgramScreen(ProgramPage& page, const Shared& shared)
        : SteppingScreen(page, shared), m_page(page), m_replay(page.replay), m_menu(addMenu(tr("P&rogram")))
    {
        addHeads();
        Canvas* board = add(page.cards.board);
        board->setReading([this, board] {
            if (!m_replay.hasBoard())
                return SceneReading();
            const Snapshot snapshot = m_replay.snapshot();
            return SceneReading::board(boardGrid(board->box(), snapshot), snapshot.search.problem,
                                       snapshot.queens, m_replay.numbering());
        });
        add(page.cards.calls)->readAsList();
        addPanel();
        addMoves();
    }

private:
    /// The banner, and the invitation that stands in its place.
    void addHeads()
    {
        ProgramRunner& runner = m_page.runner;
        QAction* run = addCommand(m_menu, {"run-program", tr("&Run"), {Qt::Key_R, Qt::CTRL | Qt::Key_R}},
                                  [this, &runner] { runner.run(m_page.queens(), m_board); });
        QAction* close =
            addCommand(m_menu, {"close-program", tr("&Close the Program"), {Qt::Key_C}, tr("Close")},
                       [&runner] { runner.close(); });
        const auto bugsButton = [this, bugs = addFamousBugs()](const QString& name) {
            return new Button(styling(), bugs, {{}, withMenuKeys(name, bugs), {}, tr("Famous bugs")});
        };
        layOutRow(
            add(m_page.cards.invitation), styling(),
            {button(shared().open), button(shared().paste), bugsButton(tr("Six faulty programs to watch"))},
            8)
            ->setAlignment(Qt::AlignCenter);
        Button* another = bugsButton(tr("Another famous bug"));
        Canvas* banner = add(m_page.cards.banner);
        banner->announceChanges();
        layOutRow(banner, styling(), {button(run, Button::Style::MainMove), another, button(close)}, 8,
                  {0, 0, 12, 0})
            ->setAlignment(Qt::AlignRight);
        onChange([=, this, &runner] {
            run->setVisible(runner.hasProgram());
            run->setEnabled(!runner.isRunning());
            run->setIconText(m_replay.hasRun() ? tr("Run again") : tr("Run"));
            close->setEnabled(m_page.isOpen());
            another->setVisible(m_replay.view().bug.has_value());
        });
    }

    QMenu* addFamousBugs()
    {
        QMenu* bugs = m_menu->addMenu(tr("&Famous Bugs"));
        for (const FamousBug bug : allFamousBugs)
            addCommand(bugs, {"bug-" + nameOf(bug), titleOf(bug)}, [=, this] { m_page.setView({bug}); });
        bugs->addSeparator();
        for (std::size_t i = 0; i < allFamousBugs.size(); ++i) {
            // In another order, so that the list above gives nothing away.
            const FamousBug bug = allFamousBugs.at((i * 5 + 2) % allFamousBugs.size());
            addCommand(bugs, {"find-" + nameOf(bug), tr("Find the bug: puzzle %1").arg(i + 1)}, [=, this] {
                m_page.setView({bug, 0, true});
            });
        }
        return bugs;
    }

    QWidget* makeBoardChooser()
    {
        QMenu* menu = m_menu->addMenu(tr("Read the Boar&d From"));
        auto* chooser = new Button(styling(), menu,
                                   {"program-board-variable",
                                    withMenuKeys(tr("Run again, with another variable as the board"), menu)},
                                   Button::Style::Small);

        follow(&m_replay, &Replay::opened, chooser, [this, menu, chooser] {
            const Followed& followed = m_replay.followed();
            const int chosen = followed.recording.board;
            if (!m_replay.hasRun())
                m_board.clear();
            clearLater(menu);
            // A famous bug is only a recording, and cannot be run again.
            for (const int variable :
                 m_page.runner.hasProgram() ? followed.recording.boards : std::vector<int>()) {
                const QString name = followed.text(variable);
                addSwitch(menu, {"read-" + name, name}, [this, name](bool) {
                    m_page.runner.run(m_page.queens(), m_board = name);
                })->setChecked(variable == chosen);
            }
            menu->menuAction()->setVisible(!menu->isEmpty());
            chooser->setText(tr("Board: %1").arg(chosen == 0 ? "?" : followed.text(chosen).right(24)));
            chooser->setHidden(menu->isEmpty());
        });
        return chooser;
    }

    void addPanel()
    {
        const std::array<ActionSpec, allProgramPanels.size()> specs{
            {{"program-code", tr("C&ode"), {Qt::Key_2}},
             {"program-tree", tr("&Tree"), {Qt::Key_3}},
             {"program-output", tr("O&utput"), {Qt::Key_O}}}};
        const auto choices = addChoices(
            viewMenu(), allProgramPanels, [&](ProgramPanel, qsizetype i) { return specs.at(i); },
            [this](ProgramPanel each) { m_replay.showPanel(each); });
        addToHead(*add(m_page.cards.panel, new ProgramCodePanel(styling(), m_page)), styling(),
                  {makeBoardChooser(), makeSegments(styling(), choices.actions, Button::Style::Small)});
        onChange([=, this] {
            choices[m_replay.view().panel]->setChecked(true);
            choices[ProgramPanel::Tree]->setEnabled(m_page.canStep());
            choices[ProgramPanel::Output]->setEnabled(m_replay.hasRun());
        });
    }

    void addMoves()
    {
        QMenu* go = addGroup(tr("Go"));
        const TreeActions moves(go, m_replay, m_replay, "program-");
        QAction* mistake =
            addCommand(go, {"first-mistake", tr("First &Mistake"), {Qt::Key_F}, tr("First mistake")},
                       [this] { m_replay.goToBug(); });
        QAction* in = addCommand(go, {"program-zoom-in", tr("Timeline: Zoom &In"), {Qt::Key_Z}},
                                 [this] { m_replay.zoom(0.25); });
        QAction* out =
            addCommand(go, {"program-zoom-out", tr("&Timeline: Zoom Out"), {Qt::SHIFT | Qt::Key_Z}},
                       [this] { m_replay.zoom(4); });
        addGroups(m_menu, {{moves.play, moves.step, moves.stepBack, mistake}});
        layOut({moves,
                mistake,
                {{moves.restart, moves.end, moves.stepOver, moves.stepOut, moves.nextBacktrack,
                  moves.previousBacktrack, moves.previousSolution},
                 {in, out}},
                {},
                new ProgramTimeline(styling(), m_page)});
        onChange([=, this] {
            for (QAction* action : go->actions())
                action->setEnabled(m_page.canStep() && (action != mistake || m_replay.followed().review.bug));
        });
    }

    ProgramPage& m_page;
    Replay& m_replay;
    QMenu* m_menu;
    /// The variable that the student has chosen as the board.
    QString m_board;
};

} // namespace

Screen* ProgramPage::makeScreen(const Shared& shared)
{
    return new ProgramScreen(*this, shared);
}

} // namespace queenscope
