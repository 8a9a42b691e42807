#include "core/browse/filter.h"

#include "core/count/symmetric.h"
#include "core/seek/subtree.h"

namespace queenscope {
namespace {

/// The effort of a node of the solution kernel, which looks seven rows ahead. To list, it carries its path
/// too.
constexpr Count listingCost = 3;
constexpr Count countingCost = 2;

struct BrowsingRules : Rules {
    Filter filter;
};

Filter filterOf(const Path& path)
{
    return static_cast<const BrowsingRules&>(path.rules()).filter;
}

/// The empty rows below a path, without the squares that no first member of a family uses. Under all eight
/// symmetries, that member has no edge queen nearer a corner than its top one.
Rows promisingRows(const Path& path)
{
    Rows rows(path.problem(), path.collisions());
    const int size = path.size();
    if (!filterOf(path).unique || path.group() != TransformSet::all())
        return rows;
    if (path.depth() == 0) {
        rows.rows[0].open &= firstBits(ringCount(size));
        return rows;
    }
    const int margin = path.queen(1).column - 1;
    const Mask sides = bitAt(1) | bitAt(size);
    for (auto& [index, open] : std::span(rows.rows).first(rows.count)) {
        if (index <= margin || index > size - margin)
            open &= ~sides;
        if (index == size)
            open &= firstBits(size - margin) & ~firstBits(margin);
    }
    return rows;
}

Node expandBrowsing(const Path& path)
{
    const Filter filter = filterOf(path);
    if (path.queensLeft() == 0)
        return Node::concluding(filter.admits(Columns(path.queens()), path.size(), path.group())
                                    ? Verdict::Solution
                                    : Verdict::EarlierImage);
    const Rows rows = promisingRows(path);
    const Line row{Axis::Row, rows.rows[0].index};
    Mask covered = 0;
    bool possible = filter.canOccur(path.size());
    for (const Rows::Row& each : std::span(rows.rows).first(rows.count)) {
        covered |= each.open;
        possible = possible && each.open != 0;
    }
    Mask squares = possible && bitCount(covered) == rows.count ? rows.rows[0].open : 0;
    if (const auto turn = filter.turn(); turn && squares != 0) {
        TurnedBoard board(path.problem(), *turn);
        squares &= board.add(path.queens()) ? board.choices(row.index) : 0;
    }
    return Node::placing(row, squares);
}

bool listBelow(const Path& path, NodeBudget& budget, const SolutionSink& sink)
{
    const Filter filter = filterOf(path);
    return listSolutions(promisingRows(path), Columns(path.queens()), budget, [&](const Columns& solution) {
        if (filter.admits(solution, path.size(), path.group()))
            sink(solution);
    });
}

Attempt countBrowsing(const Path& path)
{
    const Filter filter = filterOf(path);
    const bool counting = !filter.unique && !filter.symmetry;
    const Count cost = counting ? countingCost : listingCost;
    NodeBudget budget{.limit = pieceLimit / cost, .stop = {}};
    std::optional<Count> found = 0;
    if (path.node().verdict == Verdict::None && path.node().open == 0)
        return {Piece(), pieceOverhead};
    if (counting)
        found = countSolutions({path.problem(), path.collisions()}, budget);
    else if (!listBelow(path, budget, [&](const Columns&) { ++*found; }))
        found.reset();
    // Each solution that is listed is also compared with its images, for about 50 ns.
    const Effort spent = pieceOverhead + budget.nodes * cost + (counting ? 0 : 50 * found.value_or(0));
    return {found ? std::optional(Piece{{.places = budget.nodes, .solutions = *found}}) : std::nullopt,
            spent};
}

BrowsingRules rulesFor(Filter filter)
{
    // A search for symmetric boards is small enough to walk. Which member of a family is first is not kept by
    // a mirror.
    const bool walked = filter.turn() || filter.symmetry == SymmetryClass::All;
    return {{.name = "browse",
             .expand = expandBrowsing,
             .count = walked ? nullptr : countBrowsing,
             .keptBy = filter.turn().value_or(Transform::Identity),
             .mirrors = !filter.unique,
             .weight = walked ? 10 : 2},
            filter};
}

void walkSolutions(Path& path, std::vector<Columns>& solutions)
{
    if (path.node().verdict == Verdict::Solution)
        solutions.emplace_back(path.queens());
    for (Square square = path.choiceAfter({}); square != Square{}; square = path.choiceAfter(square)) {
        path.push(square);
        walkSolutions(path, solutions);
        path.pop();
    }
}

} // namespace

std::optional<Transform> Filter::turn() const
{
    if (symmetry == SymmetryClass::HalfTurn)
        return Transform::Rotate180;
    return symmetry == SymmetryClass::QuarterTurn ? std::optional(Transform::RotateRight) : std::nullopt;
}

// Only the 1×1 board has every symmetry. A quarter turn moves queens in fours, but for one in the centre.
bool Filter::canOccur(int size) const
{
    if (symmetry == SymmetryClass::All)
        return size == 1;
    return symmetry != SymmetryClass::QuarterTurn || size % 4 < 2;
}

bool Filter::admits(const Columns& solution, int size, TransformSet group) const
{
    return (!symmetry || symmetryClass(solution, size) == symmetry) &&
           (!unique || isFirstOfFamily(solution, size, group));
}

Cursor browsingCursor(const Problem& problem, Filter filter)
{
    return Cursor(
        Path({problem, Strategy::Bitboard}, std::make_shared<const BrowsingRules>(rulesFor(filter))));
}

void collectSolutions(const Path& path, std::vector<Columns>& solutions)
{
    if (path.rules().count == nullptr || path.node().open == 0) {
        Path moving = path;
        walkSolutions(moving, solutions);
        return;
    }
    const auto first = std::ssize(solutions);
    NodeBudget budget;
    listBelow(path, budget, [&](const Columns& solution) { solutions.push_back(solution); });
    std::sort(solutions.begin() + first, solutions.end());
}

} // namespace queenscope
