#include "core/teach/worksheet.h"

#include "core/base/input_error.h"
#include "core/base/random.h"
#include "core/teach/advice.h"
#include "core/teach/mistakes.h"
#include "core/teach/prediction.h"

#include <algorithm>

namespace queenscope {
namespace {

template <typename Item>
void shuffle(std::vector<Item>& items, Random& random)
{
    for (std::size_t i = items.size(); i > 1; --i)
        std::swap(items[i - 1], items[random.below(i)]);
}

/// One exercise should not give away another. This leaves out the boards that would, if any others remain.
template <typename Telling>
std::vector<Board> unlessAll(const std::vector<Board>& boards, Telling telling)
{
    std::vector<Board> others = boards;
    std::erase_if(others, telling);
    return others.empty() ? boards : others;
}

std::vector<Square> movableQueens(const Problem& problem, const Board& solution, Random& random)
{
    std::vector<Square> queens = solution.queens();
    std::erase_if(queens, [&](Square queen) { return problem.isGiven(queen); });
    shuffle(queens, random);
    return queens;
}

void addAttacks(Worksheet& sheet, const Board& solution, Random& random)
{
    std::vector<Square> queens = movableQueens(sheet.problem, solution, random);
    queens.resize(std::min<std::size_t>(queens.size() - 1, solution.size() < 6 ? 1 : 2));
    sheet.attackers = {solution.size(), withQueens(sheet.problem, queens).givens()};
    const Collisions taken(sheet.attackers.queens());
    for (int row = 1; row <= solution.size(); ++row) {
        for (const Square square : squaresOf({Axis::Row, row}, sheet.problem.vacant({Axis::Row, row}))) {
            if (!sheet.attackers.holds(square) && taken.attacks(square))
                sheet.attacked.push_back(square);
        }
    }
}

void addMoves(Worksheet& sheet, Random& random)
{
    constexpr int count = 6;
    std::optional<Cursor> cursor = randomStretch({sheet.problem}, count, random);
    sheet.searched = snapshotOf(*cursor);
    while (std::ssize(sheet.moves) < count && (cursor = afterNextMove(*cursor)))
        sheet.moves.push_back(cursor->event());
}

constexpr std::size_t mostTreeNodes = 16;

/// Stops soon after there are too many.
void growTree(const Path& path, int parent, std::vector<Worksheet::TreeNode>& nodes)
{
    for (const Square queen : path.children(path.depth())) {
        if (nodes.size() > mostTreeNodes)
            return;
        const Path child = path.child(queen);
        nodes.push_back({parent, queen, child.node().verdict == Verdict::Solution});
        growTree(child, static_cast<int>(nodes.size()) - 1, nodes);
    }
}

void addTree(Worksheet& sheet, Random& random)
{
    // One of the subtrees of a good size, each as likely as the others; failing those, the largest.
    constexpr std::size_t enough = 7;
    std::uint64_t good = 0;
    std::optional<Cursor> cursor(Cursor({sheet.problem}));
    for (int move = 0; cursor && move < 2000; ++move, cursor = afterNextMove(*cursor)) {
        if (cursor->kind() == EventKind::Backtrack)
            continue;
        std::vector<Worksheet::TreeNode> nodes;
        growTree(cursor->path(), -1, nodes);
        if (nodes.size() <= mostTreeNodes &&
            (nodes.size() >= enough ? random.below(++good) == 0 : nodes.size() > sheet.tree.size())) {
            sheet.treeStart = cursor->board();
            sheet.tree = nodes;
        }
    }
}

void addCompletion(Worksheet& sheet, const std::vector<Board>& solutions, Random& random)
{
    const auto fresh = unlessAll(solutions, [&](const Board& board) {
        return std::ranges::includes(board.queens(), sheet.treeStart.queens());
    });
    sheet.completed = fresh[random.below(fresh.size())];
    std::vector<Square> kept = sheet.completed.queens();
    for (const Square queen : movableQueens(sheet.problem, sheet.completed, random)) {
        std::vector<Square> fewer = kept;
        std::erase(fewer, queen);
        const auto completes = [&](const Board& solution) {
            return std::ranges::includes(solution.queens(), fewer);
        };
        if (std::ssize(fewer) >= sheet.problem.size() - 5 && std::ranges::count_if(solutions, completes) == 1)
            kept = fewer;
    }
    sheet.incomplete = {sheet.problem.size(), kept};
}

void addFamily(Worksheet& sheet, const std::vector<Board>& solutions, Random& random)
{
    constexpr std::size_t count = 6;
    sheet.familyOf = solutions[random.below(solutions.size())];
    const auto kinshipOf = [&](const Board& board) {
        const auto* found = std::ranges::find(
            allTransforms, board, [&](Transform transform) { return image(sheet.familyOf, transform); });
        return found == allTransforms.end() ? std::nullopt : std::optional(*found);
    };
    const auto offer = [&](const Board& board) {
        if (board != sheet.familyOf && std::ranges::find(sheet.candidates, board) == sheet.candidates.end())
            sheet.candidates.push_back(board);
    };
    std::vector<Transform> transforms(allTransforms.begin(), allTransforms.end());
    shuffle(transforms, random);
    const std::size_t kin = 2 + random.below(2);
    for (std::size_t i = 0; i < transforms.size() && sheet.candidates.size() < kin; ++i)
        offer(image(sheet.familyOf, transforms[i]));
    for (int tries = 0; sheet.candidates.size() < count; ++tries) {
        std::vector<Square> queens = solutions[random.below(solutions.size())].queens();
        // Where there is no other family, near misses take its place.
        if (tries > 50)
            std::swap(queens[random.below(2)].column, queens[2 + random.below(queens.size() - 2)].column);
        if (tries > 100)
            queens[random.below(queens.size())].column = 1 + random.indexBelow(sheet.problem.size());
        if (const Board other(sheet.problem.size(), queens); !kinshipOf(other))
            offer(other);
    }
    shuffle(sheet.candidates, random);
    for (const Board& candidate : sheet.candidates)
        sheet.kinship.push_back(kinshipOf(candidate));
}

} // namespace

void requireWorksheetSize(const Problem& problem)
{
    if (problem.size() < Worksheet::smallest || problem.size() > Worksheet::largest)
        throw InputError(Fault::WorksheetSize, problem.size());
    if (problem.size() - std::ssize(problem.givens()) < 3)
        throw InputError(Fault::TooFewFreeQueens);
}

Worksheet makeWorksheet(const Problem& problem, std::uint64_t seed)
{
    requireWorksheetSize(problem);
    const int size = problem.size();
    std::vector<Board> solutions;
    for (const BoardKey key : solutionKeys(size)) {
        if (const Board board = boardOf(key, size); problem.admits(board))
            solutions.push_back(board);
    }
    if (solutions.empty())
        throw InputError(Fault::Unsolvable);

    Random random(seed);
    Worksheet sheet;
    sheet.problem = problem;
    sheet.seed = seed;
    addAttacks(sheet, solutions[random.below(solutions.size())], random);
    addMoves(sheet, random);
    addTree(sheet, random);
    addCompletion(sheet, solutions, random);
    const Board first = firstOfFamily(sheet.completed, TransformSet::all());
    const auto others = unlessAll(solutions, [&](const Board& board) { return board == sheet.completed; });
    addFamily(
        sheet,
        unlessAll(others,
                  [&](const Board& board) { return firstOfFamily(board, TransformSet::all()) == first; }),
        random);
    return sheet;
}

} // namespace queenscope
