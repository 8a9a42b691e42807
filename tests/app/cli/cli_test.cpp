#include "app/cli/json.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <filesystem>

namespace queenscope::test {

class CliTest : public QObject {
    Q_OBJECT

private slots:
    static void tracesEitherWay()
    {
        QCOMPARE(cli("trace 4 --format csv --from 30 --limit 3").out,
                 "step,event,row,column,depth\n30,place,4,3,4\n31,solution,,,4\n32,backtrack,4,3,3\n");
        QCOMPARE(cli("trace 4 --format csv --backwards --limit 2").out,
                 "step,event,row,column,depth\n79,done,,,0\n78,backtrack,1,4,0\n");
        QCOMPARE(
            cli("trace 4 --format jsonl --from 3 --limit 1").out,
            R"({"step":3,"event":"reject","row":2,"column":2,"depth":1,"attacks":[{"queens":[[1,1],[2,2]],"along":"diag-"}]})"
            "\n");
    }

    static void everyJsonLineParses()
    {
        for (const char* strategy : {"permutations", "backtracking", "exact-cover", "layers"}) {
            const QStringList lines =
                cli(QString("trace 5 --format jsonl --strategy ") + strategy).out.trimmed().split('\n');
            for (int i = 0; i < lines.size(); ++i)
                QCOMPARE(QJsonDocument::fromJson(lines[i].toUtf8())["step"].toInt(), i + 1);
        }
    }

    static void describesASolutionsSymmetry()
    {
        const QJsonDocument json =
            QJsonDocument::fromJson(cli("symmetry 3 5 2 8 1 7 4 6 --json --layers 1").out.toUtf8());
        QCOMPARE(json["class"].toString(), "half-turn");
        QCOMPARE(json["family_size"].toInt(), 4);
        QCOMPARE(json["images"]["reflect-columns"].toString(), "6 4 7 1 8 2 5 3");
        QCOMPARE(json["layers"]["queens"].toString(), "1,3 4,8 5,1 8,6");
    }

    static void noSolutionIsExitOne()
    {
        const Outcome outcome = cli("solve 8 --given a1 --given b3");
        QCOMPARE(outcome.code, 1);
        QCOMPARE(outcome.out, "");
    }

    static void badInputNamesItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        for (const auto& [line, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"local 10000001", "to 10000000"},
                 {"local 1001 --method annealing", "up to 1000"},
                 {"local 65 --given 1,1", "--given takes N up to 64"},
                 {"local 8 --sideways 3", "is for --method hill-climbing"},
                 {"local 8 --start 2413", "--start has N = 4, not 8"},
                 {"local 4 --start 2413 --block 1,2", "none on a blocked square"},
                 {"trace 0", "from 1 to 64, not '0'"},
                 {"trace -1", "from 1 to 64, not '-1'"},
                 {"trace 65", "from 1 to 64, not '65'"},
                 {"trace eight", "from 1 to 64, not 'eight'"},
                 {"trace", "N, the number of queens, is missing"},
                 {"trace 8 --given 9,1", "off the board"},
                 {"trace 8 --given 1,1 --given 3,3", "attack each other along diag-"},
                 {"trace 8 --given d5 --block 4,4", "stands on a blocked square"},
                 {"trace 4 --from 80", "this search has 79 steps"},
                 {"trace 4 --limit -1", "--limit must be a whole number"},
                 {"trace 4 --strategy luck", "not 'luck'"},
                 {"trace 4 --colour", "--colour"},
                 {"trace 30 --strategy one-per-row --backwards", "64 bits"},
                 {"solve 27 --format chess", "up to N = 26"},
                 {"symmetry 1 2 3 4", "not a solution"},
                 {"symmetry 2 4 1 3 --block 1,2", "blocked square 1,2"},
                 {"count 8 --part 4/3", "the I of --part"},
                 {"count 8 --threads 0", "--threads must be"},
                 {"list 8 --method cactus", "not 'cactus'"},
                 {"render 8", "-o FILE"},
                 {"render 8 -o x.jpg", "must end in .png"},
                 {"render 4 --step 80 -o x.png", "has 79 steps"},
                 {"render 12 --view gallery -o x.png",
                  "14,200 boards, and the limit is 400; narrow it with --limit"},
                 {"render 8 --to 5000 -o x.gif", "5,001 steps"},
                 {"render 8 --solution 93 -o x.png", "has 92"},
                 {"worksheet 3 -o x.pdf", "4 to 12"},
                 {"dance 8", "no command 'dance'"},
             })
            QTest::newRow(line) << cause;
    }

    static void anOptionWithoutEffectIsRefused()
    {
        const Scratch scratch;
        QVERIFY(cli("stats 8 --seed 2").error.contains("--seed is for --estimate"));
        for (const auto& [options, file, reason] :
             {std::tuple{"--seed 2", "a.png", "--seed is for --at-random"},
              {"--tree whole", "a.png", "--tree is for --view tree"},
              {"--width 300", "a.svg", "--width is for a PNG"},
              {"--view gallery --order descending", "a.png", "--order is for a step"},
              {"--solution 1 --no-rays", "a.png", "--no-rays is for the board"},
              {"--view tree --no-numbers", "a.png", "--no-numbers is for the board"}}) {
            const Outcome outcome = cli(QString("render 4 %1 -o \"%2\"").arg(options, scratch.path(file)));
            QVERIFY2(outcome.code == 2 && outcome.error.contains(reason), options);
        }
        QVERIFY(scratch.files().isEmpty());
    }

    static void aWordIsEscapedInJson()
    {
        const QString text = "a \"b\" \\ \n é";
        QCOMPARE(QJsonDocument::fromJson(('[' + json::word(text.toStdString()) + ']').c_str())[0].toString(),
                 text);
    }

    static void badInputNamesItsCause()
    {
        QFETCH(const QString, cause);
        const Outcome outcome = cli(QTest::currentDataTag());
        QCOMPARE(outcome.code, 2);
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.error.contains(cause) && outcome.error.count('\n') == 1, qPrintable(outcome.error));
    }

    static void aWordInBracketsArrivesAsItWasTyped()
    {
        const Outcome pairs = cli("symmetry [[1,2],[2,4],[3,1],[4,3]]");
        QCOMPARE(pairs.code, 0);
        QCOMPARE(pairs.out, cli("symmetry 2 4 1 3").out);
        QCOMPARE(cli("symmetry [2,4,1,3]").out, pairs.out);
        QCOMPARE(cli("symmetry [2, 4, 1, 3]").out, pairs.out);
        QVERIFY(cli("trace 4 --order=[[aa]]").error.contains("not '[[aa]]'"));
        QVERIFY(cli("list 40 --sample --limit 2").error.contains("--sample needs a value"));
        QVERIFY(cli("trace 4 [x]").error.contains("unexpected argument '[x]'"));
        QVERIFY(cli(R"(check "[late] bob, [2]")").error.contains("cannot check '[late] bob, [2]':"));
    }

    static void aFailedWriteIsAnErrorAndAClosedPipeIsNot()
    {
#ifndef Q_OS_LINUX
        QSKIP("only Linux has /dev/full");
#endif
        const Outcome full = runProgram(CLI_PROGRAM, {"trace", "4"}, "/dev/full");
        QCOMPARE(full.code, 2);
        QVERIFY(full.error.contains("cannot write the output"));
        const Outcome piped =
            runProgram("bash", {"-o", "pipefail", "-c", R"("$0" trace 30 | head -n 1)", CLI_PROGRAM});
        QCOMPARE(piped.code, 0);
        QCOMPARE(piped.error, "");
    }

    static void bothProgramsAnswerWithoutADisplay()
    {
        for (const char* program : {CLI_PROGRAM, GUI_PROGRAM}) {
            QVERIFY(runProgram(program, {"--help"}).out.contains("--version"));
            QVERIFY(runProgram(program, {"--version"})
                        .out.contains(QRegularExpression(R"(^queenscope\S* \d+\.\d+)")));
        }
#ifdef Q_OS_LINUX
        const Outcome window = runProgram(GUI_PROGRAM, {});
        QCOMPARE(window.code, 2);
        QVERIFY(window.error.contains("no display"));
#endif
        QVERIFY(runProgram(GUI_PROGRAM, {"-1"}).error.contains("from 1 to 64"));
    }

    static void theManPagesNameEveryCommandAndOption()
    {
        const auto pageOf = [](const char* program) {
            return QString::fromUtf8(contentsOf(QString(SOURCE_DIR "/resources/packaging/%1.1").arg(program)))
                .replace("\\-", "-");
        };
        const QString page = pageOf("queenscope-cli");
        const QRegularExpression option("--[a-z-]+");
        int commands = 0;
        for (const auto& command : QRegularExpression(R"(^  ([a-z]+) )", QRegularExpression::MultilineOption)
                                       .globalMatch(cli("--help").out)) {
            QVERIFY2(page.contains(".SS " + command.captured(1)), qPrintable(command.captured(1)));
            for (const auto& match : option.globalMatch(cli(command.captured(1) + " --help").out))
                QVERIFY2(page.contains(match.captured()), qPrintable(match.captured()));
            ++commands;
        }
        QCOMPARE(commands, 13);
        for (const auto& match : option.globalMatch(runProgram(GUI_PROGRAM, {"--help"}).out))
            QVERIFY2(pageOf("queenscope").contains(match.captured()), qPrintable(match.captured()));
    }

    static void theManualsExamplesPrintWhatItSays()
    {
        QStringList pages{SOURCE_DIR "/README.md"};
        for (QDirIterator page(SOURCE_DIR "/resources/manual", {"*.md"}); page.hasNext();)
            pages << page.next();
        const QRegularExpression example(R"(^\$ queenscope-cli (.*)\n((?:(?!\$ |```).*\n)*))",
                                         QRegularExpression::MultilineOption);
        // The examples read the test data, and write into a folder of their own.
        const Scratch scratch;
        QVERIFY(QDir().mkdir(scratch.path("tests")));
        std::filesystem::copy(QDir(SOURCE_DIR "/tests/data").filesystemPath(),
                              QDir(scratch.path("tests/data")).filesystemPath(),
                              std::filesystem::copy_options::recursive);
        const auto goBack = qScopeGuard([folder = QDir::currentPath()] { QDir::setCurrent(folder); });
        QDir::setCurrent(scratch.path({}));
        int examples = 0;
        for (const QString& page : pages) {
            QFile file(page);
            QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
            for (const QRegularExpressionMatch& match :
                 example.globalMatch(QString::fromUtf8(file.readAll()))) {
                const Outcome outcome = cli(match.captured(1));
                QCOMPARE(outcome.out + outcome.error, match.captured(2));
                ++examples;
            }
        }
        QVERIFY(examples >= 5);
    }
};

const Suite<CliTest> cliTest;

} // namespace queenscope::test

#include "cli_test.moc"
