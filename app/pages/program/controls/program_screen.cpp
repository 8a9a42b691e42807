#include "app/base/follow/call_words.h"
#include "app/pages/program/controls/program_panels.h"
#include "app/paint/board/board_scene.h"
#include "app/widgets/dialogs/dialogs.h"
#include "app/widgets/screens/stepping_screen.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace queenscope {

namespace {

class ProgramScreen : public SteppingScreen {
    Q_DECLARE_TR_FUNCTIONS(ProgramScreen)

public:
    ProgramScreen(ProgramPage& page, const Shared& shared)
        : SteppingScreen(page, shared), m_page(page), m_replay(page.replay), m_runner(page.runner),
          m_menu(addMenu(tr("P&rogram"))), m_go(addGroup(tr("Go")))
    {
        addCommands();
        addControls({}, {makeExamplesButton(addExamples()), makePanelChooser()});
        addCards();
        addMoves();
        onChange([this] { refresh(); });
    }

private:
    void addCommands()
    {
        m_run = addCommand(m_menu, {"run-program", tr("&Run"), {Qt::Key_R, Qt::CTRL | Qt::Key_R}},
                           [this] { m_page.runProgram(); });
        m_runWith =
            addCommand(m_menu, {"run-with", tr("Run &With…"), {Qt::SHIFT | Qt::Key_R}, tr("Run with…")},
                       [this] { askHowToRun(); });
        m_edit = addCommand(m_menu, {"edit-program", tr("E&dit the Code"), {Qt::Key_E}, tr("Edit")},
                            [this] { m_page.setEditing(!m_page.isEditing()); });
        m_save =
            addCommand(m_menu, {"save-program", tr("Sa&ve the Program"), {Qt::SHIFT | Qt::Key_S}, tr("Save")},
                       [this] { save(); });
        m_discard = addCommand(m_menu, {"discard-edits", tr("Discard the Edi&ts…")}, [this] {
            askWhich(this, tr("Discard your edits?"), tr("The code goes back to what is saved."),
                     {{tr("&Discard"), [this] { m_runner.discardEdits(); }}, {tr("Cancel"), {}}});
        });
        m_close = addCommand(m_menu, {"close-program", tr("&Close the Program"), {Qt::Key_C}, tr("Close")},
                             [this] { m_page.setView({}); });
        m_mistake =
            addCommand(m_go, {"first-mistake", tr("First &Mistake"), {Qt::Key_F}, tr("First mistake")},
                       [this] { m_replay.goToBug(); });
        m_remark = addCommand(m_go, {"next-remark", tr("Go to the Next Remark"), {Qt::Key_G}, tr("Show me")},
                              [this] { m_replay.goToNextRemark(); });
        m_ask = addSwitch(m_go, {"program-ask", tr("As&k the Class"), {Qt::Key_K}, tr("Ask the class")},
                          [this](bool on) { m_replay.setAsking(on); });
        m_answer = addCommand(m_go, {"program-answer", tr("Type an Answer…"), {Qt::Key_A}, tr("Answer…")},
                              [this] { askForAnswer(); });
        m_reveal = addCommand(m_go, {"program-reveal", tr("Reveal the Next Step"), {Qt::Key_V}, tr("Reveal")},
                              [this] { m_replay.step(); });
    }

    void refresh()
    {
        const bool isOwn = m_runner.hasProgram() || m_replay.view().bug || m_replay.view().example;
        for (QAction* action : m_go->actions())
            action->setEnabled(m_page.canStep() && !m_page.isEditing());
        for (QAction* action : {m_run, m_runWith, m_edit}) {
            action->setVisible(isOwn && m_page.display().isDesk());
            action->setEnabled(!m_runner.isRunning());
        }
        m_edit->setIconText(m_page.isEditing() ? tr("Done") : tr("Edit"));
        m_save->setVisible(m_runner.isEdited());
        m_discard->setVisible(m_runner.isEdited());
        m_close->setEnabled(m_page.isOpen());
        m_mistake->setVisible(m_replay.followed().review.bug && !m_page.isEditing());
        m_remark->setVisible(m_replay.remark() != nullptr && !m_page.isEditing() &&
                             !m_replay.followed().review.bug);
        m_ask->setChecked(m_replay.view().asking);
        m_answer->setVisible(m_replay.view().asking);
        m_reveal->setVisible(m_replay.view().asking);
    }

    void askHowToRun()
    {
        m_runner.takeUpExample();
        auto* call = new QLineEdit(m_runner.request.call);
        call->setPlaceholderText("subsets([1, 2, 3], [])");
        call->setAccessibleName(tr("The call to run, for a file that only defines functions"));
        auto* input = new QPlainTextEdit(m_runner.request.input.value_or(QString()));
        input->setAccessibleName(tr("What to type when it asks, an answer on each line"));
        input->setPlaceholderText(QString::number(m_page.queens()));
        input->setTabChangesFocus(true);
        input->setFixedHeight(6 * input->fontMetrics().lineSpacing());
        openForm(
            this, tr("Run with"),
            {makePlainLabel(call->accessibleName()), call, makePlainLabel(input->accessibleName()), input},
            nullptr, [=, this] {
                m_runner.request.call = call->text().trimmed();
                m_runner.request.input = input->toPlainText().isEmpty()
                                             ? std::nullopt
                                             : std::optional(input->toPlainText() + '\n');
                m_page.runProgram();
            });
    }

    void askForAnswer()
    {
        askForText(this, tr("Your answer"), CallWords(m_replay.followed()).question(m_replay.position()), {},
                   [this](const QString& answer) {
                       if (!CallWords(m_replay.followed()).isAnswer(m_replay.position(), answer))
                           throw Refusal(tr("Not that. Look at the code again, or cancel and press Reveal."));
                       m_replay.step();
                   });
    }

    void save()
    {
        const StudentProgram& program = m_runner.program();
        const auto saveAs = [this, ending = QString(pick(program.language, "py", "java", "c", "cpp")),
                             stem = QFileInfo(program.folder, program.files.front().name)] {
            askWhereToSave(this, tr("Save the program"), stem.dir().filePath(stem.completeBaseName()),
                           {tr("Programs (*.%1)").arg(ending)},
                           [this](const QString& path, int) { m_runner.save(path); });
        };
        if (m_runner.needsNewFile())
            return saveAs();
        if (!m_runner.hasChangedOnDisk())
            return m_runner.save();
        askWhich(
            this, tr("The file has changed on disk since you began to edit it here."),
            tr("Replacing it loses those changes."),
            {{tr("Save &As…"), saveAs}, {tr("&Replace"), [this] { m_runner.save(); }}, {tr("Cancel"), {}}});
    }

    QMenu* addExamples()
    {
        QMenu* examples = m_menu->addMenu(tr("&Examples"));
        for (const Example example : allExamples)
            addCommand(examples, {"example-" + nameOf(example), titleOf(example)}, [=, this] {
                m_page.setView({.example = example, .panel = ProgramPanel::Everything});
            });
        examples->addSeparator();
        QMenu* bugs = examples->addMenu(tr("&Famous Bugs"));
        QMenu* puzzles = examples->addMenu(tr("Find the &Bug"));
        for (std::size_t i = 0; i < allFamousBugs.size(); ++i) {
            addCommand(bugs, {"bug-" + nameOf(allFamousBugs.at(i)), titleOf(allFamousBugs.at(i))},
                       [=, this] { m_page.setView({allFamousBugs.at(i)}); });
            // In another order, so that the first list gives nothing away.
            const FamousBug bug = allFamousBugs.at((i * 5 + 2) % allFamousBugs.size());
            addCommand(puzzles, {"find-" + nameOf(bug), tr("Find the bug: puzzle %1").arg(i + 1)},
                       [=, this] { m_page.setView({.bug = bug, .hidesMistake = true}); });
        }
        return m_examples = examples;
    }

    QWidget* makeExamplesButton(QMenu* examples)
    {
        return new Button(styling(), examples,
                          {"examples",
                           withMenuKeys(tr("Programs to watch, which need no tools"), examples),
                           {},
                           tr("Examples")});
    }

    QWidget* makeBoardChooser()
    {
        QMenu* menu = m_menu->addMenu(tr("Read the B&oard From"));
        auto* chooser = new Button(styling(), menu,
                                   {"program-board-variable",
                                    withMenuKeys(tr("Run again, with another variable as the board"), menu)},
                                   Button::Style::Small);
        follow(&m_replay, &Replay::opened, chooser, [this, menu, chooser] {
            const Recording& recording = m_replay.followed().recording;
            clearLater(menu);
            const bool offers = m_runner.hasProgram() && recording.obstacle != Obstacle::NotQueens;
            for (const std::string& variable : offers ? recording.boards : std::vector<std::string>()) {
                const QString name = QString::fromStdString(variable);
                addSwitch(menu, {"read-" + name, name}, [this, name](bool) {
                    m_runner.request.board = name;
                    m_page.runProgram();
                })->setChecked(variable == recording.board);
            }
            menu->menuAction()->setVisible(!menu->isEmpty());
            chooser->setText(
                tr("Board: %1")
                    .arg(recording.board.empty() ? "?" : QString::fromStdString(recording.board).right(24)));
            chooser->setHidden(menu->isEmpty());
        });
        return chooser;
    }

    QWidget* makePanelChooser()
    {
        const std::array<ActionSpec, allProgramPanels.size()> specs{
            {{"program-code", tr("C&ode"), {Qt::Key_2}},
             {"program-tree", tr("&Tree"), {Qt::Key_3}},
             {"program-output", tr("O&utput"), {Qt::Key_O}},
             {"program-everything", tr("&Everything"), {Qt::Key_4}}}};
        const auto choices = addChoices(
            viewMenu(), allProgramPanels, [&](ProgramPanel, qsizetype i) { return specs.at(i); },
            [this](ProgramPanel each) { m_replay.showPanel(each); });
        QWidget* segments = makeSegments(styling(), choices.actions);
        onChange([=, this] {
            choices[m_replay.view().panel]->setChecked(true);
            choices[ProgramPanel::Tree]->setEnabled(m_page.canStep());
            choices[ProgramPanel::Everything]->setVisible(m_page.canStep() && !m_replay.hasBoard());
            segments->setHidden(!m_replay.hasRun());
        });
        return segments;
    }

    void addCards()
    {
        using enum Button::Style;
        layOutRow(add(m_page.cards.invitation), styling(),
                  {button(shared().open), button(shared().paste), makeExamplesButton(m_examples)}, 8)
            ->setAlignment(Qt::AlignCenter);
        Canvas* banner = add(m_page.cards.banner);
        banner->announceChanges();
        QWidget* run = makeRow(styling(), {button(m_runWith), button(m_run, MainMove)}, 8);
        layOutRow(banner, styling(), {button(m_save, Urgent), button(m_remark), button(m_mistake, Move), run},
                  8, {0, 0, 12, 0})
            ->setAlignment(Qt::AlignRight);
        QWidget* runAgain = makeRow(styling(), {button(m_run, Small)}, 0);
        onChange([=, this] {
            const bool isWanted = !m_replay.hasRun() || m_runner.isStale() ||
                                  m_replay.followed().isDeclined() || m_page.isEditing();
            run->setVisible(isWanted);
            runAgain->setVisible(!isWanted);
        });
        Canvas* board = add(m_page.cards.board);
        board->setReading([this, board] {
            const Snapshot snapshot = m_replay.snapshot();
            return SceneReading::board(boardGrid(board->box(), snapshot), snapshot.search.problem,
                                       snapshot.queens, m_replay.numbering());
        });
        auto* code = add(m_page.cards.panel, makeProgramCodePanel(styling(), m_page, m_save));
        addToHead(*code, styling(),
                  {makeBoardChooser(), button(m_edit, Small), runAgain, button(m_close, Small, Icon::Close)});
        addCommand(m_go, {"program-breakpoint", tr("Set or Clear a Breakpoint"), {Qt::Key_F9}},
                   [code] { code->toggleBreakpoint(); });
        add(m_page.cards.holdings)->readAsList();
        add(m_page.cards.calls)->readAsList();
        add(m_page.cards.tree, makeCallTreePanel(styling(), m_replay));
    }

    void addMoves()
    {
        const TreeActions moves(m_go, m_replay, m_replay, "program-");
        moves.stepOut->setIconText(tr("Finish this call"));
        QAction* in = addCommand(m_go, {"program-zoom-in", tr("Timeline: Zoom &In"), {Qt::Key_Z}},
                                 [this] { m_replay.zoom(0.25); });
        QAction* out =
            addCommand(m_go, {"program-zoom-out", tr("&Timeline: Zoom Out"), {Qt::SHIFT | Qt::Key_Z}},
                       [this] { m_replay.zoom(4); });
        addGroups(m_menu, {{moves.play, moves.step, moves.stepBack, m_mistake, m_ask}});
        moves.stepOver->setText(tr("Step &Over This Call"));
        onChange([=, this] {
            for (QAction* action : {moves.nextSolution, moves.previousSolution})
                action->setVisible(m_replay.hasBoard());
        });
        layOut({moves,
                moves.stepOut,
                {{moves.end, moves.stepOver, moves.nextSolution, moves.previousSolution}, {in, out}, {m_ask}},
                {button(m_answer), button(m_reveal)},
                makeProgramTimeline(styling(), m_page),
                nullptr,
                Icon::None});
    }

    ProgramPage& m_page;
    Replay& m_replay;
    ProgramRunner& m_runner;
    QMenu* m_menu;
    QMenu* m_go;
    QMenu* m_examples = nullptr;
    QAction* m_run = nullptr;
    QAction* m_runWith = nullptr;
    QAction* m_edit = nullptr;
    QAction* m_save = nullptr;
    QAction* m_discard = nullptr;
    QAction* m_close = nullptr;
    QAction* m_mistake = nullptr;
    QAction* m_remark = nullptr;
    QAction* m_ask = nullptr;
    QAction* m_answer = nullptr;
    QAction* m_reveal = nullptr;
};

} // namespace

Screen* ProgramPage::makeScreen(const Shared& shared)
{
    return new ProgramScreen(*this, shared);
}

} // namespace queenscope
