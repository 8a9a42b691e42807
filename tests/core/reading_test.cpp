#include "app/base/wording/faults.h"
#include "app/base/wording/homework_words.h"
#include "core/base/input_error.h"
#include "core/notation/read.h"
#include "tests/support/generators.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

#include <QObject>

namespace queenscope::test {
namespace {

std::u16string wide(const QString& text)
{
    return text.toStdU16String();
}

QStringList boardsIn(const Reading& reading)
{
    QStringList boards;
    for (int i = 0; i < reading.boards.count(); ++i)
        boards << QString::fromUtf8(toText(reading.boards[i]));
    return boards;
}

QString refusalOf(const std::function<void()>& read)
{
    try {
        read();
    } catch (const InputError& error) {
        return QString::fromUtf8(causeOf(error));
    }
    return {};
}

/// Both solutions of four queens as grids. `@` in `before` becomes the row's number.
QString twoGrids(const QString& queen, const QString& empty, const QString& gap = {},
                 const QString& before = {}, const QString& after = {}, const QString& head = "\n")
{
    QString text;
    for (const auto& columns : {std::array{2, 4, 1, 3}, std::array{3, 1, 4, 2}}) {
        text += head;
        for (int row = 1; row <= 4; ++row) {
            QStringList cells(4, empty);
            cells[columns.at(row - 1) - 1] = queen;
            text += QString(before).replace('@', QString::number(row)) + cells.join(gap) + after + '\n';
        }
    }
    return text;
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    static void everyWayToWriteTwoBoardsGivesThem_data()
    {
        QTest::addColumn<QString>("text");
        int row = 0;
        for (const QString& text :
             QStringList{"1: 2 4 1 3\r\n2: 3 1 4 2\r\n",
                         "1. 2 4 1 3\n2. 3 1 4 2",
                         "Solution 1 2 4 1 3\nSolution 2 3 1 4 2",
                         ",0,1,2,3\n0,1,3,0,2\n1,2,0,3,1",
                         "[1] 2 4 1 3\n[1] 3 1 4 2",
                         "[1. 3. 0. 2.]\n[2. 0. 3. 1.]",
                         "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)] [2, 0, 3, 1]",
                         "\"2\",\"4\",\"1\",\"3\"\n3-1-4-2",
                         "[\n [\n  2,\n  4,\n  1,\n  3\n ],\n [\n  3,\n  1,\n  4,\n  2\n ]\n]",
                         "2 4 1 3; 3 1 4 2",
                         "2413 3142",
                         "（２，４，１，３）\n3.00e+00 1.00e+00 4.00e+00 2.00e+00",
                         "2\n4\n1\n3\n\n3\n1\n4\n2",
                         "N = 4\nSolution 1: 2413\nSolution 2: 3142\nNodes: 1234\n2026-12-25 14:22:37",
                         "4\n2 4 1 3\n3 1 4 2\n2",
                         "{0: 1, 1: 3, 2: 0, 3: 2}\n{0: 2, 1: 0, 2: 3, 3: 1}",
                         "[1-2,2-4,3-1,4-3]\n[4/2, 3/4, 2/1, 1/3]",
                         "q1=2 q2=4 q3=1 q4=3\nq1=3 q2=1 q3=4 q4=2",
                         "1 2\n2 4\n3 1\n4 3\n1 3\n2 1\n3 4\n4 2",
                         "Qa2, Qb4, Qc1, Qd3\nA3 B1 C4 D2",
                         "1Q2/3Q/Q3/2Q1 w - - 0 1\n..Q./Q.../...Q/.Q..",
                         "Row 1: col 2\nRow 2: col 4\nRow 3: col 1\nRow 4: col 3\nNext\n" +
                             QString("Row 1: col 3\nRow 2: col 1\nRow 3: col 4\nRow 4: col 2"),
                         "Homework A1, group B2\nRow: 1 2 3 4\nCol: 2 4 1 3\nCol: 3 1 4 2",
                         "x[0]=1 x[1]=3 x[2]=0 x[3]=2\nx[0]=2 x[1]=0 x[2]=3 x[3]=1",
                         twoGrids("Q", ".", " ", "", "", "A:\n")
                             .replace("A:\n. Q", "A: 2 4 1 3\n. Q")
                             .replace("A:\n", "B: 3 1 4 2\n"),
                         twoGrids("Q", ".", " & ", "", " \\\\"),
                         twoGrids("Q1", ".", " "),
                         twoGrids("X", "O"),
                         twoGrids("3", "0", " "),
                         twoGrids("*", ".", " "),
                         twoGrids("D", ".", " "),
                         twoGrids("q", "_", "|", "|", "|"),
                         twoGrids("Q", "", ";", "", "", ";;;\n"),
                         twoGrids("[Q]", "[ ]"),
                         twoGrids("True", "False", ", ", "[", "]"),
                         twoGrids("'Q'", "' '", ", ", "[", "]"),
                         twoGrids("1", "0", ",", "", "", ""),
                         twoGrids("1", "0", " ", "@ ", "", "  1 2 3 4\n"),
                         twoGrids("Q", ".", "", "Row @: "),
                         twoGrids("👑", "⬜"),
                         twoGrids("Q", "-", "", "", "", "----\n"),
                         twoGrids("Q", ".", "", "", "\n"),
                         twoGrids("Q", ".", " ", "# ", " #", "###########\n"),
                         twoGrids(" ♕ ", "   ", "│", "│", "│\n├───┼───┼───┼───┤"),
                         twoGrids("\x1b[31mQ\x1b[0m", ".", " "),
                         twoGrids("Q", " ", "", "\"", "\"")})
            QTest::addRow("%d", ++row) << text;
    }

    static void everyWayToWriteTwoBoardsGivesThem()
    {
        QFETCH(const QString, text);
        const Reading reading = readBoards(wide(text));
        QCOMPARE(boardsIn(reading), (QStringList{"2 4 1 3", "3 1 4 2"}));
        QVERIFY(reading.misfits.empty());
    }

    static void writingThenReadingGivesTheSameBoard()
    {
        QVERIFY(rc::check([] {
            const int size = anyInt(0, 2) == 0 ? anyInt(1, maxSize) : anyInt(1, 6);
            const bool partial = anyInt(0, 2) == 0;
            std::vector<Square> queens;
            for (int row = 1; row <= size; ++row) {
                if (row == 1 || !partial || anyInt(0, 1) == 0)
                    queens.push_back({row, anyInt(1, size)});
            }
            const Board board(size, queens);
            for (const BoardFormat format : allBoardFormats) {
                if (!canWrite(format, size))
                    continue;
                // A few squares do not tell the size of their board.
                const bool squares = format == BoardFormat::Chess || format == BoardFormat::Pairs;
                const std::string text = toText(board, format);
                RC_LOG() << text << '\n';
                RC_ASSERT(readOneBoard(std::u16string(text.begin(), text.end()),
                                       {.size = partial && squares ? std::optional(size) : std::nullopt})
                              .boards[0] == board);
            }
        }));
    }

    static void saysWhatItPassedOver()
    {
        const Reading reading = readBoards(u"Four queens\n\n> solve(4)\n1 3 0 2\n2 0 3 1\nTotal: 2\nBye");
        QCOMPARE(reading.manner, Manner::ColumnsFromZero);
        QCOMPARE(HomeworkWords::lines(reading.passedOver, 9), "1, 3, 6-7");
    }

    static void aLineThatDoesNotFitIsReported()
    {
        for (const auto& [text, reason] : std::initializer_list<std::pair<const char16_t*, const char*>>{
                 {u"2 4 1 3\n2 4 1", "line 2 has 3 numbers"},
                 {u"2 4 1 3\n2 4 x 3", "line 2 has no column number for row 3"},
                 {u"2 4 1 3\n[]", "line 2 has 0 numbers"},
                 {u".Q..\n...Q\nQ...\n..Q.\n\nX...\nX...\nX...\nX...", "line 9 looks like a board"},
                 {u"2413\n24x3", "line 2 has no column number"},
                 {u"2 4 1 3\n2 4 1 9", "line 2 puts queen 4 off the board"},
                 {u"2 4 1 3\n1 3 0 2\n3 1 4 2", "line 2 puts queen 3 off"},
                 {u"a2 b4 c1 d3\na2 b4 c1 c1", "line 2 puts queen 4 on a square"},
                 {u"2 4 1 3\n3 1 4 2\n2 4 1 3\na3 b1 c2 d4", "line 4 looks like a board"},
                 {u".Q..\n...Q\nQ..\n..Q.\n\n.Q..\n...Q\nQ...\n..Q.", "line 3 has a row of 3"},
                 {u".Q..\n...Q\n..Q.\n\n.Q..\n...Q\nQ...\n..Q.", "line 1 begins a grid of 3 rows"}}) {
            const Reading reading = readBoards(text);
            QCOMPARE(reading.misfits.size(), 1U);
            const QString said = HomeworkWords::misfit(reading.misfits[0], 4);
            QVERIFY2(said.startsWith(reason), qPrintable(said));
        }
    }

    static void whatIsAmbiguousOrUnknownIsRefused()
    {
        for (const auto& [text, reason] : std::initializer_list<std::pair<QString, const char*>>{
                 {"", "empty"},
                 {"hello", "no board was found"},
                 {"2 4 1 3\n1 3 0 2", "from 0 or from 1"},
                 {"[[], []]", "empty lists"},
                 {"Qs = [1, 3, 6, 8, 10, 5, 9, 2, 4|...] .", "cut short"},
                 {".Q.. ..Q.\n...Q Q...\nQ... ...Q\n..Q. .Q..", "no board fits"},
                 {"XO\nOX", "which mark"},
                 {"a1 b3", "size must be given"},
                 {" Q\n   Q\nQ\n  Q", "cannot be counted"},
                 {QString(17, '['), "more than 16 deep"},
                 {QString("2 4").append(QChar(0)), "not plain text"},
                 {QString("1 ").repeated(65), "more than 64"}}) {
            const QString refusal = refusalOf([&, &input = text] { readBoards(wide(input)); });
            QVERIFY2(refusal.contains(reason), qPrintable(text + ": " + refusal));
        }
        QCOMPARE(readBoards(wide(QString(16, '[') + "2,4,1,3")).boards.count(), 1);
    }

    static void readsProblems()
    {
        const Problem expected = problemWith(4, {"1,2"}, {"2,1", "4,4"});
        for (const auto* text :
             {u".Q..\n*...\n....\n...*", u"$ four\nletting n be 4\nletting init = [[0, 1]]\nletting blocks = "
                                         u"[[2,1],\n[4,4; int(1..2)],\n]"}) {
            QVERIFY(readProblemFile(text) == expected);
            QVERIFY(problemIn(text) == expected);
        }
        QVERIFY(readProblemFile(u"****\n....\n....\n....") ==
                problemWith(4, {}, {"1,1", "1,2", "1,3", "1,4"}));
        QVERIFY(readProblemFile(u"b4 d5", {.size = 8}) == problemWith(8, {"b4", "d5"}));
        QVERIFY(!problemIn(u".*..\n...*\n*...\n..*."));
        QVERIFY(refusalOf([] {
                    readProblemFile(u"letting n = 4\nletting blocks = [[0,1]]");
                }).contains("line 2, has 0,1"));
        QVERIFY(refusalOf([] { readProblemFile(u"1 2 . ."); }).contains("attack each other"));
    }
};

const Suite<ReadingTest> readingTest;

} // namespace queenscope::test

#include "reading_test.moc"
