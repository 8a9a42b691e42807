#pragma once

#include "app/base/follow/examples.h"
#include "app/base/storage/fields.h"

namespace queenscope {

/// What has the room. Beside a board, Everything is the same as Code.
enum class ProgramPanel : std::uint8_t { Code, Tree, Output, Everything };
inline constexpr auto allProgramPanels = allUpTo<ProgramPanel::Everything>();

constexpr std::string_view name(ProgramPanel panel)
{
    return pick(panel, "code", "tree", "output", "everything");
}

/// A slide holds a recording, and opening it runs nothing.
struct ProgramView {
    // One of these three, at the most.
    std::optional<FamousBug> bug = std::nullopt;
    std::optional<Example> example = std::nullopt;
    std::optional<KeptRun> recording = std::nullopt;
    /// The mistake is for the class to find.
    bool hidesMistake = false;
    /// The next step is a question for the class.
    bool asking = false;
    ProgramPanel panel = ProgramPanel::Code;

    [[nodiscard]] bool hasRunOf(const ProgramView& other) const
    {
        return bug == other.bug && example == other.example && recording == other.recording;
    }
    /// Null if it names no run.
    [[nodiscard]] FollowedPointer follow(CodeLanguage language) const;

    friend bool operator==(const ProgramView&, const ProgramView&) = default;
};

Fields fieldsOf(ProgramView& view);

} // namespace queenscope
