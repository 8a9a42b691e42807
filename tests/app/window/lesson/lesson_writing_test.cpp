#include "app/base/storage/files.h"
#include "app/lesson/lesson_format.h"
#include "app/widgets/cards/card_list.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QMenu>
#include <QWheelEvent>

namespace queenscope::test {
namespace {

QPoint rowOf(const Window& window, int row, double down = 0.5)
{
    const auto& list = window.part<CardList>("slides");
    const QRect place = list.visualRect(list.model()->index(row, 0));
    return list.viewport()->mapTo(&window,
                                  QPoint(place.center().x(), place.top() + qRound(place.height() * down)));
}

void clickInMenu(QMenu& menu, const QString& name)
{
    for (QAction* action : menu.actions()) {
        if (action->objectName() == name)
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
    }
}

} // namespace

class LessonWritingTest : public QObject {
    Q_OBJECT

private slots:
    static void tenSlidesAreMadeReorderedSavedAndPresentedByMouse()
    {
        const Scratch scratch;
        Window window(plain(4));
        window.choose("add-slide");
        for (int slide = 1; slide < 10; ++slide) {
            window.click("step");
            window.click("add-slide");
        }
        window.click("step");
        window.click("end-walk");
        QCOMPARE(window.lesson().currentSlide()->to, 10U);

        window.part<QListView>("slides").scrollToTop();
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, rowOf(window, 0));
        QTest::mouseMove(window.windowHandle(), rowOf(window, 2, 0.9));
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, rowOf(window, 2, 0.9));
        QCOMPARE(window.lesson().current(), 2);

        QTest::mouseClick(window.windowHandle(), Qt::RightButton, {}, rowOf(window, 1));
        emit window.part("slides").customContextMenuRequested({});
        clickInMenu(window.part<QMenu>("slide-menu"), "raise-slide");
        window.activate();
        window.click("save");
        Window::pickFile(scratch.path("ten"));
        window.finishWork();
        QList<Count> steps;
        for (const Slide& slide : lessonFromJson(readTextFile(scratch.path("ten.queens"))).slides)
            steps << slide.step;
        QCOMPARE(steps, (QList<Count>{2, 1, 0, 3, 4, 5, 6, 7, 8, 9}));

        window.activate();
        window.click("present");
        for (const Count step : steps << 10) {
            QCOMPARE(window.now().step, step);
            window.click(window, {200, 300});
        }
    }

    static void aChangedViewOffersToUpdateTheSlideAndKeepsItsWalk()
    {
        Window window;
        window.openLesson(":/lessons/1-four-queens.queens");
        window.choose("slide-after");
        window.click("next-slide");
        QVERIFY(!window.offers("retake-slide"));
        window.click("tree-layout");
        window.click("retake-slide");
        const Slide& slide = *window.lesson().currentSlide();
        QVERIFY(slide.view.as<WatchView>().showTree && slide.step == 1 && slide.to == 2U &&
                !slide.answer.isEmpty());
        QVERIFY(!window.offers("retake-slide"));
    }

    static void aTitleThatNobodyWroteFollowsItsSlide()
    {
        Window window(plain(4));
        window.choose("add-slide");
        window.click("step");
        window.click("retake-slide");
        QCOMPARE(window.slideTitles(), QStringList{"Place on row 1, column 1"});
    }

    static void followingABuiltInLessonOffersNoUpdate()
    {
        Window window;
        for (const char* name : {"1-four-queens", "2-recursion", "4-families", "6-continuations"}) {
            window.openLesson(QString(":/lessons/%1.queens").arg(name));
            for (int press = 0; press < 70; ++press) {
                QApplication::processEvents();
                QVERIFY2(!window.offers("retake-slide"), qPrintable(window.read("note-band")));
                window.press(Qt::Key_PageDown);
            }
        }
    }

    static void aSlideRemembersAllThatItShowed()
    {
        Window window(plain(6));
        const auto comesBack = [&window] {
            const Slide shown = window.pages().current().capture();
            window.choose("add-slide");
            QApplication::processEvents();
            const QImage picture = window.pages().grab().toImage();
            window.pages().restore({{WatchPage::pageType, WatchView()}}, {});
            window.choose("this-slide");
            QApplication::processEvents();

            return window.pages().current().capture() == shown && window.pages().grab().toImage() == picture;
        };
        window.choose("animate");
        window.choose("add-slide");
        window.press(Qt::Key_N);
        QVERIFY(window.settle() && window.awaitTotals() && comesBack());
        QVERIFY(window.part("tree-panel").isVisible() && window.part("family-panel").isVisible());

        window.choose("show-board");
        window.choose("whole");
        QApplication::processEvents();
        QWidget& tree = window.part("tree-panel");
        QWheelEvent wheel(tree.rect().center(), {}, {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&tree, &wheel);
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, tree.mapTo(&window, QPoint(200, 90)));
        QTest::mouseMove(window.windowHandle(), tree.mapTo(&window, QPoint(230, 100)));
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, tree.mapTo(&window, QPoint(230, 100)));
        QVERIFY(window.pages().get<WatchPage>().view().treeCentre && !window.part("board").isVisible());
        QVERIFY(comesBack());

        window.choose("path");
        window.choose("line-by-line");
        window.press(Qt::Key_Right);
        QVERIFY(window.player().moment() < 0 && comesBack());

        window.choose("rays");
        window.choose("practice-page");
        window.choose("hand-aids");
        QVERIFY(comesBack());
        window.choose("solver");
        window.choose("quiz-reveal");
        QVERIFY(comesBack());
    }

    static void aSlideRemembersAHintARaceAndAnOutput()
    {
        const Scratch scratch;
        Window window(plain(6));
        QStringList seen;
        const auto addSlide = [&](const char* panel, const QString& text) {
            QVERIFY(window.comesToShow(panel, text));
            seen << window.read(panel);
            window.choose("add-slide");
        };
        window.choose("practice-page");
        window.choose("hint");
        addSlide("hand-help", "row 1");
        window.choose("compare-page");
        window.press(Qt::Key_Right, {}, 7);
        const std::vector<Count> steps = window.pages().get<ComparePage>().race.steps();
        QVERIFY(steps.size() == 4 && window.offers("retake-slide"));
        window.choose("add-slide");
        window.openFiles({scratch.write("ana.txt", "1 3 5 0 2 4\n0 1 2 3 4 5\n0 0 0 0 0 0\n")});
        QVERIFY(window.comesToShow("check-summary", "2 wrong"));
        window.choose("faults-only");
        window.pages().get<MarkingPage>().chooseFinding(1);
        window.choose("add-slide");
        const QByteArray saved = lessonToJson(window.lesson().lesson());
        QVERIFY(!saved.contains("ana.txt"));

        Window other(plain(4));
        other.openLesson(scratch.write("saved.queens", saved));
        QVERIFY(other.comesToShow("hand-help", seen.front()));
        other.choose("slide-after");
        QTRY_VERIFY(!other.pages().get<ComparePage>().race.isSkipping());
        QCOMPARE(other.pages().get<ComparePage>().race.steps(), steps);
        other.choose("slide-after");
        QVERIFY(other.comesToShow("check-board", "0 0 0 0 0 0"));
        QCOMPARE(other.pages().current().capture().view, window.lesson().currentSlide()->view);
    }

    static void aSlideCanBeTextOrOneChart()
    {
        Window window(plain(5));
        window.choose("compare-page");
        window.choose("size-section");
        window.choose("profiles-alone");
        window.choose("add-slide");
        window.click("add-text");
        Window::clickInDialog("OK");
        QVERIFY(window.lesson().currentSlide()->textOnly && !window.pages().isVisible());
        window.activate();
        window.click("previous-slide");
        QVERIFY(!window.part("ladder").isVisible());
        QTRY_VERIFY(window.part("profiles").width() > window.pages().width() * 9 / 10);
        window.choose("all-charts");
        QTRY_VERIFY(window.part("ladder").isVisible() &&
                    window.part("profiles").x() > window.part("ladder").geometry().right());
    }
};

const Suite<LessonWritingTest> lessonWritingTest;

} // namespace queenscope::test

#include "lesson_writing_test.moc"
