#include "core/teach/worksheet.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

namespace queenscope::test {
namespace {

bool holdsAll(const Board& board, const Board& part)
{
    return board.size() == part.size() && std::ranges::includes(board.queens(), part.queens());
}

int completionsOf(const Question& question, const Board& part)
{
    return static_cast<int>(std::ranges::count_if(
        naiveSolutions(question.problem), [&](const Board& solution) { return holdsAll(solution, part); }));
}

/// The boards that a student has to work out, found by walking the search itself.
std::vector<Board> answerBoardsOf(const Question& question)
{
    if (const auto* completion = std::get_if<Question::Completion>(&question.answer))
        return {completion->completed};
    std::vector<Board> boards;
    if (const auto* moves = std::get_if<Question::Moves>(&question.answer)) {
        Cursor cursor = walkedTo({question.problem}, moves->searched.step);
        for (std::size_t made = 0; made < moves->moves.size() && cursor.forward();) {
            made += cursor.kind() == EventKind::Place || cursor.kind() == EventKind::Backtrack ? 1 : 0;
            if (cursor.kind() == EventKind::Place)
                boards.push_back(cursor.board());
        }
    }
    for (Cursor cursor({question.problem}); question.task() == Task::Tree && cursor.forward();) {
        if (cursor.kind() == EventKind::Place && cursor.board() != question.board &&
            holdsAll(cursor.board(), question.board))
            boards.push_back(cursor.board());
    }
    return boards;
}

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

private slots:
    static void theAnswersAreRight()
    {
        for (int seed = 0; seed < 15; ++seed) {
            const Problem problem = seed < 12 ? Problem(4 + seed % 5) : problemWith(7, {"1,2"}, {"3,3"});
            const auto questions =
                makeWorksheet(problem, static_cast<std::uint64_t>(seed), {allTasks.begin(), allTasks.end()})
                    .questions;
            for (const Square square : std::get<Question::Attacks>(questions.at(0).answer).attacked)
                QVERIFY(!attacksOn(square, questions[0].board.queens()).empty());

            const auto& [searched, asked] = std::get<Question::Moves>(questions.at(1).answer);
            std::vector<Event> moves;
            for (Cursor cursor = walkedTo({questions[1].problem}, searched.step);
                 moves.size() < asked.size() && cursor.forward();) {
                if (cursor.event().hasSquare() && cursor.kind() != EventKind::Reject)
                    moves.push_back(cursor.event());
            }
            QVERIFY(moves == asked && moves.size() == 6);

            const Snapshot& stack = std::get<Question::Stack>(questions.at(2).answer).searched;
            QVERIFY(stack.event.kind == EventKind::Place && stack.calls.size() >= 3);
            QCOMPARE(stack.calls.size(),
                     questions[2].board.queens().size() - questions[2].problem.givens().size() + 1);

            const auto& nodes = std::get<Question::Tree>(questions.at(3).answer).nodes;
            QCOMPARE(nodes.size(), answerBoardsOf(questions[3]).size());
            QCOMPARE(std::ranges::count(nodes, true, &Question::Tree::Node::solution),
                     completionsOf(questions[3], questions[3].board));

            const Board& completed = std::get<Question::Completion>(questions.at(4).answer).completed;
            QVERIFY(completionsOf(questions[4], questions[4].board) == 1 &&
                    completionsOf(questions[4], completed) == 1 && questions[4].board != completed);

            const auto& [candidates, kinship] = std::get<Question::Family>(questions.at(5).answer);
            for (std::size_t i = 0; i < candidates.size(); ++i)
                QCOMPARE(kinship[i].has_value(), firstOfFamily(candidates[i], TransformSet::all()) ==
                                                     firstOfFamily(questions[5].board, TransformSet::all()));
        }
    }

    static void noExerciseShowsTheAnswerOfAnother()
    {
        for (int seed = 0; seed < 240; ++seed) {
            const Problem problem =
                std::array{Problem(4), Problem(5), Problem(6),
                           Problem(6), Problem(7), problemWith(6, {"1,2", "2,4", "3,6"}, {})}
                    .at(seed % 6);
            const auto questions =
                makeWorksheet(problem, static_cast<std::uint64_t>(seed),
                              seed % 12 < 6 ? usualTasks() : std::set(allTasks.begin(), allTasks.end()))
                    .questions;
            for (const Question& question : questions) {
                const std::vector<Board> answers = answerBoardsOf(question);
                for (const Question& other : questions) {
                    const auto* family = std::get_if<Question::Family>(&other.answer);
                    std::vector<Board> shown = family != nullptr ? family->candidates : std::vector<Board>();
                    shown.push_back(other.board);
                    if (const auto* moves = std::get_if<Question::Moves>(&other.answer);
                        moves != nullptr && moves->searched.step > 0 && &other != &question)
                        shown.push_back(walkedTo({other.problem}, moves->searched.step - 1).board());
                    QVERIFY2(std::ranges::find_first_of(shown, answers, holdsAll) == shown.end(),
                             qPrintable(QString::number(seed)));
                }
            }
        }
    }

    static void aRoomyProblemKeepsEveryExerciseOnItsOwnBoard()
    {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            for (const Question& question : makeWorksheet(Problem(7), seed).questions)
                QVERIFY(question.problem == Problem(7));
        }
    }
};

const Suite<WorksheetTest> worksheetTest;

} // namespace queenscope::test

#include "worksheet_test.moc"
