#pragma once

#include "core/base/count.h"
#include "core/base/progress.h"
#include "core/local/placement.h"

namespace queenscope {

enum class LocalMethod : std::uint8_t { HillClimbing, MinConflicts, Annealing };
inline constexpr auto allLocalMethods = allUpTo<LocalMethod::Annealing>();

constexpr std::string_view name(LocalMethod method)
{
    return pick(method, "hill-climbing", "min-conflicts", "annealing");
}

/// A move of hill climbing takes time in proportion to N², and annealing needs that many moves.
constexpr int mostQueensFor(LocalMethod method)
{
    return method == LocalMethod::MinConflicts ? maxLocalSize : 1000;
}

inline constexpr int mostSideways = 10'000;

/// Fixes a run, on every platform.
struct LocalTask {
    int size = 8;
    LocalMethod method = LocalMethod::MinConflicts;
    std::uint64_t seed = 1;
    /// How many equal moves in a row hill climbing may make.
    int sideways = 0;
    /// Of the same size, and with a square for each row. Without one, the board is plain.
    std::optional<Problem> problem = std::nullopt;
    /// Each row's column, which the problem must admit. If it is empty, the method makes its own start.
    std::vector<int> start = {};

    friend bool operator==(const LocalTask&, const LocalTask&) = default;
};

/// Each row's column; empty unless every row has just one queen.
std::vector<int> columnsByRow(const Board& board);

/// Whether the givens are at peace, and each other row has a square that is not blocked.
bool hasRoomForAll(const Problem& problem);

/// At a local minimum every move is worse, and on a plateau the best are equal.
enum class LocalEnding : std::uint8_t { Solved, LocalMinimum, Plateau, OutOfMoves };

constexpr std::string_view name(LocalEnding ending)
{
    return pick(ending, "solved", "local-minimum", "plateau", "out-of-moves");
}

struct LocalMove {
    Square from;
    Square to;
    /// Afterwards.
    int cost = 0;
    /// Annealing may turn a move down.
    bool isTaken = true;
    /// Its chance of taking a move that costs one more, which is e^(−1/T).
    float chance = 0;
};

class LocalSearch {
public:
    explicit LocalSearch(LocalTask task);

    /// Nothing once it has ended.
    std::optional<LocalMove> step();
    [[nodiscard]] const Placement& board() const { return m_board; }
    [[nodiscard]] Placement takeBoard() && { return std::move(m_board); }
    [[nodiscard]] int moves() const { return m_moves; }
    [[nodiscard]] LocalEnding ending() const { return m_ending; }
    /// Under min-conflicts, the rows of the attacked queens that may move, in order.
    [[nodiscard]] const std::vector<int>& attacked() const { return m_attacked; }

private:
    [[nodiscard]] bool isGiven(int row) const { return m_task.problem && hasBit(m_givenRows, row); }
    [[nodiscard]] std::vector<int> blockedIn(int row) const;
    Square randomSquare(int row);
    Square leastAttacked(int row);
    void makeStart();
    std::optional<LocalMove> climb();
    std::optional<LocalMove> repair();
    std::optional<LocalMove> anneal();
    LocalMove make(Square to);

    LocalTask m_task;
    Random m_random;
    Placement m_board;
    Mask m_givenRows = 0;
    int m_moves = 0;
    LocalEnding m_ending = LocalEnding::OutOfMoves;
    int m_sidewaysMade = 0;
    std::vector<int> m_attacked;
    double m_chance = 0.2;
};

/// The same task from a new random start.
LocalTask restarted(LocalTask task);

/// Goes on to the end. Throws Stopped if `progress` says so.
void finish(LocalSearch& search, const Progress& progress = {});

struct Trials {
    Count runs = 0;
    Count solved = 0;
    /// In all.
    Count movesWhenSolved = 0;
    Count movesWhenStuck = 0;

    /// One more run, with a seed of its own, which may restart so many times. Throws Stopped if `progress`
    /// says so, and is then as it was.
    void add(LocalTask task, Count restarts, const Progress& progress);
};

} // namespace queenscope
