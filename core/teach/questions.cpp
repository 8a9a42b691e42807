#include "core/teach/advice.h"
#include "core/teach/prediction.h"
#include "core/teach/worksheet.h"

namespace queenscope {
namespace {

template <typename Item>
void shuffle(std::vector<Item>& items, Random& random)
{
    for (std::size_t i = items.size(); i > 1; --i)
        std::swap(items[i - 1], items[random.below(i)]);
}

std::vector<Square> movableQueens(const Problem& problem, const Board& solution, Random& random)
{
    std::vector<Square> queens = solution.queens();
    std::erase_if(queens, [&](Square queen) { return problem.isGiven(queen); });
    shuffle(queens, random);
    return queens;
}

Question drawAttacks(const Problem& problem, const Board& solution, Random& random)
{
    std::vector<Square> queens = movableQueens(problem, solution, random);
    queens.resize(std::min<std::size_t>(queens.size() - 1, solution.size() < 6 ? 1 : 2));
    const Board board(solution.size(), withQueens(problem, queens).givens());
    const Collisions taken(board.queens());
    Question::Attacks answer;
    for (int row = 1; row <= solution.size(); ++row) {
        for (const Square square : squaresOf({Axis::Row, row}, problem.vacant({Axis::Row, row}))) {
            if (!board.holds(square) && taken.attacks(square))
                answer.attacked.push_back(square);
        }
    }
    return {problem, board, answer};
}

Question drawMoves(const Problem& problem, Random& random)
{
    constexpr int count = 6;
    std::optional<Cursor> cursor = randomStretch({problem}, count, random);
    Question::Moves answer{snapshotOf(*cursor), {}};
    while (std::ssize(answer.moves) < count && (cursor = afterNextMove(*cursor)))
        answer.moves.push_back(cursor->event());
    return {problem, answer.searched.board(), answer};
}

/// The moves that are looked at, from the start of a search.
constexpr int earlyMoves = 2000;

Question drawStack(const Problem& problem, Random& random)
{
    // One of the stacks of three calls or more, each as likely as the others. Three queens are always free.
    Cursor chosen({problem});
    std::uint64_t good = 0;
    std::optional<Cursor> cursor = chosen;
    for (int move = 0; cursor && move < earlyMoves; ++move, cursor = afterNextMove(*cursor)) {
        const auto calls = static_cast<std::size_t>(cursor->path().depth()) + 1;
        if (cursor->kind() == EventKind::Place && cursor->path().node().verdict != Verdict::Solution &&
            calls >= 3 && calls <= Question::Stack::mostCalls && random.below(++good) == 0)
            chosen = *cursor;
    }
    return {problem, chosen.board(), Question::Stack{snapshotOf(chosen)}};
}

constexpr std::size_t mostTreeNodes = 16;

/// Stops soon after there are too many.
void growTree(const Path& path, int parent, std::vector<Question::Tree::Node>& nodes)
{
    for (const Square queen : path.children(path.depth())) {
        if (nodes.size() > mostTreeNodes)
            return;
        const Path child = path.child(queen);
        nodes.push_back({parent, queen, child.node().verdict == Verdict::Solution});
        growTree(child, static_cast<int>(nodes.size()) - 1, nodes);
    }
}

Question drawTree(const Problem& problem, Random& random)
{
    // One of the subtrees of a good size, each as likely as the others; failing those, the largest.
    constexpr std::size_t enough = 7;
    std::uint64_t good = 0;
    Board start;
    Question::Tree tree;
    std::optional<Cursor> cursor(Cursor({problem}));
    for (int move = 0; cursor && move < earlyMoves; ++move, cursor = afterNextMove(*cursor)) {
        if (cursor->kind() == EventKind::Backtrack)
            continue;
        std::vector<Question::Tree::Node> nodes;
        growTree(cursor->path(), -1, nodes);
        if (nodes.size() <= mostTreeNodes &&
            (nodes.size() >= enough ? random.below(++good) == 0 : nodes.size() > tree.nodes.size())) {
            start = cursor->board();
            tree.nodes = nodes;
        }
    }
    return {problem, start, tree};
}

Question drawCompletion(const Problem& problem, const std::vector<Board>& solutions, Random& random)
{
    const Board& completed = solutions[random.below(solutions.size())];
    std::vector<Square> kept = completed.queens();
    for (const Square queen : movableQueens(problem, completed, random)) {
        std::vector<Square> fewer = kept;
        std::erase(fewer, queen);
        const auto completes = [&](const Board& solution) {
            return std::ranges::includes(solution.queens(), fewer);
        };
        if (std::ssize(fewer) >= problem.size() - 5 && std::ranges::count_if(solutions, completes) == 1)
            kept = fewer;
    }
    return {problem, {problem.size(), kept}, Question::Completion{completed}};
}

Question drawFamily(const Problem& problem, const std::vector<Board>& solutions, Random& random)
{
    constexpr std::size_t count = 6;
    Question::Family answer;
    const Board& own = solutions[random.below(solutions.size())];
    const auto kinshipOf = [&](const Board& board) {
        const auto* found = std::ranges::find(allTransforms, board,
                                              [&](Transform transform) { return image(own, transform); });
        return found == allTransforms.end() ? std::nullopt : std::optional(*found);
    };
    const auto offer = [&](const Board& board) {
        if (board != own && !contains(answer.candidates, board))
            answer.candidates.push_back(board);
    };
    std::vector<Transform> transforms(allTransforms.begin(), allTransforms.end());
    shuffle(transforms, random);
    const std::size_t kin = 2 + random.below(2);
    for (std::size_t i = 0; i < transforms.size() && answer.candidates.size() < kin; ++i)
        offer(image(own, transforms[i]));
    for (int tries = 0; answer.candidates.size() < count; ++tries) {
        std::vector<Square> queens = solutions[random.below(solutions.size())].queens();
        // Where there is no other family, near misses take its place.
        if (tries > 50)
            std::swap(queens[random.below(2)].column, queens[2 + random.below(queens.size() - 2)].column);
        if (tries > 100)
            queens[random.below(queens.size())].column = 1 + random.indexBelow(problem.size());
        if (const Board other(problem.size(), queens); !kinshipOf(other))
            offer(other);
    }
    shuffle(answer.candidates, random);
    for (const Board& candidate : answer.candidates)
        answer.kinship.push_back(kinshipOf(candidate));
    // An image need not fit the problem's given and blocked squares, so they are left out.
    return {Problem(problem.size()), own, answer};
}

} // namespace

Question drawQuestion(Task task, const Problem& problem, const std::vector<Board>& solutions, Random& random)
{
    switch (task) {
    case Task::Attacks: return drawAttacks(problem, solutions[random.below(solutions.size())], random);
    case Task::Moves: return drawMoves(problem, random);
    case Task::Stack: return drawStack(problem, random);
    case Task::Tree: return drawTree(problem, random);
    case Task::Completion: return drawCompletion(problem, solutions, random);
    case Task::Family: break;
    }
    return drawFamily(problem, solutions, random);
}

} // namespace queenscope
