#include "core/teach/worksheet.h"

#include "core/base/input_error.h"
#include "core/base/overloaded.h"
#include "core/teach/mistakes.h"

namespace queenscope {
namespace {

Board withQueen(const Board& board, Square queen)
{
    std::vector<Square> queens = board.queens();
    queens.push_back(queen);
    return {board.size(), queens};
}

/// The boards on the way to an answer. Each has a queen that the question's own board lacks.
std::vector<Board> boardsAskedFor(const Question& question)
{
    std::vector<Board> boards;
    std::visit(Overloaded{[&](const Question::Moves& answer) {
                              std::vector<Square> queens = answer.searched.queens;
                              for (const auto& [kind, square] : answer.moves) {
                                  kind == EventKind::Place ? queens.push_back(square) : queens.pop_back();
                                  if (kind == EventKind::Place)
                                      boards.emplace_back(question.board.size(), queens);
                              }
                          },
                          [&](const Question::Tree& answer) {
                              for (const Question::Tree::Node& node : answer.nodes)
                                  boards.push_back(withQueen(
                                      node.parent < 0 ? question.board : boards[node.parent], node.queen));
                          },
                          [&](const Question::Completion& answer) {
                              for (const Square queen : answer.completed.queens()) {
                                  if (!question.board.holds(queen))
                                      boards.push_back(withQueen(question.board, queen));
                              }
                          },
                          [](const OneOf<Question::Attacks, Question::Stack, Question::Family> auto&) {}},
               question.answer);
    return boards;
}

/// Whether a board of one question holds all the queens of a board that the other asks for.
bool givesAway(const Question& question, const Question& asking)
{
    std::vector<Board> shown{question.board};
    // The task names the queen who was just taken back.
    if (const auto* moves = std::get_if<Question::Moves>(&question.answer);
        moves != nullptr && moves->searched.event.kind == EventKind::Backtrack)
        shown.push_back(withQueen(question.board, moves->searched.event.square));
    if (const auto* family = std::get_if<Question::Family>(&question.answer))
        shown.insert(shown.end(), family->candidates.begin(), family->candidates.end());
    if (const auto* completion = std::get_if<Question::Completion>(&question.answer))
        shown.push_back(completion->completed);
    return std::ranges::any_of(boardsAskedFor(asking), [&](const Board& asked) {
        return std::ranges::any_of(shown, [&](const Board& board) {
            return board.size() == asked.size() && std::ranges::includes(board.queens(), asked.queens());
        });
    });
}

std::optional<Question> drawAnother(Task task, const Problem& problem, const std::vector<Question>& earlier,
                                    Random& random)
{
    std::vector<Board> solutions;
    for (const BoardKey key : solutionKeys(problem.size())) {
        if (const Board board = boardOf(key, problem.size()); problem.admits(board))
            solutions.push_back(board);
    }
    if (solutions.empty())
        throw InputError(Fault::Unsolvable);
    for (int draws = 0; draws < 40; ++draws) {
        Question question = drawQuestion(task, problem, solutions, random);
        if (std::ranges::none_of(earlier, [&drawn = question](const Question& each) {
                return givesAway(drawn, each) || givesAway(each, drawn);
            }))
            return question;
    }
    return std::nullopt;
}

} // namespace

void requireWorksheetSize(const Problem& problem)
{
    if (problem.size() < Worksheet::smallest || problem.size() > Worksheet::largest)
        throw InputError(Fault::WorksheetSize, problem.size());
    if (problem.size() - std::ssize(problem.givens()) < 3)
        throw InputError(Fault::TooFewFreeQueens);
}

Worksheet makeWorksheet(const Problem& problem, std::uint64_t seed, const std::set<Task>& tasks)
{
    requireWorksheetSize(problem);
    Random random(seed);
    Worksheet sheet{problem, seed, {}};
    for (const Task task : tasks) {
        auto question = drawAnother(task, problem, sheet.questions, random);
        // Boards of different sizes tell nothing of each other, so this ends.
        for (int size = problem.size() - (problem.isPlain() ? 0 : 1); !question;) {
            size = size < Worksheet::largest ? size + 1 : Worksheet::smallest + 1;
            question = drawAnother(task, Problem(size), sheet.questions, random);
        }
        sheet.questions.push_back(*question);
    }
    return sheet;
}

} // namespace queenscope
