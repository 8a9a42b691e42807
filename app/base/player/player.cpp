#include "app/base/player/player.h"

#include "app/base/wording/narrator.h"

#include <QDeadlineTimer>

namespace queenscope {
namespace {

/// One step as the user sees it.
bool stepOnce(Cursor& cursor, bool (Cursor::*move)(), const Pace& pace)
{
    bool moved = (cursor.*move)();
    while (moved && pace.skipRejects && cursor.kind() == EventKind::Reject)
        moved = (cursor.*move)();
    return moved;
}

/// Returns whether playing should go on.
bool playSteps(Cursor& cursor, int steps, const Pace& pace)
{
    for (; steps > 0; --steps) {
        if (!stepOnce(cursor, &Cursor::forward, pace) || cursor.kind() == EventKind::Done ||
            ((pace.pauseOnSolution || pace.firstOnly) && cursor.kind() == EventKind::Solution))
            return false;
    }
    return true;
}

} // namespace

Player::Player(Scheduler& scheduler, const Search& search)
    : m_clock([this](int steps) { tick(steps); }), m_totals(scheduler), m_job(scheduler)
{
    open({search, std::nullopt});
}

void Player::open(const Bookmark& bookmark)
{
    const bool sameSearch = m_cursor && m_cursor->search() == bookmark.search;
    halt();
    m_cursor = bookmark.cursor;
    if (!m_cursor && bookmark.search.problem.isSound())
        m_cursor.emplace(bookmark.search);
    m_moment = !m_cursor
                   ? 0
                   : std::clamp(bookmark.moment, firstMoment(*m_cursor),
                                m_cursor->kind() == EventKind::Solution ? lastUnwindingMoment(*m_cursor) : 0);
    m_snapshot = m_cursor ? snapshotOf(*m_cursor) : snapshotAtStart(bookmark.search);
    if (!sameSearch) {
        m_totals.reset(m_cursor ? std::optional(Cursor(m_cursor->path())) : std::nullopt, bookmark.counted);
        m_totals.estimate();
        emit searchChanged();
    } else {
        m_totals.offer(bookmark.counted);
    }
    publish();
}

void Player::setPace(const Pace& pace)
{
    if (std::exchange(m_pace, pace) == pace)
        return;
    if (isPastItsSolution())
        return goTo(Goal::solution(1));
    if (m_playing)
        startClock();
    if (m_moment < 0 ? m_moment < firstShownMoment() : m_moment > 0 && !pace.firstOnly) {
        m_moment = 0;
        publish();
    }
    emit stateChanged();
}

int Player::firstShownMoment() const
{
    return m_pace.lineByLine     ? firstMoment(*m_cursor)
           : m_pace.eachRevision ? firstRevisingMoment(*m_cursor)
                                 : 0;
}

bool Player::isBefore(Count step) const
{
    if (m_snapshot.step > step)
        return false;
    return hasItsSolution() ? m_moment < lastUnwindingMoment(*m_cursor)
                            : m_snapshot.step < step || m_moment < 0;
}

bool Player::isPastItsSolution() const
{
    return hasItsSolution() && (m_cursor->kind() != EventKind::Solution || m_cursor->seen().solutions > 1);
}

void Player::moveTo(const Cursor& cursor)
{
    m_cursor = cursor;
    m_moment = 0;
}

bool Player::advance()
{
    if (m_moment < (hasItsSolution() ? lastUnwindingMoment(*m_cursor) : 0)) {
        ++m_moment;
        return true;
    }
    if (hasItsSolution() || !stepOnce(*m_cursor, &Cursor::forward, m_pace))
        return false;
    m_moment = firstShownMoment();
    return true;
}

bool Player::playOne()
{
    if (!advance() || m_cursor->kind() == EventKind::Done)
        return false;
    return m_pace.firstOnly ? m_moment <= 0 || m_moment < lastUnwindingMoment(*m_cursor)
                            : !m_pace.pauseOnSolution || m_cursor->kind() != EventKind::Solution;
}

void Player::halt()
{
    m_job.cancel();
    m_clock.stop();
    m_playing = false;
    m_jump.reset();
    m_notice = Notice::None;
    m_totals.setJumping(false);
}

void Player::publish(bool byOneStep)
{
    if (m_cursor)
        m_snapshot = snapshotAt(*m_cursor, m_moment);
    emit moved(byOneStep);
    emit stateChanged();
}

void Player::report(Notice notice)
{
    m_notice = notice;
    emit stateChanged();
}

void Player::play()
{
    if (m_playing || !m_cursor)
        return;
    halt();
    if (m_cursor->kind() == EventKind::Done ||
        (hasItsSolution() && m_moment == lastUnwindingMoment(*m_cursor)))
        moveTo(Cursor(search()));
    // The first step comes at once, so that even the slowest speed answers the key.
    m_playing = playOne();
    if (m_playing)
        startClock();
    publish(true);
}

void Player::stop()
{
    const bool jumping = m_jump.has_value();
    halt();
    report(jumping ? Notice::Stopped : Notice::None);
}

void Player::startClock()
{
    m_job.cancel();
    m_clock.stop();
    if (m_pace.isFlatOut() && !hasItsSolution())
        return runFlatOut();
    m_clock.start(m_pace.stepsPerSecond());
}

void Player::tick(int steps)
{
    const bool single = steps == 1 || hasItsSolution();
    if (single)
        m_playing = playOne();
    else
        m_moment = 0;
    constexpr int burst = 1000;
    for (const QDeadlineTimer deadline(Clock::frameMilliseconds / 2);
         !single && m_playing && steps > 0 && !deadline.hasExpired(); steps -= burst)
        m_playing = playSteps(*m_cursor, std::min(steps, burst), m_pace);
    if (!m_playing)
        halt();
    publish(single);
}

void Player::runFlatOut()
{
    if (!m_cursor)
        return;
    const auto walk = [cursor = *m_cursor, pace = m_pace, going = true](JobContext<Cursor>& context) mutable {
        while (going && !context.isStopped()) {
            going = playSteps(cursor, 4096, pace);
            if (going && context.isReportDue())
                context.report(cursor);
        }
        return cursor;
    };
    m_job.start<Cursor>({.abandoned = [this] { stop(); }}, walk, [this](const Cursor& cursor) {
        if (!m_job.isRunning())
            halt();
        moveTo(cursor);
        publish();
    });
}

void Player::step()
{
    halt();
    publish(m_cursor && advance());
}

void Player::stepBack()
{
    halt();
    const bool within = m_cursor && m_moment > firstShownMoment();
    m_moment = within ? m_moment - 1 : 0;
    publish(within || (m_cursor && stepOnce(*m_cursor, &Cursor::backward, m_pace)));
}

void Player::stepOver()
{
    if (m_snapshot.event.kind == EventKind::Place)
        stepOut();
    else
        step();
}

void Player::stepOut()
{
    if (m_cursor)
        goTo(Goal::returnFrom(*m_cursor));
}

// Backtracks are never more than N² steps apart, so these two need no job.
void Player::nextBacktrack()
{
    halt();
    m_moment = 0;
    while (m_cursor && !hasItsSolution() && m_cursor->forward() && m_cursor->kind() != EventKind::Backtrack) {
    }
    publish();
}

void Player::previousBacktrack()
{
    halt();
    if (!m_cursor || m_cursor->backtracks() <= (m_cursor->kind() == EventKind::Backtrack ? 1U : 0U))
        return report(Notice::NoEarlierBacktrack);
    m_moment = 0;
    while (m_cursor->backward() && m_cursor->kind() != EventKind::Backtrack) {
    }
    publish();
}

void Player::nextSolution()
{
    const bool noMore = hasItsSolution();
    goTo(Goal::solution(m_snapshot.seen.solutions + 1));
    if (noMore)
        report(Notice::FirstOnly);
}

void Player::previousSolution()
{
    const Count earlier = m_snapshot.seen.solutions - (m_snapshot.event.kind == EventKind::Solution ? 1 : 0);
    if (earlier > 0) {
        goTo(Goal::solution(earlier));
    } else {
        halt();
        report(Notice::NoEarlierSolution);
    }
}

void Player::goTo(Goal goal)
{
    if (!m_cursor)
        return;
    halt();
    if (goal.kind == Goal::Kind::End && hasItsSolution() && !isPastItsSolution()) {
        m_moment = lastUnwindingMoment(*m_cursor);
        return publish();
    }
    if (m_pace.firstOnly && (goal.kind == Goal::Kind::End || goal.kind == Goal::Kind::Solution))
        goal = Goal::solution(1);
    Seeker seeker(*m_cursor, goal, m_totals.table());
    // A jump backwards approaches from the start, which is not worth watching.
    const bool forwards = seeker.cursor().step() == m_cursor->step();
    if (seeker.advance(instantEffort) != SeekStatus::Underway)
        return arrive(seeker, *m_cursor);
    m_jump = {goal, seeker.cursor().step()};
    m_totals.setJumping(true);
    using Sought = std::pair<Seeker, double>;
    const auto seek = [seeker](JobContext<Sought>& context) mutable {
        while (seeker.advance(Seeker::sliceEffort(), context.stop()) == SeekStatus::Underway &&
               context.nextSlice()) {
            if (const double fraction = seeker.fractionDone(); context.isReportDue())
                context.report({seeker, fraction});
        }
        return Sought(seeker, 1);
    };
    const QString quickerWay = goal.kind == Goal::Kind::Solution && goal.value == 1
                                   ? tr("Solutions shows any at once.")
                                   : tr("With fewer queens it is far quicker.");
    m_job.start<Sought>({JobKind::Interactive, Narrator::goal(goal), [this] { stop(); }, {}, quickerWay},
                        seek, [this, forwards, origin = *m_cursor](const Sought& sofar) {
                            m_job.isRunning() ? showProgress(sofar.first, sofar.second, forwards)
                                              : arrive(sofar.first, origin);
                        });
    emit stateChanged();
}

void Player::showProgress(const Seeker& seeker, double fraction, bool forwards)
{
    m_totals.offer(seeker.table());
    const Goal& goal = seeker.goal();
    const double steps = goal.kind == Goal::Kind::End ? m_totals.size().roughSteps : 0;
    m_jump = {goal, seeker.cursor().step()};
    if (steps > 0 || fraction > 0)
        m_jump->fraction = steps > 0 ? std::min(1.0, static_cast<double>(m_jump->reached) / steps) : fraction;
    m_job.setFraction(m_jump->fraction);
    if (forwards)
        moveTo(seeker.cursor());
    publish();
}

void Player::arrive(const Seeker& seeker, const Cursor& origin)
{
    m_totals.offer(seeker.table());
    halt();
    const Goal& goal = seeker.goal();
    // Asking for the next solution when there is none simply ends the search.
    const bool wantedNext = goal.kind == Goal::Kind::Solution && goal.value == origin.seen().solutions + 1;
    if (seeker.status() == SeekStatus::TooFar)
        m_notice = Notice::TooFar;
    else if (seeker.status() == SeekStatus::RanOut && !wantedNext)
        m_notice = Notice::PastTheEnd;
    moveTo(m_notice == Notice::TooFar ? origin : seeker.cursor());
    if (isPastItsSolution()) {
        goTo(Goal::solution(1));
        return report(Notice::FirstOnly);
    }
    publish();
}

} // namespace queenscope
