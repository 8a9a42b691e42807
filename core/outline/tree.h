#pragma once

#include "core/search/cursor.h"
#include "core/seek/count_table.h"

namespace queenscope {

/// Names a node by the squares that lead to it, in the path's coordinates.
using NodeKey = std::vector<Square>;

struct TreeNode {
    /// `Omitted` stands for a long run of siblings.
    enum class State : std::uint8_t { OnPath, Finished, Rejected, Untried, Omitted };

    State state = State::OnPath;
    Square square; // in the path's coordinates
    Square onBoard;
    int parent = -1;
    int depth = 0;
    /// The last event happened here.
    bool current = false;
    /// Its children are in the tree too.
    bool open = false;
    /// Only once the search has reached it.
    Verdict verdict = Verdict::None;
    /// Below a finished node, once counted.
    std::optional<Totals> totals;
    int omitted = 0;

    [[nodiscard]] bool canOpen() const { return state == State::Finished && totals && totals->tested() > 0; }
};

/// The part of a search tree that is shown at one step. It tells nothing of what comes after that step.
struct Tree {
    std::vector<TreeNode> nodes; // parents before their children, siblings in order
    int height = 0;              // the depth of a full board

    [[nodiscard]] NodeKey keyOf(int index) const;
};

/// Which finished subtrees show their children.
struct Unfolding {
    /// A search may be shown whole while it has tested no more squares than this.
    static constexpr Count wholeLimit = 16'000;

    bool whole = false;
    std::set<NodeKey> opened;
    bool untried = true;

    friend bool operator==(const Unfolding&, const Unfolding&) = default;
};

/// The cursor's path with its siblings. It counts what `table` lacks of finished subtrees, and adds it there;
/// what the budget does not cover is left without totals.
Tree outlineTree(const Cursor& cursor, const Unfolding& unfolding, TotalsTable& table, EffortBudget& budget);

} // namespace queenscope
