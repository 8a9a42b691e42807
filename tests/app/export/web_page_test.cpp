#include "app/base/storage/files.h"
#include "app/export/slides.h"
#include "app/lesson/lesson_format.h"
#include "app/widgets/cards/board_editor.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/web_page.h"
#include "tests/support/window.h"

#include <QJsonDocument>
#include <QLineEdit>

namespace queenscope::test {
namespace {

/// The frames of a lesson's one slide, as its web page has them.
QJsonArray webFramesOf(const Lesson& lesson)
{
    return QJsonDocument::fromJson(
               lessonDataIn(encodeWebPage(prepareLesson(lesson), {}, {}).contents))["slides"][0]
        .toArray();
}

/// Clicks each square that the page calls wrong, and then the one that it calls right.
void holdAgainstTheWindow(const Slide& slide, int& questions)
{
    const Scratch scratch;
    const Lesson lesson{"One", {slide}};
    Window window;
    window.openLesson(scratch.write("one.queens", lessonToJson(lesson)));
    const bool isWatch = slide.isOn(WatchPage::pageType);
    const auto& board = window.part<BoardEditor>(isWatch ? "board" : "quiz-board");
    const int size = board.grid().size;
    const auto saidAfter = [&](int square) {
        window.click(board,
                     board.toWidget(board.grid().centreOf(Square{square / size + 1, square % size + 1})));
        return window.read(isWatch ? "sentence" : "quiz-task");
    };
    for (const QJsonValue frame : webFramesOf(lesson)) {
        const QJsonArray answers = frame["board"]["answers"].toArray();
        QList<int> right;
        for (int square = 0; square < answers.size(); ++square) {
            const QString why = answers[square]["why"].toString();
            if (answers[square]["right"].toBool())
                right << square;
            else
                QVERIFY2(why.contains("Try again") && saidAfter(square).contains(why), qPrintable(why));
        }
        QCOMPARE(right.size(), answers.isEmpty() ? 0 : 1);
        QVERIFY(answers.isEmpty() || saidAfter(right.first()).contains("Right!"));
        questions += static_cast<int>(right.size());
    }
}

/// Types each choice, the right one last.
void holdChoicesAgainstTheWindow(const Slide& slide, int& questions)
{
    const Scratch scratch;
    const Lesson lesson{"One", {slide}};
    Window window;
    window.openLesson(scratch.write("one.queens", lessonToJson(lesson)));
    const QJsonArray choices = webFramesOf(lesson).first()["choices"].toArray();
    QVERIFY(choices.size() > 1);
    for (const bool right : {false, true}) {
        for (const QJsonValue choice : choices) {
            if (choice["right"] != right)
                continue;
            window.choose("program-answer");
            Window::dialog()->findChild<QLineEdit*>()->setText(choice["name"].toString());
            Window::clickInDialog("OK");
            QCOMPARE(window.pages().get<ProgramPage>().step(), slide.step + (right ? 1 : 0));
            questions += right ? 1 : 0;
            if (!right)
                Window::dialog()->reject();
        }
    }
}

} // namespace

class WebPageTest : public QObject {
    Q_OBJECT

private slots:
    static void everyVerdictIsTheWindows()
    {
        int questions = 0;
        for (const QString& path :
             lessonsIn(builtInLessons) + QStringList(SOURCE_DIR "/tests/data/lesson-v3.queens")) {
            for (const Slide& slide : lessonFromJson(readTextFile(path)).slides) {
                if (slide.isOn(SolverPage::pageType) ||
                    (slide.isOn(WatchPage::pageType) && slide.view.as<WatchView>().asking))
                    holdAgainstTheWindow(slide, questions);
                else if (slide.isOn(ProgramPage::pageType) && slide.view.as<ProgramView>().asking)
                    holdChoicesAgainstTheWindow(slide, questions);
            }
        }
        QCOMPARE(questions, 14);
    }

    static void aFolderOfLessonsHasAnIndexAndNoDeadLink()
    {
        const Scratch scratch;
        const auto write = [&](const QString& name, const QString& next) {
            scratch.write(
                "own/" + name,
                QString(R"({"version": 3, "title": "<i>%1", "next": "%2", "stops": [{"text_only": true}]})")
                    .arg(name, next)
                    .toUtf8());
        };
        write("week 10.queens", "gone.queens");
        write("week 9.queens", "week 10.queens");
        Window window;
        window.openLesson(scratch.path("own/week 9.queens"));
        QVERIFY(QDir().mkpath(scratch.path("site")));
        window.choose("export-all-lessons");
        Window::pickFile(scratch.path("site"));
        window.finishWork();
        const QByteArray index = contentsOf(scratch.path("site/index.html"));
        QVERIFY(index.contains("&lt;i&gt;week 9") &&
                index.indexOf("week%209.html") < index.indexOf("week%2010.html"));
        QVERIFY(contentsOf(scratch.path("site/week 9.html")).contains(R"(href="./week%2010.html")"));
        QVERIFY(!contentsOf(scratch.path("site/week 10.html")).contains("gone.html"));

        scratch.write("mine/index.html", "My own page");
        QVERIFY(runProgram(CLI_PROGRAM, {"slides", "--all", scratch.path("own"), "-o", scratch.path("mine")})
                    .error.contains("did not write"));
        QCOMPARE(contentsOf(scratch.path("mine/index.html")), "My own page");
    }

    static void aSlideOfTheTwelveFamiliesHasThemAll()
    {
        const PreparedLesson lesson = prepareLesson(
            {"", {lessonFromJson(readTextFile(builtInLessons + "/4-families.queens")).slides.at(3)}});
        const Stage stage(lesson.slides.front(), std::chrono::minutes(1), {});
        QCOMPARE(qobject_cast<SolutionsPage*>(stage.frame().page)->model.screen().size(), 12U);
    }
};

const Suite<WebPageTest> webPageTest;

} // namespace queenscope::test

#include "web_page_test.moc"
