#pragma once

#include "core/base/lists.h"
#include "core/follow/survey.h"

#include <string_view>

namespace queenscope {

enum class BugKind : std::uint8_t { UnsafeQueen, MissedSquare, LeftStanding, Crash, Endless };

constexpr std::string_view name(BugKind kind)
{
    return pick(kind, "unsafe-queen", "missed-square", "left-standing", "crash", "endless");
}

/// The first mistake of a program.
struct Bug {
    BugKind kind = BugKind::Crash;
    int step = 0;
    int call = 0;
    /// The board of that call.
    std::vector<Square> queens = {};
    /// The square that was missed, or the queen who was left standing.
    std::optional<Square> square = std::nullopt;
    /// A solution that was lost with a missed square.
    std::optional<Board> lost = std::nullopt;
    /// The helper's answer that led to it.
    std::optional<Decision> decision = std::nullopt;
    /// An unsafe board is reported, and not gone on from.
    bool isReport = false;
};

/// A recording, judged by what must hold of any search, and not by whether it equals ours.
struct Review {
    RunSurvey survey;
    /// Its boards cannot be seen, and it neither crashes nor runs for ever.
    bool isBlind = false;
    std::optional<Bug> bug;
    /// How many different solutions it reaches.
    int solutions = 0;
    /// A limit ended the run or the search for lost solutions, or it `isCutShort`.
    bool isPartial = false;
    /// It is a log that ends in the middle of the search.
    bool isCutShort = false;
    /// Its `bug` is none if queens also move as knights: it passes over exactly the squares that they would
    /// attack.
    bool avoidsKnightsMoves = false;

    // Ways of leaving solutions out that are no mistake.
    bool stopsEarly = false;
    bool usesSymmetry = false;
    std::vector<Square> givens;
    /// It never tries these, and loses no solution but those that have them. Whether they are blocked, only
    /// its task can tell.
    std::vector<Square> avoided;

    /// Its totals can be held against the true ones.
    [[nodiscard]] bool isOfPlainBoard() const { return givens.empty() && avoided.empty(); }
};

Review reviewRun(const Recording& recording, const Claims& claims);

// Which answer of a helper, such as `safe(1, 1)`, lay behind a move. Where that is in doubt, there is none.

/// The one by which a call's board was taken to be safe: just before the call, or first thing in it.
std::optional<Decision> decisionToGoOn(const Recording& recording, int call);

/// Whether a call was let through by a helper, which it then asks about every square of a line, in vain. So
/// it does not test its own board on entry.
bool asksToGoOn(const Recording& recording, int call);

/// The one by which a call passed a square over, or returned before trying any.
std::optional<Decision> decisionAgainst(const Recording& recording, int call, Square square);

} // namespace queenscope
