#pragma once

#include "app/gui/practice/class_bar.h"
#include "app/gui/widgets/cards/canvas.h"
#include "app/gui/widgets/cards/card_list.h"

#include <QStackedWidget>

namespace queenscope {

/// Marking a class: its students, each one's boards, and the chosen board with its attacks.
class CheckPage : public ActivityPage {
    Q_OBJECT

public:
    explicit CheckPage(const Shared& shared);

    // These are the class's, even while a slide is shown in its place.
    [[nodiscard]] const Assignment& assignment() const
    {
        return m_aside ? m_aside->assignment : m_bar->assignment();
    }
    [[nodiscard]] const Marks& marks() const { return m_aside ? m_aside->marks : m_bar->marks(); }
    void setMarks(const Marks& marks, const Assignment& assignment);
    void mark(const std::vector<Source>& sources, const Assignment& assignment)
    {
        m_bar->mark(sources, assignment);
    }

    [[nodiscard]] QList<QMenu*> menus() const override { return {m_menu}; }
    [[nodiscard]] std::optional<Board> board() const override { return finding().board; }
    /// As the chosen student counts rows and columns.
    [[nodiscard]] Numbering numbering() const { return submission().numberingOr(m_styling.numbering()); }
    [[nodiscard]] CheckView view() const;
    /// Sets the class aside for the view's output, or shows the class if it has none.
    void setView(const CheckView& wanted);
    void returnToClass();

signals:
    void viewChanged();
    void workRequested(const queenscope::Board& board);
    void folderChosen(const QString& path);

private:
    struct ClassAside {
        Marks marks;
        Assignment assignment;
        bool faultsOnly = false;
        int chosenRow = 0;
    };

    /// An empty one, if no student is listed.
    [[nodiscard]] const Submission& submission() const;
    [[nodiscard]] Submission::Finding finding() const;
    static QWidget* makeInvitation(const Shared& shared, QAction* folder);
    QWidget* makeReport(const Styling& styling);
    void showStudents();
    void showSubmission();
    void showFinding();

    const Styling& m_styling;
    QMenu* m_menu;
    QStackedWidget* m_stack;
    ClassBar* m_bar = nullptr;
    /// The indices of the submissions that are listed.
    std::vector<int> m_listed;
    /// It is being marked.
    std::optional<CheckView> m_coming;
    std::optional<ClassAside> m_aside;
    QAction* m_return = nullptr;
    QAction* m_work = nullptr;
    CardList* m_files = nullptr;
    CardList* m_findings = nullptr;
    Canvas* m_summary = nullptr;
    Canvas* m_board = nullptr;
};

} // namespace queenscope
