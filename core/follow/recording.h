#pragma once

#include "core/board/board.h"
#include "core/follow/run_trace.h"

#include <memory>
#include <string>

namespace queenscope {

/// A call of someone's recursive function, or in a log, a queen from her `place` to her `remove`.
struct RecordedCall {
    int caller = 0;
    /// The call that made its board: itself, unless it was given its caller's board unchanged.
    int owner = 0;
    /// The calls below it are those from the next up to this one, which is not among them.
    int end = 0;
    int enterStep = 0;
    /// 0 if it never returned.
    int leaveStep = 0;
    int callLine = 0;
    int returnLine = 0;
    /// Its place among the calls of the trace, if there is one.
    int traced = 0;
    /// A bit for each thing that it did which may report a board, such as printing from a certain line.
    std::uint32_t signs = 0;
    /// The sign of returning or yielding something. It is the only one that an outermost call is given.
    static constexpr std::uint32_t answered = 1;
    int firstQueen = 0;
    std::uint8_t queenCount = 0;
    /// Its queens come after its caller's, and not in their place.
    bool keepsBoard = true;
};

/// What a helper such as `safe(1, 1)` returned.
struct Decision {
    std::string call;
    std::string result;
    int line = 0;
    /// Those of its arguments that are numbers.
    std::vector<int> numbers = {};
};

/// Why a program's calls have no boards.
enum class Obstacle : std::uint8_t {
    None,

    NoRecursion,
    NeverRecursed,
    NoBoard,
    BitMasks,
    OtherBoard,
    TooLarge,
    /// A variable looked like a board, but the run does not bear that out.
    Unconfirmed,
    /// It breaks the rules of N-Queens, and may have others.
    OtherRules,
    NotQueens,
};

/// One run of someone's search. Step 0 is the start, each call and each return is a step, and so is the end.
/// Queens count from 1, but may be off the board.
struct Recording {
    static constexpr int mostCalls = RunTrace::mostCalls;

    struct DecisionMade {
        int call = 0;
        int afterStep = 0;
        /// Its place among those of the trace.
        int answer = 0;
    };

    /// A log has none.
    std::shared_ptr<const RunTrace> trace;
    int size = 0;
    /// The most calls that are ever open at once.
    int depth = 0;
    /// What the program calls the first row and the first column.
    Square origin{1, 1};
    Axis fills = Axis::Row;
    /// In order. The first stands for the whole program, and has an empty board.
    std::vector<RecordedCall> calls{1};
    /// The call that each step but the last enters or leaves.
    std::vector<int> steps{0};
    std::vector<std::array<std::int8_t, 2>> queens;
    std::vector<DecisionMade> decisions;
    /// The function, the variable that was read as the board, and all that might have been.
    std::string function;
    std::string board;
    std::vector<std::string> boards;
    /// A grid whose rows are all one list.
    std::string sharedRows;
    bool isLog = false;
    /// Nothing stated it, so it is the least that holds every queen.
    bool isSizeGuessed = false;
    /// It is a trace of one of our strategies, which may give boards up at any depth, or find one solution of
    /// each family.
    bool isOwnTrace = false;

    Obstacle obstacle = Obstacle::None;
    Ending ending = Ending::Killed;

    [[nodiscard]] int endLine() const { return trace ? trace->endLine : 0; }
    [[nodiscard]] bool isOutputCut() const { return trace && trace->isOutputCut; }
    [[nodiscard]] int lastStep() const { return static_cast<int>(steps.size()); }
    [[nodiscard]] int callCount() const { return static_cast<int>(calls.size()) - 1; }
    [[nodiscard]] bool isOwner(int call) const { return calls[call].owner == call; }
    /// In the order in which they were placed.
    [[nodiscard]] std::vector<Square> queensOf(int call) const;
    /// Those that its caller did not have.
    [[nodiscard]] std::vector<Square> addedBy(int call) const;
    /// The calls that go on from an owner's board, past any that leave it unchanged.
    [[nodiscard]] std::vector<int> branchesOf(int owner) const;
    /// The call that is running after a step.
    [[nodiscard]] int callAt(int step) const;
    /// How many calls have been made by then.
    [[nodiscard]] int callsBy(int step) const;

    /// That of the trace.
    [[nodiscard]] int momentOf(int step) const;
};

/// Keeps a recording's links right while its calls are added.
class RecordingBuilder {
public:
    [[nodiscard]] Recording& recording() { return m_recording; }
    [[nodiscard]] int present() const { return m_present; }
    [[nodiscard]] bool isFull() const;

    /// `queens` are in the program's own numbering.
    RecordedCall& enter(std::span<const Square> queens, bool keepsBoard);
    void leave(int line);
    /// Without a size, it is the least that holds every queen.
    Recording finish(std::optional<int> size) &&;

private:
    Recording m_recording;
    int m_present = 0;
    int m_depth = 0;
};

/// What two queens placed in turn say of a search: 1 if it fills rows, −1 if columns, and 0 if they do not
/// tell.
int voteForRows(Square before, Square queen);

} // namespace queenscope
