#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <type_traits>
#include <vector>

namespace queenscope {

// What is done to enumerations and lists everywhere.

/// Every value of an enumeration, which ends at `Last`.
template <auto Last>
constexpr auto allUpTo()
{
    std::array<decltype(Last), static_cast<std::size_t>(Last) + 1> all{};
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = static_cast<decltype(Last)>(i);
    return all;
}

/// Of items in the order of an enumeration, the one for this value.
template <typename Enum, typename... Items>
constexpr auto pick(Enum value, Items... items)
{
    return std::array{std::move(items)...}.at(static_cast<std::size_t>(value));
}

/// As `std::ranges::contains` in C++23.
template <typename Range, typename Value, typename Projection = std::identity>
constexpr bool contains(const Range& range, const Value& value, Projection projection = {})
{
    return std::ranges::find(range, value, projection) != std::ranges::end(range);
}

/// What `change` makes of each item, in a vector unless another kind of list is named.
template <typename List = void, typename Range, typename Change>
auto mapped(const Range& range, Change change)
{
    using Item = std::remove_cvref_t<std::invoke_result_t<Change&, decltype(*std::ranges::begin(range))>>;
    std::conditional_t<std::is_void_v<List>, std::vector<Item>, List> list;
    list.reserve(std::ranges::size(range));
    for (const auto& item : range)
        list.push_back(std::invoke(change, item));
    return list;
}

} // namespace queenscope
