#include "core/search/strategies/conflict_sets.h"

#include <list>
#include <map>
#include <mutex>

namespace queenscope {
namespace {

/// A search of this many nodes takes some tens of microseconds, and is done again each time.
constexpr Count quickNodes = 2'000;

struct Blame {
    Mask rows = 0;
    /// What it took to find.
    Count nodes = 1;
};

/// The checkpoints of backjumping: the costliest conflict sets of the last few problems, for all threads.
/// They are a function of the board, so to lose one only costs time.
class BlameCache {
public:
    static BlameCache& shared()
    {
        static BlameCache cache;
        return cache;
    }

    std::optional<Blame> find(const Problem& problem, const std::string& queens)
    {
        const std::scoped_lock lock(m_mutex);
        const Known& known = knownOf(problem);
        const auto found = known.find(queens);
        return found == known.end() ? std::nullopt : std::optional(found->second);
    }

    void add(const Problem& problem, const std::string& queens, Blame blame)
    {
        const std::scoped_lock lock(m_mutex);
        Known& known = knownOf(problem);
        known[queens] = blame;
        if (known.size() <= mostPerProblem)
            return;
        for (Count least = 2 * quickNodes; known.size() > mostPerProblem / 2; least *= 2)
            std::erase_if(known, [least](const auto& entry) { return entry.second.nodes < least; });
    }

private:
    using Known = std::map<std::string, Blame>;
    /// About 2 MB.
    static constexpr std::size_t mostPerProblem = 16'000;
    static constexpr std::size_t mostProblems = 4;

    Known& knownOf(const Problem& problem)
    {
        const auto found = std::ranges::find(m_problems, problem, &std::pair<Problem, Known>::first);
        if (found == m_problems.end())
            m_problems.emplace_front(problem, Known());
        else
            m_problems.splice(m_problems.begin(), m_problems, found);
        if (m_problems.size() > mostProblems)
            m_problems.pop_back();
        return m_problems.front().second;
    }

    std::mutex m_mutex;
    std::list<std::pair<Problem, Known>> m_problems;
};

class BlameSearch {
public:
    BlameSearch(const Path& path, int depth) : m_problem(path.problem()), m_emptyRows(firstBits(path.size()))
    {
        for (const Square given : m_problem.givens())
            push(given);
        for (int each = 1; each <= depth; ++each)
            push(path.queen(each));
    }

    void push(Square queen)
    {
        m_queens[m_count++] = queen;
        m_emptyRows &= ~bitAt(queen.row);
    }

    /// Takes the attacked squares out of `squares`, and returns who is to blame for them.
    Mask reject(int row, Mask& squares) const
    {
        Mask blamed = 0;
        for (const Square queen : std::span(m_queens).first(m_count)) {
            const Mask attacked = squares & attackedIn(row, queen);
            blamed |= attacked != 0 ? bitAt(queen.row) : 0;
            squares &= ~attacked;
        }
        return blamed;
    }

    Blame remembered()
    {
        m_nodesLeft = quickNodes;
        if (const auto blame = quickly())
            return *blame;
        std::string key;
        for (const Square queen : std::span(m_queens).first(m_count))
            key += static_cast<char>(queen.column);
        if (const auto blame = BlameCache::shared().find(m_problem, key))
            return *blame;
        const Blame blame = search([this] { return std::optional(remembered()); }).value();
        BlameCache::shared().add(m_problem, key, blame);
        return blame;
    }

private:
    std::optional<Blame> quickly()
    {
        if (m_nodesLeft == 0)
            return std::nullopt;
        --m_nodesLeft;
        return search([this] { return quickly(); });
    }

    /// One call of backjumping. Nothing if `below` gives nothing.
    template <typename Below>
    std::optional<Blame> search(Below below)
    {
        if (m_emptyRows == 0)
            return Blame{everyQueen};
        const int row = firstPosition(m_emptyRows);
        Mask open = m_problem.vacant({Axis::Row, row});
        Blame blame{reject(row, open)};
        for (; open != 0; open = withoutFirst(open)) {
            push({row, firstPosition(open)});
            const std::optional<Blame> child = below();
            --m_count;
            m_emptyRows |= bitAt(row);
            if (!child)
                return std::nullopt;
            blame.nodes += child->nodes;
            if (child->rows == everyQueen || !hasBit(child->rows, row))
                return Blame{child->rows, blame.nodes};
            blame.rows |= child->rows & ~bitAt(row);
        }
        return blame;
    }

    const Problem& m_problem;
    std::array<Square, maxSize> m_queens{};
    std::size_t m_count = 0;
    Mask m_emptyRows;
    Count m_nodesLeft = 0;
};

} // namespace

Mask blameForRejects(const Path& path, int depth, Mask squares)
{
    return BlameSearch(path, depth).reject(path.node(depth).line.index, squares);
}

Mask blameBelow(const Path& path, int depth, Square child)
{
    BlameSearch search(path, depth);
    search.push(child);
    return search.remembered().rows;
}

} // namespace queenscope
