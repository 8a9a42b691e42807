#pragma once

#include "app/gui/widgets/page.h"
#include "app/model/practice/program_runner.h"
#include "app/paint/practice/program_cards.h"

namespace queenscope {

/// Your program: a student's own search on the board, and its first mistake.
class ProgramPage : public ActivityPage {
    Q_OBJECT

public:
    explicit ProgramPage(const Shared& shared);

    [[nodiscard]] Replay& replay() { return m_replay; }
    [[nodiscard]] ProgramRunner& runner() { return m_runner; }
    void setView(const ProgramView& view);

    [[nodiscard]] QList<QMenu*> menus() const override { return {m_menu, m_go}; }
    [[nodiscard]] std::optional<Board> board() const override;

protected:
    void hideEvent(QHideEvent* /*event*/) override { m_replay.pause(); }

private:
    [[nodiscard]] Banner banner() const;
    [[nodiscard]] bool canStep() const { return m_replay.hasRun() && !m_replay.followed().review.isBlind; }
    [[nodiscard]] int size() const { return m_shared.player.search().problem.size(); }

    void addActions();
    QWidget* makeInvitation();
    QWidget* makeBanner();
    QWidget* makePanels();
    QWidget* makeBoardChooser();
    QWidget* makeFooter();
    /// Keeps the window's number of queens and that of the recording the same.
    void linkSizes();

    Shared m_shared;
    Replay m_replay;
    ProgramRunner m_runner;
    /// The variable that the student has chosen as the board.
    QString m_board;
    QMenu* m_menu;
    QMenu* m_go;
    QMenu* m_bugs;
    QAction* m_run = nullptr;
    QAction* m_close = nullptr;
};

} // namespace queenscope
