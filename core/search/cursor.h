#pragma once

#include "core/search/path.h"

namespace queenscope {

/// One moment of a search, as a plain value: the path, the last event and the counters.
///
/// It keeps no history. The event before this one follows from the path just as the next one does, so it
/// moves either way, and a copy is a saved search that can be resumed any number of times.
class Cursor {
public:
    /// Steps are 64-bit, so the largest searches cannot be followed past this one.
    static constexpr Count lastStep = tooMany - 1;

    /// Step 0. The problem must be sound.
    explicit Cursor(const Search& search) : m_path(search) {}
    /// Step 0 of the search that a path belongs to.
    explicit Cursor(const Path& path) : m_path(path.root()) {}

    /// These return false, and stay put, at the end and at the start.
    bool forward();
    bool backward();

    /// The square that the next event puts a queen on, if it is a place, in the path's coordinates.
    [[nodiscard]] std::optional<Square> nextChild() const;
    /// Moves past that place, its subtree, which must have these totals, and its backtrack.
    void skipChild(Square child, const Totals& below);

    [[nodiscard]] const Search& search() const { return m_path.search(); }
    [[nodiscard]] const Path& path() const { return m_path; }
    [[nodiscard]] Count step() const { return m_step; }
    [[nodiscard]] EventKind kind() const { return m_kind; }
    /// The last event, in the board's coordinates.
    [[nodiscard]] Event event() const;
    /// The events so far.
    [[nodiscard]] const Totals& seen() const { return m_seen; }
    [[nodiscard]] Count backtracks() const { return m_seen.places - static_cast<Count>(m_path.depth()); }
    /// The last square that the present call has finished with, in the path's coordinates; `{}` if none.
    [[nodiscard]] Square lastTried() const { return m_tried; }
    [[nodiscard]] Board board() const { return {m_path.size(), m_path.onBoard(m_path.queens())}; }

    /// Roughly how much of the search is behind, from 0 to 1, taking siblings to be of equal size.
    [[nodiscard]] double fractionDone() const;

    friend bool operator==(const Cursor& a, const Cursor& b);

private:
    void standAfter(Square choice);
    void standAtEndOfCall();

    Path m_path;
    EventKind m_kind = EventKind::Start;
    Square m_tried;
    Count m_step = 0;
    Totals m_seen;
};

} // namespace queenscope
