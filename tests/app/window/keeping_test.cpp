#include "app/lesson/lesson_format.h"
#include "app/widgets/cards/card_list.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

namespace queenscope::test {

/// Work stays when something else is done, and a slide keeps no more than it should.
class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    static void aMarkingSlideHasBoardsAloneAndLeavesTheClassOpen()
    {
        const Scratch scratch;
        scratch.write("class/a.txt", "2 4 1 3\n3 1 4 2\n");
        scratch.write("class/b.txt",
                      "Zofia Q, 20231234\nZofia's first: [1, 3, 0, 2]\nZofia's next: [0, 1, 2, 3]\n");
        Window window;
        window.openFiles({scratch.path("class")});
        auto& students = window.part<CardList>("check-files");
        QTRY_COMPARE(students.model()->rowCount(), 2);
        window.pages().get<MarkingPage>().showStudent(1);
        window.choose("add-slide");
        const QByteArray stored = lessonToJson(window.lesson().lesson());
        QVERIFY(stored.contains("[0, 1, 2, 3]") && !stored.contains("Zofia") && !stored.contains("2023"));

        window.choose("watch-page");
        window.choose("add-slide");
        for (const char* wayBack : {"back-to-class", "slide-after"}) {
            window.choose(window.lesson().current() == 0 ? "this-slide" : "slide-before");
            QVERIFY(window.comesToShow("check-summary",
                                       "Output\n2 boards of N = 4: 1 solution, 1 wrong, 1 missing"));
            QVERIFY(window.pages().current().capture().view == window.lesson().currentSlide()->view);
            window.choose(wayBack);
            QCOMPARE(students.model()->rowCount(), 2);
            QVERIFY(window.read("check-summary").startsWith("b.txt"));
        }
    }

    static void anExerciseOutlastsAChangeOfSizeAndOfLanguage()
    {
        PracticeWork work;
        {
            Window window(plain(6));
            window.choose("practice-page");
            window.choose("solver");
            const SolverPage& solver = window.pages().get<SolverPage>();
            window.pages().current().setQueens(5);
            const Exercise exercise = solver.quiz().exercise();
            QCOMPARE(exercise.size, 5);
            for (const char* action : {"quiz-reveal", "quiz-again", "quiz-reveal"})
                window.choose(action);
            window.pages().current().setQueens(7);
            QVERIFY(solver.quiz().exercise() == exercise && solver.quiz().results().size() == 1);
            work = window.pages().work();
        }
        Window window(plain(7));
        window.pages().resume(work);
        QVERIFY(window.offers("quiz-reveal"));
        const Scratch scratch;
        for (int move = 1; move < Exercise::length; ++move)
            window.choose("quiz-reveal");
        window.choose("quiz-hand-in");
        QTest::keyClick(Window::dialog()->findChild<QLineEdit*>(), Qt::Key_Return);
        Window::pickFile(scratch.path("result.txt"));
        window.finishWork();
        QVERIFY(
            contentsOf(scratch.path("result.txt")).contains(work.exercise.quiz.exercise().code().c_str()));
        QVERIFY(contentsOf(scratch.path("result.txt")).contains("again yes"));
        window.choose("quiz-new");
        QCOMPARE(window.pages().get<SolverPage>().quiz().exercise().size, 7);
    }

    static void aSlideOfTextLeavesThePagesAsTheyWere()
    {
        Window window(plain(6));
        window.press(Qt::Key_Right, {}, 5);
        const Slide before = window.pages().current().capture();
        window.choose("add-text");
        QTest::keyClicks(Window::dialog()->findChild<QLineEdit*>("title"), "Draft");
        QCOMPARE(window.lesson().drafted().slides.at(0).title, "Draft");
        Window::clickInDialog("Cancel");
        QVERIFY(window.lesson().count() == 0 && !window.lesson().isModified() && !window.lesson().hasDraft());

        window.choose("add-text");
        Window::clickInDialog("OK");
        window.choose("this-slide");
        QVERIFY(window.lesson().count() == 1 && window.pages().current().capture() == before);

        window.choose("add-text");
        Window::dialog()->findChild<QAbstractButton*>("text-only")->click();
        Window::clickInDialog("OK");
        QVERIFY(*window.lesson().currentSlide() == before);
    }
};

const Suite<KeepingTest> keepingTest;

} // namespace queenscope::test

#include "keeping_test.moc"
