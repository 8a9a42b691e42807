#include "app/pages/compare/race.h"

#include "core/search/checks.h"

#include <QDeadlineTimer>

namespace queenscope {

Race::Race(Scheduler& scheduler)
    : m_scheduler(scheduler), m_clock([this](int units) { tick(units); }), m_skipping(scheduler),
      m_counting(scheduler)
{
}

void Race::setSpeed(double unitsPerSecond)
{
    if (std::exchange(m_speed, unitsPerSecond) != unitsPerSecond && isPlaying())
        m_clock.start(m_speed);
}

void Race::setUp(const Setup& setup)
{
    if (m_setup == setup)
        return;
    const bool sameRacers = m_setup && m_setup->problem == setup.problem && m_setup->order == setup.order &&
                            m_setup->by == setup.by && m_setup->strategies == setup.strategies;
    m_setup = setup;
    if (!sameRacers) {
        m_skipping.cancel();
        m_racers.clear();
        for (const Strategy strategy : setup.problem.isSound() ? setup.strategies : StrategySet()) {
            Racer& racer = m_racers.emplace_back(
                m_scheduler, Search{setup.problem, strategy, setup.order, setup.by}.inOwnFrame());
            racer.totals.reset(racer.cursor, {}, instantEffort / setup.strategies.size());
            racer.totals.estimate();
            connect(&racer.totals, &TotalsKeeper::changed, this, &Race::changed);
        }
        countAllChecks();
    }
    restart();
}

void Race::countAllChecks()
{
    using Counts = std::vector<std::optional<Count>>;
    auto searches = mapped(m_racers, [&](const Racer& racer) { return racer.cursor.search(); });
    const auto work = [searches, counts = Counts()](JobContext<Counts>& context) mutable {
        while (counts.size() < searches.size()) {
            // In milliseconds. After that, the table says that there are too many.
            const QDeadlineTimer patience(2500);
            const auto checks = countChecks(searches[counts.size()], [&](double) {
                return !context.isStopped() && !patience.hasExpired();
            });
            if (context.isStopped())
                break;
            counts.push_back(checks);
            context.report(counts);
        }
        return counts;
    };
    m_counting.start<Counts>({JobKind::Background}, work, [this](const Counts& counts) {
        for (std::size_t i = 0; i < counts.size(); ++i)
            m_racers[i].allChecks = counts[i];
        emit changed();
    });
}

bool Race::takesPart(const Racer& racer) const
{
    return m_setup->unit != Unit::Checks || racer.cursor.path().rules().checks != nullptr;
}

Count Race::distanceOf(const Racer& racer) const
{
    const Cursor& cursor = racer.cursor;
    return pick(m_setup->unit, cursor.seen().places, cursor.seen().tested(), cursor.step(), racer.checks);
}

bool Race::hasFinished(const Racer& racer) const
{
    return racer.cursor.kind() == EventKind::Done ||
           (!m_setup->toTheEnd && racer.cursor.kind() == EventKind::Solution);
}

std::optional<int> Race::placeOf(const Racer& racer) const
{
    int place = 1;
    for (const Racer& other : m_racers) {
        if (other.tooFar || !takesPart(other) || distanceOf(other) >= distanceOf(racer))
            continue;
        if (!hasFinished(other))
            return std::nullopt;
        ++place;
    }
    return hasFinished(racer) && racer.cursor.seen().solutions > 0 ? std::optional(place) : std::nullopt;
}

bool Race::isOver() const
{
    return std::ranges::all_of(m_racers, [this](const Racer& racer) {
        return racer.tooFar || !takesPart(racer) || hasFinished(racer);
    });
}

bool Race::isCounted() const
{
    return std::ranges::all_of(m_racers, [](const Racer& racer) {
        return racer.totals.size().solutions && racer.totals.size().steps;
    });
}

void Race::restart()
{
    m_distance = 0;
    for (Racer& racer : m_racers) {
        racer.cursor = Cursor(racer.cursor.path());
        racer.tooFar = false;
        racer.checks = 0;
    }
    stop();
}

void Race::play()
{
    if (isOver())
        restart();
    m_skipping.cancel();
    m_clock.start(m_speed);
    tick(1);
}

void Race::stop()
{
    m_clock.stop();
    m_skipping.cancel();
    publish();
}

void Race::step()
{
    advance(1);
    stop();
}

void Race::advance(Count units)
{
    m_distance += units;
    for (Racer& racer : m_racers) {
        const auto forward = [&] {
            return m_setup->unit == Unit::Checks ? stepCountingChecks(racer.cursor, racer.checks)
                                                 : racer.cursor.forward();
        };
        while (takesPart(racer) && !hasFinished(racer) && distanceOf(racer) < m_distance && forward()) {
        }
        // Seeing that the board is a solution costs a step, but no queen and no test.
        if (m_setup->unit != Unit::Steps && !hasFinished(racer) && racer.cursor.kind() == EventKind::Place &&
            racer.cursor.path().node().verdict == Verdict::Solution)
            forward();
    }
}

void Race::tick(int units)
{
    constexpr int burst = 200;
    for (const QDeadlineTimer deadline(Clock::frameMilliseconds / 2); units > 0 && !deadline.hasExpired();
         units -= burst)
        advance(static_cast<Count>(std::min(units, burst)));
    if (isOver())
        m_clock.stop();
    publish();
}

void Race::skipToFinish()
{
    m_goingTo.clear();
    seek(std::vector(m_racers.size(), m_setup->toTheEnd ? Goal::end() : Goal::solution(1)),
         tr("Skipping to the finish…"));
}

std::vector<Count> Race::steps() const
{
    if (isSkipping() && !m_goingTo.empty())
        return m_goingTo;
    auto steps = mapped(m_racers, [&](const Racer& racer) { return racer.cursor.step(); });
    return steps == std::vector<Count>(steps.size()) ? std::vector<Count>() : steps;
}

void Race::goTo(const std::vector<Count>& steps)
{
    restart();
    if (steps.empty() || steps.size() != m_racers.size())
        return;
    m_goingTo = steps;
    std::vector<Goal> goals;
    std::ranges::transform(steps, std::back_inserter(goals), Goal::step);
    seek(goals, tr("Going to the slide’s place in the race…"));
}

void Race::seek(const std::vector<Goal>& goals, const QString& activity)
{
    m_clock.stop();
    if (m_racers.empty())
        return;
    if (m_setup->unit == Unit::Checks)
        return walk(goals, activity);
    std::vector<Seeker> seekers;
    seekers.reserve(m_racers.size());
    for (const Racer& racer : m_racers)
        seekers.emplace_back(racer.cursor, goals.at(seekers.size()), racer.totals.table());
    // With the fraction of the one that has furthest to go.
    using Seekers = std::pair<std::vector<Seeker>, double>;
    const auto adopt = [this](const Seekers& sofar) {
        const auto& [state, fraction] = sofar;
        m_skipping.setFraction(fraction);
        for (std::size_t i = 0; i < state.size(); ++i) {
            m_racers[i].tooFar = state[i].status() == SeekStatus::TooFar;
            m_racers[i].cursor = state[i].cursor();
            m_racers[i].totals.offer(state[i].table());
        }
        regroup();
    };
    const auto work = [seekers](JobContext<Seekers>& context) mutable {
        for (bool underway = true; underway && context.nextSlice();) {
            underway = false;
            double least = 1;
            for (Seeker& seeker : seekers) {
                if (seeker.advance(Seeker::sliceEffort() / 4, context.stop()) == SeekStatus::Underway) {
                    underway = true;
                    least = std::min(least, seeker.fractionDone());
                }
            }
            if (context.isReportDue())
                context.report({seekers, least});
        }
        return Seekers(seekers, 1);
    };
    m_skipping.start<Seekers>(
        {JobKind::Interactive, activity, [this] { stop(); }, {}, tr("With fewer queens it is far quicker.")},
        work, adopt);
    emit changed();
}

void Race::walk(const std::vector<Goal>& goals, const QString& activity)
{
    struct Walker {
        Cursor cursor;
        Count checks = 0;
        Goal goal;

        /// Returns whether it has further to go.
        bool goOn()
        {
            for (int steps = 0; steps < 2000; ++steps) {
                const Count reached = goal.kind == Goal::Kind::Step ? cursor.step() : cursor.seen().solutions;
                if ((goal.kind != Goal::Kind::End && reached >= goal.value) ||
                    !stepCountingChecks(cursor, checks))
                    return false;
            }
            return true;
        }
    };
    using Walkers = std::vector<Walker>;
    Walkers walkers;
    walkers.reserve(m_racers.size());
    for (const Racer& racer : m_racers)
        walkers.push_back(
            {racer.cursor, racer.checks, takesPart(racer) ? goals.at(walkers.size()) : Goal::step(0)});
    const auto work = [walkers](JobContext<Walkers>& context) mutable {
        while (!context.isStopped() && std::ranges::count_if(walkers, &Walker::goOn) > 0) {
            if (context.isReportDue())
                context.report(walkers);
        }
        return walkers;
    };
    m_skipping.start<Walkers>({JobKind::Interactive,
                               activity,
                               [this] { stop(); },
                               {},
                               tr("Checks are counted step by step; the other measures are quicker.")},
                              work, [this](const Walkers& state) {
                                  if (const Walker& first = state.front(); first.goal.kind == Goal::Kind::End)
                                      m_skipping.setFraction(first.cursor.fractionDone());
                                  for (std::size_t i = 0; i < state.size(); ++i)
                                      std::tie(m_racers[i].cursor, m_racers[i].checks) =
                                          std::tie(state[i].cursor, state[i].checks);
                                  regroup();
                              });
    emit changed();
}

void Race::regroup()
{
    // If it is stopped here, the race goes on from whoever is furthest behind.
    m_distance = tooMany - 1;
    for (const Racer& racer : m_racers)
        m_distance =
            hasFinished(racer) || !takesPart(racer) ? m_distance : std::min(m_distance, distanceOf(racer));
    publish();
}

void Race::publish()
{
    for (Racer& racer : m_racers)
        racer.snapshot = snapshotOf(racer.cursor);
    emit changed();
}

} // namespace queenscope
