// The three searches that fill the board blindly and test it only when it is full.

#include "core/search/checks.h"
#include "core/search/strategies/strategies.h"

namespace queenscope {
namespace {

Node testFullBoard(const Path& path)
{
    return Node::concluding(path.isPeaceful() ? Verdict::Solution : Verdict::Conflict);
}

Facts explainFullBoard(const Path& path, Square /*lastTried*/)
{
    if (path.queensLeft() > 0)
        return ConflictFacts{};
    return ConflictFacts{true, conflicts(path.onBoard(path.queens()))};
}

Square lastPlaced(const Path& path)
{
    return path.depth() == 0 ? Square{1, 0} : path.queen(path.depth());
}

Mask vacantAfter(const Path& path, Square last, int row)
{
    return path.problem().vacant({Axis::Row, row}) & ~firstBits(row == last.row ? last.column : 0);
}

Node expandAnySquares(const Path& path)
{
    if (path.queensLeft() == 0)
        return testFullBoard(path);
    const Square last = lastPlaced(path);
    int reserved = path.queensLeft() - 1; // the final squares, kept for the other queens
    for (int row = path.size(); row >= last.row; --row) {
        const Mask squares = vacantAfter(path, last, row);
        if (const int count = bitCount(squares); count <= reserved) {
            reserved -= count;
        } else {
            Node node = Node::placing({Axis::Row, last.row}, vacantAfter(path, last, last.row));
            node.runsTo = {row, nthPosition(squares, count - 1 - reserved)};
            return node;
        }
    }
    return {};
}

/// With `spare` more squares than queens, depth d has C(spare + d, d) nodes.
std::optional<Formula> sizeAnySquares(const Path& path)
{
    const Square last = lastPlaced(path);
    int spare = -path.queensLeft();
    for (int row = last.row; row <= path.size(); ++row)
        spare += bitCount(vacantAfter(path, last, row));

    Formula formula{{1}, (path.emptyLines(Axis::Row) & firstBits(last.row - 1)) == 0};
    for (int depth = 1; depth <= path.queensLeft(); ++depth) {
        Natural nodes = formula.profile.back() * static_cast<std::uint32_t>(std::max(0, spare + depth));
        nodes.divideBy(static_cast<std::uint32_t>(depth));
        formula.profile.push_back(nodes);
    }
    return formula;
}

Node expandOnePerRow(const Path& path)
{
    if (path.queensLeft() == 0)
        return testFullBoard(path);
    const Line row = path.firstEmptyRow();
    return Node::placing(row, path.problem().vacant(row));
}

std::vector<Mask> vacantInEmptyRows(const Path& path)
{
    std::vector<Mask> rows;
    for (Mask rest = path.emptyLines(Axis::Row); rest != 0; rest = withoutFirst(rest))
        rows.push_back(path.problem().vacant({Axis::Row, firstPosition(rest)}));
    return rows;
}

std::optional<Formula> sizeOnePerRow(const Path& path)
{
    Formula formula{{1}};
    for (const Mask vacant : vacantInEmptyRows(path))
        formula.profile.push_back(formula.profile.back() * static_cast<std::uint32_t>(bitCount(vacant)));
    return formula;
}

Node expandPermutations(const Path& path)
{
    if (path.queensLeft() == 0)
        return testFullBoard(path);
    const Line row = path.firstEmptyRow();
    return Node::placing(row, path.problem().vacant(row) & path.emptyLines(Axis::Column));
}

/// Columns with no blocked square are interchangeable, so it is enough to count the ways to have used each
/// subset of the others. With none of those, this is the falling factorial.
std::optional<Formula> sizePermutations(const Path& path)
{
    constexpr int mostSpecial = 12;
    const std::vector<Mask> rows = vacantInEmptyRows(path);
    Mask special = 0;
    for (const Mask vacant : rows)
        special |= path.emptyLines(Axis::Column) & ~vacant;
    const int specialCount = bitCount(special);
    if (specialCount > mostSpecial)
        return std::nullopt;

    Formula formula{{1}};
    std::vector<Natural> ways(std::size_t{1} << specialCount);
    ways[0] = 1;
    int plainAndUsed = path.queensLeft() - specialCount;
    for (const Mask vacant : rows) {
        Natural nodes;
        // Downwards, so that each subset still finds the last row's numbers in the smaller ones.
        for (Mask used = ways.size(); used-- > 0;) {
            ways[used] *= static_cast<std::uint32_t>(std::max(0, plainAndUsed + bitCount(used)));
            for (Mask rest = used; rest != 0; rest = withoutFirst(rest)) {
                if (const int i = firstPosition(rest); hasBit(vacant, nthPosition(special, i - 1)))
                    ways[used] += ways[used ^ bitAt(i)];
            }
            nodes += ways[used];
        }
        formula.profile.push_back(nodes);
        --plainAndUsed;
    }
    return formula;
}

constexpr Rules testingFullBoards(std::string_view name, Node (*expand)(const Path&),
                                  std::optional<Formula> (*formula)(const Path&), bool mirrors)
{
    return {.name = name,
            .idea = Idea::TestFullBoards,
            .expand = expand,
            .explain = explainFullBoard,
            .checks = checksOfFullBoard,
            .formula = formula,
            .findsInDictionaryOrder = true,
            .triesBlindly = true,
            .mirrors = mirrors};
}

} // namespace

constexpr Rules anySquaresRules = testingFullBoards("any-squares", expandAnySquares, sizeAnySquares, false);
constexpr Rules onePerRowRules = testingFullBoards("one-per-row", expandOnePerRow, sizeOnePerRow, true);
constexpr Rules permutationsRules =
    testingFullBoards("permutations", expandPermutations, sizePermutations, true);

} // namespace queenscope
