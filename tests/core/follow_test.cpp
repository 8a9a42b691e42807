#include "core/base/input_error.h"
#include "core/follow/log.h"
#include "core/follow/panels.h"
#include "core/follow/review.h"
#include "core/follow/trace_recording.h"
#include "tests/support/suite.h"

#include <random>

namespace queenscope::test {
namespace {

/// The textbook search, which logs its moves and may have a flaw.
struct LoggingSearch {
    int size = 6;
    QString place = "place %1 %2";
    QString remove = "remove %1 %2";
    int origin = 0;
    bool fillsColumns = false;
    bool descends = false;
    bool stopsAtFirst = false;
    bool forgetsFallingDiagonals = false;
    int lastPosition = size;

    QString log = {};
    std::vector<Square> queens = {};

    [[nodiscard]] bool fits(Square square) const
    {
        return std::ranges::none_of(queens, [&](Square queen) {
            return queen.column == square.column || queen.row + queen.column == square.row + square.column ||
                   (!forgetsFallingDiagonals && queen.row - queen.column == square.row - square.column);
        });
    }

    void write(const QString& line, Square square)
    {
        const Square shown = fillsColumns ? Square{square.column, square.row} : square;
        log += line.isEmpty() ? QString()
                              : line.arg(shown.row - 1 + origin).arg(shown.column - 1 + origin) + '\n';
    }

    bool solve(int row)
    {
        for (int position = 1; position <= lastPosition && row <= size; ++position) {
            const Square square{row, descends ? size + 1 - position : position};
            if (!fits(square))
                continue;
            queens.push_back(square);
            write(place, square);
            if (solve(row + 1))
                return true;
            write(remove, square);
            queens.pop_back();
        }
        return row > size && stopsAtFirst;
    }

    Recording recording()
    {
        solve(1);
        return readLog(log.toStdU16String(), size);
    }

    Review review() { return reviewRun(recording(), {}); }
};

} // namespace

class FollowTest : public QObject {
    Q_OBJECT

private slots:
    static void everyRightSearchIsRight()
    {
        const std::array solutions{0, 1, 0, 0, 2, 10, 4, 40};
        for (int size = 4; size <= 7; ++size) {
            for (int habits = 0; habits < 16; ++habits) {
                LoggingSearch search{.size = size,
                                     .origin = habits & 1,
                                     .fillsColumns = (habits & 2) != 0,
                                     .descends = (habits & 4) != 0,
                                     .stopsAtFirst = (habits & 8) != 0};
                const Review review = search.review();
                QVERIFY2(!review.bug && !review.isPartial,
                         qPrintable(QString("%1 %2").arg(size).arg(habits)));
                QCOMPARE(review.solutions, search.stopsAtFirst ? 1 : solutions.at(size));
                QCOMPARE(review.stopsEarly, search.stopsAtFirst);
            }
        }
    }

    static void aLogMayHaveAnyCasePunctuationAndCompany()
    {
        const Recording clean = LoggingSearch().recording();
        for (const auto& [place, remove] : std::initializer_list<std::pair<QString, QString>>{
                 {"PLACE(%1,%2)\r", "Remove: [%1; %2]\r"},
                 {"12:30:01 INFO place %1-%2", "trying the next\n\n  remove %1-%2"},
                 {"Placing queen 7 at (%1, %2)", "cannot place 9 9\nremoved queen 7 from (%1, %2)"},
                 {"place col=%2 row=%1", "remove col=%2 row=%1"},
                 {"ｐｌａｃｅ　%1，%2", "ｒｅｍｏｖｅ　%1，%2"}}) {
            const Recording read = LoggingSearch{.place = place, .remove = remove}.recording();
            QVERIFY2(read.queens == clean.queens && read.steps == clean.steps, qPrintable(place));
        }
        QVERIFY_THROWS_EXCEPTION(InputError, readLog(u"2 4 1 3\n"));
    }

    static void anAttackedQueenIsTheFirstMistake()
    {
        const Bug bug = LoggingSearch{.forgetsFallingDiagonals = true}.review().bug.value();
        QCOMPARE(bug.kind, BugKind::UnsafeQueen);
        QCOMPARE(bug.queens, (std::vector<Square>{{1, 1}, {2, 2}}));
    }

    static void aMissedSquareComesWithTheSolutionThatIsLost()
    {
        const Bug bug = LoggingSearch{.lastPosition = 5}.review().bug.value();
        QCOMPARE(bug.kind, BugKind::MissedSquare);
        QCOMPARE(bug.queens, (std::vector<Square>{{1, 2}, {2, 4}}));
        QCOMPARE(bug.square, (Square{3, 6}));
        QCOMPARE(bug.lost, Board(6, std::vector<Square>{{1, 2}, {2, 4}, {3, 6}, {4, 1}, {5, 3}, {6, 5}}));
    }

    static void aQueenWhoIsNeverRemovedIsLeftStanding()
    {
        const Bug bug = LoggingSearch{.size = 4, .remove = ""}.review().bug.value();
        QCOMPARE(bug.kind, BugKind::LeftStanding);
        QCOMPARE(bug.square, (Square{2, 3}));
    }

    static void aLogThatBreaksOffIsNotCalledRight()
    {
        const Review review = reviewRun(readLog(u"place 0 0\nplace 1 2\nremove 1 2\nplace 1 3\n", 4), {});
        QVERIFY(!review.bug && review.isPartial && review.isCutShort);
    }

    static void aValueIsReadAndCutShortVisibly()
    {
        const TracedValue value = readValue(R"([[1,2],=0,{'a, b':Node(key=-1,left=None)},...7])");
        QCOMPARE(value.length(), 10);
        QVERIFY(value.items.at(1).isRepeat && value.items.at(1).items == value.items.at(0).items);
        QCOMPARE(toText(value, 200), R"([[1, 2], [1, 2], {"a, b": Node(key=-1, left=None)}, …])");
        QCOMPARE(toText(value, 8), "[[1, 2], …]");
    }

    static void aTraceMayArriveInAnyParts()
    {
        constexpr std::string_view text =
            "S\tb.py\nF\tf\t0\nC\t0\t3\nZ\nF\tg\t1\tn\nC\t0\t5\t[1,2]\nE\tdone\nC\t0\t";
        for (std::size_t length = 1; length <= text.size(); ++length) {
            TraceReader reader;
            for (std::size_t at = 0; at < text.size(); at += length)
                reader.read(text.substr(at, length));
            const RunTrace trace = std::move(reader).finish();
            QVERIFY(trace.calls.size() == 2 && trace.otherFiles.size() == 1 &&
                    trace.functions.at(0).name == "g");
            QVERIFY(trace.text(trace.valueAt(trace.calls[1].arguments, 0)) == "[1,2]");
            QCOMPARE(trace.ending, Ending::Finished);
        }
    }

    static void anyTextIsSomeTrace()
    {
        const auto pieces = std::to_array<std::string_view>({"\nF\tf\t1\tq\t",
                                                             "\nC\t0\t3\t",
                                                             "\nR\t4\t",
                                                             "\nX\t2",
                                                             "\nG\tn\t",
                                                             "\nH\t1\tok(",
                                                             "\nL\t",
                                                             "\nP\t",
                                                             "\nE\tdone",
                                                             "\t",
                                                             "[",
                                                             "]",
                                                             "(",
                                                             "{",
                                                             ":",
                                                             ",",
                                                             "=",
                                                             "0",
                                                             "2",
                                                             "-1",
                                                             "...",
                                                             "'",
                                                             "&"});
        std::minstd_rand random(1);
        for (int round = 0; round < 2000; ++round) {
            std::string text = "F\tsolve\t1\tq";
            for (int i = 0; i < 80; ++i)
                text += pieces.at(random() % pieces.size());
            TraceReader reader;
            reader.read(text + '\n');
            const Recording recording =
                recordingOf(std::make_shared<const RunTrace>(std::move(reader).finish()), {}, {});
            const Review review = reviewRun(recording, {});
            QVERIFY(recording.callCount() <= QByteArray::fromStdString(text).count("\nC") &&
                    (!review.bug || review.bug->step <= recording.lastStep()));
        }
    }

    static void aSnapshotIsTheBoardOfItsStep()
    {
        LoggingSearch search{.origin = 1};
        const Recording recording = search.recording();
        const RunSurvey survey = surveyRun(recording, {});
        std::vector<Square> queens;
        int step = 0;
        for (const QString& line : search.log.split('\n', Qt::SkipEmptyParts)) {
            const QStringList words = line.split(' ');
            words[0] == "place" ? queens.push_back({words[1].toInt(), words[2].toInt()}) : queens.pop_back();
            QCOMPARE(snapshotOf(recording, survey, ++step).board(), Board(6, queens));
        }
        QCOMPARE(recording.lastStep(), step + 1);
    }
};

const Suite<FollowTest> followTest;

} // namespace queenscope::test

#include "follow_test.moc"
