#include "app/pages/practice/solver_page.h"

#include "app/base/wording/spoken_words.h"
#include "app/pages/practice/practice_cards.h"
#include "app/pages/practice/practice_words.h"
#include "app/paint/board/facts_scene.h"

#include <QRandomGenerator>

namespace queenscope {

const PageType SolverPage::pageType =
    practiceType<SolverPage, SolverView>("solver", QT_TRANSLATE_NOOP("Tabs", "&Be the solver"));

SolverPage::SolverPage(Session& session) : Page(pageType, session), cards(makeCards())
{
    connect(this, &Page::activeChanged, this, &SolverPage::followProblem);
    connect(&session.player, &Player::searchChanged, this, &SolverPage::followProblem);
}

SolverPage::Cards SolverPage::makeCards()
{
    const auto paintQuizBoard = [this](const Painter& draw, const QRectF& box) {
        const Snapshot snapshot = quiz().snapshot();
        draw.card(box, {});
        paintBoard(draw, boardGrid(box, snapshot), snapshot,
                   {display().rays, display().numbers, false, false});
    };
    const auto describeTask = [this] {
        return QStringList{tr("Exercise %1").arg(QString::fromUtf8(quiz().exercise().code())),
                           textOf(quiz().exercise().strategy).rule, PracticeWords::progress(quiz()),
                           PracticeWords::feedback(quiz(), numbering()), numbering().position(*board(), {})}
            .join('\n');
    };
    Cards all{
        {"quiz-board", tr("Board"), paintQuizBoard,
         [this] { return numbering().position(*board(), PracticeWords::feedback(quiz(), numbering())); }},
        {"quiz-task", tr("Exercise"),
         [this](const Painter& draw, const QRectF& box) {
             paintQuizCard(draw, box, quiz(), problem(), display().medium);
         },
         describeTask, QSizeF(700, 420)},
        {"quiz-facts", tr("What the search knows"),
         [this](const Painter& draw, const QRectF& box) { paintFactsCard(draw, box, quiz().snapshot()); },
         [this] { return SpokenWords(numbering()).facts(quiz().snapshot()).join('\n'); }, QSizeF(460, 200)}};
    all.board.board = [this] {
        return ShownBoard{quiz().snapshot(), {display().rays, display().numbers, false, false}};
    };
    all.task.phoneHeight = 170.0;
    return all;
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
    m_followedSize = queens();
    emit changed();
}

void SolverPage::startAnother(Strategy strategy)
{
    start({std::clamp(queens(), Exercise::smallest, Exercise::largest), strategy,
           QRandomGenerator::global()->bounded(Exercise::seeds)},
          false);
}

void SolverPage::answer(Square square)
{
    m_work.quiz.answer(square);
    emit changed();
}

std::optional<bool> SolverPage::isNextMove(Square square) const
{
    return quiz().isOver()
               ? std::nullopt
               : std::optional(judgeAnswer(quiz().cursor(), square).kind == Judgement::Kind::Right);
}

QString SolverPage::sentence() const
{
    return display().isPicture() ? PracticeWords::feedback(quiz(), numbering()) : QString();
}

void SolverPage::reveal()
{
    if (!quiz().isOver())
        m_work.revealed.insert(quiz().exercise().code());
    m_work.quiz.reveal();
    emit changed();
}

void SolverPage::restore(const Slide& slide)
{
    const auto& view = slide.view.as<SolverView>();
    start(view.exercise);
    for (int move = 0; move < view.movesMade; ++move)
        reveal();
}

/// Only an exercise that nobody has chosen or worked on gives way to a new size.
void SolverPage::followProblem()
{
    if (isActive() && queens() != m_followedSize && !m_work.isSet && !m_work.isBegun())
        startAnother(quiz().exercise().strategy);
    else
        emit changed();
}

} // namespace queenscope
