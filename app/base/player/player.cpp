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

/// Before any moment of a step.
constexpr int earliest = -maxSize * maxSize - 3;

/// Returns the moment at which playing ends, if it does.
std::optional<int> playSteps(Cursor& cursor, int steps, const Pace& pace, const Breakpoints& breakpoints,
                             bool backwards)
{
    const bool mayBreak = !breakpoints.isEmpty();
    for (; steps > 0; --steps) {
        if (const auto moment =
                backwards && mayBreak ? breakpoints.firstIn(cursor, -1, earliest) : std::nullopt)
            return moment;
        if (!stepOnce(cursor, backwards ? &Cursor::backward : &Cursor::forward, pace))
            return 0;
        if (const auto moment =
                mayBreak ? breakpoints.firstIn(cursor, backwards ? 0 : earliest, 0) : std::nullopt)
            return moment;
        if (cursor.kind() == EventKind::Done ||
            ((pace.pauseOnSolution || pace.firstOnly) && cursor.kind() == EventKind::Solution))
            return 0;
    }
    return std::nullopt;
}

} // namespace

Player::Player(Scheduler& scheduler, const Search& search)
    : m_clock([this](int steps) { tick(steps); }), m_totals(scheduler), m_job(scheduler)
{
    open({search, std::nullopt});
}

void Player::open(const Bookmark& bookmark)
{
    const bool sameSearch = std::exchange(m_search, bookmark.search) == bookmark.search && m_cursor;
    halt();
    m_cursor = bookmark.cursor;
    if (!m_cursor && bookmark.search.problem.isSound())
        m_cursor.emplace(m_search.inOwnFrame());
    m_moment = !m_cursor
                   ? 0
                   : std::clamp(bookmark.moment, firstMoment(*m_cursor),
                                m_cursor->kind() == EventKind::Solution ? lastUnwindingMoment(*m_cursor) : 0);
    m_snapshot = m_cursor ? snapshotOf(*m_cursor) : snapshotAtStart(m_search.inOwnFrame());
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
    if (m_isBackwards)
        return playOneBack();
    const Count before = m_cursor->step();
    if (!advance() || m_cursor->kind() == EventKind::Done)
        return false;
    if (const auto moment =
            m_breakpoints.firstIn(*m_cursor, m_cursor->step() == before ? m_moment : earliest, m_moment)) {
        m_moment = *moment;
        return false;
    }
    return m_pace.firstOnly ? m_moment <= 0 || m_moment < lastUnwindingMoment(*m_cursor)
                            : !m_pace.pauseOnSolution || m_cursor->kind() != EventKind::Solution;
}

bool Player::retreat()
{
    const bool within = m_moment > firstShownMoment();
    m_moment = within ? m_moment - 1 : 0;
    return within || stepOnce(*m_cursor, &Cursor::backward, m_pace);
}

bool Player::playOneBack()
{
    // A breakpoint may lie at a moment that stepping passes over.
    if (const auto moment = m_moment <= firstShownMoment()
                                ? m_breakpoints.firstIn(*m_cursor, m_moment - 1, earliest)
                                : std::nullopt) {
        m_moment = *moment;
        return false;
    }
    return retreat() && m_cursor->step() > 0 && !m_breakpoints.firstIn(*m_cursor, m_moment, m_moment) &&
           (!m_pace.pauseOnSolution || m_cursor->kind() != EventKind::Solution || m_moment > 0);
}

void Player::toggleBreakpoint(Role role)
{
    m_breakpoints.toggle(role);
    if (m_playing)
        startClock();
    emit stateChanged();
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

void Player::playFrom(bool backwards)
{
    if ((m_playing && m_isBackwards == backwards) || !m_cursor)
        return;
    halt();
    m_isBackwards = backwards;
    if (!backwards && (m_cursor->kind() == EventKind::Done ||
                       (hasItsSolution() && m_moment == lastUnwindingMoment(*m_cursor))))
        moveTo(Cursor(m_cursor->path()));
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
    const int burst = m_breakpoints.isEmpty() ? 1000 : 50;
    for (const QDeadlineTimer deadline(Clock::frameMilliseconds / 2);
         !single && m_playing && steps > 0 && !deadline.hasExpired(); steps -= burst) {
        const auto end = playSteps(*m_cursor, std::min(steps, burst), m_pace, m_breakpoints, m_isBackwards);
        m_playing = !end;
        m_moment = end.value_or(0);
    }
    if (!m_playing)
        halt();
    publish(single);
}

void Player::runFlatOut()
{
    if (!m_cursor)
        return;
    using Place = std::pair<Cursor, int>;
    const auto walk = [cursor = *m_cursor, pace = m_pace, breakpoints = m_breakpoints,
                       backwards = m_isBackwards,
                       end = std::optional<int>()](JobContext<Place>& context) mutable {
        while (!end && !context.isStopped()) {
            end = playSteps(cursor, 4096, pace, breakpoints, backwards);
            if (!end && context.isReportDue())
                context.report({cursor, 0});
        }
        return Place(cursor, end.value_or(0));
    };
    m_job.start<Place>({.abandoned = [this] { stop(); }}, walk, [this](const Place& place) {
        if (!m_job.isRunning())
            halt();
        std::tie(m_cursor, m_moment) = place;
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
    publish(m_cursor && retreat());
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

void Player::runTo(Square square)
{
    if (const auto goal = m_cursor && !hasItsSolution() ? Goal::trialOf(square, *m_cursor) : std::nullopt)
        return goTo(*goal);
    halt();
    report(Notice::NeverThere);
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
    else if (goal.kind == Goal::Kind::Trial && (seeker.status() == SeekStatus::RanOut ||
                                                (m_pace.firstOnly && seeker.cursor().seen().solutions > 0)))
        m_notice = Notice::NeverThere;
    else if (seeker.status() == SeekStatus::RanOut && !wantedNext)
        m_notice = Notice::PastTheEnd;
    moveTo(m_notice == Notice::TooFar || m_notice == Notice::NeverThere ? origin : seeker.cursor());
    if (isPastItsSolution()) {
        goTo(Goal::solution(1));
        return report(Notice::FirstOnly);
    }
    publish();
}

} // namespace queenscope
