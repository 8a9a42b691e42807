#pragma once

#include "core/teach/exercise.h"

namespace queenscope {

/// What a student hands in after an exercise.
struct ExerciseResult {
    Exercise exercise;
    int score = 0;
    /// In any go at this exercise, since the program was started.
    bool usedReveal = false;
    bool usedAgain = false;

    friend bool operator==(const ExerciseResult&, const ExerciseResult&) = default;
};

/// One line. Its check notices a slip or a changed figure, but is no secret.
std::string toText(const ExerciseResult& result);
/// Nothing if the text holds no result. Throws InputError for one that has been changed.
std::optional<ExerciseResult> exerciseResultIn(std::u16string_view text);

} // namespace queenscope
