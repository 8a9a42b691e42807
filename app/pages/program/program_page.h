#pragma once

#include "app/page/stepping_page.h"
#include "app/pages/program/program_cards.h"
#include "app/pages/program/program_runner.h"

namespace queenscope {

/// Your program: a student's own search on the board, and its first mistake.
class ProgramPage : public SteppingPage {
    Q_OBJECT

public:
    static const PageType pageType;

    explicit ProgramPage(Session& session);
    Screen* makeScreen(const Shared& shared);

    [[nodiscard]] bool isOpen() const { return !replay.followed().name.isEmpty(); }
    [[nodiscard]] bool canStep() const { return replay.hasRun() && !replay.followed().review.isBlind; }
    [[nodiscard]] Banner banner() const;
    void setView(const ProgramView& view);

    [[nodiscard]] Layout layout() override;
    [[nodiscard]] QString sentence() const override;
    [[nodiscard]] Numbering numbering() const override { return replay.numbering(); }
    [[nodiscard]] Run& run() override { return replay; }
    void setSpeed(int speed) override { replay.setSpeed(speed); }
    [[nodiscard]] Footer footer() const override
    {
        return {canStep(), canStep(), canStep() && display().isDesk()};
    }
    [[nodiscard]] QString progress() const override;
    [[nodiscard]] CodeScene code(const QRectF& card) const override;

    [[nodiscard]] bool takesSize() const override
    {
        return runner.hasProgram() || replay.followed().recording.isLog;
    }
    [[nodiscard]] bool takesSquares() const override { return false; }
    [[nodiscard]] Slide capture() const override
    {
        return slideOf(replay.view().bug ? replay.view() : ProgramView());
    }
    void restore(const Slide& slide) override { setView(slide.view.as<ProgramView>()); }
    [[nodiscard]] bool hasNext(const Slide& /*slide*/) const override { return replay.view().hidesMistake; }
    void next(const PreparedSlide& /*prepared*/) override { replay.goToBug(); }
    bool endMode() override;
    [[nodiscard]] std::optional<Board> board() const override;

    Replay replay;
    ProgramRunner runner;
    const struct Cards {
        Card invitation, banner, board, panel, calls, timeline;
    } cards;

private:
    [[nodiscard]] Cards makeCards();
    void paintPanel(const Painter& draw, const QRectF& box) const;

    Listing m_output;
};

} // namespace queenscope
