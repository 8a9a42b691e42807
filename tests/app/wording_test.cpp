#include "app/model/wording/narrator.h"
#include "app/model/wording/words.h"
#include "tests/support/generators.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

namespace queenscope::test {

class WordingTest : public QObject {
    Q_OBJECT

    static QString said(const Search& search, Count step, bool spoilers = true)
    {
        return Narrator::sentence(snapshotOf(walkedTo(search, step)), spoilers);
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
            const Code code = textOf(search.strategy).code(search);
            for (Cursor cursor(search); cursor.step() < 150 && cursor.forward();) {
                const Snapshot snapshot = snapshotOf(cursor);
                const QString sentence = Narrator::sentence(snapshot, true);
                RC_ASSERT(sentence.endsWith('.') && !sentence.contains('%'));
                const auto [first, second] = Narrator::phases(snapshot);
                RC_ASSERT(std::ranges::count(code, second, &CodeLine::role) > 0);
                RC_ASSERT(first == Role::Other || std::ranges::count(code, first, &CodeLine::role) > 0);
            }
        }));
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
