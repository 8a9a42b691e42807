#pragma once

#include "app/base/storage/fields.h"
#include "core/local/local_search.h"

namespace queenscope {

/// Which local search is shown, and how. The problem and the number of moves made are not part of it.
struct LocalView {
    static constexpr int mostSeed = 999'999'999;

    LocalMethod method = LocalMethod::HillClimbing;
    int seed = 1;
    int sideways = 0;
    /// Each row's column, if someone has arranged the start.
    std::vector<int> start = {};
    /// A plain board of more than 64 queens takes the problem's place. Only min-conflicts has one.
    std::optional<int> largeSize = std::nullopt;
    bool costs = true;
    bool trials = false;
    /// How many times the board is as wide as what is seen of it.
    double zoom = 1;
    /// As shares of the board.
    QPointF centre{0.5, 0.5};

    [[nodiscard]] int sizeFor(const Problem& problem) const { return largeSize.value_or(problem.size()); }
    /// Drops what does not fit the problem, and keeps what is seen within the board.
    void fitTo(const Problem& problem);
    /// The same, for a slide of this size.
    void fitTo(const Problem& problem, int size)
    {
        largeSize = size > maxSize ? std::optional(size) : std::nullopt;
        fitTo(problem);
    }
    /// Nothing if the problem leaves no room for a full board. The view must fit the problem.
    [[nodiscard]] std::optional<LocalTask> taskFor(const Problem& problem) const;

    friend bool operator==(const LocalView&, const LocalView&) = default;
};

/// Without the large size, which a slide gives as its own.
Fields fieldsOf(LocalView& view);

} // namespace queenscope
