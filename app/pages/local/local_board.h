#pragma once

#include "app/pages/local/local_model.h"
#include "app/paint/board/grid.h"

namespace queenscope {

/// The board of a local search, or as much of it as the view has zoomed in on.
class LocalBoard {
public:
    LocalBoard(const QRectF& room, int size, const LocalView& view);

    /// Through which the board is seen.
    [[nodiscard]] const QRectF& window() const { return m_window; }
    /// All of the board, which may reach far beyond the window.
    [[nodiscard]] const Grid& grid() const { return m_grid; }

    /// The queen of the last move has come `progress` of her way.
    void paint(const Painter& draw, const LocalRun& run, qreal progress = 1) const;

private:
    [[nodiscard]] bool isSeen(Square square) const;
    void paintGround(const Painter& draw, const LocalRun& run) const;
    void paintCosts(const Painter& draw, const LocalRun& run) const;
    void paintLastMove(const Painter& draw, const LocalMove& move) const;
    void paintPairs(const Painter& draw, std::span<const Square> attacked) const;
    void paintQueens(const Painter& draw, const LocalRun& run, qreal progress) const;
    /// Returns how many rows there are to each that is drawn.
    [[nodiscard]] int paintDots(const Painter& draw, const LocalRun& run) const;
    void paintCaption(const Painter& draw, int stride) const;

    bool m_showsCosts;
    /// It has the numbers of its rows and columns, and otherwise a caption.
    bool m_isLabelled;
    QRectF m_window;
    Grid m_grid;
    /// The corners of what is seen.
    Square m_first;
    Square m_last;
};

// The cards of a local search, which the window and an exported slide share.

void paintLocalBoardCard(const Painter& draw, const QRectF& box, const LocalModel& model, qreal progress = 1);
/// The cost after each move so far.
void paintCostCard(const Painter& draw, const QRectF& box, const LocalRun* run);
/// A square for each trial, filled if it found a solution.
void paintTrialsCard(const Painter& draw, const QRectF& box, const Trials& trials);

} // namespace queenscope
