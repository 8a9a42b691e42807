#include "core/seek/totals_table.h"

namespace queenscope {

void TotalsTable::adopt(std::vector<TotalsTable> children)
{
    m_entries = 1;
    for (const TotalsTable& table : children)
        m_entries += table.m_entries;
    m_children =
        children.empty() ? nullptr : std::make_shared<const std::vector<TotalsTable>>(std::move(children));
}

TotalsTable TotalsTable::withChildren(const Totals& own, std::vector<TotalsTable> children) const
{
    TotalsTable result = *this;
    result.m_hasEveryChild = children.size() == own.places;
    if (!m_complete) {
        result.m_complete = result.m_hasEveryChild && std::ranges::all_of(children, &TotalsTable::isComplete);
        result.m_totals = own;
        for (const TotalsTable& table : children)
            result.m_totals += table.m_totals;
    }
    result.adopt(std::move(children));
    return result;
}

TotalsTable TotalsTable::mirrored() const
{
    TotalsTable result = *this;
    std::vector<TotalsTable> reflected;
    // Children can be numbered from the far end only if none is missing.
    for (std::size_t i = m_hasEveryChild ? children().size() : 0; i-- > 0;)
        reflected.push_back(children()[i].mirrored());
    result.adopt(std::move(reflected));
    return result;
}

int TotalsTable::sizeClass() const
{
    return 64 - std::countl_zero(m_totals.places);
}

void TotalsTable::tally(SizeClasses& entries) const
{
    entries[sizeClass()] += children().size();
    for (const TotalsTable& table : children())
        table.tally(entries);
}

TotalsTable TotalsTable::withoutDetailBelow(int smallestClass) const
{
    std::vector<TotalsTable> kept;
    if (sizeClass() >= smallestClass) {
        kept.reserve(children().size());
        for (const TotalsTable& table : children())
            kept.push_back(table.withoutDetailBelow(smallestClass));
    }
    TotalsTable result = *this;
    result.adopt(std::move(kept));
    return result;
}

TotalsTable TotalsTable::trimmed() const
{
    if (m_entries <= maxEntries)
        return *this;
    SizeClasses entries{};
    tally(entries);
    // Down to half, so that trimming is rare.
    int smallestClass = 0;
    for (std::size_t left = m_entries; left > maxEntries / 2;)
        left -= entries[smallestClass++];
    return withoutDetailBelow(smallestClass);
}

std::span<const TotalsTable> TotalsTable::children() const
{
    return m_children ? std::span<const TotalsTable>(*m_children) : std::span<const TotalsTable>();
}

TotalsTable TotalsTable::child(std::size_t index) const
{
    return index < children().size() ? children()[index] : TotalsTable();
}

bool TotalsTable::isAheadOf(const TotalsTable& other) const
{
    return m_complete != other.m_complete ? m_complete : m_totals.places > other.m_totals.places;
}

} // namespace queenscope
