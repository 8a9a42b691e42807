#include "app/base/player/totals_keeper.h"

#include "core/base/fork_join.h"
#include "core/seek/estimate.h"
#include "core/seek/exact_size.h"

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

/// A count of a whole search. A short trial shows how fast this machine counts, and so how long the whole
/// would take.
struct WholeCount {
    Seeker seeker;
    bool asked = false;
    bool passedTrial = false;
    std::optional<double> knownBefore = std::nullopt;
    std::optional<double> guessedSeconds = std::nullopt;
    double worked = 0; // seconds, without pauses
    CountStatus status{CountStatus::State::Counting};

    WholeCount operator()(JobContext<WholeCount>& context)
    {
        if (!knownBefore) {
            seeker.advance(instantEffort);
            knownBefore = fractionCountedAt(seeker.cursor());
        }
        while (countSlice(context.stop())) {
            context.report(*this);
            if (!context.nextSlice())
                return *this;
        }
        WholeCount result = *this;
        result.status.state =
            seeker.status() == SeekStatus::Underway ? CountStatus::State::Offered : CountStatus::State::Idle;
        return result;
    }

    /// Returns whether to go on.
    bool countSlice(const std::stop_token& stop)
    {
        QElapsedTimer clock;
        clock.start();
        if (seeker.advance(Seeker::sliceEffort(), stop) != SeekStatus::Underway)
            return false;
        worked += static_cast<double>(clock.nsecsElapsed()) / 1e9;
        const double fraction = fractionCountedAt(seeker.cursor());
        if (const double gained = fraction - *knownBefore; gained >= 1e-7) {
            status.fraction = fraction;
            status.secondsLeft = worked * (1 - fraction) / gained;
        } else {
            // So small a corner of a tree says nothing of the rest, nor do the empty branches before it.
            if (!guessedSeconds)
                guessedSeconds = guessEffortTo(Goal::end(), seeker.cursor()) / 1e9 / workerCount();
            status.secondsLeft = guessedSeconds;
        }
        passedTrial = passedTrial || (worked > trialSeconds && status.secondsLeft <= patienceSeconds);
        // A lopsided tree can belie its trial.
        return asked || worked <= (passedTrial ? 2 * patienceSeconds : trialSeconds);
    }
};

} // namespace

void TotalsKeeper::reset(const std::optional<Cursor>& start, const TotalsTable& counted, Effort atOnce)
{
    m_estimating.cancel();
    m_counting.cancel();
    m_start = start;
    m_table = {};
    m_guess = {};
    m_status = {};
    m_activity.clear();
    m_asked = false;
    if (!start)
        return;
    Seeker seeker(*start, Goal::end(), counted);
    seeker.advance(atOnce);
    m_table = seeker.table();
    if (!m_table.isComplete()) {
        m_status.state = CountStatus::State::Counting;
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
        const auto probe = [search = m_start->search()](const JobControl& control) {
            Estimator estimator(search, 1);
            for (int i = 0; i < probes && !control.isStopped(); ++i)
                estimator.throwProbe();
            return estimator.estimate().steps;
        };
        m_estimating.start<Mean>({JobKind::Background}, probe, [this](const Mean& mean) {
            m_guess.roughSteps = mean.value();
            m_guess.standardError = mean.standardError().value_or(0);
            emit changed();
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
        m_status.state = CountStatus::State::Idle;
        // Queued, since a table can be offered by whatever reacts to this signal.
        QMetaObject::invokeMethod(this, &TotalsKeeper::changed, Qt::QueuedConnection);
    }
}

void TotalsKeeper::countAnyway(const QString& activity)
{
    if (!m_status.isOffered())
        return;
    m_activity = activity;
    m_asked = true;
    m_status.state = CountStatus::State::Counting;
    startJob();
    emit changed();
}

void TotalsKeeper::showAs(const QString& activity)
{
    if (!m_status.isCounting() || !m_activity.isEmpty())
        return;
    m_activity = activity;
    startJob();
}

void TotalsKeeper::stopCounting()
{
    if (!m_status.isCounting())
        return;
    m_counting.cancel();
    m_status.state = CountStatus::State::Offered;
    emit changed();
}

void TotalsKeeper::setJumping(bool jumping)
{
    if (std::exchange(m_jumping, jumping) == jumping)
        return;
    m_counting.cancel();
    if (m_status.isCounting())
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
    if (m_jumping || !m_start)
        return;
    const JobSpec spec{m_activity.isEmpty() ? JobKind::Background : JobKind::Interactive,
                       m_activity,
                       [this] { stopCounting(); },
                       {},
                       tr("The estimate is there already.")};
    m_counting.start<WholeCount>(spec, WholeCount{Seeker(*m_start, Goal::end(), m_table), m_asked},
                                 [this](const WholeCount& count) {
                                     m_status = count.status;
                                     m_counting.expect(count.worked + m_status.secondsLeft.value_or(0));
                                     m_counting.setFraction(m_status.fraction);
                                     offer(count.seeker.table());
                                     emit changed();
                                 });
}

} // namespace queenscope
