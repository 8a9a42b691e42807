#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"
#include "app/lesson/lesson_document.h"
#include "app/lesson/lesson_format.h"
#include "app/lesson/note_text.h"
#include "app/pages/list.h"
#include "core/base/input_error.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

#include <QThread>

#include <thread>
#ifdef Q_OS_UNIX
#include <csignal>

#include <sys/resource.h>
#endif

namespace queenscope::test {
namespace {

QString faultIn(const QString& json)
{
    try {
        prepareLesson(lessonFromJson(json));
    } catch (const InputError& error) {
        return QString::fromUtf8(causeOf(error));
    }
    return {};
}

Lesson versionOne()
{
    return lessonFromJson(readTextFile(SOURCE_DIR "/tests/data/lesson-v1.queens"));
}

} // namespace

class LessonFileTest : public QObject {
    Q_OBJECT

private slots:
    static void versionOneAsItWasSavedEqualsTheOneThatWasTyped()
    {
        QVERIFY(lessonFromJson(readTextFile(SOURCE_DIR "/tests/data/lesson-v1-saved.queens")) ==
                versionOne());
    }

    static void versionOneOpensWhole()
    {
        const Lesson lesson = versionOne();
        QCOMPARE(lesson.title, "Every key of version 1 · ♛");
        QCOMPARE(lesson.slides.size(), 5U);
        const WatchView watch{false,
                              false,
                              false,
                              true,
                              true,
                              {4, false, true},
                              false,
                              false,
                              false,
                              false,
                              false,
                              0.5,
                              0.6,
                              0.4,
                              0.3,
                              TreeStyle::Whole,
                              {{{1, 2}, {2, 4}}},
                              StepRange{2, 9},
                              Transform::Identity,
                              true};
        QVERIFY((lesson.slides[0] == Slide{.view = {WatchPage::pageType, watch},
                                           .search = {problemWith(8, {"b4", "d5"}, {"1,1"}),
                                                      Strategy::FewestFirst, Order::Descending},
                                           .step = 3,
                                           .to = 7,
                                           .title = "Watch",
                                           .note = "<b>Two</b> lines,\nas a list.",
                                           .rays = false,
                                           .numbers = false,
                                           .isMarkdown = false}));
        QVERIFY(
            (lesson.slides[1].view ==
             PageView(SolutionsPage::pageType,
                      SolutionsView{
                          {true, SymmetryClass::HalfTurn}, 3, true, 0.4, 0.6, 1, readBoard("246135"), 1})));
        QVERIFY((lesson.slides[2].view ==
                 PageView(ComparePage::pageType, CompareView{Section::Cores,
                                                             {Strategy::Bitboard, Strategy::Layers},
                                                             Unit::Tested,
                                                             true,
                                                             0,
                                                             Strategy::ExactCover,
                                                             {Method::Cactus},
                                                             Method::Cactus})));
        QVERIFY((lesson.slides[3].view == PageView(HandPage::pageType, HandView{{{2, 4}, {1, 2}}})));
        QCOMPARE(lesson.slides[3].search.problem.size(), 6);
        QCOMPARE(lesson.slides[4].step, (Count{1} << 53) + 1);
        QCOMPARE(lesson.slides[4].to, (Count{1} << 53) + 3);
    }

    static void versionTwoAsItWasSavedOpensWhole()
    {
        Lesson saved = lessonFromJson(readTextFile(SOURCE_DIR "/tests/data/lesson-v2-saved.queens"));
        QCOMPARE(saved.slides.size(), 10U);
        QVERIFY(lessonFromJson(QString::fromUtf8(lessonToJson(saved))) == saved);
        QVERIFY(saved.slides.at(5).view.as<MarkingView>() ==
                (MarkingView{"[1, 3, 0, 2]\n[0, 1, 2, 3]\n", 4, Expect::All, StatedNotation::ColumnsFromZero,
                             true, 1}));
        QVERIFY(saved.slides.at(6).view.as<ProgramView>() ==
                (ProgramView{.bug = FamousBug::SameRow, .hidesMistake = true, .panel = ProgramPanel::Tree}));
        QCOMPARE(saved.slides.at(6).step, 900U);
        QVERIFY(saved.slides.at(7).view.as<LocalView>().sideways == 5 && saved.slides.at(7).to == 2U);
        QCOMPARE(saved.slides.at(8).view.as<CompareView>().raceSteps, (std::vector<Count>{5, 5}));
        QVERIFY(saved.slides.at(9).view.as<HandView>().help == HelpRequest::Hint);
        saved.slides.erase(saved.slides.begin() + 5, saved.slides.end());
        QVERIFY(saved == lessonFromJson(readTextFile(SOURCE_DIR "/tests/data/lesson-v2.queens")));
    }

    static void everyLessonIsSavedAsVersionThree()
    {
        QVERIFY(lessonToJson(versionOne()).contains(R"("version": 3)"));
    }

    static void versionTwoOpensWhole()
    {
        const QString path = SOURCE_DIR "/tests/data/lesson-v2.queens";
        const Lesson lesson = lessonFromJson(readTextFile(path));
        QCOMPARE(lesson.next, "week 2.queens");
        const Slide& first = lesson.slides.at(0);
        QVERIFY(first.answer == "`col`" && first.speakerNote == "Wait." && first.moment == -1 &&
                first.language == CodeLanguage::Java && lesson.slides.at(1).textOnly);
        const auto& watch = first.view.as<WatchView>();
        QVERIFY(!watch.showBoard && watch.treeZoom == 1.5 && watch.treeCentre == QPointF(0.25, 0.5) &&
                watch.pace.lineByLine);
        QVERIFY(!lesson.slides.at(2).rays &&
                lesson.slides.at(2).view.as<SolutionsView>().preview == Transform::Rotate180);
        QVERIFY(lesson.slides.at(3).view.as<CompareView>().alone == CompareChart::Probes);
        QCOMPARE(lesson.slides.at(4).view.as<SolverView>().movesMade, 3);
        QVERIFY(lessonFromJson(QString::fromUtf8(lessonToJson(lesson))) == lesson);
    }

    static void codeInANoteIsWhatBackticksEnclose()
    {
        using Pieces = std::vector<NotePiece>;
        QVERIFY(readNote("a `b` c", false).at(0).pieces == (Pieces{{"a "}, {"b", true}, {" c"}}));
        QVERIFY(readNote("a\r\n```python\r\nif `x`:\r\n\ty\r\n```\r\nb", false).at(0).pieces ==
                (Pieces{{"a\n"}, {"if `x`:\n    y", true}, {"\nb"}}));
        QVERIFY(readNote("it`s <b>\n``` `", false).at(0).pieces == (Pieces{{"it`s <b>\n``` `"}}));
    }

    static void aNoteTakesMarkdownAndNothingThatLoadsOrRuns()
    {
        const auto blocks = readNote("*a* **b** `c_d`\n[e](https://example.org) [f](file:///etc) "
                                     "<b>g</b>\n1. h\n   - i\n2. j\n```\nk *l*\n```",
                                     true);
        QVERIFY(blocks.at(0).pieces.at(0).isItalic && blocks.at(0).pieces.at(2).isBold &&
                blocks.at(0).pieces.at(4) == (NotePiece{"c_d", true}));
        QVERIFY(blocks.at(1).pieces.at(0).link == "https://example.org" &&
                std::ranges::count(blocks.at(1).pieces, "", &NotePiece::link) + 1 ==
                    std::ssize(blocks.at(1).pieces));
        QVERIFY(blocks.at(3).depth == 2 && blocks.at(3).bullet == "•" && blocks.at(4).bullet == "2.");
        QVERIFY(blocks.at(5).pieces == (std::vector<NotePiece>{{"k *l*", true}}));
        QCOMPARE(wordsOfNote("<b>g</b> ![a cat](cat.png)", true).left(9), "<b>g</b> ");
    }

    static void aListStartsFromTheNumberThatWasTyped()
    {
        QCOMPARE(wordsOfNote("3. *undo*\n3. go on\n\nThen:\n\n7) undo\n   1. a\n8) b", true),
                 "3. undo\n4. go on\nThen:\n7. undo\n1. a\n8. b");
        QCOMPARE(wordsOfNote("1850. All 92 are found.", true), "1850. All 92 are found.");
    }

    static void aStoredNoteLooksAsItDid()
    {
        const Lesson old = lessonFromJson(R"({"version": 2, "stops": [{"note": "2*3*4 _x_\n- y"}]})");
        const Slide saved = lessonFromJson(QString::fromUtf8(lessonToJson(old))).slides.at(0);
        QCOMPARE(wordsOfNote(saved.note, saved.isMarkdown), "2*3*4 _x_\n- y");
        const Lesson three = lessonFromJson(readTextFile(SOURCE_DIR "/tests/data/lesson-v3.queens"));
        QVERIFY(three.slides.at(0).isMarkdown && !three.slides.at(1).isMarkdown);
    }

    static void savingThenLoadingChangesNothing()
    {
        Lesson lesson = versionOne();
        lesson.slides[4].to = Cursor::lastStep;
        QVERIFY(lessonFromJson(QString::fromUtf8(lessonToJson(lesson))) == lesson);
        QVERIFY(lessonToJson(lesson).contains(R"("9007199254740993")"));
    }

    static void aFaultIsNamedWithItsPlace()
    {
        const QString second = R"({"version": 1, "stops": [{}, %1]})";
        for (const auto& [json, message] : std::initializer_list<std::pair<QString, const char*>>{
                 {"", "empty"},
                 {"[1]", R"(no "version")"},
                 {R"({"version": 4})", "newer Queenscope"},
                 {"{\"version\": 1,\n\"stops\": [{}\n{}]}", "near line 3"},
                 {R"({"version": 1, "stops": [], "defaults": {"size": 0}})", R"(defaults: "size")"},
                 {R"({"version": 2, "stops": [], "next": "../a.queens"})", "own folder"},
                 {second.arg(R"({"moment": 0.5})"), R"("moment" must be a whole number)"},
                 {second.arg(R"({"text_only": 1})"), "true or false"},
                 {second.arg(R"({"page": "compare", "view": {"alone": "ladder"}})"),
                  "a chart of the section"},
                 {second.arg("3"), "slide 2: it must be an object"},
                 {second.arg(R"({"stepp": 1})"), R"(slide 2: there is no key "stepp")"},
                 {second.arg(R"({"size": 65})"), "from 1 to 64, not 65"},
                 {second.arg(R"({"step": -1})"), R"("step" must be a whole number)"},
                 {second.arg(R"({"step": 1.5})"), "not 1.5"},
                 {second.arg(R"({"step": 5, "to": 4})"), "a step after 5"},
                 {second.arg(R"({"size": 4, "step": 80})"),
                  "slide 2: step 80 is past the end: this search has 79"},
                 {second.arg(R"({"size": 4, "to": 80})"), "walk to step 80"},
                 {second.arg(R"({"strategy": "luck"})"), "one of any-squares"},
                 {second.arg(R"({"given": ["a1", "a2"]})"), "attack each other"},
                 {second.arg(R"({"note": 7})"), "text in quotes"},
                 {second.arg(R"({"view": {"rays": "no"}})"), R"("rays" must be true or false)"},
                 {second.arg(R"({"view": {"unique": true}})"), "has no key"},
                 {second.arg(R"({"page": "solutions", "view": {"board": [2, 4, 1, 3]}})"),
                  "size, which is 8"},
                 {second.arg(R"({"note": "a: b", "note": "c"})"), R"(line 1 gives "note" a second time)"},
                 {second.arg(R"({"view": {"preview": "rotate-left"}})"), "not a solution"}})
            QVERIFY2(faultIn(json).contains(QString::fromUtf8(message)),
                     qPrintable(json + ": " + faultIn(json)));
    }

    static void aFileIsReplacedThoughSomeoneReadsItForAMoment()
    {
        const Scratch scratch;
        QFile reader(scratch.write("a.queens", "old"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        const std::jthread closer([&reader] {
            QThread::msleep(100);
            reader.close();
        });
        writeWholeFile(scratch.path("a.queens"), "new");
        QCOMPARE(contentsOf(scratch.path("a.queens")), "new");
        QCOMPARE(scratch.files().size(), 1);
    }

    static void aFullDiskKeepsTheOldFileAndTheEdits()
    {
#ifdef Q_OS_UNIX
        const Scratch scratch;
        const QString path = scratch.write("урок 1.queens", "old");
        Scheduler scheduler;
        Player player(scheduler, plain(4));
        History history(player);
        LessonDocument document(history);
        document.adopt(prepareLesson(lessonFromJson(R"({"version": 1, "stops": [{}]})")), {path}, true);
        // A limit on the size of files fails a write just as a full disk does.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{100, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        bool refused = false;
        try {
            document.savingAs(path, []{})({})();
        } catch (const InputError&) {
            refused = true;
        }
        setrlimit(RLIMIT_FSIZE, &usual);
        static_cast<void>(std::signal(SIGXFSZ, handler));
        QVERIFY(refused && document.isModified());
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(scratch.files().size(), 1);
        document.savingAs(path, []{})({})();
        QVERIFY(!document.isModified() && lessonFromJson(readTextFile(path)) == document.lesson());
#else
        QSKIP("this system has no limit on the size of files");
#endif
    }
};

const Suite<LessonFileTest> lessonFileTest;

} // namespace queenscope::test

#include "lesson_file_test.moc"
