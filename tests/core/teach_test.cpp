#include "core/base/input_error.h"
#include "core/teach/advice.h"
#include "core/teach/exercise.h"
#include "core/teach/homework.h"
#include "tests/support/generators.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

#include <QObject>

#include <utility>

namespace queenscope::test {
namespace {

/// Whether a program with this mistake takes (i, q) to attack (r, c). Rows count from 0.
bool seemsToAttack(Mistake mistake, int size, int i, int q, int r, int c)
{
    const bool column = q == c;
    const bool diagonal = std::abs(q - c) == r - i;
    switch (mistake) {
    case Mistake::NoDiagonalTest: return column;
    case Mistake::OneDiagonal: return column || q - c == r - i;
    case Mistake::NoColumnTest: return diagonal;
    case Mistake::AdjacentRowsOnly: return column || (diagonal && r - i == 1);
    case Mistake::SkipsFirstRow: return i > 0 && (column || diagonal);
    case Mistake::SkipsPreviousRow: return i < r - 1 && (column || diagonal);
    case Mistake::WrappedDiagonals:
        return column || (i + q) % size == (r + c) % size || (i - q + size) % size == (r - c + size) % size;
    default: return column || diagonal;
    }
}

/// What that program prints, worked out a whole row at a time.
std::vector<Board> outputOf(Mistake mistake, int size)
{
    std::vector<std::vector<int>> partial{{}};
    for (int r = 0; r < size; ++r) {
        for (const std::vector<int>& above : std::exchange(partial, {})) {
            for (int c = 1; c <= size; ++c) {
                if (std::ranges::none_of(above, [&](const int& q) {
                        return seemsToAttack(mistake, size, static_cast<int>(&q - above.data()), q, r, c);
                    }))
                    partial.emplace_back(above).push_back(c);
            }
        }
    }
    std::vector<Board> boards;
    for (const std::vector<int>& columns : partial) {
        const bool middle = 2 * columns[0] == size + 1;
        const int copies = middle && mistake == Mistake::MiddleColumnTwice     ? 2
                           : middle && mistake == Mistake::MiddleColumnDropped ? 0
                                                                               : 1;
        boards.insert(boards.end(), copies,
                      Board::fromColumns(mistake == Mistake::BoardNotCopied ? partial.back() : columns));
    }
    boards.resize(mistake == Mistake::FirstSolutionOnly ? 1 : boards.size());
    return boards;
}

Marking marked(const std::vector<Board>& boards, Expect expect, BoardFormat format = BoardFormat::Columns)
{
    std::string text;
    for (const Board& board : boards)
        text += toText(board, format) + "\n\n";
    AnswerKey key;
    return markHomework(readOutput(std::u16string(text.begin(), text.end()), {}), expect, key);
}

} // namespace

class TeachTest : public QObject {
    Q_OBJECT

private slots:
    static void everyMistakeIsNamedInAnyOrderAndNotation()
    {
        for (const int size : {5, 6, 7}) {
            for (int i = 0; i <= static_cast<int>(Mistake::MiddleColumnDropped); ++i) {
                const auto mistake = static_cast<Mistake>(i);
                std::vector<Board> boards = outputOf(mistake, size);
                if (boards.empty())
                    continue;
                // With five queens, a search that never backtracks finds the first solution too.
                const bool hidden = boards == naiveSolutions(Problem(size)) ||
                                    (size == 5 && mistake == Mistake::FirstSolutionOnly);
                std::ranges::reverse(boards);
                QVERIFY2(marked(boards, Expect::All, allBoardFormats.at((i + size) % 6)).diagnosis() ==
                             (hidden ? std::nullopt : std::optional(mistake)),
                         name(mistake).data());
                if (boards.size() > 2) {
                    boards.erase(boards.begin() + 1);
                    QVERIFY(!marked(boards, Expect::All).diagnosis());
                }
            }
        }
    }

    static void aBoardThatWasNotCopiedMayHaveBeenEmptied()
    {
        for (const auto* text : {u"[[], []]", u"[[-1,-1,-1,-1], [-1,-1,-1,-1]]", u"0 0 0 0\n0 0 0 0",
                                 u"0000\n0000\n0000\n0000\n\n0000\n0000\n0000\n0000"})
            QVERIFY(markHomework(readOutput(text, {.size = 4}), Expect::All, *std::make_unique<AnswerKey>())
                        .diagnosis() == Mistake::BoardNotCopied);
    }

    static void findsDuplicatesAndMissingSolutions()
    {
        std::vector<Board> boards = naiveSolutions(Problem(8));
        QVERIFY(marked(boards, Expect::All).faultless);
        QCOMPARE(marked(boards, Expect::Unique).duplicates.size(), 80U);
        boards[0] = boards[5];
        const Marking marking = marked(boards, Expect::All);
        QCOMPARE(marking.earlierCopyOf(5), 0);
        QCOMPARE(marking.missing.size(), 1U);
        QCOMPARE(toText(boardOf(marking.missing[0], 8)), "1 5 8 6 3 7 2 4");
        QVERIFY(!marking.faultless && !marking.diagnosis() && marked(boards, Expect::Any).faultless);
        QCOMPARE(marked({boards[91]}, Expect::Unique).missing.size(), 11U);
    }

    static void justOneAnswerIsRight()
    {
        QVERIFY(rc::check([] {
            const Search search = anySearch(anyOf(allStrategies));
            const Cursor cursor = walkedTo(search, static_cast<Count>(anyInt(0, 60)));
            Cursor next = cursor;
            while (next.forward() && next.board() == cursor.board()) {
            }
            if (next.kind() == EventKind::Done)
                return;
            const Square answer = anyInt(0, 3) == 0 ? next.event().square : anySquare(search.problem.size());
            RC_ASSERT((judgeAnswer(cursor, answer).kind == Judgement::Kind::Right) ==
                      (answer == next.event().square));
        }));
    }

    static void aWrongAnswerHasItsReason()
    {
        using Kind = Judgement::Kind;
        const Cursor first = walkedTo(plain(4), 1);
        QVERIFY(judgeAnswer(first, {2, 2}).attacks.front().along == Along::DiagMinus);
        QVERIFY(judgeAnswer(first, {2, 4}).kind == Kind::NotTheFirst);
        QVERIFY(judgeAnswer(first, {3, 2}).kind == Kind::OtherLine);
        QVERIFY(judgeAnswer(first, {1, 1}).kind == Kind::TooSoon);
        QVERIFY(judgeAnswer(walkedTo(plain(4), 4), {1, 1}).kind == Kind::NotTheLast);
        QVERIFY(judgeAnswer(walkedTo(plain(4), 9), {2, 3}).kind == Kind::TriedAlready);
        QVERIFY(judgeAnswer(walkedTo(plain(4, Strategy::ForwardChecking), 2), {4, 2}).kind == Kind::GivenUp);
    }

    static void aCodeNamesOneExerciseForGood()
    {
        const Exercise known = readExerciseCode("b6 3kqf");
        QCOMPARE(known.code(), "B6-3KQF");
        QCOMPARE(known.start().step(), 849U);
        QVERIFY(rc::check([] {
            const Exercise exercise{anyInt(Exercise::smallest, 7), anyOf(exerciseStrategies),
                                    anyInt(0, Exercise::seeds - 1)};
            RC_ASSERT(readExerciseCode(exercise.code()) == exercise);
            std::string slip = exercise.code();
            char& character = slip[slip.size() - anyInt(1, 4)];
            character = character == '7' ? 'K' : '7';
            RC_ASSERT_THROWS_AS(readExerciseCode(slip), InputError);
        }));
        for (const Strategy strategy : exerciseStrategies) {
            for (int size = Exercise::smallest; size <= Exercise::largest; ++size) {
                Quiz quiz({size, strategy, size});
                while (!quiz.isOver())
                    quiz.answer(afterNextMove(quiz.cursor()).value().event().square);
                QCOMPARE(quiz.score(), Exercise::length);
            }
        }
    }

    static void adviceAgreesWithAllSolutions()
    {
        QVERIFY(rc::check([] {
            const Problem problem = anyProblem(4, 7);
            std::vector<Board> left = naiveSolutions(problem);
            std::vector<Square> placed;
            std::size_t doomed = 0;
            for (int tries = anyInt(0, 3); tries > 0; --tries) {
                const Square square = anySquare(problem.size());
                if (problem.isBlocked(square) || withQueens(problem, placed).isGiven(square))
                    continue;
                placed.push_back(square);
                doomed += left.empty() ? 0 : 1;
                std::erase_if(left, [&](const Board& solution) { return !solution.holds(square); });
            }
            const Outlook outlook = outlookOf(problem, placed);
            RC_ASSERT(outlook.completion.has_value() == !left.empty());
            if (outlook.completion)
                RC_ASSERT(std::ranges::count(left, *outlook.completion) == 1);
            else
                RC_ASSERT(outlook.doomedAfter.value() == doomed);
        }));
    }
};

const Suite<TeachTest> teachTest;

} // namespace queenscope::test

#include "teach_test.moc"
