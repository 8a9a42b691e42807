#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace queenscope::test {
namespace {

using HandedIn = std::initializer_list<std::pair<QString, QByteArray>>;

QByteArray allForty()
{
    static const QByteArray all = cli("list 7").out.toUtf8();
    return all;
}

QByteArray firstOfForty()
{
    return allForty().left(14);
}

/// Each student's name and result.
QStringList resultsOf(HandedIn files, const QStringList& options = {})
{
    const Scratch scratch;
    for (const auto& [name, text] : files)
        scratch.write("class/" + name, text);
    QStringList rows;
    for (const QString& line :
         runProgram(CLI_PROGRAM, QStringList{"check", "--csv", scratch.path("class")} + options)
             .out.trimmed()
             .split('\n')
             .mid(1))
        rows << line.section("class/", 1).section(',', 0, 1).remove('"');
    return rows;
}

} // namespace

class ClassCliTest : public QObject {
    Q_OBJECT

private slots:
    static void aFlatFolderIsAClassWhateverLiesBesideIt()
    {
        QCOMPARE(resultsOf({{"hw/ana.txt", allForty()},
                            {"hw/bo.txt", "1 2 3 4 5 6 7"},
                            {"hw.zip", "PK"},
                            {"pages/ana.feedback.html", ""}}),
                 (QStringList{"hw/ana.txt,ok", "hw/bo.txt,fault"}));
        QCOMPARE(
            resultsOf(
                {{"hw/a", allForty()}, {"hw/b", allForty()}, {"hw/c", allForty()}, {"hw (1).zip", "PK"}}),
            (QStringList{"hw/a,ok", "hw/b,ok", "hw/c,ok", "hw (1).zip,unreadable"}));
        QCOMPARE(resultsOf({{"hw/a", allForty()},
                            {"hw/b", allForty()},
                            {"hw/c", allForty()},
                            {"hw/d", allForty()},
                            {"late/e", allForty()}}),
                 (QStringList{"hw,ok", "late,ok"}));
    }

    static void whatLiesBesideAnAnswerDoesNotChangeIt()
    {
        QCOMPARE(resultsOf({{"ana/Makefile", "all:\n\tjavac Queens.java\n"},
                            {"ana/notes.txt", "It took 3 hours.\nThe first is " + firstOfForty()},
                            {"ana/out.txt", allForty()},
                            {"ana/shot.png", "\x89PNG"},
                            {"bo/output/7.txt", allForty()},
                            {"bo/src/Queens.java", "class Queens {}"},
                            {"cy/notes.txt", "I gave up."},
                            {"cy/out.txt", "1 2 3 4 5 6 7"}}),
                 (QStringList{"ana,ok", "bo,ok", "cy,fault"}));
    }

    static void aFolderOfProgramsBesideTheBriefIsAClass()
    {
        QCOMPARE(resultsOf({{"hw/a.py", ""}, {"hw/b.py", ""}, {"brief.pdf", ""}}),
                 (QStringList{"brief.pdf,unreadable", "hw/a.py,unreadable", "hw/b.py,unreadable"}));
    }

    static void quotedBoardsAndHandOutsAreNotAnswers()
    {
        QCOMPARE(resultsOf({{"ana/diary.txt", "I tried 1 2 3 4 5 6 7 first.\nIt took hours.\n"},
                            {"ana/out.txt", allForty()},
                            {"cy/expected.txt", allForty()},
                            {"cy/out.txt", firstOfForty()}},
                           {"--expect", "all"}),
                 (QStringList{"ana,ok", "cy,fault"}));
    }

    static void aStudentWithoutOutputAsksForALook()
    {
        QCOMPARE(resultsOf({{"ana.java", "class A {}"},
                            {"bo.ipynb", "{}"},
                            {"cy.py", ""},
                            {"cy.txt", allForty()},
                            {"di/Queens.java", "class A {}"},
                            {"di/stderr.txt", ""},
                            {"ed.py", ""}}),
                 (QStringList{"ana.java,unreadable", "bo.ipynb,unreadable", "cy.txt,ok", "di,unreadable",
                              "ed.py,unreadable"}));
    }

    static void aClassIsExpectedToDoWhatMostOfItDid()
    {
        const QByteArray all = allForty();
        const QByteArray one = firstOfForty();
        const QByteArray families = cli("list 7 --unique").out.toUtf8();
        QCOMPARE(resultsOf({{"a", all}, {"b", all}, {"c", one}, {"d", one.repeated(40)}}),
                 (QStringList{"a,ok", "b,ok", "c,fault", "d,fault"}));
        QCOMPARE(resultsOf({{"a", all}, {"b", all}, {"c", one}}, {"--expect", "any"}),
                 (QStringList{"a,ok", "b,ok", "c,ok"}));
        QCOMPARE(resultsOf({{"a", all}, {"b", one}, {"c", one}}), (QStringList{"a,ok", "b,ok", "c,ok"}));
        QCOMPARE(resultsOf({{"a", families}, {"b", families}, {"c", one}}),
                 (QStringList{"a,ok", "b,ok", "c,fault"}));
        const Scratch scratch;
        QVERIFY(runProgram(CLI_PROGRAM, {"check", scratch.write("a", all), scratch.write("b", all)})
                    .error.contains("Every solution is expected, since 2 students"));
    }

    static void aFileIsRefusedForItsTrueCause()
    {
        const Scratch scratch;
        for (const auto& [name, text, cause] :
             std::initializer_list<std::tuple<QString, QByteArray, QString>>{
                 {"a.py", "print(1)", "program that has not been run; 'follow'"},
                 {"a.js", "const a = [1, 3, 0, 2];", "a program, and not its output"},
                 {"a.html", "<html><body><img src=a.png></body></html>", "web page with no text"},
                 {"a.txt", "{\\rtf1\\ansi\\cocoartf2639\n\\f0\\fs24 2 4 1 3\\\n3 1 4 2}", "rich text"}}) {
            const Outcome outcome = runProgram(CLI_PROGRAM, {"check", scratch.write(name, text)});
            QVERIFY2(outcome.code == 2 && outcome.error.contains(cause), qPrintable(outcome.error));
        }
    }

    static void emptyListsAreABoardThatWasNotCopied()
    {
        const Scratch scratch;
        const QString path = scratch.write("a", QByteArray("[]\n").repeated(40));
        for (const QStringList& options : {QStringList(), QStringList{"--size", "7"}}) {
            const Outcome outcome = runProgram(CLI_PROGRAM, QStringList{"check", path} + options);
            QVERIFY2(outcome.code == 1 && outcome.out.contains("board-not-copied"),
                     qPrintable(outcome.out + outcome.error));
        }
    }

    static void aTableOfTotalsIsNoBoard()
    {
        const Scratch scratch;
        const QByteArray totals =
            "9 queens: 352\n10 queens: 724\n11 queens: 2680\n12 queens: 14200\n13 queens: 73712\n";
        for (const QString boards : {"list 5 --format grid", "list 5", "list 4 --format pairs"})
            QCOMPARE(runProgram(CLI_PROGRAM, {"check", scratch.write("a", cli(boards).out.toUtf8() + totals)})
                         .code,
                     0);
    }

    static void aFeedbackPageHasNoPathAndNoNamesakeReplacesIt()
    {
        const Scratch scratch;
        scratch.write("secret/monday/ana.txt", allForty());
        scratch.write("secret/tuesday/ana.txt", "1 2 3 4 5 6 7");
        for (const QString section : {"monday", "tuesday", "monday"})
            runProgram(CLI_PROGRAM,
                       {"check", scratch.path("secret/" + section), "--feedback", scratch.path("pages")});
        QCOMPARE(QDir(scratch.path("pages")).entryList(QDir::Files),
                 (QStringList{"ana.txt-2.feedback.html", "ana.txt.feedback.html"}));
        const QByteArray first = contentsOf(scratch.path("pages/ana.txt.feedback.html"));
        QVERIFY(first.contains("40 solutions") && !first.contains("secret") && !first.contains("monday"));
        QVERIFY(contentsOf(scratch.path("pages/ana.txt-2.feedback.html")).contains("1 wrong"));

        runProgram(CLI_PROGRAM, {"check", scratch.path("secret/monday/ana.txt"),
                                 scratch.path("secret/tuesday/ana.txt"), "--feedback", scratch.path("both")});
        QCOMPARE(QDir(scratch.path("both")).entryList(QDir::Files),
                 (QStringList{"monday_ana.txt.feedback.html", "tuesday_ana.txt.feedback.html"}));
    }

    static void aResultOfVersionOneIsMarked()
    {
        const Outcome outcome =
            runProgram(CLI_PROGRAM, {"check", SOURCE_DIR "/tests/data/exercise-result-v1.txt"});
        QVERIFY(outcome.code == 0 &&
                outcome.out.contains("0 of 10, with Reveal and Again, in exercise B6-3KQF"));
    }
};

const Suite<ClassCliTest> classCliTest;

} // namespace queenscope::test

#include "class_cli_test.moc"
