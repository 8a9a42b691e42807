#include "app/base/player/history.h"

#include "core/seek/exact_size.h"

namespace queenscope {

void History::remember(std::deque<Entry>& entries, Entry entry)
{
    constexpr std::size_t most = 500;
    constexpr std::size_t withTotals = 3; // each can hold megabytes
    entries.push_back(std::move(entry));
    if (auto* older = entries.size() > withTotals
                          ? std::get_if<Bookmark>(&entries[entries.size() - 1 - withTotals])
                          : nullptr)
        older->counted = {};
    if (entries.size() > most)
        entries.pop_front();
}

void History::record(std::function<void()> swap)
{
    remember(m_undo, std::move(swap));
    m_redo.clear();
    emit changed();
}

void History::setSearch(const Search& search)
{

    if (search != m_player.search())
        open({search, std::nullopt});
}

void History::open(const Bookmark& bookmark)
{
    if (bookmark.search != m_player.search()) {
        remember(m_undo, m_player.bookmark());
        m_redo.clear();
    }
    m_player.open(bookmark);
    emit changed();
}

void History::clear()
{
    m_undo.clear();
    m_redo.clear();
    emit changed();
}

void History::watchFinding(const Board& solution)
{
    Search search = m_player.search();
    auto goal = Goal::finding(image(solution, search.frame()), Path(search.inOwnFrame()));
    // A blind search of a large board finds nothing within 2⁶⁴ steps.
    if (const auto steps = stepsByFormula(search); !goal || (steps && steps->toCount() == tooMany)) {
        search.strategy = Strategy::Backtracking;
        goal = Goal::finding(image(solution, search.frame()), Path(search.inOwnFrame()));
    }
    if (goal) {
        setSearch(search);
        m_player.goTo(*goal);
    }
}

void History::setProblem(const Problem& problem)
{
    setSearch({problem, m_player.search().strategy, m_player.search().order, m_player.search().by});
}

void History::edit(Square square, SquareEdit change)
{
    Problem problem = m_player.search().problem;
    if (change == SquareEdit::Give && !problem.isGiven(square))
        problem.give(square);
    else if (change == SquareEdit::Block && !problem.isBlocked(square))
        problem.block(square);
    else
        problem.vacate(square);
    setProblem(problem);
}

void History::travel(std::deque<Entry>& from, std::deque<Entry>& to)
{
    if (from.empty())
        return;
    Entry entry = std::move(from.back());
    from.pop_back();
    if (const auto* bookmark = std::get_if<Bookmark>(&entry)) {
        remember(to, m_player.bookmark());
        m_player.open(*bookmark);
    } else {
        std::get<std::function<void()>>(entry)();
        remember(to, std::move(entry));
    }
    emit changed();
}

} // namespace queenscope
