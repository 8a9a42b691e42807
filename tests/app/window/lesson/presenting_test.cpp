#include "app/base/storage/files.h"
#include "app/lesson/lesson_format.h"
#include "app/widgets/cards/board_editor.h"
#include "app/widgets/cards/code_panel.h"
#include "tests/support/painted_text.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QPaintEngine>
#include <QScreen>
#include <QWheelEvent>

namespace queenscope::test {
namespace {

/// Notes each text that is painted on it, with its size in pixels.
class TextLog : public QPaintDevice, private QPaintEngine {
public:
    explicit TextLog(QWidget& widget) : QPaintEngine(AllFeatures), m_size(widget.size())
    {
        QPainter painter(this);
        widget.render(&painter);
    }

    [[nodiscard]] QPaintEngine* paintEngine() const override { return m_engine; }
    [[nodiscard]] const std::multimap<qreal, QString>& texts() const { return m_texts; }
    [[nodiscard]] bool holds(const QString& text) const
    {
        return std::ranges::any_of(m_texts, [&](const auto& each) { return each.second.contains(text); });
    }

private:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override
    {
        return which == PdmWidth                    ? m_size.width()
               : which == PdmHeight                 ? m_size.height()
               : which == PdmDevicePixelRatioScaled ? QPaintDevice::metric(which)
               : which == PdmDevicePixelRatio       ? 1
                                                    : 96;
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*box*/, const QPixmap& /*picture*/, const QRectF& /*part*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override
    {
        m_texts.emplace(item.font().pixelSize() * state->transform().m22(), item.text());
    }
    [[nodiscard]] Type type() const override { return User; }

    QPaintEngine* m_engine = this;
    QSize m_size;
    std::multimap<qreal, QString> m_texts;
};

void present(Window& window, const QString& lesson)
{
    window.openLesson(lesson);
    window.press(Qt::Key_F5);
    window.activate();
}

} // namespace

class PresentingTest : public QObject {
    Q_OBJECT

private slots:
    static void init()
    {
        if (QGuiApplication::screens().size() < 2)
            QSKIP("this needs the two screens that ctest sets up");
    }

    static void theBackRowCanReadEverySlide()
    {
        for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files)) {
            Window window;
            present(window, file.filePath());
            QCOMPARE(window.size(), QSize(1920, 1080));
            for (int slide = 0; slide < window.lesson().count(); ++slide, window.choose("slide-after")) {
                window.choose("show-answer");
                QApplication::processEvents();
                const auto [size, text] = *TextLog(window).texts().begin();
                QVERIFY2(
                    size >= 22,
                    qPrintable(QString("%1 is %2 on %3").arg(text).arg(size).arg(window.read("note-band"))));
                const auto& code = window.part<CodePanel>("code-panel");
                QVERIFY(!code.isVisible() || code.toWidget({code.scene().type().size, 0}).x() >= 32);
            }
        }
    }

    static void noTextIsCutInAHall()
    {
        if (QFontInfo(fontOf(type::body)).family() != "Inter")
            QSKIP("what fits depends on the font, and this system lacks Inter");
        QStringList cut;
        for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files)) {
            Window window;
            present(window, file.filePath());
            for (int slide = 0; slide < window.lesson().count(); ++slide, window.choose("slide-after")) {
                window.choose("show-answer");
                window.finishWork();
                for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)}) {
                    window.resize(size);
                    for (int depth = 0; depth < 4; ++depth) // each layout asks its parent's in a later turn
                        QApplication::processEvents();
                    for (const PaintedText painted(window);
                         const PaintedText::Piece& piece : painted.pieces()) {
                        if (piece.isCut)
                            cut << piece.text + " @ " + window.lesson().currentSlide()->title;
                    }
                }
            }
        }
        QCOMPARE(cut.join('\n'), QString());
    }

    static void noKeyAddsASlideInAHall()
    {
        Window window;
        present(window, ":/lessons/3-ladder.queens");
        window.press(Qt::Key_M);
        QVERIFY(!window.lesson().isModified());
    }

    static void theMouseMovesThroughALessonAndBringsOutControls()
    {
        Window window;
        present(window, ":/lessons/3-ladder.queens");
        window.click(window.part("board"), {300, 300});
        window.click(window.part("code-panel"), {300, 100});
        QCOMPARE(window.now().step, 9U);
        window.click(window.part("board"), {300, 300}, Qt::RightButton);
        QCOMPARE(window.now().step, 8U);
        for (const auto& [turn, step] : {std::pair{120, 7U}, {-120, 8U}, {-120, 9U}}) {
            QWheelEvent wheel({300, 300}, {}, {}, {0, turn}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(window.windowHandle(), &wheel);
            QCOMPARE(window.now().step, step);
        }
        QTRY_VERIFY(!window.offers("leave"));
        QTest::mouseMove(window.windowHandle(), {500, 500});
        window.click("leave");
        QTRY_VERIFY(!window.isFullScreen() && window.screen() == QGuiApplication::primaryScreen());
    }

    static void theControlsLeaveThePanelsClearAndTheAnswerMovesNothing()
    {
        Window window;
        present(window, ":/lessons/3-ladder.queens");
        QTest::mouseMove(window.windowHandle(), {400, 300});
        const QWidget& controls = window.part("presenter-controls");
        QTRY_VERIFY(controls.isVisible() &&
                    controls.geometry().bottom() < window.pages().mapTo(&window, QPoint()).y());
        const QSize size = window.part("board").size();
        window.choose("show-answer");
        QApplication::processEvents();
        QCOMPARE(window.part("board").size(), size);
    }

    static void withoutALessonTheMouseSteps()
    {
        Window window(plain(4));
        window.choose("present");
        window.activate();
        window.click(window.part("board"), {300, 300});
        QCOMPARE(window.now().step, 1U);
    }

    static void aClickOnTheBoardAnswersTheQuestion()
    {
        const Scratch scratch;
        Window window;
        present(window, scratch.write("a.queens",
                                      R"({"version": 1, "stops": [{"size": 4, "view": {"ask": true}}]})"));
        const auto& board = window.part<BoardEditor>("board");
        window.click(board, board.toWidget(board.grid().centreOf(Square{1, 3})));
        QVERIFY(window.now().step == 0 && window.read("sentence").contains("Try again"));
    }

    static void escapeEndsAQuestionBeforeThePresentation()
    {
        Window window(plain(4));
        window.choose("present");
        window.activate();
        window.press(Qt::Key_K);
        QVERIFY(window.pages().get<WatchPage>().view().asking);
        window.press(Qt::Key_Escape);
        QVERIFY(window.isFullScreen() && !window.pages().get<WatchPage>().view().asking);
        window.press(Qt::Key_Escape);
        QTRY_VERIFY(!window.isFullScreen());
    }

    static void theSecondScreenHasTheNotesAndTheNextSlide()
    {
        Window window;
        present(window, SOURCE_DIR "/tests/data/lesson-v2.queens");
        const QWidget* speaker = window.presenter().speakerView();
        QVERIFY(speaker->isVisible() && speaker->screen()->name() == "laptop" &&
                window.screen()->name() == "projector");
        QVERIFY(speaker->accessibleDescription().startsWith("Wait.\n</script>") &&
                !TextLog(window).holds("Wait."));
        window.choose("swap-screens");
        QTRY_VERIFY(speaker->screen()->name() == "projector" && window.screen()->name() == "laptop");
        window.choose("present");
        QVERIFY(window.presenter().speakerView() == nullptr);
    }

    static void frenchAndRussianKeyboardsBlankTheScreen()
    {
        Window window;
        present(window, ":/lessons/3-ladder.queens");
        for (const auto& [key, modifiers] : {std::pair{Qt::Key_Period, Qt::ShiftModifier},
                                             {Qt::Key_Colon, Qt::NoModifier},
                                             {static_cast<Qt::Key>(u'И'), Qt::NoModifier},
                                             {Qt::Key_B, Qt::NoModifier},
                                             {Qt::Key_B, Qt::NoModifier}}) {
            const auto press = [&window, pressed = key, held = modifiers] {
                QTest::sendKeyEvent(QTest::Click, window.windowHandle(), pressed, QString(), held);
            };
            press();
            QVERIFY(window.part("curtain").isVisible());
            press();
            QVERIFY(!window.part("curtain").isVisible() && window.now().step == 7);
        }
    }

    static void practiceHasNoInstructionsAndARaceNoWinnerBeforeItIsRun()
    {
        const Scratch scratch;
        Window window;
        present(
            window,
            scratch.write(
                "a.queens",
                R"({"version": 1, "stops": [{"page": "practice"}, {"page": "practice", "view": {"activity": "solver"}}, {"page": "compare", "view": {"speed": 1000000}}]})"));
        QVERIFY(TextLog(window).holds("0 of 8 queens") && !TextLog(window).holds("mouse") &&
                !TextLog(window).holds("Stuck?"));
        window.choose("slide-after");
        QVERIFY(TextLog(window).holds("Move 1") && !TextLog(window).holds("Click"));
        window.choose("slide-after");
        QTRY_VERIFY(window.scheduler().isIdle());
        QVERIFY(window.read("race-totals").contains("Backtracking | 0 | 0 | ? | ?"));
        window.press(Qt::Key_PageDown);
        QVERIFY(window.comesToShow("race-totals", "2,056"));
    }
};

const Suite<PresentingTest> presentingTest;

} // namespace queenscope::test

#include "presenting_test.moc"
