#include "app/gui/practice/solver_page.h"

#include "app/gui/widgets/cards/board_editor.h"
#include "app/gui/widgets/controls/button.h"
#include "app/gui/widgets/dialogs/dialogs.h"
#include "app/gui/widgets/dialogs/file_dialogs.h"
#include "app/gui/widgets/look/arrangement.h"
#include "app/model/practice/practice_words.h"
#include "app/model/storage/files.h"
#include "app/model/wording/faults.h"
#include "app/model/wording/keys.h"
#include "app/model/wording/spoken_words.h"
#include "app/model/wording/strategy_text.h"
#include "app/model/wording/words.h"
#include "app/paint/board_scene.h"
#include "app/paint/practice/practice_cards.h"
#include "app/paint/watch/watch_cards.h"
#include "core/teach/exercise_result.h"

#include <QRandomGenerator>

namespace queenscope {
namespace {

class QuizBoard : public BoardEditor {
public:
    QuizBoard(const Shared& shared, const Quiz& quiz, std::function<void(Square)> answer)
        : BoardEditor(shared.styling, shared.history), m_quiz(quiz), m_answer(std::move(answer))
    {
        setObjectName("quiz-board");
        setEditable(true);
        setOpaque();
        setReading([this] {
            return SceneReading::board(grid(), m_quiz.snapshot().search.problem, m_quiz.snapshot().queens,
                                       this->styling().numbering());
        });
    }

    [[nodiscard]] Grid grid() const override { return boardGrid(box(), m_quiz.snapshot()); }

protected:
    void paintScene(const Painter& draw) override
    {
        draw.card(box(), {});
        paintBoard(draw, grid(), m_quiz.snapshot(),
                   {styling().showsRays(), styling().showsNumbers(), false, false});
        if (!m_quiz.isOver())
            paintPointers(draw);
    }

    void apply(SquareEdit /*tool*/, Square square) override { m_answer(square); }

private:
    const Quiz& m_quiz;
    std::function<void(Square)> m_answer;
};

} // namespace

SolverPage::SolverPage(const Shared& shared) : m_shared(shared), m_menu(new QMenu(tr("E&xercise"), this))
{
    auto* board = new QuizBoard(shared, m_work.quiz, [this](Square square) {
        m_work.quiz.answer(square);
        emit changed();
    });
    setFocusTarget(board);
    auto* facts = new Canvas(shared.styling, [this](const Painter& draw, const QRectF& box) {
        paintFactsCard(draw, box, m_work.quiz.snapshot());
    });
    facts->setNaturalSize([] { return QSizeF(460, 200); });
    facts->setAccessibleName(tr("What the search knows"));
    facts->readAsList();
    layOutBeside(this, shared.styling, {board, makeTask(), facts}, 5, 3);
    connect(this, &SolverPage::changed, this, [this, board, facts] {
        facts->setDescription(
            SpokenWords(m_shared.styling.numbering()).facts(m_work.quiz.snapshot()).join('\n'));
        board->setDescription(m_shared.styling.numbering().position(
            m_work.quiz.snapshot().board(), PracticeWords::feedback(quiz(), m_shared.styling.numbering())));
        for (Canvas* card : findChildren<Canvas*>())
            card->update();
    });
    connect(&shared.player, &Player::searchChanged, this, &SolverPage::followProblem);
    emit changed();
}

void SolverPage::resume(const ExerciseWork& work)
{
    m_work = work;
    emit changed();
}

void SolverPage::start(const Exercise& exercise, bool isSet)
{
    if (m_work.isBegun())
        m_work.begun.insert(quiz().exercise().code());
    m_work.quiz = Quiz(exercise);
    m_work.isSet = isSet;
    m_followedSize = m_shared.player.search().problem.size();
    emit changed();
}

void SolverPage::reveal()
{
    if (!m_work.quiz.isOver())
        m_work.revealed.insert(m_work.quiz.exercise().code());
    m_work.quiz.reveal();
    emit changed();
}

void SolverPage::startAnother(Strategy strategy)
{
    start({std::clamp(m_shared.player.search().problem.size(), Exercise::smallest, Exercise::largest),
           strategy, QRandomGenerator::global()->bounded(Exercise::seeds)},
          false);
}

/// Only an exercise that nobody has chosen or worked on gives way to a new size.
void SolverPage::followProblem()
{
    if (isVisible() && m_shared.player.search().problem.size() != m_followedSize && !m_work.isSet &&
        !m_work.isBegun())
        startAnother(quiz().exercise().strategy);
    else
        emit changed();
}

void SolverPage::askForCode()
{
    askForText(this, tr("Exercise code"), tr("Everyone who types the same code gets the same exercise."),
               QString::fromUtf8(m_work.quiz.exercise().code()), [this](const QString& code) {
                   const Exercise exercise = readExerciseCode(code.toStdString());
                   m_shared.history.setProblem(Problem(exercise.size));
                   start(exercise);
               });
}

void SolverPage::handIn()
{
    const std::string code = m_work.quiz.exercise().code();
    const QByteArray line = QByteArray::fromStdString(
        toText(ExerciseResult{m_work.quiz.exercise(), m_work.quiz.score(), m_work.revealed.contains(code),
                              m_work.begun.contains(code)}) +
        '\n');
    askWhereToSave(this, tr("Save the result to hand in"), QString::fromUtf8(code + "-result.txt"),
                   {tr("Text (*.txt)")}, [this, line](const QString& path, int) {
                       try {
                           writeWholeFile(path, line);
                       } catch (const InputError& error) {
                           showError(this, tr("The result was not saved."),
                                     QString::fromUtf8(causeOf(error)));
                       }
                   });
}

QWidget* SolverPage::makeTask()
{
    const Styling& styling = m_shared.styling;
    auto* card = new Canvas(styling, [this](const Painter& draw, const QRectF& box) {
        paintQuizCard(draw, box, m_work.quiz, m_shared.player.search().problem,
                      !m_shared.styling.isPresenting());
    });
    card->setNaturalSize([] { return QSizeF(700, 420); });
    card->setNames("quiz-task", tr("Exercise"));
    card->announceChanges();
    QMenu* strategies = m_menu->addMenu(tr("&Strategy"));
    const auto specOf = [](Strategy strategy, qsizetype i) {
        return ActionSpec{
            "quiz-" + nameOf(strategy), textOf(strategy).title, {digitKey(Qt::CTRL | Qt::ALT, i)}};
    };
    const auto choices = addChoices(strategies, exerciseStrategies, specOf,
                                    [this](Strategy strategy) { startAnother(strategy); });
    auto* chooser = new Button(styling, strategies, withDigitKeys(tr("Strategy"), Qt::CTRL | Qt::ALT, 3));
    const auto add = [&](const ActionSpec& spec, std::function<void()> run) {
        return new Button(styling, addCommand(m_menu, spec, std::move(run)));
    };
    Button* revealing =
        add({"quiz-reveal", tr("&Reveal This Move"), {Qt::Key_V}, tr("Reveal")}, [this] { reveal(); });
    Button* handing = add({"quiz-hand-in", tr("Save the Result to &Hand In…"), {Qt::Key_H}, tr("Hand in…")},
                          [this] { handIn(); });
    addToFoot(*card, styling,
              {chooser, revealing, handing,
               add({"quiz-again", tr("Start &Again"), {Qt::Key_Home}, tr("Again")},
                   [this] { start(Exercise(m_work.quiz.exercise())); }),
               add({"quiz-new", tr("&New Exercise"), {Qt::Key_N}, tr("New")},
                   [this] { startAnother(quiz().exercise().strategy); }),
               add({"quiz-code", tr("Type a &Code…"), {Qt::CTRL | Qt::Key_G}, tr("Type a code…")},
                   [this] { askForCode(); })});
    connect(this, &SolverPage::changed, card, [=, this] {
        choices[quiz().exercise().strategy]->setChecked(true);
        chooser->setText(textOf(m_work.quiz.exercise().strategy).title);
        revealing->defaultAction()->setVisible(!m_work.quiz.isOver());
        handing->defaultAction()->setVisible(m_work.quiz.isOver());
        card->setDescription(
            QStringList{tr("Exercise %1").arg(QString::fromUtf8(m_work.quiz.exercise().code())),
                        textOf(m_work.quiz.exercise().strategy).rule, PracticeWords::progress(m_work.quiz),
                        PracticeWords::feedback(quiz(), m_shared.styling.numbering()),
                        m_shared.styling.numbering().position(m_work.quiz.snapshot().board(), {})}
                .join('\n'));
    });
    return card;
}

} // namespace queenscope
