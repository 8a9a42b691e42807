#pragma once

#include "app/base/storage/fields.h"
#include "core/teach/advice.h"
#include "core/teach/exercise.h"

namespace queenscope {

/// What someone who solves by hand may ask.
enum class HelpRequest : std::uint8_t { Completions, Hint, Blame };
inline constexpr auto allHelpRequests = allUpTo<HelpRequest::Blame>();

constexpr std::string_view name(HelpRequest request)
{
    return pick(request, "completions", "hint", "blame");
}

struct HandView {
    /// In the order of placing.
    std::vector<Square> queens;
    /// Attacked squares are shown.
    bool aids = true;
    std::optional<HelpRequest> help = std::nullopt;
    /// The squares that have been ruled out in pencil.
    std::set<Square> crosses = {};

    void fitTo(const Problem& problem, int /*size*/)
    {
        queens = fittingQueens(problem, queens);
        std::erase_if(crosses, [&](Square square) { return !square.isOn(problem.size()); });
    }

    friend bool operator==(const HandView&, const HandView&) = default;
};

struct SolverView {
    Exercise exercise;
    int movesMade = 0;

    friend bool operator==(const SolverView&, const SolverView&) = default;
};

Fields fieldsOf(HandView& view);
Fields fieldsOf(SolverView& view);

} // namespace queenscope
