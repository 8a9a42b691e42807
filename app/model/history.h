#pragma once

#include "app/model/player.h"

#include <deque>

namespace queenscope {

/// The one way to change the problem, strategy or order. Undo brings back the place in the search as well.
class History : public QObject {
    Q_OBJECT

public:
    explicit History(Player& player) : m_player(player) {}

    void setSearch(const Search& search);
    /// Goes to where a solution is found: by backtracking, if the present strategy never finds it.
    void watchFinding(const Board& solution);
    void setProblem(const Problem& problem);
    /// Puts a given queen on a square, or takes her off.
    void toggleGiven(Square square);
    void toggleBlocked(Square square);
    void vacate(Square square);
    void clearSquares();

    [[nodiscard]] bool canUndo() const { return !m_undo.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_redo.empty(); }
    void undo() { travel(m_undo, m_redo); }
    void redo() { travel(m_redo, m_undo); }

signals:
    void changed();

private:
    void remember(std::deque<Bookmark>& bookmarks) const;
    void edit(Square square, void (Problem::*change)(Square));
    void travel(std::deque<Bookmark>& from, std::deque<Bookmark>& to);

    Player& m_player;
    std::deque<Bookmark> m_undo;
    std::deque<Bookmark> m_redo;
};

} // namespace queenscope
