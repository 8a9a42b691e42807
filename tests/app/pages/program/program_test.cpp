#include "app/pages/marking/intake/sources.h"
#include "app/pages/marking/marking_words.h"
#include "app/widgets/cards/card_list.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/web_page.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QPlainTextEdit>

namespace queenscope::test {
namespace {

Replay& replayIn(Window& window)
{
    return window.pages().get<ProgramPage>().replay;
}

/// It starts a child, which locks a database beside it for as long as it lives, and then makes a file to say
/// so.
constexpr const char* parentProgram = R"py(import subprocess, sys, time
child = """import sqlite3, sys, time
held = sqlite3.connect(sys.argv[1] + '.db')
held.execute('begin exclusive')
open(sys.argv[1] + '.locked', 'w').close()
time.sleep(300)"""
subprocess.Popen([sys.executable, "-c", child, __file__])
time.sleep(300)
)py";

bool comesToBeUnlocked(const QString& database)
{
    return runProgram(
               "python3",
               {"-c",
                "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=20).execute('begin exclusive')",
                database})
               .code == 0;
}

} // namespace

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    static void aProgramRunsOnRunAndStopsAtItsFirstMistake()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        const Scratch scratch;
        const QByteArray marksItsRun = "open(__file__ + '.ran', 'w')\n";
        const QString path =
            scratch.write("mine.py", contentsOf(samplePath("misses-the-edge.py")) + marksItsRun);
        Window window(plain(6));
        window.openFiles({path});
        QVERIFY(window.comesToShow("program-banner", "no sandbox"));
        QTRY_VERIFY(window.scheduler().isIdle());
        QCOMPARE(scratch.files(), QStringList("mine.py"));

        window.press(Qt::Key_R);
        QVERIFY(window.comesToShow("program-banner", "Yet safe(1, 1) returned True from line 14."));
        QVERIFY(scratch.files().contains("mine.py.ran"));
        window.click("first-mistake");
        const Replay& replay = replayIn(window);
        QCOMPARE(replay.snapshot().board(), Board(6, std::vector<Square>{{1, 1}, {2, 2}}));
        QCOMPARE(replay.line(), 26);
        QVERIFY(window.read("program-sentence").contains("shares a diagonal"));
        window.press(Qt::Key_Left);
        QCOMPARE(replay.snapshot().board(), Board(6, std::vector<Square>{{1, 1}}));

        scratch.write("mine.py", contentsOf(samplePath("right-grid.py")));
        QVERIFY(window.comesToShow("program-banner", "Run it again?"));
        window.click("run-program");
        QVERIFY(window.comesToShow("program-banner", "right for N = 6. It reaches 4 solutions in 153 calls"));
        window.press(Qt::Key_N);
        QVERIFY(window.read("program-sentence").contains("That is a solution"));
    }

    static void stoppingOrClosingEndsItsChildren()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        for (const bool closes : {false, true}) {
            const Scratch scratch;
            std::optional<Window> window(std::in_place);
            window->openFiles({scratch.write("parent.py", parentProgram)});
            window->choose("run-program");
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(scratch.path("parent.py.locked")), 20'000);
            closes ? window.reset() : window->press(Qt::Key_Escape);
            QVERIFY(comesToBeUnlocked(scratch.path("parent.py.db")));
        }
    }

    static void stoppingEndsACompiledProgram()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        for (const auto& [name, source] :
             {std::pair("a.c", R"(#include <stdio.h>
#include <unistd.h>
int main(void) { FILE* f = fopen("%1", "w"); fprintf(f, "%d", getpid()); fclose(f); for (;;) {} })"),
              {"A.java", R"(class A { public static void main(String[] a) throws Exception {
java.nio.file.Files.writeString(java.nio.file.Path.of("%1"), "" + ProcessHandle.current().pid()); for (;;) {} } })"}}) {
            const Scratch scratch;
            Window window;
            window.openFiles({scratch.write(name, QString(source).arg(scratch.path("pid")).toUtf8())});
            window.choose("run-program");
            QTRY_VERIFY_WITH_TIMEOUT(!contentsOf(scratch.path("pid")).isEmpty(), 60'000);
            const auto isRunning = [&] {
                return !contentsOf("/proc/" + contentsOf(scratch.path("pid")) + "/cmdline").isEmpty();
            };
            QVERIFY(isRunning());
            window.press(Qt::Key_Escape);
            QTRY_VERIFY_WITH_TIMEOUT(!isRunning(), 20'000);
        }
    }

    static void aPastedLogIsFollowedFromAnyPage()
    {
        Window window;
        QGuiApplication::clipboard()->setText(
            QString::fromUtf8(contentsOf(samplePath("no-column-test.log"))));
        window.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(
            window.comesToShow("program-banner", "Row 2, column 1 shares column 1 with row 1, column 1."));
        QTRY_COMPARE(window.now().size(), 6);
    }

    static void aBugToFindIsHiddenAndIsKeptInASlide()
    {
        const Scratch scratch;
        Window window;
        for (const char* action : {"practice-page", "program", "find-stops-short"})
            window.choose(action);
        QVERIFY(window.comesToShow("program-banner", "Find the bug"));
        QVERIFY(!window.findChild<QAction*>("read-queens"));
        window.press(Qt::Key_Right, {}, 3);
        const ProgramView view = replayIn(window).view();
        QCOMPARE(view, (ProgramView{.bug = FamousBug::StopsShort, .hidesMistake = true}));
        window.choose("add-slide");
        window.choose("save");
        Window::pickFile(scratch.path("bug.queens"));
        QTRY_VERIFY(contentsOf(scratch.path("bug.queens")).contains("find_the_bug"));

        Window other;
        other.openLesson(scratch.path("bug.queens"));
        QCOMPARE(replayIn(other).view(), view);
        QCOMPARE(replayIn(other).position(), 3);
        other.press(Qt::Key_PageDown);
        QVERIFY(other.comesToShow("program-banner", "gives up without trying a safe square"));
        QCOMPARE(
            runProgram(CLI_PROGRAM, {"slides", scratch.path("bug.queens"), "-o", scratch.path("bug.html")})
                .code,
            0);
        QVERIFY(lessonDataIn(contentsOf(scratch.path("bug.html")))
                    .contains("gives up without trying a safe square"));
    }

    static void aReturnIsAStepThatSaysWhereItsValueGoes()
    {
        Window window;
        for (const char* action : {"program", "example-subset-sum"})
            window.choose(action);
        window.press(Qt::Key_Right, {}, 11);
        QCOMPARE(window.read("program-sentence"),
                 "ways(3, 0) returns 1 to ways(2, 2), which goes on at line 10.");
        QVERIFY(window.read("program-holdings").contains("chosen = [3, 2]"));
        QVERIFY(window.read("program-calls").contains("using=0"));
        window.press(Qt::Key_Right);
        window.choose("program-step-out");
        QVERIFY(window.read("program-sentence").startsWith("ways(3, 2) returns 0"));
        window.choose("program-step-out");
        QVERIFY(window.read("program-sentence").startsWith("ways(2, 2) returns 1"));
    }

    static void playStopsAtABreakpointAndTheClassCanAnswer()
    {
        Window window;
        for (const char* action : {"program", "example-fibonacci-memo"})
            window.choose(action);
        Replay& replay = replayIn(window);
        replay.toggleBreakpoint(8);

        window.press(Qt::Key_Space);
        QTRY_VERIFY(!replay.isRunning() && replay.position() > 0);
        QVERIFY(window.read("program-sentence").startsWith("fib(2) returns 1"));

        const auto answer = [&](const char* text) {
            window.choose("program-answer");
            Window::dialog()->findChild<QLineEdit*>()->setText(text);
            Window::clickInDialog("OK");
        };
        window.choose("program-ask");
        QVERIFY(window.read("program-sentence")
                    .endsWith("What does fib(3) do next? Name the call, or say “return”."));
        const int asked = replay.position();
        answer("fib(2)");
        QCOMPARE(replay.position(), asked);
        Window::dialog()->reject();
        answer("FIB( 1 )");
        QCOMPARE(replay.position(), asked + 1);
    }

    static void aRemarkLeadsToItsStep()
    {
        Window window;
        for (const char* action : {"program", "example-fibonacci", "next-remark"})
            window.choose(action);
        QVERIFY(window.read("program-banner").contains("fib(2) is worked out a second time"));
        QVERIFY(window.read("program-sentence").startsWith("fib(4) calls fib(2)"));
    }

    static void anEditIsRunButReachesTheFileOnlyWhenSaved()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        const Scratch scratch;
        const QByteArray original = "def f(n):\r\n    return n and f(n - 1)\r\nf(2)\r\n";
        const QString path = scratch.write("mine.py", original);
        {
            Window window;
            window.pages().get<ProgramPage>().runner.drafts.keepIn(scratch.path("drafts"));
            window.openFiles({path});
            window.choose("edit-program");
            window.press(Qt::Key_End, Qt::ControlModifier);
            window.type("f(3)");
        }
        Window window;
        window.pages().get<ProgramPage>().runner.drafts.keepIn(scratch.path("drafts"));
        window.openFiles({path});
        QVERIFY(window.comesToShow("program-banner", "You have edited"));
        window.choose("run-program");
        QTRY_COMPARE_WITH_TIMEOUT(replayIn(window).followed().recording.callCount(), 7, 20'000);
        QCOMPARE(contentsOf(path), original);
        window.choose("save-program");
        QTRY_COMPARE(contentsOf(path), original + "f(3)");
    }

    static void aSlideHoldsARecordingAndRunsNothing()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        const Scratch scratch;
        Window window;
        window.openFiles({scratch.write(
            "mine.py", "open(__file__ + '.ran', 'w')\ndef f(n):\n    return n and f(n - 1)\nf(2)\n")});
        window.choose("run-program");
        QTRY_VERIFY_WITH_TIMEOUT(replayIn(window).hasRun(), 20'000);
        window.press(Qt::Key_Right, {}, 2);
        window.choose("add-slide");
        window.choose("save");
        Window::pickFile(scratch.path("own.queens"));
        QVERIFY(Window::message().contains("mine.py"));
        Window::clickInDialog("Save");
        QTRY_VERIFY(!contentsOf(scratch.path("own.queens")).isEmpty());
        QVERIFY(!contentsOf(scratch.path("own.queens")).contains(scratch.path({}).toUtf8()));
        QVERIFY(QFile::remove(scratch.path("mine.py.ran")));

        Window other;
        other.openLesson(scratch.path("own.queens"));
        QCOMPARE(other.read("program-sentence"), "f(2) calls f(1), from line 3.");
        QCOMPARE(
            runProgram(CLI_PROGRAM, {"slides", scratch.path("own.queens"), "-o", scratch.path("own.html")})
                .code,
            0);
        QVERIFY(lessonDataIn(contentsOf(scratch.path("own.html"))).contains("f(2) calls f(1)"));
        QVERIFY(!scratch.files().contains("mine.py.ran"));
    }

    static void aCompileErrorIsShownAtItsLine()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        Window window;
        window.openFiles({samplePath("compiled/MissingSemicolon.java")});
        window.choose("run-program");
        QVERIFY(window.comesToShow("program-banner", "';' expected"));
        QCOMPARE(sourceOf(replayIn(window)).blamed, 6);
    }

    static void aClassIsRunOnlyAfterTheTeacherAgrees()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        const Scratch scratch;
        scratch.write("a.py",
                      contentsOf(samplePath("forgets-to-undo.py")) + "open(__file__ + '.ran', 'w')\n");
        scratch.write("b.py", contentsOf(samplePath("right-array.py")));
        Window window(plain(6));
        window.openFiles({scratch.path({})});
        QTRY_VERIFY(window.offers("run-class"));
        window.choose("run-class");
        Window::clickInDialog("Cancel");
        QTRY_VERIFY(window.scheduler().isIdle());
        QCOMPARE(scratch.files().size(), 2);

        window.choose("run-class");
        Window::clickInDialog("Run Now");
        QVERIFY(window.comesToShow("mistake-1", "Leaves a queen standing"));
        QVERIFY(window.read("class-overview").startsWith("1 with full marks"));
    }

    static void aProgramIsMarkedForTheClassesSizeAndNotForItsHelpers()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        const Scratch scratch;
        const QByteArray counting = contentsOf(samplePath("styles/only-sets.py"));
        scratch.write("class/ana/queens.py", counting);
        scratch.write("class/ana/util.py", "def unused():\n    pass\nundefined_by_itself\n");
        scratch.write("class/bo/queens.py", QByteArray(counting).replace("int(input())", "4"));
        scratch.write("class/cy/queens.py", "open(__file__ + '.missing')");
        const auto marked = [&](int given) {
            return markClass(
                       runPrograms(handedInAt({scratch.path("class").toStdU16String()}, false), given, {}),
                       {7}, {})
                .submissions;
        };
        const std::vector<Submission> files = marked(7);
        QVERIFY(files.at(0).isRight() && files.at(1).isSkipped && !files.at(2).isRight() &&
                files.at(3).needsLook());
        QCOMPARE(MarkingWords::summary(files.at(2)), "It solves N = 4, but the class's N is 7.");
        QVERIFY(MarkingWords::summary(files.at(3)).endsWith(" 'queens.py.missing'"));
        QVERIFY(marked(6).at(0).awaitsRun);
    }
};

const Suite<ProgramTest> programTest;

} // namespace queenscope::test

#include "program_test.moc"
