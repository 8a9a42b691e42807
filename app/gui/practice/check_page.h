#pragma once

#include "app/gui/widgets/card_list.h"
#include "app/gui/widgets/modal_job.h"
#include "app/gui/widgets/page.h"
#include "app/model/practice/submission.h"

#include <QAction>
#include <QMenu>

class QStackedWidget;
namespace queenscope {

/// Checking the boards that students bring: the files, each one's boards, and the chosen board with its
/// attacks.
class CheckPage : public ActivityPage {
    Q_OBJECT

public:
    explicit CheckPage(const Shared& shared);

    [[nodiscard]] Expect expectation() const { return m_expect; }
    void setSubmissions(std::vector<Submission> submissions);
    [[nodiscard]] QMenu* menu() const override { return m_menu; }
    [[nodiscard]] std::optional<Board> board() const override { return finding().board; }

signals:
    void workRequested(const queenscope::Board& board);

private:
    [[nodiscard]] const Submission& submission() const { return m_submissions.at(m_files->chosenRow()); }
    [[nodiscard]] Submission::Finding finding() const;
    static QWidget* makeInvitation(const Shared& shared);
    QWidget* makeReport(const Shared& shared);
    QWidget* makeExpectationChooser(const Styling& styling);
    void expect(Expect expect);
    void showSubmission();
    void showFinding();

    std::vector<Submission> m_submissions;
    Expect m_expect = Expect::Any;
    QMenu* m_menu;
    QAction* m_faultsOnly = nullptr;
    QAction* m_work = nullptr;
    QStackedWidget* m_stack;
    CardList* m_files = nullptr;
    CardList* m_findings = nullptr;
    Canvas* m_summary = nullptr;
    Canvas* m_board = nullptr;
    ModalJob m_marking;
};

} // namespace queenscope
