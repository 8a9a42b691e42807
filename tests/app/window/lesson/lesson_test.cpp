#include "app/base/storage/files.h"
#include "app/lesson/lesson_format.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSignalSpy>

namespace queenscope::test {
class LessonTest : public QObject {
    Q_OBJECT

private slots:
    static void slidesAreMadeEditedAndUndoneByKeyboard()
    {
        Window window(plain(4));
        window.press(Qt::Key_M);
        window.press(Qt::Key_N);
        window.press(Qt::Key_M);
        window.press(Qt::Key_Right, {}, 2);
        window.press(Qt::Key_M, Qt::ShiftModifier);
        QCOMPARE(window.lesson().currentSlide()->to, 33U);
        window.press(Qt::Key_F2);
        QTest::keyClicks(Window::dialog()->findChild<QLineEdit*>(), "<i>Found\r");
        window.activate();
        window.press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(window.slideTitles(), (QStringList{"<i>Found", "The start"}));
        window.press(Qt::Key_Delete, Qt::ControlModifier);
        QCOMPARE(window.slideTitles(), QStringList{"The start"});
        window.press(Qt::Key_Z, Qt::ControlModifier, 2);
        QCOMPARE(window.slideTitles(), (QStringList{"The start", "<i>Found"}));
        // A slide is a continuation, which can be resumed any number of times.
        for (int time = 0; time < 2; ++time) {
            window.press(Qt::Key_BracketRight);
            window.press(Qt::Key_PageUp);
            window.press(Qt::Key_N);
            QCOMPARE(toText(window.now().board()), "3 1 4 2");
        }
    }

    static void everyPageComesBackAsItWasSaved()
    {
        const Scratch scratch;
        Window window;
        window.openLesson(SOURCE_DIR "/tests/data/lesson-v1.queens");
        for (int i = 0; i < 5; ++i, window.choose("slide-after")) {
            Slide shown = window.pages().current().capture();
            const Slide& slide = window.lesson().at(i).slide;
            QVERIFY(shown.isOn(slide.page()) && shown.search == slide.search && shown.step == slide.step);
            QVERIFY(shown.view == slide.view || i == 1);
        }
        // The lesson's views are not the user's own.
        QVERIFY(window.settings().watch == WatchView());
        window.choose("save-as");
        Window::pickFile(scratch.path("copy"));
        window.finishWork();
        QVERIFY(lessonFromJson(readTextFile(scratch.path("copy.queens"))) == window.lesson().lesson());
        QCOMPARE(window.settings().recentLessons.first(), scratch.path("copy.queens"));
    }

    static void aNameWithADotGetsTheEndingAndReplacesNothingUnasked()
    {
        const Scratch scratch;
        Window window;
        window.choose("add-slide");
        window.choose("save-as");
        Window::pickFile(scratch.path("Week 3.1"));
        window.finishWork();
        const QByteArray first = contentsOf(scratch.path("Week 3.1.queens"));
        QVERIFY(first.contains("stops"));
        QCOMPARE(window.lesson().displayName(), "Week 3.1");
        window.choose("add-slide");
        for (const QString answer : {"Cancel", "Replace"}) {
            QCOMPARE(contentsOf(scratch.path("Week 3.1.queens")), first);
            window.choose("save-as");
            Window::pickFile(scratch.path("Week 3.1"));
            Window::clickInDialog(answer);
            window.finishWork();
        }
        QCOMPARE(lessonFromJson(readTextFile(scratch.path("Week 3.1.queens"))).slides.size(), 2U);
    }

    static void aLessonOpensUnderAnyName()
    {
        const Scratch scratch;
        Window window;
        window.openLesson(scratch.write("Week 3.1", contentsOf(SOURCE_DIR "/tests/data/lesson-v1.queens")));
        QCOMPARE(window.lesson().count(), 5);
        QVERIFY(!isLessonFile(scratch.write("boards.txt", "{2, 4, 1, 3}")));
    }

    static void aLessonThatCannotOpenLeavesTheOpenOne()
    {
        const Scratch scratch;
        Window window;
        window.openLesson(":/lessons/1-four-queens.queens");
        const Lesson before = window.lesson().lesson();
        QVERIFY(QFile::resize(scratch.write("large.queens", "{}"), (10 << 20) + 1));
        window.openFiles({scratch.path("large.queens")});
        QVERIFY(Window::message().contains("10 MB"));
        Window::dialog()->reject();
        QVERIFY(window.lesson().lesson() == before && QApplication::activeModalWidget() == nullptr);
    }

    static void aSlideOutOfReachIsNamedAndTheRestOpens()
    {
        const Scratch scratch;
        Window window;
        window.openLesson(scratch.write(
            "far.queens",
            R"({"version": 1, "stops": [{"step": 5}, {"title": "Far", "size": 30, "step": 1e15}, {"size": 5, "step": 9}]})"));
        QVERIFY(Window::message().contains(QRegularExpression(
            R"(Slide 2, “Far”, is out of reach: .*1,000,000,000,000,000 would take about \d)")));
        Window::dialog()->reject();
        window.activate();
        QCOMPARE(window.now().step, 5U);
        window.click("next-slide");
        QVERIFY(window.read("note-band").contains("out of reach") && window.offers("seek-slide") &&
                !window.pages().isVisible());
        window.click("next-slide");
        QVERIFY(window.now().step == 9 && window.pages().isVisible());
        QCOMPARE(window.lesson().lesson().slides[1].step, 1'000'000'000'000'000U);
    }

    static void savingOverAChangedFileAsksFirst()
    {
        const Scratch scratch;
        const QString path = scratch.write("a.queens", R"({"version": 1, "stops": [{}]})");
        Window window;
        window.openLesson(path);
        window.choose("add-slide");
        window.choose("save");
        window.finishWork();
        QVERIFY(!window.lesson().isModified() && QApplication::activeModalWidget() == nullptr);

        const QByteArray theirs = R"({"version": 1, "title": "Theirs", "stops": []})";
        scratch.write("a.queens", theirs);
        window.choose("add-slide");
        for (const QString answer : {"Cancel", "Replace"}) {
            QVERIFY(contentsOf(path) == theirs && window.lesson().isModified());
            window.choose("save");
            Window::clickInDialog(answer);
            window.finishWork();
        }
        QCOMPARE(lessonFromJson(readTextFile(path)).slides.size(), 3U);
    }

    static void aNoteThatIsBeingTypedSurvivesACrash()
    {
        const Scratch live;
        const Scratch crashed;
        const Scratch files;
        const QString path = files.write("a.queens", R"({"version": 1, "stops": [{}]})");
        {
            Window window;
            window.lessonFiles().guardAgainstCrashes(live.path({}));
            window.openLesson(path);
            window.choose("edit-slide");
            QTest::keyClicks(Window::dialog()->findChild<QWidget*>("note"), "Half a thou");
            const auto copy = [&] {
                return contentsOf(live.path(live.files().filter(QRegularExpression("unsaved$")).value(0)));
            };
            QTRY_VERIFY(copy().contains("Half a thou"));
            crashed.write("a.unsaved", copy());
            Window::clickInDialog("Cancel");
            QTRY_VERIFY(copy().isEmpty());
        }
        Window window;
        window.lessonFiles().guardAgainstCrashes(crashed.path({}));
        Window::clickInDialog("Restore");
        QTRY_COMPARE(window.lesson().count(), 1);
        QCOMPARE(window.lesson().currentSlide()->note, "Half a thou");
        QVERIFY(window.lesson().path() == path && !window.lesson().hasChangedOnDisk());
    }

    static void aStudentGoesThroughALessonAndOnToTheNext()
    {
        Window window;
        window.openLesson(":/lessons/1-four-queens.queens");
        const QString answer = window.lesson().currentSlide()->answer;
        QVERIFY(!window.read("note-band").contains(answer) && !window.offers("next-lesson"));
        window.click("show-answer");
        QVERIFY(window.read("note-band").contains(answer) && !window.offers("show-answer"));
        window.click("previous-slide");
        QVERIFY(!window.read("note-band").contains(answer));
        for (int click = 0; click < 100 && window.offers("next-slide"); ++click)
            window.click("next-slide");
        window.click("next-lesson");
        QTRY_COMPARE(window.lesson().lesson().title, "Recursion and the call stack");
        QVERIFY(!window.pages().isVisible() && window.read("note-band").contains("def solve(row):"));
    }

    static void unsavedEditsAreAskedAboutAndSurviveACrash()
    {
        const Scratch live;
        const Scratch crashed;
        {
            Window window(plain(5));
            window.lessonFiles().guardAgainstCrashes(live.path({}));
            window.press(Qt::Key_M);
            const auto copies = [&] { return live.files().filter(QRegularExpression("unsaved$")); };
            QTRY_COMPARE(copies().size(), 1);
            QVERIFY(QFile::copy(live.path(copies().first()), crashed.path(copies().first())));
            QVERIFY(!Recovery(window.scheduler(), window.lesson(), live.path({})).orphan());
            QVERIFY(!window.close());
            Window::clickInDialog("Cancel");
            QVERIFY(window.isVisible() && !window.close());
            Window::clickInDialog("Discard");
            QVERIFY(!window.isVisible());
        }
        QVERIFY(live.files().isEmpty());
        Window window;
        window.lessonFiles().guardAgainstCrashes(crashed.path({}));
        Window::clickInDialog("Restore");
        QTRY_COMPARE(window.lesson().count(), 1);
        QVERIFY(window.lesson().isModified() && window.now().size() == 5);
    }

    static void twoButtonsGiveAWholeLesson()
    {
        Window window;
        window.openLesson(":/lessons/1-four-queens.queens");
        window.press(Qt::Key_F5);
        QVERIFY(window.isFullScreen() && window.read("note-band").startsWith("The puzzle"));
        QList<Count> steps;
        for (int press = 0; press < 16; ++press) {
            window.press(Qt::Key_PageDown);
            steps << window.now().step;
        }
        QCOMPARE(steps, (QList<Count>{0, 1, 2, 2, 3, 4, 4, 6, 6, 7, 8, 8, 9, 10, 10, 16}));
        window.press(Qt::Key_PageUp, {}, 2);
        QCOMPARE(window.now().step, 9U);
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Period}) {
            window.press(key);
            QVERIFY(window.part("curtain").isVisible());
            window.press(Qt::Key_PageDown);
            QVERIFY(!window.part("curtain").isVisible() && window.now().step == 9);
        }
        const int height = window.part("note-band").height();
        window.press(Qt::Key_Equal, Qt::ControlModifier);
        QVERIFY(window.part("note-band").height() > height);
        window.press(Qt::Key_PageDown, {}, 40);
        QVERIFY(window.pages().current().type().activity != nullptr);
        window.press(Qt::Key_Escape);
        QTRY_VERIFY(!window.isFullScreen() && window.offers("previous-slide"));
    }

    static void theChainOfContinuationsIsTheWaitingCalls()
    {
        Window window(plain(4, Strategy::Backtracking, Order::Descending));
        window.press(Qt::Key_C);
        window.press(Qt::Key_Right, {}, 4);
        QCOMPARE(window.read("calls-panel"),
                 "k0 = () => done\nk1 = () => try(4, 3, k0)\nk2 = () => try(3, 1, k1)\nnext try(2, 4, k2)");
        window.press(Qt::Key_B);
        QVERIFY(window.read("code-panel").contains("return k()"));
    }
};

const Suite<LessonTest> lessonTest;

} // namespace queenscope::test

#include "lesson_test.moc"
