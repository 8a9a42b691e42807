#pragma once

#include "core/base/lists.h"
#include "core/follow/recording.h"

#include <functional>

namespace queenscope {

enum class RemarkKind : std::uint8_t { NotUndone, SameObject, ResultDropped, RepeatedCall };

constexpr std::string_view name(RemarkKind kind)
{
    return pick(kind, "not-undone", "same-object", "result-dropped", "repeated-call");
}

/// Something that is often a mistake in a recursion, and sometimes just what it should do.
struct RunRemark {
    RemarkKind kind = RemarkKind::NotUndone;
    int step = 0;
    int call = 0;
    /// The list in question.
    std::string variable = {};
};

/// The first of each kind, in the order of their steps. `dropsResult` says whether a line is just a call of a
/// function.
std::vector<RunRemark> remarksOn(const Recording& recording,
                                 const std::function<bool(int line, std::string_view function)>& dropsResult);

} // namespace queenscope
