#pragma once

#include "app/model/follow/famous_bugs.h"
#include "app/model/storage/fields.h"
#include "core/teach/exercise.h"
#include "core/teach/homework.h"

namespace queenscope {

enum class Activity : std::uint8_t { ByHand, Solver, Check, Program };
inline constexpr std::array allActivities{Activity::ByHand, Activity::Solver, Activity::Check,
                                          Activity::Program};
constexpr std::string_view name(Activity activity)
{
    return std::array{"by-hand", "solver", "check", "program"}.at(static_cast<std::size_t>(activity));
}

/// What stands beside the board of someone's program.
enum class ProgramPanel : std::uint8_t { Code, Tree, Output };
inline constexpr std::array allProgramPanels{ProgramPanel::Code, ProgramPanel::Tree, ProgramPanel::Output};

constexpr std::string_view name(ProgramPanel panel)
{
    return std::array{"code", "tree", "output"}.at(static_cast<std::size_t>(panel));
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

/// What someone who solves by hand may ask.
enum class HelpRequest : std::uint8_t { Completions, Hint, Blame };
inline constexpr std::array allHelpRequests{HelpRequest::Completions, HelpRequest::Hint, HelpRequest::Blame};

constexpr std::string_view name(HelpRequest request)
{
    return std::array{"completions", "hint", "blame"}.at(static_cast<std::size_t>(request));
}

/// One output, as it is marked. A lesson may be posted, so it holds nothing but boards.
struct CheckView {
    static constexpr qsizetype longestOutput = 50'000;

    QString output = {};
    std::optional<int> size = std::nullopt;
    Expect expect = Expect::Any;
    std::optional<StatedNotation> notation = std::nullopt;
    bool faultsOnly = false;
    /// Of the findings that are listed.
    int chosen = 0;

    friend bool operator==(const CheckView&, const CheckView&) = default;
};

/// What the Practice page is set to.
struct PracticeView {
    Activity activity = Activity::ByHand;
    /// Placed by hand, in that order.
    std::vector<Square> queens;
    Exercise exercise;
    /// Of the exercise.
    int movesMade = 0;
    /// Attacked squares are shown on the board that is solved by hand.
    bool aids = true;
    ProgramView program = {};
    std::optional<HelpRequest> help = std::nullopt;
    CheckView check = {};

    friend bool operator==(const PracticeView&, const PracticeView&) = default;
};

Fields fieldsOf(PracticeView& view);

} // namespace queenscope
