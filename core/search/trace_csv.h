#pragma once

#include "core/notation/write.h"
#include "core/search/cursor.h"

namespace queenscope {

inline constexpr std::string_view csvHeader = "step,event,row,column,depth";

/// A cursor's last event, with no line break.
inline std::string csvLine(const Cursor& cursor)
{
    const Event event = cursor.event();
    return std::to_string(cursor.step()) + ',' + std::string(name(event.kind)) + ',' +
           (event.hasSquare() ? toText(image(event.square, cursor.search().frame(), cursor.path().size()))
                              : ",") +
           ',' + std::to_string(cursor.path().depth());
}

} // namespace queenscope
