#pragma once

#include "core/seek/subtree.h"
#include "core/seek/totals_table.h"

#include <atomic>

namespace queenscope {

/// How much counting a task may still do. Several threads can spend from one budget.
class EffortBudget {
public:
    explicit EffortBudget(Effort limit, std::stop_token stop = {}) : m_limit(limit), m_stop(std::move(stop))
    {
    }

    void spend(Effort effort) { m_spent.fetch_add(effort, std::memory_order_relaxed); }
    [[nodiscard]] Effort spent() const { return m_spent.load(std::memory_order_relaxed); }
    [[nodiscard]] Effort limit() const { return m_limit; }
    [[nodiscard]] bool isUsedUp() const { return spent() >= m_limit || m_stop.stop_requested(); }

private:
    std::atomic<Effort> m_spent = 0;
    Effort m_limit;
    std::stop_token m_stop;
};

/// Counts what `known` lacks of the subtree at the end of a path, on all cores. The result is incomplete if
/// the budget runs out, but keeps what was done.
TotalsTable countTable(const Path& path, const TotalsTable& known, EffortBudget& budget);

/// The table of the node at `depth`, with new ones for its children. Any that it proves to jump over are left
/// out.
TotalsTable withChildTables(const Path& path, int depth, const TotalsTable& known,
                            std::vector<TotalsTable> children);

} // namespace queenscope
