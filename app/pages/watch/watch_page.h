#pragma once

#include "app/page/stepping_page.h"
#include "app/pages/watch/timeline_model.h"
#include "app/pages/watch/tree_model.h"

namespace queenscope {

/// One step of a search: its board, code, facts, tree and calls.
class WatchPage : public SteppingPage {
    Q_OBJECT

public:
    static const PageType pageType;

    explicit WatchPage(Session& session);
    Screen* makeScreen(const Shared& shared);

    [[nodiscard]] const WatchView& view() const { return model.view(); }
    void setView(const WatchView& view);
    /// The numbers and steps of a lesson's slides in this search, for the timeline.
    void setSlides(std::vector<std::pair<int, StepRange>> slides);
    void paintTimeline(const Painter& draw, const QRectF& chart) const;

    [[nodiscard]] Layout layout() override;
    [[nodiscard]] QString sentence() const override { return model.sentence(); }
    [[nodiscard]] Numbering numbering() const override { return model.numbering(); }
    [[nodiscard]] bool isCrowded() const override;
    [[nodiscard]] Run& run() override { return session().player; }
    void setSpeed(int speed) override { model.setSpeed(speed); }
    [[nodiscard]] Footer footer() const override;
    [[nodiscard]] QString progress() const override;
    [[nodiscard]] CodeScene code(const QRectF& card) const override;

    void toggleBreakpoint(int line) override { model.toggleBreakpoint(line); }

    [[nodiscard]] Slide capture() const override;
    void restore(const Slide& slide) override;
    [[nodiscard]] PageView viewAsOf(const Slide& slide) const override;
    [[nodiscard]] bool isInRunOf(const Slide& slide) const override
    {
        return slide.isOn(type()) && slide.search == session().player.search();
    }
    [[nodiscard]] bool hasNext(const Slide& slide) const override;
    /// Reveals the move that the class was asked for, or else takes a step.
    void next(const PreparedSlide& prepared) override;

    [[nodiscard]] std::optional<bool> isNextMove(Square square) const override
    {
        return model.isNextMove(inOwnFrame(square));
    }
    void answer(Square square) override { model.answer(inOwnFrame(square)); }

    bool endMode() override { return model.endMode(); }
    void stopCounting() override { model.stopCounting(); }
    void pause() override;
    [[nodiscard]] std::optional<Board> board() const override { return model.previewed().board(); }
    [[nodiscard]] std::vector<Exportable> exportables() const override;

    WatchModel model;
    TreeModel tree;
    TimelineModel timeline;
    const struct Cards {
        Card board, family, code, facts, tree, calls, timeline;
    } cards;

signals:
    void browseRequested(const queenscope::Board& solution);

private:
    [[nodiscard]] Cards makeCards();
    [[nodiscard]] Square inOwnFrame(Square square) const
    {
        return image(square, model.snapshot().search.frame(), queens());
    }

    std::vector<std::pair<int, StepRange>> m_slides;
};

} // namespace queenscope
