#pragma once

#include "core/search/snapshot.h"

#include <string>

namespace queenscope {

/// Five exercises on one problem, with their answers. A seed gives the same ones on every machine.
struct Worksheet {
    static constexpr int smallest = 4;
    static constexpr int largest = 12;

    struct TreeNode {
        int parent = -1; // −1 is the board that the tree starts from
        Square queen;
        bool solution = false;
    };

    Problem problem;
    std::uint64_t seed = 0;

    /// Mark the squares that these queens attack.
    Board attackers;
    std::vector<Square> attacked;

    /// Continue the search, which has just placed or taken back a queen.
    Snapshot searched;
    std::vector<Event> moves;

    /// Fill in the tree below a board. Parents come before their children.
    Board treeStart;
    std::vector<TreeNode> tree;

    /// Complete a board, which can be done in one way only.
    Board incomplete;
    Board completed;

    /// Pick the rotations and reflections of a solution.
    Board familyOf;
    std::vector<Board> candidates;
    std::vector<std::optional<Transform>> kinship;
};

/// Throws those errors of `makeWorksheet` that need no search.
void requireWorksheetSize(const Problem& problem);

/// Throws InputError if the problem is too small, too large or without a solution.
Worksheet makeWorksheet(const Problem& problem, std::uint64_t seed);

} // namespace queenscope
