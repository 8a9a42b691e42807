#pragma once

#include "core/teach/exercise.h"

#include <QJsonObject>

namespace queenscope {

enum class Activity : std::uint8_t { ByHand, Solver, Check };
inline constexpr std::array allActivities{Activity::ByHand, Activity::Solver, Activity::Check};
constexpr std::string_view name(Activity activity)
{
    return std::array{"by-hand", "solver", "check"}.at(static_cast<std::size_t>(activity));
}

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

    friend bool operator==(const PracticeView&, const PracticeView&) = default;
};

QJsonObject toJson(const PracticeView& view);
PracticeView practiceViewFromJson(const QJsonObject& json);

} // namespace queenscope
