#include "app/base/player/history.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace queenscope::test {

class PlayerTest : public QObject {
    Q_OBJECT

    static bool settle(const Player& player)
    {
        return QTest::qWaitFor([&] { return !player.isPlaying() && !player.jump(); }, 120'000);
    }

    Scheduler m_scheduler;

private slots:
    void playingPausesOnEachSolutionAtAnySpeed()
    {
        for (const int speed : {Pace::fastest - 2, Pace::fastest}) {
            Player player(m_scheduler, plain(4));
            player.setPace({.speed = speed});
            for (const Count expected : {31U, 48U, 79U}) {
                player.play();
                player.play();
                QVERIFY(settle(player));
                QCOMPARE(player.snapshot().step, expected);
            }
        }
    }

    void playingRunsThroughIfToldTo()
    {
        Player player(m_scheduler, plain(8));
        player.setPace({.speed = Pace::fastest, .pauseOnSolution = false});
        player.play();
        QVERIFY(settle(player));
        QCOMPARE(player.snapshot().step, 17'869U);
    }

    void changingSpeedKeepsThePlace()
    {
        Player player(m_scheduler, plain(30));
        player.play();
        for (const int speed : {Pace::fastest, 9, Pace::fastest, 7}) {
            const Count before = player.snapshot().step;
            player.setPace({.speed = speed});
            QCOMPARE(player.snapshot().step, before);
            QTRY_VERIFY(player.snapshot().step > before);
        }
        player.stop();
        QCOMPARE(*player.cursor(), walkedTo(plain(30), player.snapshot().step));
    }

    void canPassOverRejects()
    {
        Player player(m_scheduler, plain(4));
        player.setPace({.skipRejects = true});
        for (const Count expected : {1U, 4U, 9U, 10U}) {
            player.step();
            QCOMPARE(player.snapshot().step, expected);
        }
        player.stepBack();
        player.stepBack();
        QCOMPARE(player.snapshot().step, 4U);
    }

    void aLongJumpArrives()
    {
        Player player(m_scheduler, plain(30));
        player.nextSolution();
        QVERIFY(player.jump());
        QVERIFY(settle(player));
        QCOMPARE(player.snapshot().event.kind, EventKind::Solution);
        QVERIFY(player.snapshot().step > 1'600'000'000 && player.snapshot().step < 1'800'000'000);
    }

    void nothingFromAnOldRunArrivesLater()
    {
        Player player(m_scheduler, plain(40));
        player.goTo(Goal::end());
        QTRY_VERIFY(player.jump() && player.jump()->reached > 100'000'000);
        player.open({plain(14), std::nullopt});
        const QSignalSpy moves(&player, &Player::moved);
        // On a slow machine the count is only offered.
        QTRY_VERIFY_WITH_TIMEOUT(!player.totals().status().isCounting(), 120'000);
        player.totals().countAnyway("Counting");
        QTRY_VERIFY_WITH_TIMEOUT(player.totals().size().steps, 120'000);
        QCOMPARE(player.totals().size().solutions, 365'596U);
        QCOMPARE(moves.count(), 0);
        QCOMPARE(player.snapshot().step, 0U);
    }

    void anEndlessCountIsOfferedNotStarted()
    {
        Player player(m_scheduler, plain(24));
        QTRY_COMPARE_WITH_TIMEOUT(player.totals().status().state, CountStatus::State::Offered, 120'000);
        QTRY_VERIFY(player.totals().size().roughSteps > 1e16);
        QVERIFY(!player.totals().size().steps && player.totals().status().secondsLeft > 10);
        player.totals().countAnyway("Counting");
        QCOMPARE(player.totals().status().state, CountStatus::State::Counting);
    }

    void saysWhyAJumpFellShort()
    {
        Player player(m_scheduler, plain(4));
        player.previousSolution();
        QCOMPARE(player.notice(), Notice::NoEarlierSolution);
        player.goTo(Goal::step(80));
        QCOMPARE(player.notice(), Notice::PastTheEnd);
        player.open({plain(20, Strategy::OnePerRow), std::nullopt});
        player.nextSolution();
        QVERIFY(settle(player));
        QCOMPARE(player.notice(), Notice::TooFar);
        QCOMPARE(player.snapshot().step, 0U);
    }

    void undoBringsBackTheProblemAndThePlace()
    {
        Player player(m_scheduler, plain(8));
        History history(player);
        player.nextSolution();
        history.edit({5, 2}, SquareEdit::Give);
        QCOMPARE(player.snapshot().step, 0U);
        history.undo();
        QCOMPARE(*player.cursor(), walkedTo(plain(8), 982));
        history.redo();
        QVERIFY(player.search().problem.isGiven({5, 2}) && !history.canRedo());
    }
};

const Suite<PlayerTest> playerTest;

} // namespace queenscope::test

#include "player_test.moc"
