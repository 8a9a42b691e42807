#pragma once

#include "app/base/player/totals_keeper.h"
#include "core/browse/filter.h"

namespace queenscope {

/// The numbered list of a problem's solutions that pass a filter. It stores only a screen of them. An answer
/// that needs more counting comes back short, and `changed` says when to ask again.
class SolutionIndex : public QObject {
    Q_OBJECT

public:
    explicit SolutionIndex(Scheduler& scheduler);

    /// Starts counting, if that is quick. Does nothing if this list is open already.
    void open(const Problem& problem, Filter filter);
    void close();
    void closeUnless(const Problem& problem);

    /// How many are known so far.
    [[nodiscard]] Count found() const { return m_totals.table().totals().solutions; }
    [[nodiscard]] bool isComplete() const { return m_totals.table().isComplete(); }
    [[nodiscard]] const CountStatus& status() const { return m_totals.status(); }
    [[nodiscard]] TotalsKeeper& totals() { return m_totals; }
    [[nodiscard]] const TotalsKeeper& totals() const { return m_totals; }
    [[nodiscard]] bool holds(const Board& solution) const;

    /// From number `first`, which starts at 1.
    std::vector<Board> boards(Count first, int count);
    /// A board that lies far beyond what is counted has no number yet.
    std::vector<std::optional<Count>> numbers(const std::vector<Board>& solutions);

signals:
    void changed();

private:
    std::optional<Cursor> m_start;
    Filter m_filter;
    /// The boards last asked for, so that a screen too dear for one answer fills over several.
    std::vector<Board> m_listed;
    Count m_firstListed = 1;
    TotalsKeeper m_totals;
    Job m_job;
};

} // namespace queenscope
