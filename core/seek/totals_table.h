#pragma once

#include "core/search/path.h"

namespace queenscope {

/// What is known of the sizes in one subtree of one search: its own totals, and tables for its children.
///
/// A table never changes. A better one shares all that it did not add, so copies are cheap and can go to
/// other threads.
class TotalsTable {
public:
    /// About 7 MB.
    static constexpr std::size_t maxEntries = 1U << 17;

    /// Nothing known.
    TotalsTable() = default;
    /// A subtree counted in one piece.
    explicit TotalsTable(const Totals& totals) : m_totals(totals), m_complete(true) {}

    /// This table with new tables for the children of its node, whose own events are `own`.
    [[nodiscard]] TotalsTable withChildren(const Totals& own, std::vector<TotalsTable> children) const;
    /// The table of this subtree's reflection.
    [[nodiscard]] TotalsTable mirrored() const;
    /// If this is over `maxEntries`, one with the detail of the smallest subtrees forgotten.
    [[nodiscard]] TotalsTable trimmed() const;

    [[nodiscard]] bool isComplete() const { return m_complete; }
    /// Of an incomplete table, what has been counted so far.
    [[nodiscard]] const Totals& totals() const { return m_totals; }
    /// In the order in which they are tried. Unknown ones at the end may be missing.
    [[nodiscard]] std::span<const TotalsTable> children() const;
    [[nodiscard]] TotalsTable child(std::size_t index) const;
    [[nodiscard]] std::size_t entries() const { return m_entries; }

    /// Whether this has counted more of the same subtree than `other`.
    [[nodiscard]] bool isAheadOf(const TotalsTable& other) const;

private:
    using SizeClasses = std::array<std::size_t, 65>;

    [[nodiscard]] int sizeClass() const;
    void tally(SizeClasses& entries) const;
    [[nodiscard]] TotalsTable withoutDetailBelow(int smallestClass) const;
    void adopt(std::vector<TotalsTable> children);

    Totals m_totals;
    std::shared_ptr<const std::vector<TotalsTable>> m_children;
    std::uint32_t m_entries = 1;
    bool m_complete = false;
    bool m_hasEveryChild = false;
};

} // namespace queenscope
