#pragma once

#include "core/follow/review.h"

// Any list that gains a number with each call can be read as queens, and would be faulted as such. So a
// reading accuses nobody until the program is known to be about queens, and the run bears the reading out.
namespace queenscope {

/// What a program's source shows of its being about queens.
enum class Evidence : std::uint8_t {
    None,
    /// It has something like a test of diagonals, as other programs may by chance.
    Weak,
    /// It names the queens, or tests diagonals as nothing else does.
    Strong,
};

/// `Obstacle::None` if the review may stand, and else why the boards must be dropped.
Obstacle doubtAbout(const Recording& recording, const Review& review, const Claims& claims,
                    Evidence evidence);

} // namespace queenscope
