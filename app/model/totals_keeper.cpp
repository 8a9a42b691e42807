#include "app/model/totals_keeper.h"

#include "core/count/fork_join.h"
#include "core/seek/census.h"
#include "core/seek/estimate.h"
#include "core/seek/seeker.h"

#include <limits>

namespace queenscope {
namespace {

constexpr double patienceSeconds = 10;
constexpr qint64 trialMilliseconds = 250;
constexpr int probes = 4000;

/// About how much counting the whole search takes.
double wholeEffort(const Search& search)
{
    const Path root(search);
    return guessEffort(root, probes / 8, std::numeric_limits<double>::infinity()) /
           (root.hasMirroredTree() ? 2 : 1);
}

} // namespace

TotalsKeeper::TotalsKeeper() : m_counting(QThread::LowPriority) {}

void TotalsKeeper::reset(const std::optional<Search>& search)
{
    m_estimating.cancel();
    m_counting.cancel();
    m_search = search;
    m_table = {};
    m_guess = {};
    m_state = State::Idle;
    m_fraction = m_seconds = 0;
    m_asked = m_suspended = false;
    if (!search)
        return;

    Seeker seeker(Cursor(*search), Goal::end());
    seeker.advance(instantEffort);
    m_table = seeker.table();
    if (const auto steps = stepsByFormula(*search)) {
        m_guess.roughSteps = steps->toDouble();
        if (steps->toCount() != tooMany)
            m_guess.steps = steps->toCount();
    } else if (!m_table.isComplete()) {
        m_estimating.start([this, search = *search](Job::Link& link) {
            Estimator estimator(search, 1);
            for (int i = 0; i < probes && !link.isCancelled(); ++i)
                estimator.throwProbe();
            link.finish([this, steps = estimator.estimate().steps] {
                m_guess.roughSteps = steps.value();
                m_guess.standardError = steps.standardError().value_or(0);
                emit changed();
            });
        });
    }
    if (!m_table.isComplete()) {
        m_state = State::Counting;
        startJob();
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

void TotalsKeeper::setSuspended(bool suspended)
{
    if (std::exchange(m_suspended, suspended) == suspended)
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
    if (m_suspended || !m_search)
        return;
    m_counting.start([this, search = *m_search, table = m_table, asked = m_asked](Job::Link& link) {
        atLowPriority([&] { count(link, search, table, asked); });
    });
}

/// Runs on the worker. A short trial shows how fast this machine counts, and so how long the whole would
/// take.
void TotalsKeeper::count(Job::Link& link, const Search& search, const TotalsTable& table, bool asked)
{
    const double effort = wholeEffort(search);
    Seeker seeker(Cursor(search), Goal::end(), table);
    QElapsedTimer clock;
    clock.start();
    double seconds = 0;
    bool decided = asked;
    while (seeker.advance(Seeker::sliceEffort(), link.stop()) == SeekStatus::Underway &&
           !link.isCancelled()) {
        const double fraction = std::min(0.99, static_cast<double>(seeker.spent()) / effort);
        seconds = static_cast<double>(clock.elapsed()) / 1000 / fraction;
        if (!decided && clock.hasExpired(trialMilliseconds)) {
            if (seconds > patienceSeconds)
                break;
            decided = true;
        }
        // Probes can miss most of a lopsided tree.
        if (!asked && static_cast<double>(clock.elapsed()) / 1000 > 2 * patienceSeconds)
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
