#pragma once

#include "core/base/count.h"
#include "core/follow/recording.h"

#include <set>

namespace queenscope {

/// What a program's output says of its solutions.
struct Claims {
    /// How many it prints or counts.
    std::optional<Count> solutions;
    /// Those that it prints, right or wrong.
    std::set<Board> boards;
    std::vector<Count> totals;
    /// Whether every board that it prints is a solution, if it prints any.
    std::optional<bool> printsOnlySolutions;
    /// There are more solutions than it prints or counts.
    bool fallsShort = false;
    /// It prints every solution or their number, and nothing that is wrong.
    bool isComplete = false;
    /// Its last line has the number of solutions, in whatever words, and too few numbers for a board.
    bool mayBeRight = false;
    /// Its source speaks of squares that are ruled out.
    bool mayBlockSquares = false;
};

/// What each board of a recording is, and the habits of the program that the whole run shows. No one call can
/// be judged without them: going on below an attacked queen is right in a program that tests only full
/// boards.
struct RunSurvey {
    struct Node {
        std::uint8_t queens = 0;
        bool atPeace = true;
        bool hasBranches = false;
        /// The program seems to take the board for a solution.
        bool isReported = false;
    };

    /// One for each call. Only those of owners are filled in.
    std::vector<Node> nodes;
    /// The calls that reach a solution, in order.
    std::vector<int> solutions;
    bool testsFullBoards = false;
    /// The call for the last row reports the solution itself, so the last queen is never seen.
    bool hidesLastQueen = false;
    /// It was seen to do something with a solution, such as print, count or return it.
    bool noticesSolutions = false;
    /// All that it does with a solution is to return something, and the search as a whole returns nothing.
    bool dropsResults = false;
    /// The first call that has a queen of an earlier call's, besides a new one; 0 if none has.
    int firstStaleCall = 0;
};

RunSurvey surveyRun(const Recording& recording, const Claims& claims);

/// The solution that a peaceful board is, or becomes with one more queen.
std::optional<Board> completed(std::vector<Square> queens, int size);

/// The queens that a call has, though an earlier call of the same caller put them there.
std::vector<Square> staleQueensOf(const Recording& recording, int call);

} // namespace queenscope
