#include "app/model/totals_keeper.h"

#include "app/model/turn.h"
#include "core/count/fork_join.h"
#include "core/seek/census.h"
#include "core/seek/estimate.h"
#include "core/seek/seeker.h"

namespace queenscope {
namespace {

constexpr double patienceSeconds = 10;
constexpr double trialSeconds = 0.25;
constexpr int probes = 4000;

/// Half of a mirrored search is all the work.
double fractionCountedAt(const Cursor& cursor)
{
    return std::min(0.99, cursor.fractionDone() * (cursor.path().hasMirroredTree() ? 2 : 1));
}

} // namespace

void TotalsKeeper::reset(const std::optional<Cursor>& start, const TotalsTable& counted, Effort atOnce)
{
    m_estimating.cancel();
    m_counting.cancel();
    m_start = start;
    m_table = {};
    m_guess = {};
    m_state = State::Idle;
    m_fraction = m_seconds = 0;
    m_asked = false;
    if (!start)
        return;
    Seeker seeker(*start, Goal::end(), counted);
    seeker.advance(atOnce);
    m_table = seeker.table();
    if (!m_table.isComplete()) {
        m_state = State::Counting;
        startJob();
    }
}

void TotalsKeeper::estimate()
{
    if (!m_start)
        return;
    if (const auto steps = stepsByFormula(m_start->search())) {
        m_guess.roughSteps = steps->toDouble();
        if (steps->toCount() != tooMany)
            m_guess.steps = steps->toCount();
    } else if (!m_table.isComplete()) {
        m_estimating.start([this, search = m_start->search()](Job::Link& link) {
            Estimator estimator(search, 1);
            const Turn turn(link.stop());
            for (int i = 0; i < probes && !link.isCancelled(); ++i)
                estimator.throwProbe();
            link.finish([this, steps = estimator.estimate().steps] {
                m_guess.roughSteps = steps.value();
                m_guess.standardError = steps.standardError().value_or(0);
                emit changed();
            });
        });
    }
}

void TotalsKeeper::offer(const TotalsTable& table)
{
    if (m_table.isAheadOf(table))
        return;
    const bool completes = table.isComplete() && !m_table.isComplete();
    m_table = table;
    if (completes) {
        m_counting.cancel();
        m_state = State::Idle;
        // Queued, since a table can be offered by whatever reacts to this signal.
        QMetaObject::invokeMethod(this, &TotalsKeeper::changed, Qt::QueuedConnection);
    }
}

void TotalsKeeper::countAnyway()
{
    if (m_state != State::Offered)
        return;
    m_asked = true;
    m_state = State::Counting;
    startJob();
    emit changed();
}

void TotalsKeeper::stopCounting()
{
    if (m_state != State::Counting)
        return;
    m_counting.cancel();
    m_state = State::Offered;
    emit changed();
}

void TotalsKeeper::setSuspended(Reason reason, bool suspended)
{
    if (std::exchange(m_suspended.at(static_cast<std::size_t>(reason)), suspended) == suspended)
        return;
    m_counting.cancel();
    if (m_state == State::Counting)
        startJob();
}

SearchSize TotalsKeeper::size() const
{
    SearchSize size = m_guess;
    const Count counted = saturatingSum(m_table.totals().steps(), 1);
    if (m_table.isComplete()) {
        size.solutions = m_table.totals().solutions;
        if (counted != tooMany)
            size = {counted, size.solutions, 0, 0};
    }
    if (size.steps || size.roughSteps > 0)
        size.roughSteps = std::max(size.roughSteps, static_cast<double>(counted));
    return size;
}

void TotalsKeeper::startJob()
{
    if (m_suspended[0] || m_suspended[1] || !m_start)
        return;
    m_counting.start([this, start = *m_start, table = m_table, asked = m_asked](Job::Link& link) {
        atLowPriority([&] { count(link, start, table, asked); });
    });
}

/// Runs on the worker. A short trial shows how fast this machine counts, and so how long the whole would
/// take.
void TotalsKeeper::count(Job::Link& link, const Cursor& start, const TotalsTable& table, bool asked)
{
    Seeker seeker(start, Goal::end(), table);
    double worked = 0; // seconds, without the waits for a turn
    const auto work = [&](Effort effort) {
        const Turn turn(link.stop());
        QElapsedTimer clock;
        clock.start();
        seeker.advance(effort, link.stop());
        worked += static_cast<double>(clock.nsecsElapsed()) / 1e9;
        return seeker.status() == SeekStatus::Underway && !link.isCancelled();
    };
    work(instantEffort); // through what is known already
    const double before = fractionCountedAt(seeker.cursor());
    double seconds = 0;
    bool decided = asked;
    while (work(Seeker::sliceEffort())) {
        const double fraction = fractionCountedAt(seeker.cursor());
        // Deep in an endless search, the fraction's progress is lost to rounding.
        seconds = worked * (1 - fraction) / std::max(fraction - before, 1e-18);
        if (!decided && worked > trialSeconds) {
            if (seconds > patienceSeconds)
                break;
            decided = true;
        }
        // A lopsided tree can belie its trial.
        if (!asked && worked > 2 * patienceSeconds)
            break;
        if (link.isProgressDue()) {
            link.post([this, fraction, seconds, counted = seeker.table()] {
                m_fraction = fraction;
                m_seconds = seconds;
                offer(counted);
                emit changed();
            });
        }
    }
    link.finish([this, seconds, counted = seeker.table(), tooFar = seeker.status() == SeekStatus::TooFar] {
        m_seconds = seconds;
        m_state = tooFar ? State::Idle : State::Offered;
        offer(counted);
        emit changed();
    });
}

} // namespace queenscope
