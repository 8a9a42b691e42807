#pragma once

#include "core/count/natural.h"
#include "core/search/facts.h"
#include "core/search/node.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace queenscope {

class Path;
struct Attempt;

enum class Strategy : std::uint8_t {
    AnySquares,
    OnePerRow,
    Permutations,
    Backtracking,
    Bitboard,
    ForwardChecking,
    FewestFirst,
    ExactCover,
    Layers,
};

inline constexpr std::array allStrategies{
    Strategy::AnySquares,   Strategy::OnePerRow,  Strategy::Permutations,
    Strategy::Backtracking, Strategy::Bitboard,   Strategy::ForwardChecking,
    Strategy::FewestFirst,  Strategy::ExactCover, Strategy::Layers,
};

/// The size of a generate-and-test subtree.
struct Formula {
    std::vector<Natural> profile; // nodes per depth; the last are the full boards
    bool reachesSolutions = true; // false if it never fills some empty row
};

/// All that a strategy is. It says what the node at the end of a path does, and knows nothing of stepping.
struct Rules {
    std::string_view name;
    Node (*expand)(const Path&) = nullptr;
    Facts (*explain)(const Path&) = nullptr;
    /// For searches that test only full boards. It may decline a node where it would take too long.
    std::optional<Formula> (*formula)(const Path&) = nullptr;
    /// Counts a subtree that seems small, in some way of its own.
    Attempt (*count)(const Path&) = nullptr;
    /// Its nodes are the peaceful boards filled row by row, which the vector kernel counts.
    bool rowByRow = false;
    /// It tests every vacant square of a row, so its rejects follow from its nodes per depth.
    bool testsEverySquare = false;
    /// On a problem that is its own left-right reflection, so is the search tree.
    bool mirrors = false;
    /// How many times the usual work it takes to make a node.
    int weight = 1;
};

const Rules& rulesOf(Strategy strategy);

inline std::string_view name(Strategy strategy)
{
    return rulesOf(strategy).name;
}

} // namespace queenscope
