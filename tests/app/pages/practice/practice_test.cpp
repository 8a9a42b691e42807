#include "app/widgets/cards/board_editor.h"
#include "app/widgets/cards/card_list.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QUrl>

namespace queenscope::test {
namespace {

void clickSquare(Window& window, const char* board, Square square)
{
    const auto& editor = window.part<BoardEditor>(board);
    window.click(editor, editor.toWidget(editor.grid().centreOf(square)));
}

void paste(Window& window, const QString& text)
{
    QApplication::clipboard()->setText(text);
    window.press(Qt::Key_V, Qt::ControlModifier);
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    static void fourQueensAreSolvedByKeyboard()
    {
        Window window(plain(4));
        window.press(Qt::Key_4, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space})
            window.press(key);
        QVERIFY(window.read("hand-standing").contains("share Diag− 0"));
        window.press(Qt::Key_Right, Qt::ShiftModifier, 2);
        window.press(Qt::Key_G);
        QVERIFY(window.comesToShow("hand-help", "Your 1st queen, on row 1, column 1"));
        window.press(Qt::Key_Up);
        window.press(Qt::Key_Left, {}, 3);
        window.press(Qt::Key_Right, Qt::ShiftModifier);
        window.press(Qt::Key_C);
        QVERIFY(window.comesToShow("hand-help", "just 1 way"));
        window.press(Qt::Key_H);
        QVERIFY(window.comesToShow("hand-help", "Try row 3, column 1"));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_Space, Qt::Key_Down,
                                  Qt::Key_Right, Qt::Key_Right, Qt::Key_Space})
            window.press(key);
        QVERIFY(window.read("hand-standing").startsWith("Solved"));
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(window.read("hand-standing").startsWith("3 of 4"));
    }

    static void whetherALargeBoardCanBeCompletedComesBeforeTheQueenToBlame()
    {
        Window window(plain(40));
        window.choose("practice-page");
        int row = 0;
        for (const int column :
             {1, 3, 5, 2, 4, 9, 11, 13, 15, 6, 8, 19, 7, 22, 10, 25, 27, 29, 31, 12, 14, 35, 37, 39})
            clickSquare(window, "hand-board", {++row, column});
        window.click("completions");
        QVERIFY(window.comesToShow("hand-help", "No: this board cannot be completed"));
    }

    static void waysThatWouldTakeYearsAreNotCounted()
    {
        Window window(plain(36));
        window.choose("practice-page");
        window.click("completions");
        QVERIFY(window.comesToShow("hand-help", "Yes, it can be completed. The ways were not counted."));
    }

    static void theSearchGoesOnFromQueensPlacedByMouse()
    {
        Window window;
        window.choose("practice-page");
        clickSquare(window, "hand-board", {5, 2});
        clickSquare(window, "hand-board", {4, 4});
        window.click("completions");
        QVERIFY(window.comesToShow("hand-help", "in 2 ways"));
        window.click("hand-search");
        QVERIFY(window.pages().isAt(WatchPage::pageType) &&
                window.now().search.problem == problemWith(8, {"b4", "d5"}));
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(window.read("hand-standing").startsWith("2 of 8") && window.now().search.problem.isPlain());
    }

    static void anExerciseWithOneWrongAnswerScoresNine()
    {
        Window window;
        const Exercise exercise{6, Strategy::Backtracking, 7};
        window.choose("practice-page");
        window.press(Qt::Key_2, Qt::AltModifier);
        window.press(Qt::Key_G, Qt::ControlModifier);
        QDialog* dialog = Window::dialog();
        QTest::keyClicks(dialog->findChild<QLineEdit*>(), QString::fromUtf8(exercise.code()) + '\r');
        window.activate();
        QCOMPARE(window.now().size(), 6);
        Cursor cursor = exercise.start();
        const Square queen = cursor.board().queens().front();
        clickSquare(window, "quiz-board",
                    {static_cast<int>(cursor.board().queens().size()) + 1, queen.column});
        QVERIFY(window.comesToShow("quiz-task", QString("shares column %1 with row 1").arg(queen.column)));
        for (int move = 0; move < Exercise::length; ++move) {
            cursor = afterNextMove(cursor).value();
            clickSquare(window, "quiz-board", cursor.event().square);
        }
        QVERIFY(window.comesToShow("quiz-task", "9 of 10 moves"));
    }

    static void theClassIsAskedUntilItAnswers()
    {
        Window window(plain(4));
        window.press(Qt::Key_Right);
        window.press(Qt::Key_K);
        QVERIFY(!window.read("counters").contains(" of "));
        window.press(Qt::Key_N);
        clickSquare(window, "board", {2, 4});
        QVERIFY(window.read("sentence").startsWith("That one is free, but column 3 is tried first"));
        QCOMPARE(window.now().step, 1U);
        clickSquare(window, "board", {2, 3});
        QVERIFY(window.read("sentence").startsWith("Right!"));
        window.press(Qt::Key_V);
        QCOMPARE(window.now().step, 9U);
        window.press(Qt::Key_Escape);
        QVERIFY(window.now().search.problem.isPlain() && window.comesToShow("counters", " of 79"));
    }

    static void whatIsPastedGoesWhereItIsOfUse()
    {
        Window window;
        paste(window, ".Q..\n....\n....\n*...");
        QTRY_VERIFY(window.now().search.problem == problemWith(4, {"1,2"}, {"4,1"}));
        paste(window, "Solution 1: [1, 3, 0, 2]\nSolution 2: [0, 1, 3, 2]");
        QVERIFY(window.comesToShow("check-summary", "2 boards of N = 4: 1 solution, 1 wrong"));
        window.press(Qt::Key_Down);
        QVERIFY(
            window.read("check-board")
                .contains(
                    "The queens on row 2, column 3 and row 3, column 2 share Diag+ 5. 1 more pair attacks."));
        window.press(Qt::Key_A);
        QVERIFY(window.comesToShow("check-summary", "1 missing"));
        paste(window, "<b>no board</b>");
        const auto* box = qobject_cast<QMessageBox*>(Window::dialog());
        QVERIFY(Window::message().contains("No board was found"));
        for (const QLabel* label : box->findChildren<QLabel*>())
            QVERIFY(label->textFormat() == Qt::PlainText);
        QVERIFY(window.read("check-summary").contains("2 boards"));
    }

    static void aLongListIsWalkedByKeyboardAndMouse()
    {
        Window window;
        paste(window, QString("2 4 1 3\n").repeated(20'000) + "1 2 3 4");
        QVERIFY(window.comesToShow("check-summary", "20,001 boards"));
        window.activate();
        window.press(Qt::Key_End);
        QVERIFY(window.read("check-board").startsWith("line 20001\n1 2 3 4"));
        const auto& list = window.part<CardList>("check-boards");
        window.click(*list.viewport(), list.visualRect(list.model()->index(19'999, 0)).center());
        QCOMPARE(window.read("check-board"), "line 20000\n2 4 1 3\na solution");
        window.press(Qt::Key_Return);
        QVERIFY(window.read("hand-standing").startsWith("Solved"));
    }

    static void aPastedPictureIsRefusedAsOne()
    {
        Window window;
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QApplication::clipboard()->setImage(picture);
        window.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(Window::message().startsWith("A picture cannot"));
    }

    static void droppedFilesAreCheckedTogether()
    {
        const Scratch scratch;
        Window window;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(scratch.write("&lt;a.txt", "2413")),
                      QUrl::fromLocalFile(scratch.path("gone.txt"))});
        // Old versions of Qt take only a QPoint here, and new ones prefer a QPointF.
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(QPoint(50, 200), Qt::CopyAction, &data, {}, {});)
        QDropEvent drop(QPointF(50, 200), Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(window.windowHandle(), &enter);
        QApplication::sendEvent(window.windowHandle(), &drop);
        window.finishWork();
        window.activate();
        window.press(Qt::Key_Down);
        QVERIFY(window.read("check-summary").contains("Cannot be read"));
        window.press(Qt::Key_Down);
        QVERIFY(window.read("check-summary").startsWith("&lt;a.txt"));
    }
};

const Suite<PracticeTest> practiceTest;

} // namespace queenscope::test

#include "practice_test.moc"
