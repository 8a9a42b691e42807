// Drives a real window to each moment that the manual shows, and writes its picture into the current folder.

#include "app/base/wording/language.h"
#include "app/lesson/lesson_format.h"
#include "app/widgets/cards/board_editor.h"
#include "app/widgets/look/styling.h"
#include "tests/pictures/legend.h"
#include "tests/support/downloads.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/window.h"

namespace queenscope::test {
namespace {

Settings asFirstRun()
{
    Settings settings;
    settings.theme = ThemeChoice::Light;
    settings.animate = false;
    return settings;
}

void savePicture(const QImage& picture, const QString& name)
{
    if (!picture.save(name + ".png"))
        qFatal("%s.png cannot be written", qPrintable(name));
}

void photograph(Window& window, const QString& name)
{
    // Each painting may ask for one more thumbnail.
    for (int round = 0; round < 8; ++round) {
        window.finishWork();
        QApplication::processEvents();
        window.repaint();
    }
    savePicture(window.grab().toImage(), name);
}

void picturesForAStudent()
{
    Window window(plain(4), asFirstRun());
    window.press(Qt::Key_Right, {}, 6);
    photograph(window, "first-screen");
    const auto& board = window.part<BoardEditor>("board");
    QTest::mouseMove(window.windowHandle(),
                     board.mapTo(&window, board.toWidget(board.grid().centreOf(Square{3, 1}))));
    photograph(window, "pointing");
    window.press(Qt::Key_3);
    window.press(Qt::Key_N);
    photograph(window, "tree");
    window.press(Qt::Key_BracketRight, {}, 4);
    window.choose("solutions-page");
    photograph(window, "solutions");
    window.choose("program-page");
    window.choose("bug-one-diagonal");
    window.choose("first-mistake");
    photograph(window, "first-mistake");
    window.choose("example-subset-sum");
    window.press(Qt::Key_Right, {}, 11);
    photograph(window, "recursion");
}

void picturesForALecturer()
{
    Window window(plain(4), asFirstRun());
    window.openLesson(builtInLessons + "/1-four-queens.queens");
    window.press(Qt::Key_PageDown, Qt::ControlModifier, 4);
    window.press(Qt::Key_L);
    photograph(window, "slides");
    window.press(Qt::Key_F5);
    window.resize(1280, 720);
    photograph(window, "presenting");
}

void picturesForAMarker()
{
    Window window(plain(6), asFirstRun());
    window.choose("practice-page");
    window.choose("solver");
    window.press(Qt::Key_G, Qt::ControlModifier);
    Window::dialog()->findChild<QLineEdit*>()->setText(QString::fromUtf8(Exercise().code()));
    QTest::keyClick(Window::dialog()->findChild<QLineEdit*>(), Qt::Key_Return);
    window.activate();
    photograph(window, "exercise");

    const Scratch folder;
    const std::array<QByteArray, 6> outputs{
        allFour, "1 3 5 2 4 6\n" + allFour, allFour, allFour.left(12), allFour, allFour};
    PackedFiles files{{inMoodle("Participant", 100, "screenshot.png"), "x"}};
    for (int id = 101; id < 124; ++id)
        files.emplace_back(inMoodle("Participant", id, "out.txt"),
                           id == 110 ? halfOfFour : outputs.at(id % outputs.size()));
    window.openFiles({folder.write("class.zip", zipOf(files))});
    if (!window.comesToShow("class-overview", "1 for you"))
        qFatal("the class was not marked");
    window.activate();
    photograph(window, "marking");
}

} // namespace
} // namespace queenscope::test

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): that fails the command too
{
    using namespace queenscope;
    const QApplication application(argc, argv);
    speakEnglish();
    installStyle();
    test::savePicture(test::legendPicture(), "legend");
    test::picturesForAStudent();
    test::picturesForALecturer();
    test::picturesForAMarker();
}
