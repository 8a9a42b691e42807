#pragma once

#include "core/base/random.h"
#include "core/search/snapshot.h"

namespace queenscope {

enum class Task : std::uint8_t { Attacks, Moves, Stack, Tree, Completion, Family };
inline constexpr auto allTasks = allUpTo<Task::Family>();
constexpr std::string_view name(Task task)
{
    return pick(task, "attacks", "moves", "stack", "tree", "complete", "family");
}
inline std::set<Task> usualTasks()
{
    return {Task::Attacks, Task::Moves, Task::Tree, Task::Completion, Task::Family};
}

/// An exercise of a worksheet: a board, and the answer to what is asked of it.
struct Question {
    /// Mark the squares that the queens attack.
    struct Attacks {
        std::vector<Square> attacked;
    };
    /// Continue the search, which has just placed or taken back a queen.
    struct Moves {
        Snapshot searched;
        std::vector<Event> moves;
    };
    /// Write down the call stack, just after a queen was placed.
    struct Stack {
        static constexpr std::size_t mostCalls = 6;
        Snapshot searched;
    };
    /// Fill in the tree below the board.
    struct Tree {
        struct Node {
            int parent = -1; // −1 is the board itself
            Square queen;
            bool solution = false;
        };
        /// Parents come before their children.
        std::vector<Node> nodes;
    };
    /// Complete the board, which can be done in one way only.
    struct Completion {
        Board completed;
    };
    /// Pick the rotations and reflections of the board.
    struct Family {
        std::vector<Board> candidates;
        std::vector<std::optional<Transform>> kinship;
    };

    Problem problem;
    Board board;
    /// In the order of `Task`.
    std::variant<Attacks, Moves, Stack, Tree, Completion, Family> answer;

    [[nodiscard]] Task task() const { return allTasks.at(answer.index()); }
};

/// Exercises on one problem. A seed gives the same ones on every machine.
struct Worksheet {
    static constexpr int smallest = 4;
    static constexpr int largest = 12;

    Problem problem;
    std::uint64_t seed = 0;
    /// None shows another's answer. Where the problem is too small for that, one is on another board.
    std::vector<Question> questions;
};

/// Throws those errors of `makeWorksheet` that need no search.
void requireWorksheetSize(const Problem& problem);
/// Throws InputError if the problem is too small, too large or without a solution.
Worksheet makeWorksheet(const Problem& problem, std::uint64_t seed,
                        const std::set<Task>& tasks = usualTasks());

/// Draws an exercise at random. `solutions` are all of the problem's, and there is one at least.
Question drawQuestion(Task task, const Problem& problem, const std::vector<Board>& solutions, Random& random);

} // namespace queenscope
