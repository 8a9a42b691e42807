#pragma once

#include "app/base/follow/followed.h"

namespace queenscope {

/// The faulty programs in resources/bugs. Each comes with its recording, so it is shown without Python.
enum class FamousBug : std::uint8_t { ForgetsToUndo, OneDiagonal, StopsShort, GivesUp, OffTheEdge, SameRow };
inline constexpr std::array allFamousBugs{FamousBug::ForgetsToUndo, FamousBug::OneDiagonal,
                                          FamousBug::StopsShort,    FamousBug::GivesUp,
                                          FamousBug::OffTheEdge,    FamousBug::SameRow};

constexpr std::string_view name(FamousBug bug)
{
    return std::array{"forgets-to-undo", "one-diagonal", "stops-short",
                      "gives-up",        "off-the-edge", "same-row"}
        .at(static_cast<std::size_t>(bug));
}

QString titleOf(FamousBug bug);
FollowedPointer followFamousBug(FamousBug bug);

} // namespace queenscope
