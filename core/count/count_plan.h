#pragma once

#include "core/count/methods/textbook.h"

#include <chrono>
#include <string>

namespace queenscope {

/// Share `index` of `count`, from 1.
struct Part {
    Count index = 1;
    Count count = 1;
};

struct CountRequest {
    Problem problem;
    Method method = Method::Fast;
    /// Without this, all solutions are counted as of class `None`, and families not at all.
    bool byClass = false;
    Part part;
};

/// A count cut into tasks. The same request gives the same tasks in the same order on every machine, which
/// parts and checkpoints rely on.
class CountPlan {
public:
    /// The problem must be sound. A plan that was told to stop lacks tasks.
    explicit CountPlan(CountRequest request, const std::stop_token& stop = {});

    [[nodiscard]] const CountRequest& request() const { return m_request; }
    [[nodiscard]] TransformSet group() const { return m_group; }
    [[nodiscard]] const std::vector<Prefix>& tasks() const { return m_tasks; }
    /// Roughly how much of the work the first `tasks` are.
    [[nodiscard]] double fractionOf(std::size_t tasks) const
    {
        return m_tasks.empty() ? 1 : m_workBefore[tasks] / m_workBefore.back();
    }
    /// Differs, all but surely, between plans with different tasks.
    [[nodiscard]] std::uint64_t fingerprint() const;

    /// The result means nothing if it was told to stop.
    [[nodiscard]] ClassCounts run(const Prefix& task, const std::stop_token& stop) const;

private:
    [[nodiscard]] ClassCounts runTextbook(const Prefix& task, const std::stop_token& stop) const;

    CountRequest m_request;
    TransformSet m_group;
    std::vector<Prefix> m_tasks;
    std::vector<double> m_workBefore{0};
};

/// About how long a count takes on one core of today, within a factor of a few. It takes some hundredths of a
/// second to tell.
double guessSeconds(const CountRequest& request);

/// How far a count has come: its first tasks, and their sum.
struct CountState {
    std::size_t tasksDone = 0;
    ClassCounts sum;

    friend bool operator==(const CountState&, const CountState&) = default;
};

/// Who did a task, and when.
struct TaskReport {
    std::size_t task = 0;
    int worker = 0;
    std::chrono::steady_clock::time_point start;
    std::chrono::steady_clock::time_point end;
};

/// Is called after each task, by one thread at a time.
using CountObserver = std::function<void(const CountState&, const TaskReport&)>;

/// Does the tasks that are left after `from`, on `threads` threads. If it is told to stop, the state that it
/// returns can be resumed from.
CountState runCount(const CountPlan& plan, int threads, CountState from = {},
                    const std::stop_token& stop = {}, const CountObserver& observe = {});

// A count's state as text, which names the count that it belongs to and ends in a checksum.

inline constexpr std::size_t maxCheckpointBytes = 1U << 16;

std::string checkpointText(const CountPlan& plan, const CountState& state);

/// Throws InputError if the text is damaged, of a later version, or of another count.
CountState readCheckpoint(std::string_view stored, const CountPlan& plan);

} // namespace queenscope
