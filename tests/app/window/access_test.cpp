#include "app/pages/solutions/solution_cards.h"
#include "app/paint/board/grid.h"
#include "app/paint/chart.h"
#include "app/window/manual/manual_view.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QFontInfo>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScreen>
#include <QSet>

#include <cmath>

namespace queenscope::test {
namespace {

/// As WCAG 2 defines it.
double contrastOf(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

/// Calls `visit` on every page and section, with a lesson's list and a problem's chip showing.
void visitEveryScreen(Window& window, const std::function<void()>& visit)
{
    window.choose("add-slide");
    for (const char* screen :
         {"watch-page", "next-solution", "edit", "solutions-page", "heat-map", "compare-page", "size-section",
          "cores-section", "practice-page", "solver", "program", "bug-one-diagonal", "check"}) {
        window.choose(screen);
        QApplication::processEvents();
        visit();
    }
    window.openFiles({SOURCE_DIR "/tests/data/boards"});
    window.finishWork();
    window.activate();
    visit();
    window.pages().get<MarkingPage>().showStudent(0);
    window.finishWork();
    window.activate();
    visit();
    window.openFiles({SOURCE_DIR "/tests/data/programs/right-grid.py"});
    QApplication::processEvents();
    visit();
}

QList<QWidget*> controlsOf(const Window& window)
{
    QList<QWidget*> controls = window.centralWidget()->findChildren<QWidget*>();
    controls.removeIf([](QWidget* widget) {
        // A scroll bar is worked by the keys of its list.
        return !widget->isVisible() || widget->inherits("QScrollBar") ||
               !(widget->inherits("QAbstractButton") || widget->inherits("QAbstractSlider") ||
                 widget->inherits("QLineEdit") || widget->objectName() == "gap");
    });
    return controls;
}

void verifyNothingIsCutOff(const Window& window)
{
    for (const QWidget* control : controlsOf(window)) {
        const bool whole = control->visibleRegion().boundingRect() == control->rect();
        QVERIFY2(whole && (!control->inherits("QAbstractButton") ||
                           control->width() >= control->sizeHint().width()),
                 qPrintable(control->accessibleName() + " on " + window.pages().current().type().tabTitle() +
                            QString(" at %1").arg(window.width())));
    }
}

/// How many rows of pixels hold some of a light widget's dark text.
int inkHeightOf(QWidget& widget)
{
    const QImage picture = widget.grab().toImage().convertToFormat(QImage::Format_Grayscale8);
    int rows = 0;
    for (int y = 0; y < picture.height(); ++y)
        rows += std::ranges::min(
                    std::span(picture.constScanLine(y), static_cast<std::size_t>(picture.width()))) < 128
                    ? 1
                    : 0;
    return rows;
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    static void everyControlHasANameAKeyAndAVisibleFocus()
    {
        Window window({problemWith(8, {"b4"})});
        visitEveryScreen(window, [&] {
            QSet<QWidget*> reached;
            for (int tab = 0; tab < 70; ++tab) {
                window.press(Qt::Key_Tab);
                reached << QApplication::focusWidget();
            }
            for (QWidget* control : controlsOf(window)) {
                const QByteArray name =
                    (control->objectName() + ' ' + control->accessibleName() + ": " + control->toolTip())
                        .toUtf8();
                QVERIFY2(!control->accessibleName().isEmpty() &&
                             control->toolTip().contains(QRegularExpression(R"(\(.+\))")),
                         name);
                QVERIFY2(reached.contains(control) || !control->isEnabled(),
                         name + " on " + window.pages().current().type().name);
            }
            for (QWidget* widget : reached) {
                QWidget* shown = widget->inherits("QLineEdit") ? widget->parentWidget() : widget;
                widget->clearFocus();
                const QImage without = shown->grab().toImage();
                widget->setFocus(Qt::TabFocusReason);
                QVERIFY2(shown->grab().toImage() != without && !widget->accessibleName().isEmpty(),
                         widget->metaObject()->className());
            }
        });
    }

    static void noTwoActionsShareAKey()
    {
        Window window({problemWith(8, {"b4"})});
        visitEveryScreen(window, [&] {
            QHash<QKeySequence, const QAction*> owners;
            const std::function<void(const QList<QAction*>&)> claim = [&](const QList<QAction*>& actions) {
                for (const QAction* action : actions) {
                    if (action->isVisible() && action->menu() != nullptr)
                        claim(action->menu()->actions());
                    for (const QKeySequence& key : action->isVisible() && action->isEnabled()
                                                       ? action->shortcuts()
                                                       : QList<QKeySequence>()) {
                        QVERIFY2(owners.value(key, action) == action,
                                 qPrintable(key.toString() + ": " + action->text()));
                        owners[key] = action;
                    }
                }
            };
            claim(window.menuBar()->actions() + window.actions());
            QVERIFY(owners.size() > 30);
        });
    }

    static void aLargeSystemFontEnlargesThePagesTheMenusAndTheDialogs()
    {
        if (QApplication::primaryScreen()->availableSize().height() < 1400)
            QSKIP("the screen has no room for a larger window; ctest gives it one that has");
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        const auto heightsWith = [&](int pixels) {
            QFont font = usual;
            font.setPixelSize(pixels);
            QApplication::setFont(font);
            Window window(plain(4), fullSettings(), QSize());
            visitEveryScreen(window, [&] { verifyNothingIsCutOff(window); });
            window.choose("watch-page");
            window.choose("name-lesson");
            return std::array{inkHeightOf(window.part("sentence")), window.menuBar()->fontMetrics().height(),
                              Window::dialog()->fontMetrics().height()};
        };
        const auto small = heightsWith(13);
        const auto large = heightsWith(23);
        for (std::size_t i = 0; i < small.size(); ++i)
            QVERIFY2(large.at(i) >= 1.6 * small.at(i),
                     qPrintable(QString("%1 against %2").arg(large.at(i)).arg(small.at(i))));
    }

    static void noControlIsCutOffInASmallWindow()
    {
        for (const QSize size : {QSize(1280, 720), QSize(960, 540), QSize(800, 570), QSize(683, 360)}) {
            Window window({problemWith(8, {"b4"}, {"1,1"}), Strategy::ForwardChecking, Order::Descending},
                          fullSettings(), size);
            visitEveryScreen(window, [&] {
                QCOMPARE(window.size(), size);
                verifyNothingIsCutOff(window);
            });
        }
    }

    static void tabGoesAlongTheTopBarFromLeftToRight()
    {
        Window window;
        for (const char* page : {"watch-page", "solutions-page", "compare-page", "practice-page"}) {
            window.choose(page);
            window.part<QAbstractButton>("watch-page").setFocus(Qt::TabFocusReason);
            QList<int> places;
            for (; window.findChild<QWidget*>("top-bar")->isAncestorOf(QApplication::focusWidget());
                 window.press(Qt::Key_Tab))
                places << QApplication::focusWidget()->mapTo(&window, QPoint()).x();
            QVERIFY2(places.size() >= 10 && std::ranges::is_sorted(places), page);
        }
    }

    static void theKeyboardGoesBackToThePageAfterTypingN()
    {
        Window window;
        window.press(Qt::Key_N, Qt::ControlModifier);
        window.type("10");
        window.press(Qt::Key_Return);
        QCOMPARE(window.now().size(), 10);
        QCOMPARE(QApplication::focusWidget(), &window.part("board"));
    }

    static void theFocusStillShowsAfterADialog()
    {
        Window window;
        QWidget& board = window.part("board");
        board.clearFocus();
        board.setFocus(Qt::TabFocusReason);
        const QImage focused = board.grab().toImage();
        window.press(Qt::Key_G, Qt::ControlModifier);
        QTRY_VERIFY(!board.hasFocus());
        Window::dialog()->reject();
        window.activateWindow();
        QTRY_VERIFY(board.hasFocus());
        QCOMPARE(board.grab().toImage(), focused);
    }

    static void theArrowsMoveASliderThatHasTheKeyboard()
    {
        Window window;
        const int speed = window.player().pace().speed;
        window.part("speed").setFocus(Qt::TabFocusReason);
        window.press(Qt::Key_Right, {}, 2);
        QCOMPARE(window.player().pace().speed, speed + 2);
        QCOMPARE(window.now().step, 0U);
    }

    static void theManualFindsTextAndFollowsTheTheme()
    {
        Window window;
        window.choose("manual");
        auto* page = static_cast<ManualView*>(window.part("manual-window").findChild<QTextBrowser*>());
        QVERIFY(!page->findNext("no such words") && page->findNext("The window"));
        for (const char* theme : {"dark", "light"}) {
            window.choose(theme);
            QTRY_VERIFY(contrastOf(page->textCursor().charFormat().foreground().color(),
                                   page->palette().base().color()) >= 4.5);
        }
    }

    static void theTreeIsWalkedByKeyboard()
    {
        Window window(plain(4));
        window.press(Qt::Key_End);
        window.part("tree-panel").setFocus(Qt::TabFocusReason);
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Right, Qt::Key_Space, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            window.press(key);
        QCOMPARE(window.now().step, 24U);
    }

    static void textStandsOutFromWhatItIsWrittenOn()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            const auto check = [](const QList<QColor>& inks, const QList<QColor>& grounds) {
                for (const QColor& ink : inks) {
                    for (const QColor& ground : grounds)
                        QVERIFY2(contrastOf(ink, ground) >= 4.5,
                                 qPrintable(QString("%1 on %2: %3")
                                                .arg(ink.name(), ground.name())
                                                .arg(contrastOf(ink, ground))));
                }
            };
            const QList<QColor> strong{theme.accent,  theme.muted, theme.danger,
                                       theme.success, theme.plus,  theme.minus};
            check(strong + QList{theme.ink}, {theme.window, theme.card, theme.chip});
            check({theme.ink, theme.muted, theme.accent}, {theme.accentWash, theme.markerWash});
            check({theme.ink}, {mix(theme.card, theme.accent, 0.45), mix(theme.card, theme.faint, 0.5)});
            check({theme.ink}, {heatColor(theme, 0.5), heatColor(theme, 1)});
            check({theme.muted}, {heatColor(theme, 0)});
            check({theme.danger}, {theme.dangerWash});
            check({theme.onAccent}, strong + QList{theme.ink});
            for (const QColor& line : theme.series)
                QVERIFY2(contrastOf(line, theme.card) >= 3, qPrintable(line.name()));
            // The diagonals' numbers lie on squares of any tint.
            QList<QColor> squares{theme.accentWash, theme.dangerWash};
            for (const Square square : {Square{1, 1}, Square{1, 2}}) {
                const QColor own = squareColor(theme, square);
                squares << own << mix(own, theme.shade, 0.6) << theme.darkBand << theme.attackedSquare
                        << mix(own, theme.success, 0.09) << mix(own, theme.markerWash, 0.75)
                        << mix(own, theme.dangerWash, 0.75);
            }
            check({theme.plus, theme.minus}, squares);
        }
    }

    static void theBoardsMarksAreClearWithoutColour()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {

            QVERIFY(contrastOf(takenBackColor(theme), theme.card) >= 3);
            for (const Square square : {Square{1, 1}, Square{1, 2}}) {
                const QColor shaded = mix(squareColor(theme, square), theme.shade, 0.6);
                QVERIFY(qGray(shaded.rgb()) < qGray(theme.darkSquare.rgb()));
                for (const Along along : {Along::DiagPlus, Along::DiagMinus})
                    QVERIFY(contrastOf(theme.rayOf(along), shaded) >= 3);
            }
        }
    }
};

const Suite<AccessTest> accessTest;

} // namespace queenscope::test

#include "access_test.moc"
