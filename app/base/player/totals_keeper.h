#pragma once

#include "app/base/jobs/job.h"
#include "core/seek/seeker.h"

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

/// How far the counting of a whole search has come.
struct CountStatus {
    /// `Offered` means that counting would take too long to start unasked.
    enum class State : std::uint8_t { Idle, Counting, Offered };
    State state = State::Idle;
    double fraction = 0;
    /// Nothing if it was stopped before it could tell.
    std::optional<double> secondsLeft = std::nullopt;

    [[nodiscard]] bool isCounting() const { return state == State::Counting; }
    [[nodiscard]] bool isOffered() const { return state == State::Offered; }
};

/// Holds the best totals table of the present search, and completes it in the background if that is quick.
class TotalsKeeper : public QObject {
    Q_OBJECT

public:
    explicit TotalsKeeper(Scheduler& scheduler) : m_estimating(scheduler), m_counting(scheduler) {}

    /// Nothing stands for a search that cannot start. It counts for `atOnce` before it returns.
    void reset(const std::optional<Cursor>& start, const TotalsTable& counted = {},
               Effort atOnce = instantEffort);
    /// Guesses the number of steps, for as long as it is not counted.
    void estimate();
    /// Takes a table of the present search, unless it knows less than the one in hand.
    void offer(const TotalsTable& table);

    /// `activity` is what the window calls this count.
    void countAnyway(const QString& activity);
    /// Someone now waits for the count that began unasked. It still gives up if it would take long.
    void showAs(const QString& activity);
    void stopCounting();
    /// A jump counts the same subtrees and offers them, so there is no need to count beside it.
    void setJumping(bool jumping);

    /// Answers a question at once from the table, with a little counting. `ask(table, budget)` gives the
    /// answer, which is whole unless the budget is used up. Then `job` counts some more, and calls
    /// `askAgain`.
    template <typename Ask>
    auto answer(Job& job, Effort effort, const Ask& ask, const std::function<void()>& askAgain)
    {
        TotalsTable table = m_table;
        EffortBudget budget(effort);
        auto result = ask(table, budget);
        offer(table);
        // The question changes with every frame of a running search, so a job does one slice and is asked
        // afresh.
        if (budget.isUsedUp() && !job.isRunning()) {
            const auto count = [table, ask](const JobControl& control) mutable {
                EffortBudget slice(Seeker::sliceEffort(), control.stop());
                ask(table, slice);
                return table;
            };
            job.start<TotalsTable>({}, count, [this, askAgain](const TotalsTable& counted) {
                offer(counted);
                askAgain();
            });
        }
        return result;
    }

    [[nodiscard]] const TotalsTable& table() const { return m_table; }
    [[nodiscard]] SearchSize size() const;
    [[nodiscard]] const CountStatus& status() const { return m_status; }

signals:
    void changed();

private:
    void startJob();

    std::optional<Cursor> m_start;
    TotalsTable m_table;
    SearchSize m_guess;
    CountStatus m_status;
    QString m_activity; // empty unless someone waits for the count
    bool m_asked = false;
    bool m_jumping = false;
    Job m_estimating;
    Job m_counting;
};

} // namespace queenscope
