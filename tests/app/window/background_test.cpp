#include "tests/support/jobs.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QMenuBar>
#include <QMessageBox>

namespace queenscope::test {
namespace {

constexpr std::array pageKeys{Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4};

bool comesToRest(Window& window)
{
    return QTest::qWaitFor([&] { return window.scheduler().working() == 0; }, Window::patience);
}

} // namespace

class BackgroundTest : public QObject {
    Q_OBJECT

private slots:
    static void startedWorkIsShownOnEveryPageAndEscStopsIt()
    {
        for (const Qt::Key page : pageKeys) {
            Window window(plain(40));
            window.press(Qt::Key_N);
            window.press(page, Qt::ControlModifier);
            QVERIFY(window.comesToShow("activity", "Looking for the 1st solution"));
            QVERIFY(window.part("activity").isVisible());
            window.press(Qt::Key_Escape);
            QVERIFY(!window.player().jump() && !window.part("activity").isVisible() && comesToRest(window));
        }
    }

    static void aLongWaitIsToldWithTheQuickerWay()
    {
        Window window(plain(64));
        window.press(Qt::Key_N);
        QVERIFY(window.comesToShow("activity", " left. Solutions shows any at once."));
    }

    static void aLongWaitCoversNoControl()
    {
        Window window(plain(64));
        window.resize(1024, 700);
        window.press(Qt::Key_N);
        QVERIFY(window.comesToShow("activity", " left. "));
        const QWidget& lessons = window.part("lessons");
        const auto top = [&] { return lessons.parentWidget()->mapTo(&window, QPoint()).y(); };
        QTRY_VERIFY(top() > window.part("activity").geometry().bottom());
        window.press(Qt::Key_Escape);
        QTRY_COMPARE(top(), window.menuBar()->height());
    }

    static void aCountThatWentOnIsStoppedFromAnotherPage()
    {
        Window window(plain(40));
        window.press(Qt::Key_N);
        window.press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(window.comesToShow("gallery", "Found at random"));
        QVERIFY(QTest::qWaitFor([&] { return window.offers("go-on"); }, Window::patience));
        window.click("go-on");
        window.press(Qt::Key_4, Qt::ControlModifier);
        QVERIFY(window.comesToShow("activity", "Counting all the solutions…  ·  Looking for the 1st"));
        window.click("stop-activities");
        QVERIFY(comesToRest(window) && window.pages().get<SolutionsPage>().model.counting().isOffered());
    }

    static void aJumpWaitsForATimingAndThenGoesOn()
    {
        Window window(plain(40));
        window.press(Qt::Key_N);
        window.choose("compare-page");
        window.choose("cores-section");
        window.click("time");
        QVERIFY(window.comesToShow("activity", "Timing the methods"));
        QTRY_COMPARE(window.scheduler().working(), 1);
        QApplication::processEvents();
        const Count paused = window.now().step;
        window.press(Qt::Key_Escape);
        QTRY_VERIFY(window.now().step > paused);
        QVERIFY(window.player().jump() && window.scheduler().activities().size() == 1);
    }

    static void theCountThatAHeatMapWaitsForIsShownAndStopped()
    {
        Window window(plain(17));
        EndlessJob timing(window.scheduler(), {JobKind::Exclusive});
        window.choose("solutions-page");
        window.choose("heat-map");
        window.choose("practice-page");
        QVERIFY(window.comesToShow("activity", "Making the heat map"));
        window.press(Qt::Key_Escape);
        QVERIFY(window.pages().get<SolutionsPage>().model.counting().isOffered());
    }

    static void theBadgeCoversNeitherAHeadingNorABlankScreen()
    {
        Window window(plain(40));
        window.press(Qt::Key_N);
        window.choose("present");
        QVERIFY(window.comesToShow("activity", "Looking for"));
        const QRect badge = window.part("activity").geometry();
        QVERIFY(badge.top() > window.part("note-band").height());
        window.part("curtain").show();
        window.part("curtain").raise();
        // The badge takes its place anew at each tick, and that must not bring it to the front.
        window.part("activity").move(0, 0);
        QTRY_COMPARE(window.part("activity").y(), badge.y());
        QCOMPARE(window.grab().toImage().pixelColor(badge.center()), QColor(Qt::black));
    }

    static void theHeatMapAndTheClassesWaitForATiming()
    {
        Window window(plain(7));
        EndlessJob timing(window.scheduler(), {JobKind::Exclusive});
        QVERIFY(timing.comesToStart());
        window.choose("solutions-page");
        window.choose("heat-map");
        QVERIFY(window.comesToShow("activity", "Making the heat map"));
        QCOMPARE(window.scheduler().working(), 1);
        QVERIFY(!window.read("gallery").contains("families"));
        timing.job.cancel();
        QVERIFY(window.comesToShow("heat", "40 solutions") && window.comesToShow("gallery", "in 6 families"));
    }

    static void aFilterThatChangesDuringATimingIsCountedAfterIt()
    {
        Window window(plain(13));
        window.choose("solutions-page");
        window.choose("one-per-family");
        EndlessJob timing(window.scheduler(), {JobKind::Exclusive});
        window.choose("every-solution");
        timing.job.cancel();
        window.choose("one-per-family");
        QVERIFY(window.comesToShow("gallery", "of 9,233"));
        QTRY_VERIFY(window.pages().get<SolutionsPage>().model.list().isComplete());
    }

    static void anExceptionInAJobIsShownAndTheWindowGoesOn()
    {
        Window window(plain(4));
        Job job(window.scheduler());
        job.start<int>(
            {}, [](const JobControl&) -> int { throw std::runtime_error("the <b>disk</b> is on fire"); },
            [](int) {});
        QCOMPARE(Window::message(), "Some work could not be finished.\n\nThe <b>disk</b> is on fire.");
        Window::dialog()->reject();
        window.activate();
        window.press(Qt::Key_N);
        QCOMPARE(window.now().step, 31U);
    }
};

const Suite<BackgroundTest> backgroundTest;

} // namespace queenscope::test

#include "background_test.moc"
