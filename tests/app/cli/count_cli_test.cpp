#include "core/count/count_plan.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <future>

namespace queenscope::test {

class CountCliTest : public QObject {
    Q_OBJECT

    static Outcome countWith(const QString& line, const QString& checkpoint)
    {
        return runProgram(CLI_PROGRAM, line.split(' ') << "--checkpoint" << checkpoint);
    }

    /// The first line that a command, which need not end, writes to standard error.
    static QString firstComplaint(const QString& line)
    {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.setReadChannel(QProcess::StandardError);
        process.start(CLI_PROGRAM, QProcess::splitCommand(line));
        while (!process.canReadLine() && process.waitForReadyRead(120'000)) {
        }
        process.kill();
        process.waitForFinished();
        return QString::fromUtf8(process.readLine());
    }

private slots:
    static void listsWithFiltersAndFormats()
    {
        QCOMPARE(cli("list 4 --format grid").out, ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n");
        QCOMPARE(cli("list 8 --unique --symmetry half-turn --format json").out, "[3,5,2,8,1,7,4,6]\n");
        QCOMPARE(cli("list 20 --limit 1").out, "1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11\n");
        QCOMPARE(cli("list 3").code, 1);
        QCOMPARE(cli("list 8 --from 93").code, 1);
        QCOMPARE(cli("count 3").code, 0);
    }

    static void aSampleFitsItsProblemAndFollowsItsSeed()
    {
        const Scratch folder;
        const QString line = "list 64 --sample 5 --given 1,7 --symmetry half-turn";
        const QString sample = cli(line).out;
        QCOMPARE(cli(line + " --seed 1").out, sample);
        QVERIFY(cli(line + " --seed 2").out != sample);
        QVERIFY(runProgram(CLI_PROGRAM, {"check", folder.write("s", sample.toUtf8())})
                    .out.contains("5 solutions"));
        for (const QString& board : sample.split('\n', Qt::SkipEmptyParts))
            QVERIFY(board.startsWith("7 ") && board.endsWith(" 58"));
        QCOMPARE(cli("list 8 --sample 100").out.count('\n'), 92);
        QCOMPARE(cli("list 3 --sample 1").code, 1);
        QCOMPARE(cli("list 8 --sample 3 --from 2").code, 2);
    }

    static void aLongWaitIsToldWithTheQuickerWay()
    {
        const Scratch folder;
        // Each takes seconds to speak, so all run at once.
        std::vector<std::pair<std::future<QString>, QString>> complaints;
        for (const auto& [line, way] :
             {std::pair<QString, QString>{"count 24", "--estimate"},
              {"list 60 --limit 1", "--sample"},
              {"list 60 --limit 1 --method bitboard", "--sample"},
              {"list 60 --limit 1 --method layers", "--sample"},
              {"render 60 --view family -o \"" + folder.path("f.png") + '"', "--at-random"},
              {"trace 22 --backwards", "--from"},
              {"trace 22", "--limit"},
              {"list 22", "--limit"}})
            complaints.emplace_back(std::async(std::launch::async, firstComplaint, line), way);
        for (auto& [complaint, way] : complaints) {
            const QString said = complaint.get();
            QVERIFY2(said.contains("this will take about") && said.contains(way),
                     qPrintable(way + ": " + said));
        }
    }

    static void whatCannotEndIsNotBegun()
    {
        QString shut = "solve 40 --strategy backtracking";
        for (int column = 1; column <= 40; ++column)
            shut += QString(" --block 40,%1").arg(column);
        QCOMPARE(cli(shut).code, 1);
        QVERIFY(cli("trace 30 --backwards").error.contains("more steps than 64 bits can number"));
        const Outcome last = cli("trace 30 --strategy one-per-row --from 18446744073709551613 --limit 5");
        QVERIFY2(last.code == 2 && last.error.contains("the last that 64 bits"), qPrintable(last.error));
    }

    static void theEstimateOfASearchWithAFormulaIsThatFormula()
    {
        // 4096 choose 64 is 7.46e141.
        const QString profile =
            cli("stats 64 --strategy any-squares --estimate 10 --json").out.section("profile", 1);
        QVERIFY2(std::abs(profile.section(']', 0, 0).section(',', -1).toDouble() / 7.46e141 - 1) < 0.01,
                 qPrintable(profile));
    }

    static void everyMethodListsTheSameSolutions()
    {
        for (const QString problem : {"9", "9 --unique", "8 --block 1,1 --block 8,8 --symmetry none"}) {
            QStringList expected = cli("list " + problem).out.split('\n');
            QVERIFY(expected.size() > 40);
            QCOMPARE(cli("list --method bitboard " + problem).out.split('\n'), expected);
            QStringList layers = cli("list --method layers " + problem).out.split('\n');
            layers.sort();
            expected.sort();
            QCOMPARE(layers, expected);
        }
    }

    static void aCountSurvivesBeingKilledOrInterrupted()
    {
        const Scratch folder;
        const QString path = folder.path("zähler 1.txt");
        const QString line = "count 18 --threads 1";
#ifdef Q_OS_WIN
        const auto ends = {
            &QProcess::kill}; // `terminate` only closes windows; the trial of the packages presses Ctrl+C
#else
        const auto ends = {&QProcess::kill, &QProcess::terminate};
#endif
        for (const auto end : ends) {
            const QByteArray before = contentsOf(path);
            QProcess process;
            process.start(CLI_PROGRAM, line.split(' ') << "--checkpoint" << path);
            QVERIFY(QTest::qWaitFor(
                [&] { return contentsOf(path) != before && !contentsOf(path).contains("done 0\n"); },
                120'000));
            (process.*end)();
            process.waitForFinished();
        }
        QCOMPARE(countWith("count 18", path).out, "666090624\n");
    }

    static void aVersionOneCheckpointResumes()
    {
        const Scratch folder;
        const QByteArray stored = contentsOf(SOURCE_DIR "/tests/data/checkpoint-v1.txt");
        for (const QByteArray& content : {stored, QByteArray(stored).replace("\n", " \r\n")}) {
            folder.write("c", content);
            QCOMPARE(countWith("count 16 --unique", folder.path("c")).out, "1846955\n");
        }
    }

    static void aWrongCheckpointIsRefusedAndLeftAsItIs()
    {
        const Scratch folder;
        const QByteArray stored = contentsOf(SOURCE_DIR "/tests/data/checkpoint-v1.txt");
        for (const auto& [content, cause] :
             {std::pair{stored, "it has 'size 16', and this one 'size 9'"},
              {stored.left(100), "damaged"},
              {QByteArray(stored).replace("checkpoint 1", "checkpoint 2"), "version '2'"},
              {"my homework", "not a checkpoint"}}) {
            folder.write("c", content);
            const Outcome outcome = countWith("count 9", folder.path("c"));
            QVERIFY2(outcome.code == 2 && outcome.error.contains(cause), qPrintable(outcome.error));
            QCOMPARE(contentsOf(folder.path("c")), content);
        }
        QVERIFY(countWith("count 9", folder.path({})).error.contains("not a regular file"));
        QVERIFY(countWith("count 9", folder.path("no/such")).error.contains("cannot write the checkpoint"));
    }

    static void countsAboveThirtyTwoBitsSurvivePartsCheckpointsAndPrinting()
    {
        const Scratch folder;
        const CountPlan plan({Problem(12), Method::Fast, false, {2, 3}});
        const Count share = cli("count 12 --part 2/3").out.toULongLong();
        QCOMPARE(cli("count 12 --part 1/3").out.toULongLong() + share +
                     cli("count 12 --part 3/3").out.toULongLong(),
                 14'200U);
        folder.write("c",
                     QByteArray::fromStdString(checkpointText(plan, {0, {.solutions = {39'029'188'884}}})));
        QCOMPARE(countWith("count 12 --part 2/3", folder.path("c")).out.toULongLong(),
                 39'029'188'884 + share);
    }
};

const Suite<CountCliTest> countCliTest;

} // namespace queenscope::test

#include "count_cli_test.moc"
