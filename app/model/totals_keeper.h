#pragma once

#include "app/model/job.h"
#include "core/search/cursor.h"
#include "core/seek/subtree.h"
#include "core/seek/totals_table.h"

namespace queenscope {

/// Work that takes longer than this is not done on the window's thread: about three milliseconds.
inline constexpr std::uint64_t instantEffort = 3'000'000;

/// What is known of the size of a whole search.
struct SearchSize {
    std::optional<Count> steps; // only if exact, and within 64 bits
    std::optional<Count> solutions;
    double roughSteps = 0; // 0 until there is an estimate
    double standardError = 0;
};

/// Holds the best totals table of the present search, and completes it in the background if that is quick.
class TotalsKeeper : public QObject {
    Q_OBJECT

public:
    /// `Offered` means that counting would take too long to start unasked.
    enum class State : std::uint8_t { Idle, Counting, Offered };

    enum class Reason : std::uint8_t { Jump, Timing };

    /// Nothing stands for a search that cannot start. It counts for `atOnce` before it returns.
    void reset(const std::optional<Cursor>& start, const TotalsTable& counted = {},
               Effort atOnce = instantEffort);
    /// Guesses the number of steps, for as long as it is not counted.
    void estimate();
    /// Takes a table of the present search, unless it knows less than the one in hand.
    void offer(const TotalsTable& table);

    void countAnyway();
    void stopCounting();
    /// Leaves the cores to a jump, whose counting is not lost, or to a timing.
    void setSuspended(Reason reason, bool suspended);

    [[nodiscard]] const TotalsTable& table() const { return m_table; }
    [[nodiscard]] SearchSize size() const;
    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] double fractionCounted() const { return m_fraction; }
    [[nodiscard]] double secondsToCount() const { return m_seconds; }

signals:
    void changed();

private:
    void startJob();
    void count(Job::Link& link, const Cursor& start, const TotalsTable& table, bool asked);

    std::optional<Cursor> m_start;
    TotalsTable m_table;
    SearchSize m_guess;
    State m_state = State::Idle;
    double m_fraction = 0;
    double m_seconds = 0;
    bool m_asked = false;
    std::array<bool, 2> m_suspended{};
    Job m_estimating;
    Job m_counting;
};

} // namespace queenscope
