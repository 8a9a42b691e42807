#pragma once

#include "app/base/player/player.h"

namespace queenscope {

enum class SquareEdit : std::uint8_t { Give, Block, Vacate };

/// The window's one undo stack, and the one way to change the problem, strategy or order. Undoing such a
/// change brings back the place in the search as well.
class History : public QObject {
    Q_OBJECT

public:
    explicit History(Player& player) : m_player(player) {}

    void setSearch(const Search& search);
    /// Goes to a saved place. Undo comes back from it if it is in another search.
    void open(const Bookmark& bookmark);
    /// Goes to where a solution is found: by backtracking, if the present strategy never finds it.
    void watchFinding(const Board& solution);
    void setProblem(const Problem& problem);
    /// Giving a given square, or blocking a blocked one, vacates it.
    void edit(Square square, SquareEdit change);

    /// Records some other change. `swap` exchanges the state from before it with the present one, so it
    /// undoes and redoes in turn.
    void record(std::function<void()> swap);

    [[nodiscard]] bool canUndo() const { return !m_undo.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_redo.empty(); }
    void clear();
    void undo() { travel(m_undo, m_redo); }
    void redo() { travel(m_redo, m_undo); }

signals:
    void changed();

private:
    using Entry = std::variant<Bookmark, std::function<void()>>;

    static void remember(std::deque<Entry>& entries, Entry entry);
    void travel(std::deque<Entry>& from, std::deque<Entry>& to);

    Player& m_player;
    std::deque<Entry> m_undo;
    std::deque<Entry> m_redo;
};

} // namespace queenscope
