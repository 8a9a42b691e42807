#pragma once

#include "app/gui/practice/class_bar.h"
#include "app/gui/widgets/canvas.h"
#include "app/gui/widgets/card_list.h"

#include <QScopedValueRollback>
#include <QStackedWidget>

namespace queenscope {

/// Marking a class: its students, each one's boards, and the chosen board with its attacks.
class CheckPage : public ActivityPage {
    Q_OBJECT

public:
    explicit CheckPage(const Shared& shared);

    [[nodiscard]] const Assignment& assignment() const { return m_bar->assignment(); }
    void setMarks(const Marks& marks, const Assignment& assignment) { m_bar->setMarks(marks, assignment); }
    [[nodiscard]] QList<QMenu*> menus() const override { return {m_menu}; }
    [[nodiscard]] std::optional<Board> board() const override { return finding().board; }
    [[nodiscard]] CheckView view() const;
    /// A view without an output leaves the class that is there.
    void setView(const CheckView& wanted);

signals:
    void viewChanged();
    void workRequested(const queenscope::Board& board);
    void folderChosen(const QString& path);

private:
    /// An empty one, if no student is listed.
    [[nodiscard]] const Submission& submission() const;
    [[nodiscard]] Submission::Finding finding() const;
    /// Has rows and columns counted as the student counts them, for as long as it lives.
    [[nodiscard]] QScopedValueRollback<int> studentsNumbering() const;
    static QWidget* makeInvitation(const Shared& shared, QAction* folder);
    QWidget* makeReport(const Styling& styling);
    void showStudents();
    void showSubmission();
    void showFinding();

    QMenu* m_menu;
    QStackedWidget* m_stack;
    ClassBar* m_bar = nullptr;
    /// The indices of the submissions that are listed.
    std::vector<int> m_listed;
    /// It is being marked.
    std::optional<CheckView> m_coming;
    QAction* m_work = nullptr;
    CardList* m_files = nullptr;
    CardList* m_findings = nullptr;
    Canvas* m_summary = nullptr;
    Canvas* m_board = nullptr;
};

} // namespace queenscope
