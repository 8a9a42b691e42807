#include "app/model/history.h"

#include "core/seek/census.h"

namespace queenscope {

void History::remember(std::deque<Bookmark>& bookmarks) const
{
    constexpr std::size_t most = 500;
    constexpr std::size_t withTotals = 3; // each can hold megabytes
    bookmarks.push_back(m_player.bookmark());
    if (bookmarks.size() > withTotals)
        bookmarks[bookmarks.size() - 1 - withTotals].counted = {};
    if (bookmarks.size() > most)
        bookmarks.pop_front();
}

void History::setSearch(const Search& search)
{

    if (search == m_player.search())
        return;
    remember(m_undo);

    m_redo.clear();
    m_player.open({search, std::nullopt});
    emit changed();
}

void History::watchFinding(const Board& solution)
{
    Search search = m_player.search();
    auto goal = Goal::finding(solution, Path(search));
    // A blind search of a large board finds nothing within 2⁶⁴ steps.
    if (const auto steps = stepsByFormula(search); !goal || (steps && steps->toCount() == tooMany)) {
        search.strategy = Strategy::Backtracking;
        goal = Goal::finding(solution, Path(search));
    }
    if (goal) {
        setSearch(search);
        m_player.goTo(*goal);
    }
}

void History::setProblem(const Problem& problem)
{
    setSearch({problem, m_player.search().strategy, m_player.search().order});
}

void History::edit(Square square, void (Problem::*change)(Square))
{
    Problem problem = m_player.search().problem;
    (problem.*change)(square);
    setProblem(problem);
}

void History::toggleGiven(Square square)
{
    edit(square, m_player.search().problem.isGiven(square) ? &Problem::vacate : &Problem::give);
}

void History::toggleBlocked(Square square)
{
    edit(square, m_player.search().problem.isBlocked(square) ? &Problem::vacate : &Problem::block);
}

void History::vacate(Square square)
{
    edit(square, &Problem::vacate);
}

void History::clearSquares()
{
    setProblem(Problem(m_player.search().problem.size()));
}

void History::travel(std::deque<Bookmark>& from, std::deque<Bookmark>& to)
{
    if (from.empty())
        return;
    remember(to);
    const Bookmark bookmark = std::move(from.back());
    from.pop_back();
    m_player.open(bookmark);
    emit changed();
}

} // namespace queenscope
