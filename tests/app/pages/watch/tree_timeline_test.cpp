#include "app/base/wording/words.h"
#include "app/pages/watch/controls/timeline_panel.h"
#include "app/pages/watch/controls/tree_panel.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

namespace queenscope::test {

class TreeTimelineTest : public QObject {
    Q_OBJECT

    static int nodeOf(const TreePanel& panel, const NodeKey& key)
    {
        int index = 0;
        while (index < std::ssize(panel.tree().nodes) && panel.tree().keyOf(index) != key)
            ++index;
        return index;
    }

    static QPoint onTimeline(Window& window, Count step)
    {
        auto& timeline = window.part<TimelinePanel>("timeline-panel");
        return timeline.mapTo(&window, timeline.toWidget({timeline.axis().xOf(step), 15}));
    }

private slots:
    static void draggingLandsOnStepsAboveThirtyTwoBits()
    {
        Window window(plain(16));
        QVERIFY(window.awaitTotals());
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, onTimeline(window, 1'000'000'000));
        for (const Count wanted : {5'000'000'000U, 18'000'000'000U, 10'000'000'000U}) {
            QTest::mouseMove(window.windowHandle(), onTimeline(window, wanted));
            QVERIFY(window.settle());
            const Count step = window.now().step;
            QVERIFY(step > Count{1} << 32 && step > wanted - 20'000'000 && step < wanted + 20'000'000);
            QVERIFY(window.read("counters").startsWith("step: " + grouped(step) + " of 19,178,647,471"));
        }
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, onTimeline(window, 10'000'000'000));

        window.press(Qt::Key_Z, {}, 16);
        const Count step = window.now().step;
        QCOMPARE(window.part<TimelinePanel>("timeline-panel").axis().window.length(), 20U);
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, onTimeline(window, step + 1));
        QVERIFY(window.settle());
        QCOMPARE(window.now().step, step + 1);
    }

    static void hoveringShowsABoardWithoutMoving()
    {
        Window window;
        QVERIFY(window.awaitTotals());
        QTest::mouseMove(window.windowHandle(), onTimeline(window, 9'000));
        QTRY_VERIFY(window.part("glimpse").isVisible());
        QCOMPARE(window.now().step, 0U);
    }

    static void staysUsableWithNoEndInReach()
    {
        Window window(plain(30));
        QTRY_VERIFY(window.read("counters").contains("≈"));
        const Count wanted = window.part<TimelinePanel>("timeline-panel").axis().window.last / 10 * 9;
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, onTimeline(window, wanted));
        QVERIFY(window.settle());
        QVERIFY(window.now().step > wanted / 10 * 9);
    }

    static void clickingANodeTakesEveryPanelThere()
    {
        Window window(plain(4));
        window.press(Qt::Key_End);
        auto& tree = window.part<TreePanel>("tree-panel");
        window.click(tree, tree.positionOf(nodeOf(tree, {{1, 2}})), Qt::RightButton);
        QCOMPARE(window.now().step, 79U);
        window.click(tree, tree.positionOf(nodeOf(tree, {{1, 2}, {2, 4}})));
        QVERIFY(window.settle());
        QVERIFY(window.read("board").startsWith("Queens: 1,2 2,4."));
        QCOMPARE(window.read("code-panel"), "place(row, column)\nsolve(row + 1)");
        QCOMPARE(window.read("facts-panel"), "Columns: 2 4\nDiag+: 3 6\nDiag−: -1 -2");
        QCOMPARE(
            window.read("counters"),
            "step: 26 of 79\nsquares tested: 22\nplacements so far: 6\nbacktracks: 4\nsolutions: 0 of 2");
    }

    static void fourQueensShowAsSeventeenBoards()
    {
        Window window(plain(4));
        window.press(Qt::Key_End);
        window.click("boards");
        const auto& places = window.part<TreePanel>("tree-panel").treeLayout().places;
        QCOMPARE(std::ranges::count_if(places, [](const auto& place) { return !place.body.isEmpty(); }), 17);
    }

    static void nodesNeverOverlapAndTheCurrentOneIsInView()
    {
        for (const Search& search : {plain(5), plain(16), plain(30), plain(12, Strategy::ExactCover),
                                     plain(12, Strategy::AnySquares)}) {
            Window window(search);
            auto& panel = window.part<TreePanel>("tree-panel");
            for (const Count step : {40U, 200U, 100'001U}) {
                window.choose(step == 200 ? "whole" : "path");
                window.player().goTo(Goal::step(step));
                QVERIFY(window.settle());
                std::map<int, qreal> edges;
                for (int i = 0; i < std::ssize(panel.tree().nodes); ++i) {
                    const TreeNode& node = panel.tree().nodes[i];
                    const TreeLayout::Place& place = panel.treeLayout().places[i];
                    QVERIFY(place.body.left() - place.noteWidth >=
                            std::exchange(edges[node.depth], place.body.right()) - 1e-6);
                    QVERIFY(!node.current || panel.rect().contains(panel.positionOf(i)));
                }
            }
        }
    }

    static void zoomingAwayFromThePresentNodeStopsFollowing()
    {
        Window window(plain(8));
        auto& panel = window.part<TreePanel>("tree-panel");
        window.player().goTo(Goal::step(5001));
        QVERIFY(window.settle());
        const auto zoomAt = [&panel](int node, int notches) {
            QWheelEvent wheel(panel.positionOf(node), {}, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                              false);
            QApplication::sendEvent(&panel, &wheel);
        };
        const auto& nodes = panel.tree().nodes;
        zoomAt(static_cast<int>(std::ranges::find(nodes, true, &TreeNode::current) - nodes.begin()), 1);
        QVERIFY(window.part<QAction>("follow").isChecked());
        zoomAt(1, 6);
        QVERIFY(!window.part<QAction>("follow").isChecked());
    }

    static void aResizeDoesNotPullAZoomedTreeToTheKeyboardsNode()
    {
        Window window(plain(8));
        auto& panel = window.part<TreePanel>("tree-panel");
        window.player().goTo(Goal::step(5001));
        QVERIFY(window.settle());
        panel.setFocus(Qt::TabFocusReason);
        QWheelEvent wheel(panel.positionOf(1), {}, {}, {0, 720}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&panel, &wheel);
        const QPoint root = panel.positionOf(0);
        QVERIFY(!panel.rect().contains(root));
        const QSize before = panel.size();
        window.resize(window.size() + QSize(0, 20));
        QTRY_VERIFY(panel.size() != before);
        panel.repaint();
        QCOMPARE(panel.positionOf(0).x(), root.x());
    }

    static void anOpenedSubtreeComesIntoView()
    {
        Window window(plain(8));
        auto& panel = window.part<TreePanel>("tree-panel");
        window.player().goTo(Goal::step(5000));
        QVERIFY(window.settle());
        for (const int node : {2, 1})
            QTest::mouseClick(&panel, Qt::RightButton, {}, panel.positionOf(node));
        for (int child = 2; child < 10; ++child) {
            QCOMPARE(panel.tree().nodes[child].parent, 1);
            QVERIFY(panel.rect().contains(panel.positionOf(child)));
        }
    }

    static void boardsOfATallTreeStayLegible()
    {
        Window window(plain(32));
        auto& panel = window.part<TreePanel>("tree-panel");
        window.choose("boards");
        window.player().goTo(Goal::step(300));
        QVERIFY(window.settle());
        QVERIFY(panel.positionOf(1).y() - panel.positionOf(0).y() >= 64);
        const auto& nodes = panel.tree().nodes;
        const auto deepest = std::ranges::max_element(nodes, {}, [](const TreeNode& node) {
            return node.state == TreeNode::State::OnPath ? node.depth : 0;
        });
        QVERIFY(panel.rect().contains(panel.positionOf(static_cast<int>(deepest - nodes.begin()))));
    }

    static void noSpoilersHidesWhatALookAheadChose()
    {
        Window window(plain(8, Strategy::FewestFirst));
        window.press(Qt::Key_Right, {}, 4);
        QVERIFY(window.read("calls-panel").endsWith("row 8 still to try: 7"));
        window.press(Qt::Key_S);
        QVERIFY(window.read("calls-panel").endsWith("new call still to try: …"));
        QCOMPARE(std::ranges::count(window.part<TreePanel>("tree-panel").tree().nodes,
                                    TreeNode::State::Untried, &TreeNode::state),
                 0);
    }

    static void noSpoilersHidesTheFuture()
    {
        Window window(plain(4));
        window.press(Qt::Key_Right, {}, 8);
        QVERIFY(window.read("sentence").contains("must move") && window.read("counters").contains("of 79"));
        window.press(Qt::Key_S);
        QVERIFY(!window.read("sentence").contains("must move") && !window.read("counters").contains(" of "));
        QVERIFY(window.part<TimelinePanel>("timeline-panel").axis().window.last != 79);
        QTest::mouseMove(window.windowHandle(), onTimeline(window, 31));
        QVERIFY(!window.part("glimpse").isVisible());
        const QImage unshaded = window.part("board").grab().toImage();
        window.choose("shading");
        QCOMPARE(window.part("board").grab().toImage(), unshaded);
    }
};

const Suite<TreeTimelineTest> treeTimelineTest;

} // namespace queenscope::test

#include "tree_timeline_test.moc"
