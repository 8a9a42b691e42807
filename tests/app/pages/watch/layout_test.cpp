#include "app/pages/watch/controls/tree_panel.h"
#include "app/pages/watch/controls/watch_actions.h"
#include "app/widgets/cards/code_panel.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QSettings>

namespace queenscope::test {
namespace {

Settings firstRunIn(ThemeChoice theme)
{
    Settings settings;
    settings.animate = false;
    settings.theme = theme;
    return settings;
}

void chooseLayout(const Window& window, WatchLayout layout)
{
    window.choose((std::string(name(layout)) + "-layout").c_str());
    QApplication::processEvents();
}

/// The colour that is painted at a place within a square, given as shares of its side.
QColor colorAt(BoardEditor& board, const QImage& picture, Square square, QPointF share)
{
    const Grid grid = board.grid();
    return picture.pixelColor(board.toWidget(grid.rectOf(square).topLeft() + share * grid.cell()));
}

/// The same test as a student's, to owe nothing to the code under test.
bool isAttacked(Square square, const std::vector<Square>& queens)
{
    return std::ranges::any_of(queens, [&](Square queen) {
        return queen.row == square.row || queen.column == square.column ||
               std::abs(queen.row - square.row) == std::abs(queen.column - square.column);
    });
}

constexpr QPointF bodyOfAQueen{0.44, 0.62};
constexpr QPointF clearOfRays{0.9, 0.35};

void checkBoard(Window& window, const Theme& theme)
{
    auto& board = window.part<BoardEditor>("board");
    const QImage picture = board.grab().toImage();
    const Snapshot& now = window.now();
    for (int i = 0; i < 16; ++i) {
        const Square square{1 + i / 4, 1 + i % 4};
        const bool queen = std::ranges::count(now.queens, square) > 0;
        const QRgb body = colorAt(board, picture, square, bodyOfAQueen).rgb();
        const EventKind kind = now.event.kind;
        const bool isGreen =
            kind == EventKind::Solution || (kind == EventKind::Place && square == now.event.square);
        QCOMPARE(body == (isGreen ? theme.success : theme.ink).rgb(), queen);
        if (square == now.event.square && kind == EventKind::Reject)
            QCOMPARE(body, theme.danger.rgb());
        // Step 6 tries row 3, column 2, against the queen up to its right.
        QCOMPARE(colorAt(board, picture, square, {0.98, 0.2}).rgb() == theme.attackedSquare.rgb(),
                 now.step == 6 && square.row + square.column == 5);
    }
}

void checkCode(Window& window, const Theme& theme)
{
    auto& panel = window.part<CodePanel>("code-panel");
    const QImage picture = panel.grab().toImage();
    const CodeLines code = window.pages().get<WatchPage>().model.code();
    const Role role = Narrator::phases(window.now()).second;
    int marked = 0;
    for (const CodeScene::Row& row : panel.scene().rowsFrom(panel.top())) {
        QCOMPARE(picture.pixel(panel.toWidget({3, row.place.center().y()})) == theme.marker.rgb(),
                 code[row.line].role == role);
        marked += code[row.line].role == role && row.column == 0 ? 1 : 0;
    }
    QCOMPARE(marked, 1);
}

/// Down the stack's left margin there is a band of text for the title and for each call. The last is marked.
void checkCalls(Window& window, const Theme& theme)
{
    auto& panel = window.part<Canvas>("calls-panel");
    const QImage picture = panel.grab().toImage();
    const int left = panel.toWidget({space::padding, 0}).x();
    const int right = panel.toWidget({space::padding + 30, 0}).x();
    std::vector<QRgb> grounds;
    bool within = false;
    for (int y = panel.toWidget({0, space::titleHeight}).y(); y < picture.height() - 6; ++y) {
        bool inked = false;
        for (int x = left; x < right; ++x)
            inked = inked || std::abs(qGray(picture.pixel(x, y)) - qGray(theme.card.rgb())) > 70;
        if (!std::exchange(within, inked) && inked)
            grounds.push_back(picture.pixel(left - 2, y));
    }
    std::vector<QRgb> expected(window.now().calls.size(), theme.card.rgb());
    expected.back() = theme.markerWash.rgb();
    QCOMPARE(grounds, expected);
}

void checkTree(Window& window, const Theme& theme)
{
    auto& panel = window.part<TreePanel>("tree-panel");
    const QImage picture = panel.grab().toImage();
    const auto& nodes = panel.tree().nodes;
    std::vector<Square> filled;
    for (int i = 1; i < std::ssize(nodes); ++i) {
        int strong = 0;
        for (int x = -6; x <= 6; ++x) {
            for (int y = -6; y <= 6; ++y)
                strong += picture.pixel(panel.positionOf(i) + QPoint(x, y)) == theme.accent.rgb() ? 1 : 0;
        }
        if (strong > 60)
            filled.push_back(nodes[i].onBoard);
    }
    std::ranges::sort(filled);
    // A solution has a colour of its own.
    const Snapshot& now = window.now();
    QCOMPARE(filled, std::vector(now.queens.begin(),
                                 now.queens.end() - (now.event.kind == EventKind::Solution ? 1 : 0)));
}

/// Of the buttons in the top bar and beneath the page.
QHash<const QWidget*, QRect> placesOfControls(const Window& window)
{
    QApplication::processEvents();
    QHash<const QWidget*, QRect> places;
    for (const auto* button : window.findChildren<QAbstractButton*>()) {
        const QRect place(button->mapTo(&window, QPoint()), button->size());
        if (button->isVisible() && (place.bottom() < 70 || place.top() > window.height() - 48))
            places[button] = place;
    }
    return places;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    static void theFirstRunIsFourQueensInPythonAndOffersALesson()
    {
        const Scratch scratch;
        const Settings settings = loadSettings(QSettings(scratch.path("none.ini"), QSettings::IniFormat));
        Window window(plain(settings.size), settings);
        QCOMPARE(window.read("sentence"),
                 "Put 4 queens on the board so that no two share a row, a column or a diagonal.");
        QCOMPARE(window.pages().get<WatchPage>().view().layout(), WatchLayout::Code);
        QVERIFY(window.read("code-panel").startsWith("def solve(row") &&
                QApplication::activeModalWidget() == nullptr);
        window.click("first-lesson");
        QTRY_COMPARE(window.lesson().lesson().title, "Four queens, step by step");
        QVERIFY(!window.settings().offersLesson);
        window.activate();
        window.click("show-answer");
        window.click("next-slide");
        QCOMPARE(window.lesson().current(), 1);
    }

    static void twoClicksReachASolutionAndRotateItInEveryLayout()
    {
        for (const WatchLayout layout : allLayouts) {
            Window window(plain(4), Settings());
            chooseLayout(window, layout);
            const auto shown = [&] {
                return std::array{window.part("code-panel").isVisible(),
                                  window.part("tree-panel").isVisible(),
                                  window.part("calls-panel").isVisible()};
            };
            const auto before = shown();
            QCOMPARE(before[0], layout == WatchLayout::Code || layout == WatchLayout::Everything);
            QCOMPARE(before[1], layout == WatchLayout::Tree || layout == WatchLayout::Everything);
            window.click("next-solution");
            window.click("rotate-right");
            QCOMPARE(window.now().step, 31U);
            QCOMPARE(window.pages().get<WatchPage>().view().preview, Transform::RotateRight);
            QCOMPARE(shown(), before);
        }
    }

    static void whatIsPaintedIsWhatTheSnapshotSays()
    {
        for (const CodeLanguage language : allCodeLanguages) {
            const bool dark = language == CodeLanguage::Java || language == CodeLanguage::Ruby;
            const Theme theme = dark ? Theme::dark() : Theme::light();
            Window window(plain(4), firstRunIn(dark ? ThemeChoice::Dark : ThemeChoice::Light));
            window.choose(name(language).data());
            for (const WatchLayout layout : allLayouts) {
                chooseLayout(window, layout);
                // A place, a reject, a backtrack and a solution.
                for (const Count step : {4U, 6U, 9U, 31U}) {
                    window.player().goTo(Goal::step(step));
                    QVERIFY(window.settle());
                    QApplication::processEvents();
                    for (const auto& [panel, check] : {std::pair{"board", &checkBoard},
                                                       {"code-panel", &checkCode},
                                                       {"calls-panel", &checkCalls},
                                                       {"tree-panel", &checkTree}}) {
                        if (window.part(panel).isVisible())
                            check(window, theme);
                        if (QTest::currentTestFailed())
                            QFAIL(qPrintable(QString("%1 in %2, %3, step %4")
                                                 .arg(panel, nameOf(layout), nameOf(language))
                                                 .arg(step)));
                    }
                }
            }
        }
    }

    static void noControlMovesWhenAPanelOpens()
    {
        Window window(plain(4), firstRunIn(ThemeChoice::Light));
        const auto places = placesOfControls(window);
        QVERIFY(places.size() > 15);
        for (const char* action : {"board-layout", "tree-layout", "everything-layout", "next-solution",
                                   "show-slides", "larger-text"}) {
            window.choose(action);
            const auto now = placesOfControls(window);
            for (const auto& [button, place] : places.asKeyValueRange())
                QVERIFY2(now.value(button) == place, qPrintable(button->objectName() + " after " + action));
        }
    }

    static void textGrowsWithItsPanelAndWithOneSetting()
    {
        Window window(plain(4), firstRunIn(ThemeChoice::Light));
        const auto sizes = [&] {
            QApplication::processEvents();
            return std::array{qRound(window.part<CodePanel>("code-panel").scene().type().size),
                              window.part<Canvas>("calls-panel").toWidget({100, 0}).x()};
        };
        const auto roomy = sizes();
        chooseLayout(window, WatchLayout::Everything);
        const auto usual = sizes();
        window.press(Qt::Key_Plus, Qt::ControlModifier, 3);
        const auto large = sizes();
        for (std::size_t i = 0; i < usual.size(); ++i)
            QVERIFY(roomy[i] > usual[i] && large[i] > usual[i]);
        QCOMPARE(window.settings().textSize, 13);
        window.press(Qt::Key_Minus, Qt::ControlModifier, 3);
        QCOMPARE(sizes(), usual);
    }

    static void theTextSizeHoldsOnEveryPage()
    {
        Window window(plain(4), firstRunIn(ThemeChoice::Light));
        for (const auto& [page, panel] : {std::pair{"solutions-page", "gallery"},
                                          {"solutions-page", "solution"},
                                          {"practice-page", "hand-standing"},
                                          {"practice-page", "hand-help"}}) {
            window.choose(page);
            QVERIFY(window.comesToShow("gallery", "in 1 family of 2"));
            const QImage usual = window.part(panel).grab().toImage();
            window.press(Qt::Key_Plus, Qt::ControlModifier, 3);
            QVERIFY2(window.part(panel).grab().toImage() != usual, panel);
            window.press(Qt::Key_0, Qt::ControlModifier);
        }
    }

    static void byHandAQueensOwnRowIsAttacked()
    {
        Window window(plain(4), firstRunIn(ThemeChoice::Light));
        window.click("practice-page");
        QApplication::processEvents();
        auto& board = window.part<BoardEditor>("hand-board");
        window.click(board, board.toWidget(board.grid().centreOf({2, 2})));
        const QImage picture = board.grab().toImage();
        for (int i = 0; i < 16; ++i) {
            if (const Square square{1 + i / 4, 1 + i % 4}; square != Square{2, 2})
                QCOMPARE(colorAt(board, picture, square, clearOfRays).rgb() !=
                             squareColor(Theme::light(), square).rgb(),
                         isAttacked(square, {{2, 2}}));
        }
    }

    static void theSwitchesForRaysAndNumbersHoldOnOtherPagesAndInPictures()
    {
        Window window(plain(4), firstRunIn(ThemeChoice::Light));
        const auto checkBoth = [&] {
            for (const char* marks : {"rays", "numbers"}) {
                QApplication::processEvents();
                const QImage before = window.pages().currentScreen().grab().toImage();
                window.choose(marks);
                QVERIFY2(window.pages().currentScreen().grab().toImage() != before, marks);
            }
        };
        window.click("practice-page");
        auto& board = window.part<BoardEditor>("hand-board");
        window.click(board, board.toWidget(board.grid().centreOf({2, 2})));
        checkBoth();
        window.choose("compare-page");
        window.press(Qt::Key_Right);
        checkBoth();

        const Scratch scratch;
        QSet<QByteArray> pictures;
        for (const char* flags : {"", "--no-rays", "--no-numbers", "--no-rays --no-numbers"}) {
            QCOMPARE(cli(QString("render 4 --step 4 -o \"%1\" %2").arg(scratch.path("a.png"), flags)).code,
                     0);
            pictures << contentsOf(scratch.path("a.png"));
        }
        QCOMPARE(pictures.size(), 4);
    }

    static void settingsOfVersionOneKeepTheirPanels()
    {
        const Settings settings =
            loadSettings(QSettings(SOURCE_DIR "/tests/data/settings-v1.ini", QSettings::IniFormat));
        Window window(plain(4), settings);
        for (const char* panel : {"code-panel", "facts-panel", "tree-panel", "calls-panel", "no-spoilers"})
            QVERIFY2(window.part(panel).isVisible(), panel);
    }

    static void aLessonOfVersionOneCountsFromOneAsItsNotesDo()
    {
        Window window(plain(4), firstRunIn(ThemeChoice::Light));
        window.openFiles({SOURCE_DIR "/tests/data/lesson-v1.queens"});
        QTRY_COMPARE(window.lesson().count(), 5);
        QCOMPARE(window.pages().get<WatchPage>().model.language(), CodeLanguage::Pseudo);
        QCOMPARE(window.settings().language, CodeLanguage::Python);
    }
};

const Suite<LayoutTest> layoutTest;

} // namespace queenscope::test

#include "layout_test.moc"
