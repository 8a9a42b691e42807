#include "core/base/input_error.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

namespace queenscope::test {

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    static void writesEveryFormat()
    {
        const Board board = readBoard("[2, 4, 1, 3]");
        QCOMPARE(toText(board, BoardFormat::Columns), "2 4 1 3");
        QCOMPARE(toText(board, BoardFormat::Grid), ".Q..\n...Q\nQ...\n..Q.");
        QCOMPARE(toText(board, BoardFormat::Chess), "a2 b4 c1 d3");
        QCOMPARE(toText(board, BoardFormat::Fen), "1Q2/3Q/Q3/2Q1");
        QCOMPARE(toText(board, BoardFormat::Pairs), "1,2 2,4 3,1 4,3");
        QCOMPARE(toText(board, BoardFormat::Json), "[2,4,1,3]");
        QCOMPARE(toText(Board(3, {{2, 3}})), ". 3 .");
        QVERIFY(
            toText(Board(64, {{1, 9}, {2, 10}, {3, 64}}), BoardFormat::Json).starts_with("[9,10,64,null,"));
    }

    static void readsSquares()
    {
        for (const char* text : {"4,4", "d5", "D5", "(4, 4)", " 4 4 "})
            QCOMPARE(readSquare(text, 8), (Square{4, 4}));
        for (const char* text :
             {"", "d", "4", "0,1", "9,1", "i1", "a9", "1,2,3", "1.5,2", "-1,2", "99999999999,1"})
            QVERIFY_THROWS_EXCEPTION(InputError, readSquare(text, 8));
        QVERIFY_THROWS_EXCEPTION(InputError, readSquare("a1", 27));
    }

    static void readsWholeNumbers()
    {
        QCOMPARE(wholeNumber("19,178,647,471"), 19'178'647'471U);
        QCOMPARE(wholeNumber("18446744073709551615"), tooMany);
        for (const char* text : {"", "1,5", "1.000", "-1", "1e3", "18446744073709551616"})
            QVERIFY(!wholeNumber(text));
    }
};

const Suite<NotationTest> notationTest;

} // namespace queenscope::test

#include "notation_test.moc"
