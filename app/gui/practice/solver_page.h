#pragma once

#include "app/gui/widgets/page.h"
#include "core/teach/exercise.h"

#include <QMenu>
#include <QShowEvent>

#include <set>

namespace queenscope {

/// Being the solver: predicting a stretch of a search, for a score.
class SolverPage : public ActivityPage {
    Q_OBJECT

public:
    explicit SolverPage(const Shared& shared);

    [[nodiscard]] const Quiz& quiz() const { return m_quiz; }
    void start(const Exercise& exercise);
    void reveal();
    [[nodiscard]] QList<QMenu*> menus() const override { return {m_menu}; }
    [[nodiscard]] std::optional<Board> board() const override { return m_quiz.snapshot().board(); }

signals:
    void changed();

protected:
    void showEvent(QShowEvent* /*event*/) override { followProblem(); }

private:
    void startAnother(Strategy strategy, int size);
    void followProblem();
    void askForCode();
    void handIn();
    QWidget* makeTask();

    Shared m_shared;
    Quiz m_quiz;
    /// The codes of the exercises in which a move was revealed, and of those that were begun and then left or
    /// started again.
    std::set<std::string> m_revealed;
    std::set<std::string> m_begun;
    /// The size of the problem when the exercise last followed it.
    int m_followedSize = 0;
    QMenu* m_menu;
};

} // namespace queenscope
