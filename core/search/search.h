#pragma once

#include "core/search/strategy.h"

namespace queenscope {

/// `Descending` is the same search on the board turned half round.
enum class Order : std::uint8_t { Ascending, Descending };

inline constexpr std::array allOrders{Order::Ascending, Order::Descending};

constexpr std::string_view name(Order order)
{
    return order == Order::Ascending ? "ascending" : "descending";
}

/// Fixes which event comes at which step.
struct Search {
    Problem problem;
    Strategy strategy = Strategy::Backtracking;
    Order order = Order::Ascending;

    /// Then its k-th solution is number k.
    [[nodiscard]] bool findsInDictionaryOrder() const
    {
        return order == Order::Ascending && rulesOf(strategy).findsInDictionaryOrder;
    }

    friend bool operator==(const Search&, const Search&) = default;
};

} // namespace queenscope
