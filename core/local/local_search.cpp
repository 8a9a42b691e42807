#include "core/local/local_search.h"

#include "core/board/collisions.h"

namespace queenscope {

std::vector<int> columnsByRow(const Board& board)
{
    std::vector<int> columns;
    for (const Square queen : board.queens()) {
        if (queen.row != std::ssize(columns) + 1)
            return {};
        columns.push_back(queen.column);
    }
    return std::ssize(columns) == board.size() ? columns : std::vector<int>();
}

bool hasRoomForAll(const Problem& problem)
{
    const Mask given = Collisions(problem.givens()).taken(Axis::Row);
    for (int row = 1; row <= problem.size(); ++row) {
        if (!hasBit(given, row) && problem.vacant({Axis::Row, row}) == 0)
            return false;
    }
    return problem.isSound();
}

LocalSearch::LocalSearch(LocalTask task) : m_task(std::move(task)), m_random(m_task.seed)
{
    if (m_task.problem && m_task.problem->isPlain())
        m_task.problem.reset();
    if (m_task.problem)
        m_givenRows = Collisions(m_task.problem->givens()).taken(Axis::Row);
    makeStart();
    if (m_task.method == LocalMethod::MinConflicts) {
        m_attacked = m_board.attackedRows();
        std::erase_if(m_attacked, [this](int row) { return isGiven(row); });
    }
}

std::vector<int> LocalSearch::blockedIn(int row) const
{
    std::vector<int> columns;
    for (Mask rest = m_task.problem ? firstBits(m_task.size) & ~m_task.problem->vacant({Axis::Row, row}) : 0;
         rest != 0; rest = withoutFirst(rest))
        columns.push_back(firstPosition(rest));
    return columns;
}

Square LocalSearch::randomSquare(int row)
{
    if (!m_task.problem)
        return {row, 1 + m_random.indexBelow(m_task.size)};
    const Mask vacant = m_task.problem->vacant({Axis::Row, row});
    return {row, nthPosition(vacant, m_random.indexBelow(bitCount(vacant)))};
}

/// Of an empty row, with ties at random.
Square LocalSearch::leastAttacked(int row)
{
    return m_board.scan(row, blockedIn(row), [&](const RowAttacks& attacks) {
        const Fewest fewest = fewestAttacks(attacks);
        return Square{row, 1 + nthWithAttacks(attacks, fewest.attacks, m_random.indexBelow(fewest.ties))};
    });
}

void LocalSearch::makeStart()
{
    const bool isGreedy = m_task.method == LocalMethod::MinConflicts;
    if (isGreedy && m_task.start.empty() && !m_task.problem) {
        m_board = Placement::greedy(m_task.size, m_random);
        return;
    }
    m_board = Placement(m_task.size);
    for (const Square given : m_task.problem ? m_task.problem->givens() : std::vector<Square>())
        m_board.put(given);
    for (int row = 1; row <= m_task.size; ++row) {
        if (!isGiven(row))
            m_board.put(!m_task.start.empty() ? Square{row, m_task.start[row - 1]}
                        : isGreedy            ? leastAttacked(row)
                                              : randomSquare(row));
    }
}

std::optional<LocalMove> LocalSearch::step()
{
    if (m_board.cost() == 0) {
        m_ending = LocalEnding::Solved;
        return std::nullopt;
    }
    const auto move = m_task.method == LocalMethod::HillClimbing   ? climb()
                      : m_task.method == LocalMethod::MinConflicts ? repair()
                                                                   : anneal();
    m_moves += move ? 1 : 0;
    return move;
}

LocalMove LocalSearch::make(Square to)
{
    const Square from = m_board.queen(to.row);
    m_board.move(to);
    return {from, to, m_board.cost()};
}

std::optional<LocalMove> LocalSearch::climb()
{
    std::optional<Square> best;
    int least = m_board.cost() + 1;
    int ties = 0;
    for (int row = 1; row <= m_task.size; ++row) {
        if (isGiven(row))
            continue;
        const Square queen = m_board.queen(row);
        std::vector<int> closed = blockedIn(row);
        closed.push_back(queen.column);
        m_board.lift(row);
        best = m_board.scan(row, closed, [&](const RowAttacks& attacks) -> std::optional<Square> {
            const Fewest fewest = fewestAttacks(attacks);
            const int cost = m_board.cost() + fewest.attacks;
            if (fewest.attacks == mostAttacks || cost > least)
                return best;
            // Each of the equal moves so far has had the same chance to be the one that is kept.
            ties = (cost == std::exchange(least, cost) ? ties : 0) + fewest.ties;
            const int pick = m_random.indexBelow(ties);
            return pick < fewest.ties ? Square{row, 1 + nthWithAttacks(attacks, fewest.attacks, pick)} : best;
        });
        m_board.put(queen);
    }
    if (least > m_board.cost() || (least == m_board.cost() && m_sidewaysMade == m_task.sideways)) {
        m_ending = least > m_board.cost() ? LocalEnding::LocalMinimum : LocalEnding::Plateau;
        return std::nullopt;
    }
    m_sidewaysMade = least == m_board.cost() ? m_sidewaysMade + 1 : 0;
    return make(best.value());
}

std::optional<LocalMove> LocalSearch::repair()
{
    // A small board that is not mended in a hundred moves for each queen is going round in circles.
    if (m_moves == 100 * std::min(m_task.size, 100))
        return std::nullopt;
    const int row = m_attacked[m_random.below(m_attacked.size())];
    const Square from = m_board.queen(row);
    m_board.lift(row);
    const Square to = leastAttacked(row);
    m_board.put(to);
    if (to != from && m_board.attacksOn(to) > 0)
        std::ranges::copy(m_board.rowsInLine(to), std::back_inserter(m_attacked));
    std::ranges::sort(m_attacked);
    m_attacked.erase(std::unique(m_attacked.begin(), m_attacked.end()), m_attacked.end());
    std::erase_if(m_attacked,
                  [this](int each) { return isGiven(each) || m_board.attacksOn(m_board.queen(each)) == 0; });
    return LocalMove{from, to, m_board.cost()};
}

// It keeps the chance e^(−1/T) and not T, since multiplying gives the same result on every platform, and
// `exp` need not.
std::optional<LocalMove> LocalSearch::anneal()
{
    const int mostMoves = 100 * m_task.size * m_task.size;
    if (m_moves == mostMoves)
        return std::nullopt;
    int row = 1 + m_random.indexBelow(m_task.size);
    while (isGiven(row))
        row = 1 + m_random.indexBelow(m_task.size);
    const Square from = m_board.queen(row);
    Square to = randomSquare(row);
    while (to == from && (!m_task.problem || bitCount(m_task.problem->vacant({Axis::Row, row})) > 1))
        to = randomSquare(row);

    constexpr std::uint64_t certain = std::uint64_t{1} << 40;
    auto odds = static_cast<double>(certain);
    for (int worse = m_board.costAfterMoving(to) - m_board.cost(); worse > 0; --worse)
        odds *= m_chance;
    LocalMove move = static_cast<double>(m_random.below(certain)) < odds
                         ? make(to)
                         : LocalMove{from, to, m_board.cost(), false};
    move.chance = static_cast<float>(m_chance);
    // By the end it has fallen by a factor of e¹².
    m_chance *= 1 - 12.0 / mostMoves;
    return move;
}

LocalTask restarted(LocalTask task)
{
    ++task.seed;
    task.start.clear();
    return task;
}

void finish(LocalSearch& search, const Progress& progress)
{
    for (int moves = 0; search.step(); ++moves) {
        if (moves % 16 == 0)
            reportProgress(progress, 0, 0);
    }
}

void Trials::add(LocalTask task, Count restarts, const Progress& progress)
{
    // Mixed, since neighbouring seeds would otherwise share all but one of their runs.
    task.seed = Random(Random(task.seed).below(tooMany) + runs).below(tooMany);
    Count moves = 0;
    bool isSolved = false;
    for (Count attempt = 0; attempt <= restarts && !isSolved; ++attempt) {
        reportProgress(progress, 0, 0);
        LocalSearch search(task);
        finish(search, progress);
        moves += static_cast<Count>(search.moves());
        isSolved = search.ending() == LocalEnding::Solved;
        task = restarted(task);
    }
    ++runs;
    solved += isSolved ? 1 : 0;
    (isSolved ? movesWhenSolved : movesWhenStuck) += moves;
}

} // namespace queenscope
