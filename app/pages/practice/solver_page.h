#pragma once

#include "app/page/page.h"
#include "app/pages/practice/practice_view.h"

namespace queenscope {

/// An exercise as far as it has come, and the help that has been used since the program was started.
struct ExerciseWork {
    Quiz quiz{Exercise()};
    /// It was given by its code or by a slide.
    bool isSet = false;
    /// The codes of the exercises in which a move was revealed, and of those that were begun and then left or
    /// started again.
    std::set<std::string> revealed;
    std::set<std::string> begun;

    [[nodiscard]] bool isBegun() const { return !quiz.results().empty() || quiz.slip(); }
};

/// Being the solver: predicting a stretch of a search, for a score.
class SolverPage : public Page {
    Q_OBJECT

public:
    static const PageType pageType;

    explicit SolverPage(Session& session);
    Screen* makeScreen(const Shared& shared);

    [[nodiscard]] const Quiz& quiz() const { return m_work.quiz; }
    [[nodiscard]] const ExerciseWork& work() const { return m_work; }
    void resume(const ExerciseWork& work);
    void start(const Exercise& exercise, bool isSet = true);
    /// One that is chosen at random.
    void startAnother(Strategy strategy);
    void answer(Square square) override;
    [[nodiscard]] std::optional<bool> isNextMove(Square square) const override;
    /// In the window, its card says this.
    [[nodiscard]] QString sentence() const override;
    void reveal();

    [[nodiscard]] Layout layout() override
    {
        return beside(cards.board, above(cards.task, cards.facts, display().isDesk() ? 0.625 : 0.55), 0.5);
    }
    [[nodiscard]] bool takesSquares() const override { return false; }
    [[nodiscard]] Slide capture() const override
    {
        return slideOf(SolverView{quiz().exercise(), static_cast<int>(quiz().results().size())});
    }
    void restore(const Slide& slide) override;
    [[nodiscard]] PageView viewAsOf(const Slide& slide) const override
    {
        return {type(), SolverView{quiz().exercise(), slide.view.as<SolverView>().movesMade}};
    }
    [[nodiscard]] bool hasNext(const Slide& /*slide*/) const override { return !quiz().isOver(); }
    void next(const PreparedSlide& /*prepared*/) override { reveal(); }
    [[nodiscard]] std::optional<Board> board() const override { return quiz().snapshot().board(); }

    const struct Cards {
        Card board, task, facts;
    } cards;

private:
    [[nodiscard]] Cards makeCards();
    void followProblem();

    ExerciseWork m_work;
    /// The size of the problem when the exercise last followed it.
    int m_followedSize = 0;
};

} // namespace queenscope
