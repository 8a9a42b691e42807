#include "core/base/random.h"
#include "tests/support/jobs.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

#include <deque>
#include <future>
#include <thread>

namespace queenscope::test {

class SchedulerTest : public QObject {
    Q_OBJECT

private slots:
    static void reportsAndThenTheResultArriveInOrderOnTheOwnersThread()
    {
        Scheduler scheduler;
        Job job(scheduler);
        QList<int> received;
        const auto owner = std::this_thread::get_id();
        const auto work = [owner](const JobContext<int>& context) {
            context.report(1);
            context.report(2);
            return std::this_thread::get_id() == owner ? 0 : 3;
        };
        job.start<int>({}, work, [&](int value) {
            QVERIFY(std::this_thread::get_id() == owner);
            received << (job.isRunning() ? -value : value);
        });
        QTRY_COMPARE(received, (QList{-1, -2, 3}));
    }

    static void aStaleResultIsDroppedEvenIfItIsOnItsWay()
    {
        Scheduler scheduler;
        Job job(scheduler);
        QList<int> received;
        for (const int value : {1, 2}) {
            job.start<int>(
                {}, [value](const JobControl&) { return value; }, [&](int result) { received << result; });
            while (scheduler.working() > 0)
                std::this_thread::yield();
        }
        QTRY_COMPARE(received, QList{2});
    }

    static void aJobsNewWorkWaitsForItsOld()
    {
        Scheduler scheduler;
        Job job(scheduler);
        std::promise<void> begun;
        std::promise<void> released;
        int written = 0;
        int read = 0;
        const auto slow = [&](const JobControl&) {
            begun.set_value();
            released.get_future().wait();
            return written = 1;
        };
        job.start<int>({}, slow, [](int) {});
        begun.get_future().wait();
        job.start<int>(
            {}, [&](const JobControl&) { return written; }, [&](int value) { read = value; });
        const int working = scheduler.working();
        released.set_value();
        QCOMPARE(working, 1);
        QTRY_COMPARE(read, 1);
    }

    static void aTimingPausesAllButUrgentWorkAndThenItGoesOn()
    {
        Scheduler scheduler;
        const EndlessJob interactive(scheduler, {});
        const EndlessJob background(scheduler, {JobKind::Background});
        QVERIFY(interactive.comesToStart() && background.comesToStart());

        EndlessJob timing(scheduler, {JobKind::Exclusive});
        QVERIFY(timing.comesToStart());
        const EndlessJob late(scheduler, {});
        QCOMPARE(scheduler.working(), 1);
        const EndlessJob saving(scheduler, {JobKind::Urgent});
        QVERIFY(saving.comesToStart() && interactive.job.isRunning() && *late.starts == 0);

        timing.job.cancel();
        QVERIFY(interactive.comesToStart(2) && background.comesToStart(2) && late.comesToStart());
        QCOMPARE(interactive.results + background.results + timing.results, 0);
        QCOMPARE(saving.starts->load(), 1);
    }

    static void backgroundJobsTakeTurnsAndKeepTheirProgress()
    {
        Scheduler scheduler;
        EndlessJob gate(scheduler, {JobKind::Exclusive});
        std::string order; // unguarded, since only one of them may run at a time
        std::deque<Job> jobs;
        int finished = 0;
        for (const char letter : {'a', 'b'}) {
            const auto work = [&order, letter, slices = 0](JobControl& control) mutable {
                do {
                    order += letter;
                } while (++slices < 3 && control.nextSlice());
                return slices;
            };
            jobs.emplace_back(scheduler).start<int>({JobKind::Background}, work,
                                                    [&](int slices) { finished += slices; });
        }
        gate.job.cancel();
        QTRY_COMPARE(finished, 6);
        QCOMPARE(order, "ababab");
    }

    static void onlyWorkThatSomeoneStartedIsShownAndStopped()
    {
        Scheduler scheduler;
        int abandoned = 0;
        const EndlessJob unasked(scheduler, {JobKind::Background});
        EndlessJob first(scheduler, {JobKind::Interactive, "first", [&] { ++abandoned; }});
        const EndlessJob second(scheduler, {JobKind::Interactive, "second", [&] { ++abandoned; }});
        first.job.setFraction(0.25);
        const auto shown = scheduler.activities();
        QVERIFY(shown.size() == 2 && shown[0].fraction == 0.25 && shown[1].text == "second" &&
                !shown[1].fraction);

        QVERIFY(scheduler.stopActivities());
        QCOMPARE(abandoned, 2);
        QVERIFY(!scheduler.stopActivities() && !first.job.isRunning() && unasked.job.isRunning());
        QTRY_COMPARE(scheduler.working(), 1);
    }

    static void anExceptionBecomesAMessageAndEndsATimingsLease()
    {
        Scheduler scheduler;
        const QSignalSpy failures(&scheduler, &Scheduler::failed);
        Job job(scheduler);
        bool abandoned = false;
        const auto work = [](const JobControl&) -> int { throw std::bad_alloc(); };
        job.start<int>({JobKind::Exclusive, "timing", [&] { abandoned = true; }, "It failed."}, work,
                       [](int) { QFAIL("a result"); });
        const EndlessJob next(scheduler, {});
        QTRY_COMPARE(failures.size(), 1);
        QCOMPARE(failures[0], (QVariantList{"It failed.", "there is not enough memory"}));
        QVERIFY(abandoned && !job.isRunning() && scheduler.activities().empty() && next.comesToStart());
    }

    static void jobsComeAndGoInAnyOrderAndATimingRunsAlone()
    {
        std::atomic<int> others = 0;
        std::atomic<bool> disturbed = false;
        Scheduler scheduler;
        std::array<std::optional<Job>, 8> jobs;
        std::array<int, 8> latest{};
        Random random(1);
        for (int turn = 1; turn <= 3000; ++turn) {
            const std::size_t i = random.below(jobs.size());
            const JobKind kind =
                std::array{JobKind::Interactive, JobKind::Background, JobKind::Exclusive}.at(random.below(3));
            const auto work = [&, kind, turn, slices = 0](JobContext<int>& context) mutable {
                const int beside = others++;
                while (++slices < 5 && context.nextSlice())
                    context.report(turn);
                if (--others + beside > 0 && kind == JobKind::Exclusive)
                    disturbed = true;
                return turn;
            };
            if (!jobs.at(i) || random.below(4) == 0)
                jobs.at(i).emplace(scheduler);
            latest.at(i) = turn;
            jobs.at(i)->start<int>({kind}, work, [&latest, i](int value) { QCOMPARE(value, latest.at(i)); });
            if (random.below(3) == 0)
                QCoreApplication::processEvents();
        }
        QTRY_VERIFY(std::ranges::none_of(jobs, [](const auto& job) { return job->isRunning(); }));
        QVERIFY(!disturbed);
    }
};

const Suite<SchedulerTest> schedulerTest;

} // namespace queenscope::test

#include "scheduler_test.moc"
