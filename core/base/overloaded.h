#pragma once

#include <concepts>

namespace queenscope {

/// Makes one visitor of several lambdas. A variant's new alternative then fails to compile until it is
/// handled.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// For a case that several alternatives share.
template <typename Type, typename... Types>
concept OneOf = (std::same_as<Type, Types> || ...);

} // namespace queenscope
