#pragma once

#include "app/page/stepping_page.h"
#include "app/pages/local/local_model.h"

namespace queenscope {

/// Watch, for a search that moves the queens of a full board.
class LocalPage : public SteppingPage {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Watching, Arranging, Editing };

    static const PageType pageType;

    explicit LocalPage(Session& session);
    Screen* makeScreen(const Shared& shared);

    [[nodiscard]] const LocalView& view() const { return model.view(); }
    /// Changes the view in a way that can be undone.
    void change(const std::function<void(LocalView&)>& edit);
    [[nodiscard]] Mode mode() const { return m_mode; }
    void setMode(Mode mode);

    [[nodiscard]] Layout layout() override
    {
        return beside(cards.board, above(cards.costs, when(view().trials, cards.trials), 0.55), 0.44);
    }
    [[nodiscard]] QString sentence() const override;
    [[nodiscard]] Run& run() override { return model; }
    void setSpeed(int speed) override { model.setSpeed(speed); }
    [[nodiscard]] QString progress() const override;
    [[nodiscard]] Count step() const override { return static_cast<Count>(model.movesMade()); }
    [[nodiscard]] bool isStepKnown() const override { return model.run() != nullptr; }
    [[nodiscard]] int queens() const override { return model.size(); }
    /// Beyond 64, the method becomes min-conflicts.
    void setQueens(int size) override;

    [[nodiscard]] Slide capture() const override;
    void restore(const Slide& slide) override;
    [[nodiscard]] PageView viewAsOf(const Slide& slide) const override;
    [[nodiscard]] bool isInRunOf(const Slide& slide) const override;
    [[nodiscard]] bool hasNext(const Slide& slide) const override
    {
        return isWalking(slide) && step() < slide.steps().last;
    }
    void next(const PreparedSlide& /*prepared*/) override { model.step(); }

    bool endMode() override;
    [[nodiscard]] std::optional<Board> board() const override;
    [[nodiscard]] QString largeBoard() const override;
    /// As its start, if it has a queen in each row.
    bool receive(const Board& board) override;
    [[nodiscard]] std::vector<Exportable> exportables() const override;

    LocalModel model;
    const struct Cards {
        Card board, costs, trials;
    } cards;

private:
    [[nodiscard]] Cards makeCards();

    Mode m_mode = Mode::Watching;
};

} // namespace queenscope
