#pragma once

#include "app/gui/widgets/page.h"
#include "core/teach/exercise.h"

#include <QMenu>
#include <QShowEvent>

#include <set>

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
class SolverPage : public ActivityPage {
    Q_OBJECT

public:
    explicit SolverPage(const Shared& shared);

    [[nodiscard]] const Quiz& quiz() const { return m_work.quiz; }
    [[nodiscard]] const ExerciseWork& work() const { return m_work; }
    void resume(const ExerciseWork& work);
    void start(const Exercise& exercise, bool isSet = true);
    void reveal();
    [[nodiscard]] QList<QMenu*> menus() const override { return {m_menu}; }
    [[nodiscard]] std::optional<Board> board() const override { return quiz().snapshot().board(); }

signals:
    void changed();

protected:
    void showEvent(QShowEvent* /*event*/) override { followProblem(); }

private:
    void startAnother(Strategy strategy);
    void followProblem();
    void askForCode();
    void handIn();
    QWidget* makeTask();

    Shared m_shared;
    ExerciseWork m_work;
    /// The size of the problem when the exercise last followed it.
    int m_followedSize = 0;
    QMenu* m_menu;
};

} // namespace queenscope
