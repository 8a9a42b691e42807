#include "app/pages/watch/controls/timeline_panel.h"
#include "core/base/random.h"
#include "tests/bench/measure.h"
#include "tests/support/window.h"

namespace queenscope::bench {
namespace {

constexpr QSize fullHd(1920, 1080);

Settings stillSettings()
{
    Settings settings = test::fullSettings();
    settings.animate = false;
    return settings;
}

void await(bool happened)
{
    if (!happened)
        qFatal("the window never finished");
}

/// Goes to a step, and lets all background counting end.
void restAt(test::Window& window, Count step)
{
    window.player().goTo(Goal::step(step));
    await(window.settle());
    await(QTest::qWaitFor(
        [&] { return window.player().totals().status().state != CountStatus::State::Counting; },
        test::Window::patience));
    await(QTest::qWaitFor([&] { return window.scheduler().isIdle(); }, test::Window::patience));
}

/// Milliseconds for each of a number of changes, with the repainting that follows it.
std::vector<double> frames(int count, const std::function<void(int)>& change)
{
    std::vector<double> times;
    times.reserve(count);
    for (int i = 0; i < count; ++i) {
        times.push_back(1000 * secondsOf([&] {
                            change(i);
                            QApplication::processEvents();
                        }));
    }
    return times;
}

} // namespace

void benchRepainting()
{
    for (const int size : {8, 32}) {
        test::Window window({Problem(size)}, stillSettings(), fullHd);
        restAt(window, size == 8 ? 850 : 1'000'000);
        const auto times = frames(300, [&](int) {
            window.player().step();
            window.update();
        });
        atMost(QString("a step and a full repaint at 1920x1080, N = %1, median").arg(size), median(times), 16,
               "ms");
        atMost("    95th percentile", percentile(times, 0.95), 16, "ms");
    }
}

void benchMotion()
{
    for (const int size : {8, 32}) {
        Settings settings;
        settings.watch = WatchView::laidOutAs(WatchLayout::Board);
        test::Window window({Problem(size)}, settings, fullHd);
        restAt(window, size == 8 ? 850 : 1'000'000);
        std::vector<double> times;
        // Each step moves for 420 ms.
        for (int step = 0; step < 30; ++step) {
            window.player().step();
            for (const QDeadlineTimer moving(380); !moving.hasExpired(); QTest::qWait(16))
                times.push_back(1000 * secondsOf([&] { window.part("board").repaint(); }));
        }
        atMost(QString("a frame in motion at 1920x1080, N = %1, median").arg(size), median(times), 8, "ms");
        atMost("    95th percentile", percentile(times, 0.95), 8, "ms");
    }
}

void benchTimeline()
{
    test::Window window({Problem(8)}, stillSettings(), fullHd);
    restAt(window, 900);
    const double small = residentMegabytes();

    window.player().open({{Problem(16)}, std::nullopt});
    await(window.awaitTotals());
    restAt(window, 0);
    const auto& timeline = window.part<TimelinePanel>("timeline-panel");
    const auto at = [&](int i) { return timeline.mapTo(&window, timeline.toWidget({10 + i * 3.5, 15})); };
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, at(0));
    const auto drag = frames(300, [&](int i) {
        QTest::mouseMove(window.windowHandle(), at(i + 1));
        while (window.player().jump())
            QApplication::processEvents();
    });
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, at(300));
    atMost("a drag at 1920x1080, N = 16: seek and repaint, median", median(drag), 16, "ms");
    atMost("    95th percentile", percentile(drag, 0.95), 16, "ms");

    std::vector<double> ratios;
    for (int round = 0; round < 5; ++round) {
        const auto treeTime = [&](Count step) {
            restAt(window, step);
            return median(frames(60, [&](int) { window.part("tree-panel").update(); }));
        };
        ratios.push_back(treeTime(10'000'000'000) / treeTime(1'000));
    }
    atMost("drawing the tree at step 10^10, over step 1,000", median(ratios), 2, "");

    Random random(1);
    frames(1000, [&](int) {
        window.player().goTo(Goal::step(random.below(19'178'647'471)));
        await(window.settle());
    });
    atMost("memory after 1,000 random seeks at N = 16, above N = 8", residentMegabytes() - small, 30, "MB");
}

void benchFirstScreens()
{
    test::Window window({Problem(4)}, stillSettings(), fullHd);
    window.click("solutions-page");
    const GalleryModel& gallery = window.pages().get<SolutionsPage>().model;
    std::pair<double, int> slowest;
    for (int size = 7; size <= maxSize; ++size) {
        const double seconds = secondsOf([&] {
            window.player().open({{Problem(size)}, std::nullopt});
            await(QTest::qWaitFor(
                [&] { return std::ssize(gallery.screen()) == gallery.rows() * gallery.view().columns; },
                test::Window::patience));
            window.repaint();
        });
        slowest = std::max(slowest, {seconds, size});
    }
    atMost(QString("the first full screen of solutions, slowest at N = %1").arg(slowest.second),
           slowest.first, 1, "s");
}

void benchGallery()
{
    test::Window window({Problem(8)}, stillSettings(), fullHd);
    window.click("solutions-page");
    await(window.comesToShow("gallery", "families"));
    await(QTest::qWaitFor([&] { return window.scheduler().isIdle(); }, test::Window::patience));
    const double small = residentMegabytes();

    GalleryModel& gallery = window.pages().get<SolutionsPage>().model;
    Random random(1);
    const auto isFilled = [&] {
        return std::ssize(gallery.screen()) >
                   static_cast<std::ptrdiff_t>(gallery.rows() - 1) * gallery.view().columns &&
               std::ranges::all_of(gallery.screen(),
                                   [](const GalleryModel::Entry& entry) { return entry.number.has_value(); });
    };
    const auto screens = [&](int size, bool unique, int count) {
        window.player().open({{Problem(size)}, std::nullopt});
        gallery.update([&](SolutionsView& view) { view.filter.unique = unique; });
        await(QTest::qWaitFor(
            [&] {
                gallery.all().totals().countAnyway("Counting");
                return gallery.all().isComplete() && gallery.list().isComplete();
            },
            test::Window::patience));
        await(window.comesToShow("gallery", "families"));
        restAt(window, 0);
        return frames(count, [&](int) {
            gallery.scrollTo(random.below(gallery.lastFirstRow()));
            while (!isFilled())
                QApplication::processEvents();
        });
    };
    for (const bool unique : {false, true}) {
        const auto times = screens(16, unique, 300);
        atMost(
            QString("any screen of %1 at 1920x1080, N = 16, median").arg(unique ? "families" : "solutions"),
            median(times), 16, "ms");
        atMost("    95th percentile", percentile(times, 0.95), 16, "ms");
    }
    screens(17, false, 1000);
    atMost("memory after 1,000 random screens at N = 17, above N = 8", residentMegabytes() - small, 30, "MB");
}

} // namespace queenscope::bench
