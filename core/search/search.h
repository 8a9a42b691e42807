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

inline constexpr std::array allAxes{Axis::Row, Axis::Column};

constexpr std::string_view name(Axis axis)
{
    return axis == Axis::Row ? "rows" : "columns";
}

/// Fixes which event comes at which step.
struct Search {
    Problem problem;
    Strategy strategy = Strategy::Backtracking;
    Order order = Order::Ascending;
    /// The lines that it fills. A cursor knows only rows, so it is given `inOwnFrame`.
    Axis by = Axis::Row;

    /// With the problem reflected in its main diagonal if it goes by columns, and so back again too.
    [[nodiscard]] Search inOwnFrame() const { return {image(problem, frame()), strategy, order, by}; }
    /// Between the board and that frame, in either direction.
    [[nodiscard]] Transform frame() const
    {
        return by == Axis::Row ? Transform::Identity : Transform::ReflectDiagonal;
    }

    /// Then its k-th solution is number k.
    [[nodiscard]] bool findsInDictionaryOrder() const
    {
        return order == Order::Ascending && by == Axis::Row && rulesOf(strategy).findsInDictionaryOrder;
    }

    friend bool operator==(const Search&, const Search&) = default;
};

} // namespace queenscope
