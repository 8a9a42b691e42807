#include "app/base/wording/faults.h"
#include "app/base/wording/narrator.h"
#include "app/base/wording/words.h"
#include "core/teach/exercise.h"
#include "tests/support/generators.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace queenscope::test {

class WordingTest : public QObject {
    Q_OBJECT

    static QString said(const Search& search, Count step, bool spoilers = true)
    {
        return Narrator({}).sentence(snapshotOf(walkedTo(search, step)), spoilers);
    }

private slots:
    static void saysWhyASquareFails()
    {
        QCOMPARE(said(plain(6), 465),
                 "Row 4, column 4 is under attack: it shares Diag+ 8 with the queen on row 2, column 6.");
    }

    static void aDeadEndNamesTheQueenWhoMovesUnlessThatSpoils()
    {
        QVERIFY(said(plain(4), 8)
                    .endsWith("Dead end: row 3 has no safe square, so the queen in row 2 must move."));
        QVERIFY(said(plain(4), 8, false).endsWith("Dead end: row 3 has no safe square."));
        QVERIFY(said(plain(8, Strategy::ExactCover), 3).contains("Row 6 is next"));
        QVERIFY(!said(plain(8, Strategy::ExactCover), 3, false).contains("next"));
    }

    static void saysTheEndPlainly()
    {
        QVERIFY(said(plain(4), tooMany).contains("no more solutions"));
        QVERIFY(said(plain(2), tooMany).contains("there are no solutions for 2 queens"));
        QVERIFY(said(plain(3), tooMany).contains("there are no solutions for 3 queens"));
        QVERIFY(said(plain(8, Strategy::Layers), 158).contains("a family of 8 boards"));
    }

    static void everyStepHasASentenceAndALineOfCode()
    {
        QVERIFY(rc::check([] {
            const Search search = anySearch(anyOf(allStrategies));
            const CodeLines code = textOf(search.strategy).code(search, {});
            for (Cursor cursor(search); cursor.step() < 150 && cursor.forward();) {
                const Snapshot snapshot = snapshotOf(cursor);
                const QString sentence = Narrator({}).sentence(snapshot, true);
                RC_ASSERT(sentence.endsWith('.') && !sentence.contains(QRegularExpression(R"([%|]|\(s\))")));
                const auto [first, second] = Narrator::phases(snapshot);
                RC_ASSERT(std::ranges::count(code, second, &CodeLine::role) > 0);
                // Pseudo-code reports and leaves in one line.
                const Role written = first == Role::Leave ? Role::Report : first;
                RC_ASSERT(first == Role::Other || std::ranges::count(code, written, &CodeLine::role) > 0);
            }
        }));
    }

    static void writesNumbersForPeople()
    {
        QCOMPARE(grouped(19'178'647'471), "19,178,647,471");
        QCOMPARE(compact(2'057), "2.1k");
        QCOMPARE(compact(999'999), "1.0M");
        QCOMPARE(compact(141'812), "140k");
        QCOMPARE(roughly(17'869), "18,000");
        QCOMPARE(roughly(3.14e20), "3.1 × 10²⁰");
    }

    static void choosesEnglishPluralsForAnyCount()
    {
        QCOMPARE(Words::solutions(1), "1 solution");
        QCOMPARE(Words::families(0), "0 families");
        QCOMPARE(Words::families(1), "1 family");
        // As an int, this would be 1.
        QCOMPARE(Words::solutions((Count{1} << 32) + 1), "4,294,967,297 solutions");
        QVERIFY(said(plain(1), 0).startsWith("Put 1 queen on the board."));
        QVERIFY(said(plain(4, Strategy::OnePerRow), 5)
                    .contains("6 attacking pairs, such as the queens on 1,1 and 2,1 (column 1)."));
    }

    static void numbersFollowTheDefaultLocale()
    {
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale::German);
        QCOMPARE(grouped(17'869), "17.869");
        QCOMPARE(groupedInFull(Natural(tooMany) + 1), "18.446.744.073.709.551.616");
        QCOMPARE(compact(2'057), "2,1k");
    }

    static void whatAUserTypedStaysAsItIsInAnError()
    {
        QCOMPARE(causeOf(InputError(Fault::NotInRange, "%2", 1, 64, "%1 (s) \xfc")),
                 "%2 must be a whole number from 1 to 64, not '%1 (s) \xfc'");
        QCOMPARE(causeOf(Refusal("100%1")), "100%1");
    }

    static void everyStrategyIsWhatItsTraitsSay()
    {
        for (const Strategy strategy : allStrategies) {
            const Search search = plain(strategy == Strategy::AnySquares ? 5 : 7, strategy);
            std::vector<Board> found;
            for (Cursor cursor(search); walkToNextSolution(cursor);)
                found.push_back(cursor.board());
            const std::vector<Board> all = naiveSolutions(search.problem);
            QCOMPARE(rulesOf(strategy).findsFamilies, found.size() < all.size());
            QCOMPARE(rulesOf(strategy).findsInDictionaryOrder, found == all);
        }
        for (const Strategy strategy : exerciseStrategies)
            QVERIFY(textOf(strategy).rule.startsWith("Row") || textOf(strategy).rule.startsWith("The row"));
    }

    static void writesOrdinals()
    {
        QStringList all;
        for (const Count count : {1U, 2U, 3U, 4U, 11U, 13U, 21U, 1'112U})
            all << Words::ordinal(count);
        QCOMPARE(all.join(' '), "1st 2nd 3rd 4th 11th 13th 21st 1,112th");
    }
};

const Suite<WordingTest> wordingTest;

} // namespace queenscope::test

#include "wording_test.moc"
