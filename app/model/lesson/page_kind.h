#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace queenscope {

enum class PageKind : std::uint8_t { Watch, Solutions, Compare, Practice };
inline constexpr std::array allPageKinds{PageKind::Watch, PageKind::Solutions, PageKind::Compare,
                                         PageKind::Practice};

constexpr std::string_view name(PageKind page)
{
    return std::array{"watch", "solutions", "compare", "practice"}.at(static_cast<std::size_t>(page));
}

} // namespace queenscope
