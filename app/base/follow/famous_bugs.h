#pragma once

#include "app/base/follow/followed.h"

namespace queenscope {

/// The faulty programs in resources/bugs. Each comes with its recording, so it is shown without Python.
enum class FamousBug : std::uint8_t { ForgetsToUndo, OneDiagonal, StopsShort, GivesUp, OffTheEdge, SameRow };
inline constexpr auto allFamousBugs = allUpTo<FamousBug::SameRow>();

constexpr std::string_view name(FamousBug bug)
{
    return pick(bug, "forgets-to-undo", "one-diagonal", "stops-short", "gives-up", "off-the-edge",
                "same-row");
}

QString titleOf(FamousBug bug);
FollowedPointer followFamousBug(FamousBug bug);

} // namespace queenscope
