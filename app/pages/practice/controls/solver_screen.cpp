#include "app/base/storage/files.h"
#include "app/base/wording/keys.h"
#include "app/pages/practice/solver_page.h"
#include "app/paint/board/board_scene.h"
#include "app/widgets/cards/board_editor.h"
#include "app/widgets/dialogs/dialogs.h"
#include "app/widgets/screens/screen.h"
#include "core/teach/exercise_result.h"

namespace queenscope {
namespace {

class QuizBoard : public BoardEditor {
public:
    QuizBoard(const Shared& shared, SolverPage& page)
        : BoardEditor(shared.styling, shared.history), m_page(page)
    {
        follow(&page, &Page::changed, this, [this] { setEditable(!m_page.quiz().isOver()); });
        setReading([this] {
            const Snapshot snapshot = m_page.quiz().snapshot();
            return SceneReading::board(grid(), snapshot.search.problem, snapshot.queens, numbering());
        });
    }

    [[nodiscard]] Grid grid() const override { return boardGrid(box(), m_page.quiz().snapshot()); }

protected:
    void apply(SquareEdit /*tool*/, Square square) override { m_page.answer(square); }

private:
    SolverPage& m_page;
};

class SolverScreen : public Screen {
    Q_DECLARE_TR_FUNCTIONS(SolverScreen)

public:
    SolverScreen(SolverPage& page, const Shared& shared) : Screen(page, shared), m_page(page)
    {
        setFocusTarget(add(page.cards.board, new QuizBoard(shared, page)));
        add(page.cards.facts)->readAsList();
        QMenu* menu = addMenu(tr("E&xercise"));
        QMenu* strategies = menu->addMenu(tr("&Strategy"));
        const auto specOf = [](Strategy strategy, qsizetype i) {
            return ActionSpec{
                "quiz-" + nameOf(strategy), textOf(strategy).title, {digitKey(Qt::CTRL | Qt::ALT, i)}};
        };
        const auto choices = addChoices(strategies, exerciseStrategies, specOf,
                                        [&page](Strategy strategy) { page.startAnother(strategy); });
        auto* chooser =
            new Button(styling(), strategies, {{}, withDigitKeys(tr("Strategy"), Qt::CTRL | Qt::ALT, 3)});
        QAction* reveal =
            addCommand(menu, {"quiz-reveal", tr("&Reveal This Move"), {Qt::Key_V}, tr("Reveal")},
                       [&page] { page.reveal(); });
        QAction* save = addCommand(
            menu, {"quiz-hand-in", tr("Save the Result to &Hand In…"), {Qt::Key_H}, tr("Hand in…")}, [this] {
                askForText(this, tr("Your name"),
                           tr("It goes into the result, for your teacher. You may leave it out."), m_name,
                           [this](const QString& name) {
                               m_name = name.simplified();
                               // Once this dialog has closed.
                               QMetaObject::invokeMethod(
                                   this, [this] { handIn(); }, Qt::QueuedConnection);
                           });
            });
        QAction* again = addCommand(menu, {"quiz-again", tr("Start &Again"), {Qt::Key_Home}, tr("Again")},
                                    [this] { m_page.start(exercise()); });
        QAction* another = addCommand(menu, {"quiz-new", tr("&New Exercise"), {Qt::Key_N}, tr("New")},
                                      [this] { m_page.startAnother(exercise().strategy); });
        QAction* code =
            addCommand(menu, {"quiz-code", tr("Type a &Code…"), {Qt::CTRL | Qt::Key_G}, tr("Type a code…")},
                       [this] { askForCode(); });
        Canvas* task = add(page.cards.task);
        task->announceChanges();
        addToFoot(*task, styling(),
                  {chooser, button(reveal), button(save), button(again), button(another), button(code)});
        onChange([=, this] {
            choices[exercise().strategy]->setChecked(true);

            reveal->setVisible(!m_page.quiz().isOver());
            save->setVisible(m_page.quiz().isOver());
        });
    }

private:
    [[nodiscard]] Exercise exercise() const { return m_page.quiz().exercise(); }

    void askForCode()
    {
        askForText(this, tr("Exercise code"), tr("Everyone who types the same code gets the same exercise."),
                   QString::fromUtf8(exercise().code()), [this](const QString& code) {
                       const Exercise wanted = readExerciseCode(code.toStdString());
                       shared().history.setProblem(Problem(wanted.size));
                       m_page.start(wanted);
                   });
    }

    void handIn()
    {
        const std::string code = exercise().code();
        const ExerciseWork& work = m_page.work();
        const ExerciseResult result{exercise(), work.quiz.score(), work.revealed.contains(code),
                                    work.begun.contains(code)};
        const QByteArray text = (m_name.isEmpty() ? QByteArray() : "name: " + m_name.toUtf8() + '\n') +
                                QByteArray::fromStdString(toText(result) + '\n');
        askWhereToSave(this, tr("Save the result to hand in"), QString::fromUtf8(code + "-result.txt"),
                       {tr("Text (*.txt)")}, [this, text](const QString& path, int) {
                           m_saving.run({JobKind::Urgent, {}, {}, tr("The result was not saved.")},
                                        [=, this](const Progress&) {
                                            writeWholeFile(path, text);
                                            return [=, this] { shared().exported(path); };
                                        });
                       });
    }

    SolverPage& m_page;
    QString m_name;
    Job m_saving{shared().scheduler};
};

} // namespace

Screen* SolverPage::makeScreen(const Shared& shared)
{
    return new SolverScreen(*this, shared);
}

} // namespace queenscope
