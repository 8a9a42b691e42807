#pragma once

#include "app/base/player/pace.h"
#include "app/base/player/totals_keeper.h"
#include "app/pages/compare/compare_view.h"
#include "core/search/snapshot.h"

namespace queenscope {

/// Several strategies on one problem, all advancing by the same unit.
class Race : public QObject {
    Q_OBJECT

public:
    struct Setup {
        Problem problem;
        Order order = Order::Ascending;
        StrategySet strategies;
        Unit unit = Unit::Places;
        bool toTheEnd = false;
        Axis by = Axis::Row;

        friend bool operator==(const Setup&, const Setup&) = default;
    };

    struct Racer {
        Racer(Scheduler& scheduler, const Search& search)
            : cursor(search), snapshot(snapshotOf(cursor)), totals(scheduler)
        {
        }

        Cursor cursor;
        Snapshot snapshot;
        TotalsKeeper totals;
        bool tooFar = false; // its finish lies beyond 64-bit steps
        /// So far, in a race by checks.
        Count checks = 0;
        /// Of its whole search, once they are counted.
        std::optional<Count> allChecks;
    };

    explicit Race(Scheduler& scheduler);

    /// Does nothing if this race is set up already. There are no racers if the givens attack each other.
    void setUp(const Setup& setup);
    void setSpeed(double unitsPerSecond);

    [[nodiscard]] const std::deque<Racer>& racers() const { return m_racers; }
    /// How far a racer has come, in the race's unit.
    [[nodiscard]] Count distanceOf(const Racer& racer) const;
    /// A strategy that tests no pairs cannot race by checks.
    [[nodiscard]] bool takesPart(const Racer& racer) const;
    [[nodiscard]] bool hasFinished(const Racer& racer) const;
    /// From 1; racers that tie share a place. Nothing until it is certain.
    [[nodiscard]] std::optional<int> placeOf(const Racer& racer) const;
    [[nodiscard]] bool isOver() const;
    /// Whether every racer's whole search has been counted.
    [[nodiscard]] bool isCounted() const;
    [[nodiscard]] bool isCountingChecks() const { return m_counting.isRunning(); }
    [[nodiscard]] bool isPlaying() const { return m_clock.isRunning(); }
    [[nodiscard]] bool isSkipping() const { return m_skipping.isRunning(); }

    void restart();
    void play();
    void stop();
    void step();
    /// Takes every racer to its finish, in the background.
    void skipToFinish();
    /// Where each racer is or is being taken. Empty at the start.
    [[nodiscard]] std::vector<Count> steps() const;
    void goTo(const std::vector<Count>& steps);

signals:
    void changed();

private:
    void advance(Count units);
    void seek(const std::vector<Goal>& goals, const QString& activity);
    /// Checks cannot be sought, so this takes every step on the way.
    void walk(const std::vector<Goal>& goals, const QString& activity);
    /// After racers have been moved by `seek` or `walk`.
    void regroup();
    void countAllChecks();
    void tick(int units);
    void publish();

    Scheduler& m_scheduler;
    std::optional<Setup> m_setup;
    std::deque<Racer> m_racers;
    Count m_distance = 0;
    double m_speed = 1;
    Clock m_clock;
    Job m_skipping;
    Job m_counting;
    std::vector<Count> m_goingTo;
};

} // namespace queenscope
