#pragma once

#include "app/base/player/breakpoints.h"
#include "app/base/player/run.h"
#include "app/base/player/totals_keeper.h"
#include "core/search/snapshot.h"

namespace queenscope {

/// A search and a place in it, to come back to.
struct Bookmark {
    Search search;
    std::optional<Cursor> cursor; // nothing for the start
    TotalsTable counted = {};
    /// Within the step, as `snapshotAt` counts them.
    int moment = 0;
};

/// Why the last request did not get where it was meant to.
enum class Notice : std::uint8_t {
    None,
    Stopped,
    PastTheEnd,
    TooFar,
    NoEarlierSolution,
    NoEarlierBacktrack,
    NotASolution,
    FirstOnly,
    NeverThere
};

/// Moves a cursor: by single steps, on a clock, or by jumps, which go to the background if they are long.
/// Any move ends the jump before it.
class Player : public QObject, public Run, public TreeMoves {
    Q_OBJECT

public:
    struct Jump {
        Goal goal;
        Count reached = 0; // the step that it has got to
        std::optional<double> fraction = std::nullopt;
    };

    Player(Scheduler& scheduler, const Search& search);

    [[nodiscard]] const Search& search() const { return m_search; }
    [[nodiscard]] const Snapshot& snapshot() const { return m_snapshot; }
    /// Nothing while the givens attack each other.
    [[nodiscard]] const std::optional<Cursor>& cursor() const { return m_cursor; }
    [[nodiscard]] TotalsKeeper& totals() { return m_totals; }
    [[nodiscard]] const TotalsKeeper& totals() const { return m_totals; }
    [[nodiscard]] int moment() const { return m_moment; }
    /// Whether stepping has still to finish this step, and any unwinding that follows it.
    [[nodiscard]] bool isBefore(Count step) const;
    [[nodiscard]] bool isPlaying() const { return m_playing; }
    [[nodiscard]] const std::optional<Jump>& jump() const { return m_jump; }
    [[nodiscard]] Notice notice() const { return m_notice; }
    [[nodiscard]] const Pace& pace() const override { return m_pace; }
    [[nodiscard]] bool isRunning() const override { return m_playing || m_jump; }
    [[nodiscard]] Bookmark bookmark() const { return {search(), m_cursor, m_totals.table(), m_moment}; }

    void open(const Bookmark& bookmark);
    void setPace(const Pace& pace);

    /// At the end, it starts again.
    void play() { playFrom(false); }
    void playBackwards() { playFrom(true); }
    [[nodiscard]] const Breakpoints& breakpoints() const { return m_breakpoints; }
    void toggleBreakpoint(Role role);
    /// Pauses, or stops a jump where it is.
    void stop();

    void playOrPause() override { isRunning() ? stop() : play(); }
    void step() override;
    void stepBack() override;
    void stepOver() override;
    void stepOut() override;
    void nextBacktrack() override;
    void previousBacktrack() override;
    void nextSolution() override;
    void previousSolution() override;
    void goToStart() override { goTo(Goal::step(0)); }
    void goToEnd() override { goTo(Goal::end()); }
    void goTo(Goal goal);

    /// To the next step that tries a square of the snapshot, if there is one.
    void runTo(Square square);
    void report(Notice notice);

signals:
    /// The problem, strategy or order is new. `moved` follows.
    void searchChanged();
    /// There is a new snapshot. `byOneStep` moves are worth animating.
    void moved(bool byOneStep);
    /// Playing, the jump or the notice has changed.
    void stateChanged();

private:
    void halt();
    void playFrom(bool backwards);
    /// One moment on. Returns whether there was one.
    bool advance();
    /// The same, and returns whether playing should go on.
    bool playOne();
    bool playOneBack();
    bool retreat();
    /// Whether it has the solution at which a search for one ends.
    [[nodiscard]] bool hasItsSolution() const
    {
        return m_pace.firstOnly && m_cursor && m_cursor->seen().solutions > 0;
    }
    [[nodiscard]] bool isPastItsSolution() const;
    void moveTo(const Cursor& cursor);
    void publish(bool byOneStep = false);

    [[nodiscard]] int firstShownMoment() const;
    void startClock();
    void tick(int steps);
    void runFlatOut();
    void showProgress(const Seeker& seeker, double fraction, bool forwards);
    void arrive(const Seeker& seeker, const Cursor& origin);

    Search m_search;
    std::optional<Cursor> m_cursor;
    int m_moment = 0;
    Snapshot m_snapshot;
    Pace m_pace;
    Breakpoints m_breakpoints;
    bool m_playing = false;
    bool m_isBackwards = false;
    std::optional<Jump> m_jump;
    Notice m_notice = Notice::None;
    Clock m_clock;
    TotalsKeeper m_totals;
    Job m_job;
};

} // namespace queenscope
