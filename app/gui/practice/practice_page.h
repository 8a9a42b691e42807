#pragma once

#include "app/gui/practice/check_page.h"
#include "app/gui/practice/hand_page.h"
#include "app/gui/practice/program_page.h"
#include "app/gui/practice/solver_page.h"
#include "app/model/practice/practice_view.h"

class QStackedWidget;
namespace queenscope {

/// What a window hands on to the one that opens in its place, in another language.
struct PracticeWork {
    ExerciseWork exercise;
    Marks marks;
    Assignment assignment;
    /// If the page was in view.
    std::optional<Activity> shown;
};

/// Holds the four activities.
class PracticePage : public Page {
    Q_OBJECT

public:
    explicit PracticePage(const Shared& shared);

    [[nodiscard]] PracticeView view() const;
    void setView(const PracticeView& view);
    [[nodiscard]] PracticeWork work() const;
    void resume(const PracticeWork& work);
    void showActivity(Activity activity);
    /// Puts a board's queens down as if by hand, on a plain board unless the present problem admits it.
    void workOn(const Board& board);
    [[nodiscard]] SolverPage& solver() const { return *m_solver; }
    [[nodiscard]] CheckPage& check() const { return *m_check; }
    [[nodiscard]] ProgramPage& program() const { return *m_program; }
    /// Whether the lecturer's Next has something to show on this page, and showing it.
    [[nodiscard]] bool hasMoreToReveal() const;
    void reveal();

    bool endMode() override;

    [[nodiscard]] QList<QMenu*> menus() const override { return QList{m_menu} + activity().menus(); }
    [[nodiscard]] std::vector<Exportable> exportables() const override;
    [[nodiscard]] std::optional<Numbering> ownNumbering() const override;
    [[nodiscard]] QWidget* controls() const override { return m_controls; }
    [[nodiscard]] std::optional<Board> board() const override { return activity().board(); }

signals:
    void viewChanged();
    void menusChanged();
    /// Undo has changed something here.
    void attentionWanted();
    void watchRequested();

private:
    [[nodiscard]] ActivityPage& activity() const;

    Shared m_shared;
    QMenu* m_menu;
    QWidget* m_controls;
    QStackedWidget* m_stack;
    HandPage* m_hand;
    SolverPage* m_solver;
    CheckPage* m_check;
    ProgramPage* m_program;
};

} // namespace queenscope
