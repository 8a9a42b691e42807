#pragma once

#include "app/page/page.h"
#include "app/pages/marking/marking_view.h"
#include "app/paint/listing_scene.h"

namespace queenscope {

/// Marking a class: its students, each one's boards, and the chosen board with its attacks.
class MarkingPage : public Page {
    Q_OBJECT

public:
    struct Class {
        Marks marks;
        Assignment assignment;
        bool faultsOnly = false;
        /// Among all submissions.
        int student = 0;
        int finding = 0;
    };
    struct List {
        QString title;
        int count = 0;
        int chosen = 0;
    };

    static const PageType pageType;

    explicit MarkingPage(Session& session);
    Screen* makeScreen(const Shared& shared);

    [[nodiscard]] const Class& shown() const { return m_shown; }
    /// The teacher's, even while a slide is shown in its place.
    [[nodiscard]] const Class& ownClass() const { return m_aside ? *m_aside : m_shown; }
    [[nodiscard]] bool hasClassAside() const { return m_aside && !m_aside->marks.submissions.empty(); }
    void openClass(const Marks& marks, const Assignment& assignment);
    /// In the background. Until the new marks are there, the assignment stays that of the old.
    void markAgain(const Assignment& assignment);
    void returnToClass();
    void showFaultsOnly(bool only);

    [[nodiscard]] List students() const;
    [[nodiscard]] ListRow studentAt(int row) const;
    void chooseStudent(int row);
    [[nodiscard]] List findings() const;
    [[nodiscard]] ListRow findingAt(int row) const;
    void chooseFinding(int row);

    [[nodiscard]] Layout layout() override;
    [[nodiscard]] QString sentence() const override;
    /// As the chosen student counts rows and columns.
    [[nodiscard]] Numbering numbering() const override
    {
        return submission().numberingOr(display().numbering);
    }
    [[nodiscard]] bool takesSize() const override { return false; }
    [[nodiscard]] bool takesSquares() const override { return false; }
    [[nodiscard]] Slide capture() const override;
    /// Sets the class aside for the slide's output, or shows the class if it has none.
    void restore(const Slide& slide) override;
    [[nodiscard]] std::optional<Board> board() const override { return finding(m_shown.finding).board; }

    const struct Cards {
        Card invitation, bar, students, summary, findings, board;
    } cards;

signals:
    /// Another class or a slide takes the place of the one that was shown.
    void replaced();
    void workRequested(const queenscope::Board& board);
    void folderChosen(const QString& path);

private:
    [[nodiscard]] Cards makeCards();
    [[nodiscard]] bool isEmpty() const { return m_shown.marks.submissions.empty(); }
    /// An empty one, if no student is listed.
    [[nodiscard]] const Submission& submission() const;
    [[nodiscard]] Submission::Finding finding(int row) const;
    /// `chosen` is the finding to show, in place of the first fault.
    void show(Class marked, std::optional<int> chosen = {});
    void mark(Class unmarked, std::optional<int> chosen = {});

    Class m_shown;
    std::optional<Class> m_aside;
    /// A slide's, while it is being marked.
    std::optional<MarkingView> m_coming;
    /// The indices of the submissions that are listed.
    std::vector<int> m_listed;
    Job m_job;
};

} // namespace queenscope
