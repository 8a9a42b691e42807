#pragma once

#include "app/page/page.h"
#include "app/pages/practice/hand_board.h"
#include "app/paint/board/board_scene.h"

namespace queenscope {

/// Solving a board by hand, with help on request.
class HandPage : public Page {
    Q_OBJECT

public:
    static const PageType pageType;

    explicit HandPage(Session& session);
    Screen* makeScreen(const Shared& shared);

    [[nodiscard]] bool showsAids() const { return m_aids; }
    void setAids(bool shown);
    /// Puts a board's queens down as if by hand, as many as fit.
    void workOn(const Board& board);
    [[nodiscard]] BoardOptions boardOptions() const
    {
        return {m_aids && display().rays, m_aids && display().numbers, m_aids, false};
    }

    [[nodiscard]] Layout layout() override;
    [[nodiscard]] Slide capture() const override;
    void restore(const Slide& slide) override;
    void pause() override { hand.stop(); }
    [[nodiscard]] std::optional<Board> board() const override { return hand.snapshot().board(); }

    bool receive(const Board& board) override;
    [[nodiscard]] std::vector<Exportable> exportables() const override;

    HandBoard hand;
    const struct Cards {
        Card board, standing, help;
    } cards;

signals:
    /// The problem now has the queens that were placed as givens.
    void searchRequested();

private:
    [[nodiscard]] Cards makeCards();

    bool m_aids = true;
};

} // namespace queenscope
