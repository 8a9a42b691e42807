#include "app/lesson/lesson_format.h"
#include "app/widgets/cards/card_list.h"
#include "tests/support/downloads.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QPlainTextEdit>

namespace queenscope::test {
namespace {

class ClassWindow : public Window {
public:
    ClassWindow(const Scratch& scratch, const PackedFiles& files) : page(pages().get<MarkingPage>())
    {
        page.marksFolder = scratch.path("marks");
        openFiles({scratch.write("work.zip", zipOf(files))});
        finishWork();
        activate();
    }

    /// Each one's name and mark.
    [[nodiscard]] QStringList listed() const
    {
        QStringList rows;
        for (int row = 0; row < page.students().count; ++row)
            rows << (page.studentAt(row).head + ' ' + page.studentAt(row).figure).trimmed();
        return rows;
    }

    MarkingPage& page;
};

} // namespace

class ClassPageTest : public QObject {
    Q_OBJECT

private slots:
    static void theListPutsTheUnmarkedFirstAndIsSortedAndSearched()
    {
        const Scratch scratch;
        ClassWindow window(scratch, smallMoodleClass());
        QCOMPARE(window.listed(), (QStringList{"Cy Oh", "Ana Ruiz 100", "Bó Li 50", "Di Wu 100"}));
        QCOMPARE(window.read("class-overview"),
                 "2 with full marks\n1 below full marks\n1 for you to look at");
        window.press(Qt::Key_Down);
        QTRY_COMPARE(window.part<QPlainTextEdit>("file-text").toPlainText(), "let n = 6;");
        window.choose("sort-mark");
        QCOMPARE(window.listed().at(1), "Bó Li 50");
        window.press(Qt::Key_F, Qt::ControlModifier);
        window.type("BO l");
        QCOMPARE(window.listed(), QStringList("Bó Li 50"));
    }

    static void aChangeOutlastsACrashAndASecondDownload()
    {
        const Scratch scratch;
        ClassWindow first(scratch, smallMoodleClass());
        first.press(Qt::Key_Down);
        first.type("g7,5\r");
        QCOMPARE(first.listed().first(), "Cy Oh");
        first.type("70\t<b>Run it\r90");
        QCOMPARE(first.listed().mid(0, 2), (QStringList{"Cy Oh 70", "Ana Ruiz 90"}));
        first.choose("expect-all");
        first.finishWork();
        QVERIFY(first.listed().contains("Cy Oh 70"));

        // The first window is never closed.
        QTRY_VERIFY(ClassWindow(scratch, smallMoodleClass()).listed().contains("Ana Ruiz 90"));
        PackedFiles later = smallMoodleClass();
        later.front().second = "Again:\n" + allFour;
        later.emplace_back(inMoodle("Ed Fox", 15, "out.txt"), allFour);
        ClassWindow second(scratch, later);
        QCOMPARE(second.listed(),
                 (QStringList{"Ana Ruiz", "Bó Li 50", "Cy Oh 70", "Di Wu 100", "Ed Fox 100"}));
        QCOMPARE(second.page.studentAt(0).detail, "Handed in again since you gave 90");
        second.choose("export-feedback-zip");
        Window::pickFile(scratch.path("back.zip"));
        second.finishWork();
        QVERIFY(
            entriesOfZip(contentsOf(scratch.path("back.zip")), 5).at(2).read().contains("&lt;b&gt;Run it"));
    }

    static void theSameStudentsNextAssignmentStartsAfresh()
    {
        const Scratch scratch;
        {
            ClassWindow window(scratch,
                               {{"libo_12_902_out.txt", allFour}, {"ruizana_11_901_out.txt", allFour}});
            window.press(Qt::Key_Down);
            window.type("g5");
        }
        QCOMPARE(ClassWindow(scratch, {{"libo_12_952_out.txt", allFour}, {"ruizana_11_951_out.txt", allFour}})
                     .listed()
                     .first(),
                 "libo 100");
        QCOMPARE(
            ClassWindow(scratch, {{"libo_12_902_out.txt", allFour}, {"ohcy_LATE_13_903_out.txt", allFour}})
                .listed()
                .first(),
            "libo 5");
    }

    static void marksOfVersionOneAreFound()
    {
        const Scratch scratch;
        const QByteArray stored = contentsOf(SOURCE_DIR "/tests/data/class-v1.marks");
        scratch.write("marks/a.marks", stored + "\n{\"comment\":\"cut sho");
        QVERIFY(ClassWindow(scratch, smallMoodleClass()).listed().contains("Cy Oh 70"));
    }

    static void theSheetIsFilledInWithTheTeachersMarks()
    {
        const Scratch scratch;
        ClassWindow window(scratch, smallMoodleClass());
        window.press(Qt::Key_Down);
        window.type("g70");
        window.openFiles(
            {scratch.write("sheet.csv", "Identifier,Name,Grade,Max\nParticipant 13,Cy Oh,,10\n")});
        Window::pickFile(scratch.path("filled.csv"));
        QTRY_VERIFY(contentsOf(scratch.path("filled.csv")).endsWith("Cy Oh,7.00,10\n"));
        window.finishWork();
        QVERIFY(Window::dialog()->findChild<QPlainTextEdit*>()->toPlainText().contains(
            "not in the sheet: Ana Ruiz (11)"));
    }

    static void aCommonMistakeBecomesASlideWithoutAName()
    {
        const Scratch scratch;
        ClassWindow window(scratch, smallMoodleClass());
        QVERIFY(window.read("mistake-1").startsWith("Leaves solutions out"));
        window.click("mistake-slide-1");
        const QByteArray stored = lessonToJson(window.lesson().lesson());
        QVERIFY(stored.contains("[4, 1, 5, 2, 6, 3]") && !stored.contains("Li"));
    }

    static void programsRunUnderTheNamesThatTheirStudentsGaveThem()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        const Scratch scratch;
        const QByteArray program = "import helper\n" + contentsOf(samplePath("right-array.py"));
        ClassWindow window(scratch, {{"libo_12_902_queens.py", program},
                                     {"libo_12_903_helper.py", "pass\n"},
                                     {"ohcy_13_904_queens.py", "def queens():\n    print(4)\nqueens()\n"},
                                     {"ruizana_11_901_out.txt", allFour}});
        QCOMPARE(window.listed().first(), "libo");
        window.choose("run-class");
        Window::clickInDialog("Run Now");
        QTRY_COMPARE_WITH_TIMEOUT(window.listed(), (QStringList{"ohcy", "libo 100", "ruizana 100"}),
                                  Window::patience);
    }
};

const Suite<ClassPageTest> classPageTest;

} // namespace queenscope::test

#include "class_page_test.moc"
