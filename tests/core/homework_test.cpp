#include "app/base/wording/faults.h"
#include "app/base/wording/homework_words.h"
#include "core/notation/read.h"
#include "core/teach/exercise_result.h"
#include "core/teach/homework.h"
#include "tests/support/generators.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

namespace queenscope::test {
namespace {

Homework checkedText(const QString& text, Expect expect = Expect::All, const ReadOptions& options = {})
{
    AnswerKey key;
    return checkHomework(text.toStdU16String(), options, expect, key);
}

QString whyRefused(const QString& text, const ReadOptions& options = {})
{
    try {
        checkedText(text, Expect::Any, options);
    } catch (const InputError& error) {
        return QString::fromUtf8(causeOf(error));
    }
    return {};
}

constexpr int boardStyles = 20;

/// A board as students' programs print it. The first styles are our own formats.
QString inStyle(const Board& board, int style)
{
    if (style < std::ssize(allBoardFormats))
        return QString::fromUtf8(toText(board, allBoardFormats.at(style)));
    const auto joined = [&](const QString& gap, auto write) {
        QStringList parts;
        for (const Square queen : board.queens())
            parts << write(queen);
        return parts.join(gap);
    };
    const auto grid = [&](const QString& queen, const QString& empty, const QString& gap,
                          const QString& between) {
        return joined(between, [&](Square square) {
            QStringList cells(board.size(), empty);
            cells[square.column - 1] = queen;
            return cells.join(gap);
        });
    };
    const auto pairs = [&](const QString& form, int first, const QString& gap) {
        return joined(
            gap, [&](Square queen) { return form.arg(queen.row - 1 + first).arg(queen.column - 1 + first); });
    };
    return std::array<QString, boardStyles - allBoardFormats.size()>{
        '[' + joined(", ", [](Square queen) { return QString::number(queen.column - 1); }) + ']',
        grid("Q", ".", " ", "\n"),
        grid("1", "0", " ", "\n"),
        grid("X", "-", " ", "\n"),
        grid("Q", "x", " ", "\n"),
        grid("1", "2", " ", "\n"),
        grid("1", "0", " ", " "),
        '"' + grid("Q", ".", "", "\\n") + '"',
        grid("*", " ", " ", "\n"),
        "[[" + grid("1", "0", ", ", "], [") + "]]",
        "['" + grid("Q", ".", "", "', '") + "']",
        '[' + pairs("(%1, %2)", 0, ", ") + ']',
        '[' + pairs("Q(%1,%2)", 1, ",") + ']',
        pairs("Row %1, column %2", 1, "\n")}
        .at(style - allBoardFormats.size());
}

QString listOf(const std::vector<Board>& boards, int style = 0)
{
    QString text;
    for (const Board& board : boards)
        text += inStyle(board, style) + "\n\n";
    return text;
}

/// Every way to fill the first rows.
std::vector<Board> beginningsOf(int size, int rows)
{
    std::vector<Board> boards;
    for (Cursor cursor(plain(size)); cursor.forward();) {
        if (cursor.kind() == EventKind::Place && cursor.path().depth() == rows)
            boards.push_back(cursor.board());
    }
    return boards;
}

} // namespace

class HomeworkTest : public QObject {
    Q_OBJECT

private slots:
    static void rightSolutionsAreNeverCalledWrong()
    {
        QVERIFY(rc::check([] {
            const int style = anyInt(0, boardStyles - 1);
            const QString heading = anyOf(std::array{
                "", "N = %1\n", "Solutions for the %1-queens problem:\n\n", "Trying a %1 x %1 board\n"});
            const QString title = anyOf(std::array{"", "Solution %1:\n", "Board #%1\n"});
            const QString total = anyOf(std::array{"", "Total: %1\n", "Found %1 solutions\n",
                                                   "Number of solutions = %1\nTotal time: 17 ms\n",
                                                   "%1 solutions found in 0.25 seconds\n"});
            const int least = anyInt(4, 7);
            const int most = std::min(7, least + anyInt(0, 2));
            QString text;
            int boards = 0;
            for (int size = least; size <= most; ++size) {
                const std::vector<Board> solutions = naiveSolutions(Problem(size));
                text += QString(heading).replace("%1", QString::number(size));
                for (std::size_t i = 0; i < solutions.size(); ++i, ++boards)
                    text += QString(title).replace("%1", QString::number(i + 1)) +
                            inStyle(solutions[i], style) + "\n\n";
                text += QString(total).replace("%1", QString::number(solutions.size())) + '\n';
            }
            RC_LOG() << text.left(400).toStdString();
            const Homework homework =
                checkedText(text, Expect::All,
                            {.size = anyInt(0, 1) == 0 ? std::nullopt : std::optional(anyInt(least, most))});
            RC_LOG() << HomeworkWords::summary(homework).toStdString();
            RC_ASSERT(homework.marking.faultless);
            for (const BoardList& other : homework.output.otherSizes)
                boards -= other.count();
            RC_ASSERT(homework.output.reading.boards.count() == boards);
        }));
    }

    static void oneWrongBoardAmongRightOnesIsNeverPassed()
    {
        for (int style = 0; style < boardStyles; ++style) {
            const QString wrong = listOf({readBoard("2 4 6 1 5 3")}, style);
            for (const QString& text : {listOf(naiveSolutions(Problem(6)), style) + wrong,
                                        listOf(naiveSolutions(Problem(6)), style) + wrong +
                                            listOf(naiveSolutions(Problem(7)), style)})
                QVERIFY2(!whyRefused(text).isEmpty() || !checkedText(text, Expect::Any).marking.faultless,
                         qPrintable(wrong));
        }
    }

    static void aCrashOrAWrongTotalIsAFault()
    {
        const QString right = "2 4 1 3\n3 1 4 2\n";
        for (const char* ending :
             {"Traceback (most recent call last):\n  File \"q.py\", line 9, in <module>\nKeyError: 3",
              "Exception in thread \"main\" java.lang.NullPointerException", "Segmentation fault",
              "q.rb:3:in `f': undefined method (NoMethodError)", "Error: list index out of range",
              "IndexError('x')", "Found 3 solutions in 0.02 seconds", "\x1b[1mTotal: 3\x1b[0m (0.1s)",
              "Total: 3", "Queens placed\nTotal solutions: 3", "Results\nTotal: 3",
              "There are 12 solutions for N = 4.", "\x1b[KTotal solutions: 3",
              "\x1b[2JTraceback (most recent call last):", "Total for 4 queens: 3"})
            QVERIFY2(!checkedText(right + ending).marking.faultless, ending);
        for (const char* ending :
             {"Errors: 0", "Total calls: 17", "1 unique solutions", "Total: 92 for N = 8",
              "Solutions: 1\nSolutions: 2", "No more solutions", "Found 1 solutions\nFound 1 solutions",
              "There is 1 solution, up to symmetry", "Per column: [0, 16, 18, 0]",
              "The first:\n.Q..\n...Q\nQ...\n..Q.", "Solutions for 4", "Queens placed\nTotal: 16",
              "Recursive calls:\n-----\nTotal: 17", "Time\nCount: 3", "Total queens: 4", "Queen count = 4"})
            QVERIFY2(checkedText(right + ending).marking.faultless, ending);
        QVERIFY(checkedText(right + "Total: 3", Expect::Any).marking.faultless);
        QCOMPARE(checkedText("RecursionError: maximum recursion depth exceeded").marking.diagnosis(),
                 Mistake::StoppedEarly);
    }

    static void aStudentsOwnNumberIsNoBoard()
    {
        for (const int style : {0, 1, 4, 6, 7, 8}) {
            for (const QString number : {"20231234", "12345678", "98765432", "2023123", "202312345"}) {
                const QString boards = listOf(naiveSolutions(Problem(8)), style);
                QVERIFY2(checkedText("Ada\n" + number + '\n' + boards).marking.faultless,
                         qPrintable(number + '\n' + boards.left(40)));
            }
        }
        QVERIFY(!checkedText("15863724\n11863724\n", Expect::Any).marking.faultless);
    }

    static void anEmptyBoardAtTheStartIsNoAnswer()
    {
        QVERIFY(
            checkedText("Initial board:\n....\n....\n....\n....\n\n" + listOf(naiveSolutions(Problem(4)), 1))
                .marking.faultless);
    }

    static void boardsOfAnotherSizeAreNoAnswer()
    {
        for (const auto& [text, size] : {std::pair{"2 4 1 3\n3 1 4 2", 4}, {"1", 1}}) {
            const Homework homework = checkedText(text, Expect::Any, {.size = 8});
            QVERIFY(!homework.marking.faultless && homework.output.wrongSize == size);
        }
        QVERIFY(checkedText("No solutions", Expect::All, {.size = 3}).marking.faultless);
    }

    static void commonMistakesAreNamed()
    {
        for (const char* text :
             {"", "Total: 0\n", "N = 8\nSolution does not exist", "No solution exists", "[]"})
            QVERIFY2(checkedText(text).marking.diagnosis() == Mistake::FindsNothing, text);
        std::vector<Board> solutions = naiveSolutions(Problem(7));
        QCOMPARE(checkedText(listOf(solutions).repeated(3)).marking.diagnosis(), Mistake::ResultsNotReset);
        solutions.resize(9);
        QCOMPARE(checkedText(listOf(solutions)).marking.diagnosis(), Mistake::StoppedEarly);
        for (const int style : {0, 1, 4, 6, 7, 8})
            QCOMPARE(checkedText(listOf(beginningsOf(6, 5), style)).marking.diagnosis(),
                     Mistake::StopsOneRowEarly);
        QCOMPARE(checkedText("[0, 2, 4, 1, 3, -1, -1, -1]").marking.diagnosis(), Mistake::NeverBacktracks);
        QCOMPARE(checkedText("1 2 3 4 5 6 7 8", Expect::Any).marking.diagnosis(), std::nullopt);
        QCOMPARE(checkedText("1 1 1 1 1 1 1 1", Expect::Any).marking.diagnosis(), Mistake::NoColumnTest);
        // With five queens, the first solution needs no backtracking.
        QCOMPARE(checkedText("1 3 5 2 4").marking.suspects,
                 (std::set{Mistake::FirstSolutionOnly, Mistake::NeverBacktracks}));
    }

    static void aReadingThatNothingBearsOutIsRefusedUnlessStated()
    {
        const QString table = "3 3 1 4 2\n5 5 5 1 2\n1 2 2 4 4\n";
        QVERIFY(whyRefused(table).contains("all 3 boards would be wrong"));
        QCOMPARE(
            checkedText(table, Expect::Any, {.notation = StatedNotation::Columns}).marking.invalid.size(),
            3U);
        QVERIFY(whyRefused("My program\nruns well\non all of\nsizes 1, 2, 2, 4\nthanks")
                    .contains("only 1 of its 5 lines"));
        QVERIFY(whyRefused(QString("[I@1b6d3586\n").repeated(40)).contains("Arrays.toString"));
        QVERIFY(checkedText("1 3 . .", Expect::Any, {.notation = StatedNotation::ColumnsFromZero})
                    .output.reading.boards[0]
                    .holds({1, 2}));
    }

    static void excludedDiagonalsAreAProblemAndNeverABoard()
    {
        const QString text = "n =  4\nnumdiags =  2\ndiags =  [[1, 1], [6, 0]]\n";
        QVERIFY(readProblemFile(text.toStdU16String()) == problemWith(4, {}, {"1,2", "2,1", "4,1"}));
        QVERIFY(whyRefused(text).contains("states a problem"));
        for (const auto* wrong : {u"n = 4\ndiags = [[7, 1]]", u"n = 4\nnumdiags = 2\ndiags = [[1, 1]]",
                                  u"diags = [[1, 1], [2, 0]]"})
            QVERIFY_THROWS_EXCEPTION(InputError, readProblemFile(wrong));
    }

    static void aResultIsReadBackUnlessItWasChanged()
    {
        const ExerciseResult result{readExerciseCode("B6-3KQF"), 7, true, false};
        const QString line = QString::fromStdString(toText(result));
        QVERIFY(exerciseResultIn(
                    ("Ana\r\n" + QString(line).replace(" score", "\r\nscore")).toStdU16String()) == result);
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 exerciseResultIn(QString(line).replace("yes", "no").toStdU16String()));
        QVERIFY(!exerciseResultIn(u"2 4 1 3"));
    }
};

const Suite<HomeworkTest> homeworkTest;

} // namespace queenscope::test

#include "homework_test.moc"
