#pragma once

#include "core/search/cursor.h"

namespace queenscope {

/// A call that has not returned yet.
struct Call {
    std::optional<Line> line; // the line that it fills, if it keeps to one
    std::optional<Square> at; // the square that it is at
    std::vector<Square> next; // the first of the squares that it has left
    int left = 0;             // how many those are in all; −1 if that is kept secret
    Verdict verdict = Verdict::None;
};

/// Why a queen is taken back.
enum class BacktrackCause : std::uint8_t { DeadEnd, Failed, Solution, Exhausted, Jumped };

/// Which line of code a snapshot stands at. A step ends with its `Event`. A place comes after the test and
/// the placing, and any revisions, and is itself the call; a backtrack comes after the return. A search for
/// one solution then unwinds.
enum class Phase : std::uint8_t { Event, Testing, Placing, Pruning, Revising, Returning, Unwinding };

/// Everything there is to show about one step, in the coordinates of the search's own frame. Each panel is a
/// function of this.
struct Snapshot {
    Search search;
    Count step = 0;
    Totals seen;
    Count backtracks = 0;
    Event event;
    Phase phase = Phase::Event;

    /// The givens, then the others as they were placed.
    std::vector<Square> queens;
    /// The outermost first. Empty when the search is done.
    std::vector<Call> calls;
    /// The squares that the present call has rejected.
    std::vector<Square> rejected;
    /// Those on which it has placed a queen, and taken her back.
    std::vector<Square> exhausted;
    /// What attacks the square just rejected.
    std::vector<Attack> attacks;
    /// The present call is over, and placed no queen.
    bool deadEnd = false;
    /// At a dead end, or where a line ran out: that line, and one attacker for each of its squares.
    std::optional<Line> closedLine;
    std::vector<Attack> closedBy;
    /// On a backtrack: why, and the line that the returning call worked on.
    BacktrackCause cause = BacktrackCause::Exhausted;
    std::optional<Line> returnedFrom;
    Facts facts;

    /// Given queens, or ones placed by hand, that attack each other. If there are any, no search has started.
    std::vector<Attack> clashes;

    [[nodiscard]] int size() const { return search.problem.size(); }
    [[nodiscard]] Board board() const { return {size(), queens}; }
    /// The last queen that the search has placed, who is the next to be taken back.
    [[nodiscard]] std::optional<Square> lastPlaced() const;
    /// The queen who must move after a dead end. A search that jumps may pass her over.
    [[nodiscard]] std::optional<Square> nextToMove() const;
    /// The queens that attack each other, once that has been noticed.
    [[nodiscard]] std::span<const Attack> clashingPairs() const;
    /// The line that the present call fills.
    [[nodiscard]] std::optional<Line> workingLine() const;
};

Snapshot snapshotOf(const Cursor& cursor);

/// Step 0 of a search, even one whose problem is not sound.
Snapshot snapshotAtStart(const Search& search);

/// The given queens and blocked squares of a snapshot, with nothing of its search.
Snapshot problemAlone(const Snapshot& snapshot);

/// A solution, and its problem, turned or reflected.
Snapshot imageOf(const Snapshot& solution, Transform transform);

/// Its queens and its problem as they lie on the board, whichever lines the search fills. It has no calls.
Snapshot onBoard(const Snapshot& snapshot);

/// Without the strategy's own reading of the board, where that says what it does next.
Snapshot withoutSpoilers(Snapshot snapshot);

// The moments within one step, for following code line by line. Moment 0 is the step's own event.

/// The moments that lead up to the event are −1, −2 and so on, down to this one.
int firstMoment(const Cursor& cursor);
/// The last of those show a strategy's revisions, from this one on.
int firstRevisingMoment(const Cursor& cursor);
/// After a solution that ends the search, each call returns in a moment of its own, up to this one.
int lastUnwindingMoment(const Cursor& cursor);

Snapshot snapshotAt(const Cursor& cursor, int moment);

} // namespace queenscope
