#pragma once

#include "app/base/follow/famous_bugs.h"
#include "app/base/storage/fields.h"
#include "core/base/lists.h"

namespace queenscope {

/// What stands beside the board of someone's program.
enum class ProgramPanel : std::uint8_t { Code, Tree, Output };
inline constexpr auto allProgramPanels = allUpTo<ProgramPanel::Output>();

constexpr std::string_view name(ProgramPanel panel)
{
    return pick(panel, "code", "tree", "output");
}

/// Only a famous bug can be stored: a lesson never holds a program to run.
struct ProgramView {
    std::optional<FamousBug> bug = std::nullopt;
    int step = 0;
    /// The mistake is for the class to find.
    bool hidesMistake = false;
    ProgramPanel panel = ProgramPanel::Code;

    friend bool operator==(const ProgramView&, const ProgramView&) = default;
};

Fields fieldsOf(ProgramView& view);

} // namespace queenscope
