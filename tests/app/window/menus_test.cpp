#include "app/lesson/lesson_format.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QMenuBar>

namespace queenscope::test {
namespace {

QList<const QAction*> itemsUnder(QMenu& menu)
{
    emit menu.aboutToShow();
    QList<const QAction*> items;
    for (const QAction* action : menu.actions()) {
        if (action->menu() != nullptr)
            items << itemsUnder(*action->menu());
        else if (!action->isSeparator())
            items << action;
    }
    return items;
}

class MenusTest : public QObject {
    Q_OBJECT

private slots:
    static void noPageHasOverSixMenusOrAnItemTwice()
    {
        Window window;
        for (const PageType* type : AllPages::types) {
            window.pages().turnTo(*type);
            QVERIFY(window.menuBar()->actions().size() <= 6);
            QList<const QAction*> items;
            for (const QAction* menu : window.menuBar()->actions())
                items << itemsUnder(*menu->menu());
            QCOMPARE(QSet(items.begin(), items.end()).size(), items.size());
        }
    }

    static void markingHasATabOnlyWhileItIsInUse()
    {
        Window window;
        QVERIFY(window.offers("program-page") && !window.offers("check-page"));
        window.choose("mark-class");
        QVERIFY(window.pages().isAt(MarkingPage::pageType) && window.offers("check-page"));
        window.click("watch-page");
        QVERIFY(!window.offers("check-page"));
    }

    static void aRareCommandIsFoundByTyping()
    {
        Window window(plain(4));
        window.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto* field = Window::dialog()->findChild<QLineEdit*>();
        QTest::keyClicks(field, "BACKTRACK next");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(window.now().step, 9U);
    }

    static void anExportSaysWhereItWentAndCoversNothing()
    {
        const Scratch folder;
        Window window;
        window.choose("export");
        Window::pickFile(folder.path("a.png"));
        QVERIFY(window.comesToShow("export-notice", "a.png"));
        QVERIFY(window.offers("open-export"));
        const QRect notice = window.part("export-notice").geometry();
        QVERIFY(notice.left() > window.menuBar()->actionGeometry(window.menuBar()->actions().last()).right());
        QVERIFY(notice.bottom() <= window.part("watch-page").mapTo(&window, QPoint(0, 4)).y());
    }

    static void aLessonHasOneWayBack()
    {
        Window window;
        window.openLesson(builtInLessons + "/1-four-queens.queens");
        QVERIFY(window.offers("previous-slide") && !window.offers("step-back"));
        window.choose("new-lesson");
        QVERIFY(window.lesson().count() == 0 && window.offers("add-slide") && window.offers("step-back"));
    }

    static void builtInLessonsShowTheChosenLanguage()
    {
        Settings settings;
        settings.language = CodeLanguage::Java;
        Window window(plain(4), settings);
        window.openLesson(builtInLessons + "/2-recursion.queens");
        window.choose("slide-after");
        QCOMPARE(window.pages().get<WatchPage>().model.program().value().language(), CodeLanguage::Java);
    }
};

const Suite<MenusTest> menusTest;

} // namespace
} // namespace queenscope::test

#include "menus_test.moc"
