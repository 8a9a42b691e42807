#pragma once

#include "app/page/stepping_page.h"
#include "app/pages/program/program_cards.h"
#include "app/pages/program/program_runner.h"

namespace queenscope {

/// Your program: a student's own recursion, and if it searches for queens, its board and its first mistake.
class ProgramPage : public SteppingPage {
    Q_OBJECT

public:
    static const PageType pageType;

    explicit ProgramPage(Session& session);
    Screen* makeScreen(const Shared& shared);

    [[nodiscard]] bool isOpen() const { return !replay.followed().name().isEmpty(); }
    [[nodiscard]] bool canStep() const
    {
        return replay.followed().recording.callCount() > 0 || replay.bug() != nullptr;
    }
    [[nodiscard]] Banner banner() const;
    void setView(const ProgramView& view);
    /// While this holds, the code's card is an editor.
    [[nodiscard]] bool isEditing() const { return m_isEditing; }
    void setEditing(bool editing);
    void runProgram();
    /// Beside a board, the tree is that of its queens, and takes the place of the code.
    [[nodiscard]] bool showsTreeOfQueens() const
    {
        return replay.hasBoard() && replay.view().panel == ProgramPanel::Tree && !m_isEditing;
    }

    [[nodiscard]] Layout layout() override;
    [[nodiscard]] QString sentence() const override;
    [[nodiscard]] Numbering numbering() const override { return replay.numbering(); }
    [[nodiscard]] Run& run() override { return replay; }
    void setSpeed(int speed) override { replay.setSpeed(speed); }
    [[nodiscard]] Footer footer() const override;
    [[nodiscard]] QString progress() const override;
    [[nodiscard]] CodeScene code(const QRectF& card) const override;

    [[nodiscard]] bool takesSize() const override
    {
        return runner.hasProgram() || replay.followed().recording.isLog;
    }
    [[nodiscard]] QString sizeName() const override { return replay.hasBoard() ? Page::sizeName() : "N"; }
    [[nodiscard]] bool takesSquares() const override { return false; }
    void toggleBreakpoint(int line) override;
    [[nodiscard]] Count step() const override { return replay.position(); }
    [[nodiscard]] QString obstacleToSlide() const override;
    [[nodiscard]] Slide capture() const override { return slideOf(replay.view()); }
    void restore(const Slide& slide) override;
    [[nodiscard]] PageView viewAsOf(const Slide& slide) const override;
    [[nodiscard]] bool isInRunOf(const Slide& slide) const override
    {
        return slide.isOn(type()) && slide.view.as<ProgramView>().hasRunOf(replay.view());
    }
    [[nodiscard]] bool hasNext(const Slide& slide) const override;
    void next(const PreparedSlide& prepared) override;
    [[nodiscard]] Choices choices() const override;
    bool endMode() override;
    void pause() override { replay.pause(); }
    [[nodiscard]] std::optional<Board> board() const override;

    Replay replay;
    ProgramRunner runner;
    const struct Cards {
        Card invitation, banner, board, panel, holdings, calls, tree, timeline;
    } cards;

private:
    [[nodiscard]] Cards makeCards();
    void paintPanel(const Painter& draw, const QRectF& box) const;

    [[nodiscard]] bool hasBanner() const;

    Listing m_output;
    CodeLanguage m_language = CodeLanguage::Pseudo;
    bool m_isEditing = false;
};

} // namespace queenscope
