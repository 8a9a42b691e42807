#include "app/base/storage/files.h"
#include "app/export/slides.h"
#include "app/lesson/lesson_format.h"
#include "app/lesson/note_scene.h"
#include "app/lesson/stage.h"
#include "app/paint/files/encoding.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

namespace queenscope::test {
namespace {

QStringList sentencesOf(const QString& slide)
{
    QStringList sentences;
    forEachFrame(prepareLesson(lessonFromJson(QString(R"({"version": 2, "stops": [%1]})").arg(slide))), {},
                 [&](int, const Frame& frame, bool isLast) {
                     if (!isLast)
                         sentences << frame.sentence;
                 });
    return sentences;
}

} // namespace

class SlidesTest : public QObject {
    Q_OBJECT

private slots:
    static void theFramesAreWhatTheWindowShowsOnEachNext()
    {
        for (
            const char* slide :
            {R"({"size": 4, "step": 3, "to": 12, "language": "python"})",
             R"({"size": 4, "step": 9, "to": 21, "view": {"ask": true, "skip_rejects": true}})",
             R"({"size": 4, "step": 29, "to": 60, "language": "java", "view": {"line_by_line": true, "first_only": true}})"}) {
            const Scratch scratch;
            Window window;
            window.openLesson(
                scratch.write("a.queens", QString(R"({"version": 2, "stops": [%1]})").arg(slide).toUtf8()));
            QStringList shown{window.read("sentence")};
            while (window.part("note-band").findChild<QWidget*>("next-slide")->isEnabled()) {
                window.click("next-slide");
                shown << window.read("sentence");
            }
            QVERIFY(shown.size() > 5);
            QCOMPARE(sentencesOf(slide), shown);
        }
    }

    static void anExportHasTheCardsOfTheHall_data()
    {
        QTest::addColumn<QString>("slide");
        for (
            const char* slide :
            {R"({"size": 6, "step": 9, "language": "python", "view": {"timeline": false}})",
             R"({"size": 4, "step": 31, "view": {"facts": false, "tree": false, "board_share": 0.3}})",
             R"({"size": 4, "step": 31, "view": {"board": false, "calls": false, "code_share": 0.7}})",
             R"({"page": "local", "size": 8, "step": 1, "view": {"trials": true}})",
             R"({"page": "solutions", "size": 6, "view": {"gallery_share": 0.3, "board_share": 0.5}})",
             R"({"page": "solutions", "size": 6, "view": {"heat_map": true}})",
             R"({"page": "compare", "size": 5, "view": {"strategies": ["backtracking", "bitboard", "layers"]}})",
             R"({"page": "compare", "size": 5, "view": {"section": "size"}})",
             R"({"page": "compare", "size": 5, "view": {"section": "cores"}})",
             R"({"page": "compare", "size": 5, "view": {"section": "cores", "alone": "tasks"}})",
             R"({"page": "practice", "size": 6, "view": {"queens": [[1, 2]]}})",
             R"({"page": "practice", "size": 6, "view": {"queens": [[1, 2]], "help": "hint"}})",
             R"({"page": "practice", "size": 6, "view": {"activity": "solver", "moves_made": 2}})",
             R"({"page": "practice", "view": {"activity": "check", "output": "2 4 1 3\n1 2 3 4", "chosen": 1}})",
             R"({"page": "practice", "size": 4, "view": {"activity": "program", "bug": "gives-up", "bug_step": 2}})"})
            QTest::newRow(slide) << QString(slide);
    }

    static void anExportHasTheCardsOfTheHall()
    {
        QFETCH(QString, slide);
        const Scratch scratch;
        Window window;
        window.openLesson(
            scratch.write("a.queens", QString(R"({"version": 2, "stops": [%1]})").arg(slide).toUtf8()));
        window.choose("present");
        const Stage stage(window.lesson().at(0), std::chrono::minutes(1), {});
        std::vector<Panel> panels = stage.frame().panels;
        // The window has the timeline in its footer, and an export has a program's verdict as its sentence.
        std::erase_if(panels,
                      [](const Panel& panel) { return QString(panel.card->name).contains("timeline"); });
        const auto* area = window.pages().currentScreen().findChild<CardArea*>();
        const auto shown = [&] {
            QList<QWidget*> cards = area->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
            cards.removeIf([](const QWidget* card) {
                return card->isHidden() || card->objectName() == "gap" ||
                       card->objectName() == "program-banner";
            });
            return cards;
        };
        QTRY_COMPARE(shown().size(), std::ssize(panels));
        const QList<QWidget*> cards = shown();
        for (int i = 0; i < cards.size(); ++i) {
            const auto& [card, place, numbering] = panels[i];
            QCOMPARE(cards[i]->objectName(), card->name);
            QTRY_COMPARE_WITH_TIMEOUT(cards[i]->accessibleName(), card->title(), Window::patience);
            if (card->description && qobject_cast<Canvas*>(cards[i]) != nullptr)
                QTRY_COMPARE_WITH_TIMEOUT(cards[i]->accessibleDescription(), card->description(),
                                          Window::patience / 8);
            QVERIFY(std::abs(QRectF(cards[i]->geometry()).center().x() / area->width() -
                             place.center().x() / Frame::usualRoom.width()) < 0.03);
            for (int other = 0; other < i; ++other)
                QCOMPARE(cards[other]->geometry().bottom() < cards[i]->y(),
                         panels[other].place.bottom() < place.top());
        }
    }

    static void aRaceIsShownBeforeAndAfter()
    {
        QCOMPARE(
            sentencesOf(
                R"({"page": "compare", "size": 4, "view": {"strategies": ["backtracking", "bitboard"], "to_the_end": true}})"),
            (QStringList{"", "Backtracking: 1st, after 16. Bitboard: 1st, after 16."}));
    }

    static void aSlideIsExportedWithItsSwitchesAndShares()
    {
        const auto pictureOf = [](const QString& slide, const char* setting) {
            const Lesson lesson =
                lessonFromJson(QString(R"({"version": 2, "stops": [%1]})").arg(slide.arg(setting)));
            return encodeWebPage(prepareLesson(lesson), {}, {}).contents;
        };
        const QString program =
            R"({"page": "practice", "view": {"activity": "program", "bug": "gives-up", "bug_step": 2, "rays": %1}})";
        QVERIFY(pictureOf(program, "true") == pictureOf(program, "true"));
        QVERIFY(pictureOf(program, "true") != pictureOf(program, "false"));
        const QString solutions =
            R"({"page": "solutions", "size": 6, "view": {"gallery_share": 0.3, "board_share": %1}})";
        QVERIFY(pictureOf(solutions, "0.4") != pictureOf(solutions, "0.6"));
    }

    static void aSearchThatRanOutOfTimeSaysSo()
    {
        const auto lessonOf = [](const char* slide) {
            return prepareLesson(lessonFromJson(QString(R"({"version": 2, "stops": [%1]})").arg(slide)));
        };
        const PreparedLesson endless =
            lessonOf(R"({"page": "compare", "size": 24, "view": {"section": "cores"}})");
        Stage stage(endless.slides.front(), std::chrono::milliseconds(50), {});
        QVERIFY(stage.advance() && stage.isIncomplete() && stage.frame().sentence.startsWith("Incomplete"));
        QVERIFY(hasTimings(endless) && !hasTimings(lessonOf("{}")));
        QCOMPARE(encodeWebPage(lessonOf(R"({"size": 4})"), {}, {}).shortfall, QString());
    }

    static void theCommandWritesBothFormatsAndUsersTextStaysText()
    {
        const Scratch scratch;
        for (const char* name : {"a.html", "a.pdf"})
            QCOMPARE(runProgram(CLI_PROGRAM, {"slides", SOURCE_DIR "/tests/data/lesson-v2.queens", "-o",
                                              scratch.path(name)})
                         .code,
                     0);
        const QByteArray page = contentsOf(scratch.path("a.html"));
        QCOMPARE(page.count("</script>"), 2);
        QVERIFY(page.contains("&lt;/script&gt; &lt;b&gt;{{script}}&lt;/b&gt; &lt;!-- &amp;amp; <code>&lt;img "
                              "src=x&gt;</code>"));
        QVERIFY(page.contains(R"(href="./week%202.html")") && !page.contains("Wait."));
        const QString path = SOURCE_DIR "/tests/data/lesson-v2.queens";
        runProgram(CLI_PROGRAM, {"slides", path, "--per-slide", "-o", scratch.path("b.pdf")});
        QCOMPARE(contentsOf(scratch.path("b.pdf")).count("/MediaBox"), 5);
        QVERIFY(contentsOf(scratch.path("a.pdf")).count("/MediaBox") > 5);
        runProgram(CLI_PROGRAM,
                   {"slides", SOURCE_DIR "/tests/data/lesson-v3.queens", "-o", scratch.path("c.pdf")});
        QVERIFY(contentsOf(scratch.path("c.pdf")).contains("/URI (https://example.org/rules"));
    }

    static void aLongNumberOfAListIsShownWhole()
    {
        const Lesson lesson =
            lessonFromJson(R"({"version": 3, "stops": [{"note": "1850. All are found."}]})");
        const QRectF box(0, 0, 600, 200);
        const auto paint = [&](const Painter& draw) {
            NoteScene::of(lesson.slides.front(), 18).paint(draw, box);
        };
        QVERIFY(encodePicture({box.size(), paint}, PictureFormat::Svg, {}).contains(">1850.</text>"));
        QVERIFY(encodeWebPage(prepareLesson(lesson), {}, {})
                    .contents.contains(R"(<ol start="1850" style="padding-left: 6ch">)"));
    }

    static void whatCannotBeExportedIsRefusedByName()
    {
        const Scratch scratch;
        for (const auto& [slide, message] : {std::pair{R"({"title": "Long", "to": 2000})",
                                                       "slide 2, “Long”, takes the lesson past 2,000 frames"},
                                             {R"({"size": 30, "step": 1e15})", "Slide 2 is out of reach"}}) {
            const QString path = scratch.write(
                "a.queens", QString(R"({"version": 1, "stops": [{}, %1]})").arg(slide).toUtf8());
            const Outcome outcome = runProgram(CLI_PROGRAM, {"slides", path, "-o", scratch.path("a.html")});
            QVERIFY2(outcome.code == 2 && outcome.error.contains(message), qPrintable(outcome.error));
        }
        QCOMPARE(scratch.files(), QStringList{"a.queens"});
    }

    static void aStepThatIsNotShownDoesNotStopAnExport()
    {
        const Scratch scratch;
        const QString path = scratch.write(
            "a.queens", R"({"version": 1, "stops": [{"page": "practice", "size": 30, "step": 1e15}]})");
        const Outcome outcome = runProgram(CLI_PROGRAM, {"slides", path, "-o", scratch.path("a.html")});
        QVERIFY2(outcome.code == 0, qPrintable(outcome.error));
    }

    static void theWindowExportsItsLesson()
    {
        const Scratch scratch;
        Window window;
        window.openLesson(":/lessons/2-recursion.queens");
        window.choose("export-lesson");
        Window::pickFile(scratch.path("a"));
        QTRY_VERIFY_WITH_TIMEOUT(
            contentsOf(scratch.path("a.html")).contains("<title>Recursion and the call stack"),
            Window::patience);
    }
};

const Suite<SlidesTest> slidesTest;

} // namespace queenscope::test

#include "slides_test.moc"
