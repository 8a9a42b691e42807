#pragma once

#include "core/base/natural.h"
#include "core/count/kernels/kernels.h"
#include "core/search/facts.h"
#include "core/search/node.h"

#include <numeric>
#include <set>

namespace queenscope {

class Cursor;
class Path;
struct Attempt;

/// In alphabetical order, which means nothing.
enum class Strategy : std::uint8_t {
    AnySquares,
    ArcConsistency,
    Backjumping,
    Backtracking,
    Bitboard,
    ExactCover,
    FewestFirst,
    ForwardChecking,
    Layers,
    LeastConstraining,
    OnePerRow,
    Permutations
};

/// In the order of a course, as menus and tables have them.
inline constexpr std::array allStrategies{
    Strategy::AnySquares,        Strategy::OnePerRow,      Strategy::Permutations,    Strategy::Backtracking,
    Strategy::Bitboard,          Strategy::Backjumping,    Strategy::ForwardChecking, Strategy::FewestFirst,
    Strategy::LeastConstraining, Strategy::ArcConsistency, Strategy::ExactCover,      Strategy::Layers,
};

struct ListedEarlier {
    bool operator()(Strategy a, Strategy b) const
    {
        return std::ranges::find(allStrategies, a) < std::ranges::find(allStrategies, b);
    }
};
using StrategySet = std::set<Strategy, ListedEarlier>;

/// How a strategy avoids work: not at all, by testing each square, by watching the lines still to fill, or by
/// leaving out mirror images.
enum class Idea : std::uint8_t { TestFullBoards, TestEachSquare, LookAhead, BreakSymmetry };

/// The size of a generate-and-test subtree.
struct Formula {
    std::vector<Natural> profile; // nodes per depth; the last are the full boards
    bool reachesSolutions = true; // false if it never fills some empty row

    [[nodiscard]] Natural places() const
    {
        return std::accumulate(profile.begin() + 1, profile.end(), Natural());
    }
    [[nodiscard]] Natural steps() const { return places() * 2 + profile.back() + 1; }
};

/// All that a strategy is. It says what the node at the end of a path does, and knows nothing of stepping.
struct Rules {
    std::string_view name;
    Idea idea = Idea::TestEachSquare;
    Node (*expand)(const Path&) = nullptr;
    Facts (*explain)(const Path&, Square lastTried) = nullptr;
    /// The pairs of squares that are tested against each other in the step that has led to a cursor. Null if
    /// it tests no pairs.
    Count (*checks)(const Cursor&) = nullptr;
    /// With this, the node at `depth` tries its cheapest squares first. It must accept all that it tries.
    int (*cost)(const Path&, int depth, Square) = nullptr;
    /// Whether the node at `depth` leaves its other squares untried after this child. That depends on all
    /// that lies below the child, so it is asked only of one that has been searched or counted.
    bool (*jumpsAfter)(const Path&, int depth, Square child) = nullptr;
    /// For searches that test only full boards. It may decline a node where it would take too long.
    std::optional<Formula> (*formula)(const Path&) = nullptr;
    /// Counts a subtree that seems small, in some way of its own.
    Attempt (*count)(const Path&) = nullptr;
    /// Its subtrees are as large as those of this search, which a vector kernel counts.
    std::optional<LookAhead> countedAs = std::nullopt;
    /// It finds only solutions that this turn leaves unchanged.
    Transform keptBy = Transform::Identity;
    /// In ascending order, its k-th solution is number k.
    bool findsInDictionaryOrder = false;
    /// It reports only one solution of each family.
    bool findsFamilies = false;
    /// It tries squares without looking at them first, so saying which are left gives nothing away.
    bool triesBlindly = false;
    /// It always fills the row that has the fewest open squares.
    bool fillsTightestRow = false;
    /// Its nodes are the peaceful boards filled row by row, which the profile kernel counts.
    bool rowByRow = false;
    /// It tests every vacant square of a row, so its rejects follow from its nodes per depth.
    bool testsEverySquare = false;
    /// On a problem that is its own left-right reflection, so is the search tree.
    bool mirrors = false;
    /// It strikes out squares that no queen attacks.
    bool revises = false;
    /// How many times the usual work it takes to make a node.
    int weight = 1;
};

const Rules& rulesOf(Strategy strategy);

inline std::string_view name(Strategy strategy)
{
    return rulesOf(strategy).name;
}

} // namespace queenscope
