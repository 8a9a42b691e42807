#include "app/export/slides/stage.h"
#include "app/model/practice/check_slide.h"
#include "app/model/practice/practice_words.h"
#include "app/model/wording/words.h"
#include "app/paint/board_scene.h"
#include "app/paint/practice/practice_cards.h"
#include "app/paint/watch/watch_cards.h"

namespace queenscope {
namespace {

/// An exercise is shown a move at a time.
class PracticeAct : public Stage::Act {
public:
    explicit PracticeAct(const Stage::Context& context)
        : m_slide(context.prepared.slide), m_view(std::get<PracticeView>(m_slide.view)),
          m_history(context.player), m_hand(context.scheduler, context.player, m_history),
          m_quiz(m_view.exercise), m_numbering(context.watch.numbering())
    {
        m_hand.setQueens(m_view.queens);
        if (m_view.help && m_view.activity == Activity::ByHand)
            m_hand.ask(*m_view.help);
        for (int move = 0; move < m_view.movesMade; ++move)
            m_quiz.reveal();
    }

    bool advance() override
    {
        const bool more = m_view.activity == Activity::Solver && !m_quiz.isOver();
        m_quiz.reveal();
        return more;
    }

    [[nodiscard]] Frame frame() const override
    {
        const bool byHand = m_view.activity == Activity::ByHand;
        const bool marks = !byHand || m_view.aids;
        const Snapshot snapshot = byHand ? m_hand.snapshot() : m_quiz.snapshot();
        const auto board = [=, this](const Painter& draw, const QRectF& box) {
            draw.card(box, {});
            paintBoard(draw, boardGrid(box, snapshot), snapshot,
                       {marks && m_slide.rays, marks && m_slide.numbers, byHand && marks, false});
            if (byHand)
                paintHelpMarks(draw, boardGrid(box, snapshot), m_hand);
        };
        const QRectF whole({}, Frame::room);
        if (byHand)
            return {{{Painter::tr("Board"), centredOn(whole.center(), whole.height() + 60, whole.height()),
                      board}},
                    m_hand.help() ? PracticeWords::help(m_hand, m_numbering)
                                  : PracticeWords::standing(m_hand, m_numbering)};

        const auto [left, right] = divide(whole, Qt::Horizontal, 0.44);
        const auto [top, bottom] = divide(right, Qt::Vertical, 0.55);
        const auto task = [this](const Painter& draw, const QRectF& box) {
            paintQuizCard(draw, box, m_quiz, {}, false);
        };
        const auto facts = [snapshot](const Painter& draw, const QRectF& box) {
            paintFactsCard(draw, box, snapshot);
        };
        return {{{Painter::tr("Board"), left, board},
                 {Painter::tr("Be the solver"), top, task},
                 {textOf(m_view.exercise.strategy).factsTitle, bottom, facts}},
                PracticeWords::feedback(m_quiz, m_numbering)};
    }

private:
    const Slide& m_slide;
    const PracticeView& m_view;
    History m_history;
    HandBoard m_hand;
    Quiz m_quiz;
    Numbering m_numbering;
};

class CheckAct : public Stage::Act {
public:
    CheckAct(const CheckView& view, bool numbers, Numbering usual) : m_view(view), m_numbers(numbers)
    {
        const auto [sources, assignment] = classOf(view);
        m_marked = markClass(sources, assignment, {}).submissions.front();
        m_numbering = m_marked.numberingOr(usual);
    }

    bool advance() override { return false; }

    [[nodiscard]] Frame frame() const override
    {
        if (m_view.output.isEmpty())
            return {{}, Painter::tr("This slide checks boards, which needs Queenscope itself.")};
        Frame frame{{},
                    (PracticeWords::summary(m_marked) + ". " + PracticeWords::diagnosis(m_marked)).trimmed()};
        if (m_view.chosen >= m_marked.findingCount(m_view.faultsOnly))
            return frame;
        const auto board = [finding = m_marked.finding(m_view.chosen, m_view.faultsOnly, m_numbering),
                            numbering = m_numbering,
                            numbers = m_numbers](const Painter& draw, const QRectF& box) {
            paintFindingCard(draw.counting(numbering), box, finding, numbers);
        };
        const QRectF whole({}, Frame::room);
        frame.panels.push_back({Painter::tr("Board"), centredOn(whole.center(), 560, whole.height()), board});
        return frame;
    }

private:
    const CheckView& m_view;
    bool m_numbers;
    Submission m_marked;
    Numbering m_numbering;
};

} // namespace

std::unique_ptr<Stage::Act> makePracticeAct(const Stage::Context& context)
{
    const auto& view = std::get<PracticeView>(context.prepared.slide.view);
    if (view.activity == Activity::Check)
        return std::make_unique<CheckAct>(view.check, context.prepared.slide.numbers,
                                          context.watch.numbering());
    return view.activity == Activity::Program ? makeProgramAct(view.program)
                                              : std::make_unique<PracticeAct>(context);
}

} // namespace queenscope
