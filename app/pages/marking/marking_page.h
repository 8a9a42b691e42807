#pragma once

#include "app/page/page.h"
#include "app/pages/marking/amendments.h"
#include "app/pages/marking/class_summary.h"
#include "app/pages/marking/marking_view.h"
#include "app/pages/marking/student_list.h"

#include <QTimer>

namespace queenscope {

/// Marking a class: its students, each one's boards, and the chosen board with its attacks.
class MarkingPage : public Page {
    Q_OBJECT

public:
    struct Class {
        Marks marks;
        Assignment assignment;
        /// Null, unless it is a class.
        std::shared_ptr<Amendments> amendments = nullptr;
        bool faultsOnly = false;
        /// Among the grades. Without one, the summary of the class is shown.
        std::optional<int> student = std::nullopt;
        /// Among their files.
        int file = 0;
        int finding = 0;
        StudentList list = {};
    };
    struct List {
        QString title;
        int count = 0;
        int chosen = 0;
    };
    /// A file in which no boards were found, for a person to look at.
    struct Preview {
        QString text = {};
        QImage picture = {};
    };

    static const PageType pageType;

    explicit MarkingPage(Session& session);
    ~MarkingPage() override;
    Q_DISABLE_COPY_MOVE(MarkingPage)
    Screen* makeScreen(const Shared& shared);

    [[nodiscard]] const Class& shown() const { return m_shown; }
    /// The teacher's, even while a slide is shown in its place.
    [[nodiscard]] const Class& ownClass() const { return m_aside ? *m_aside : m_shown; }
    [[nodiscard]] bool hasClassAside() const { return m_aside && !m_aside->marks.grades.empty(); }
    void openClass(Class opened);
    /// In the background. Until the new marks are there, the assignment stays that of the old.
    void markAgain(const Assignment& assignment);
    void returnToClass();
    void showFaultsOnly(bool only);

    [[nodiscard]] const ClassSummary& summary() const { return m_summary; }
    [[nodiscard]] List students() const;
    [[nodiscard]] ListRow studentAt(int row) const;
    void listStudents(const StudentList& list);
    void chooseStudent(int row) { showStudent(m_listed.at(row)); }
    /// By their grade's index. Without one, it shows the summary.
    void showStudent(std::optional<int> student, int file = 0);
    /// Null while the summary is shown.
    [[nodiscard]] const Grade* grade() const
    {
        return m_shown.student ? &m_shown.marks.grades.at(*m_shown.student) : nullptr;
    }
    /// Theirs that is shown, or null.
    [[nodiscard]] const Source* source() const;
    [[nodiscard]] const Preview& preview() const { return m_preview; }
    // For the student who is shown. The list keeps its order meanwhile.
    void setMark(std::optional<int> mark);
    void setComment(const QString& comment);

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

    /// Where amendments are kept, if anywhere.
    QString marksFolder;

    const struct Cards {
        Card invitation, bar, search, students, overview, summary, verdict, findings, board, text, picture;
    } cards;
    /// The commonest.
    const std::array<Card, 3> mistakeCards;

signals:
    /// Another class or a slide takes the place of the one that was shown.
    void replaced();
    void workRequested(const queenscope::Board& board);
    void slideRequested();
    void folderChosen(const QString& path);
    void sheetDropped(const QString& path);
    void amendmentsNotKept(const QString& cause);

private:
    [[nodiscard]] Cards makeCards();
    [[nodiscard]] Card makeMistakeCard(const char* name, std::size_t rank);
    [[nodiscard]] bool isEmpty() const { return m_shown.marks.grades.empty(); }
    /// An empty one, if no student is shown.
    [[nodiscard]] const Submission& submission() const;
    [[nodiscard]] Submission::Finding finding(int row) const;
    /// `chosen` is the finding to show, in place of the first fault.
    void show(Class marked, std::optional<int> chosen = {});
    void mark(Class unmarked, std::optional<int> chosen = {});
    void loadPreview();
    void amended();
    void keepAmendments();

    Class m_shown;
    std::optional<Class> m_aside;
    /// A slide's, while it is being marked.
    std::optional<MarkingView> m_coming;
    /// The indices of the grades that are listed.
    std::vector<int> m_listed;
    ClassSummary m_summary;
    Preview m_preview;
    QTimer m_typingPause;
    Job m_job;
    Job m_previewJob;
};

} // namespace queenscope
