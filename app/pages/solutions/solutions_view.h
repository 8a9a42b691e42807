#pragma once

#include "app/base/storage/fields.h"
#include "core/browse/filter.h"

namespace queenscope {

/// How the Solutions page shows a problem: all of its state but the problem.
struct SolutionsView {
    static constexpr int fewestColumns = 2;
    static constexpr int mostColumns = 10;

    Filter filter;
    int columns = 4;
    bool heatMap = false;
    double galleryShare = 0.55;
    double boardShare = 0.55;

    // The rest belongs to one problem.
    Count firstRow = 0;
    /// The large board. Until there is one, the gallery's first is taken.
    std::optional<Board> board;
    /// How many outer rings are shown alone; 0 shows the whole board.
    int peeled = 0;
    /// Which of its rotations and reflections the large board shows.
    Transform preview = Transform::Identity;
    /// Solutions found at random, even where the first screens could be numbered.
    bool atRandom = false;

    [[nodiscard]] std::optional<Board> shownBoard() const
    {
        return board ? std::optional(image(*board, preview)) : std::nullopt;
    }

    /// Its outer rings, if it is peeled.
    [[nodiscard]] Board shownPart(const Board& whole) const
    {
        return peeled > 0 ? outerRings(whole, peeled) : whole;
    }
    /// Those of the gallery and of the large board. Until they are dragged, the board's grow with its size.
    [[nodiscard]] std::pair<double, double> sharesFor(int size) const;
    void forgetProblem();
    void fitTo(const Problem& problem, int size);
    friend bool operator==(const SolutionsView&, const SolutionsView&) = default;
};

Fields fieldsOf(SolutionsView& view);

} // namespace queenscope
