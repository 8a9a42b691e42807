#pragma once

#include "app/base/follow/followed.h"
#include "app/base/wording/narrator.h"

namespace queenscope {

/// What is said of someone's program. Whether a queen is safe is worked out here, and never taken from the
/// program.
class FollowWords {
    Q_DECLARE_TR_FUNCTIONS(FollowWords)

public:
    /// The first mistake, that the program is right, or that it cannot be followed.
    static QString headline(const Followed& followed);
    /// Why, or what to do.
    static QString detail(const Followed& followed);
    /// `Following solve, with the board read from board.`
    static QString reading(const Followed& followed);
    /// What happens at a step.
    static QString sentence(const Followed& followed, int step);
    /// `safe(1, 1) → True`
    static QString outcome(const Decision& decision);

private:
    static QString mistake(const Bug& bug, const Followed& followed);
    static QString explanation(const Followed& followed, const Bug& bug);
    static QString attack(std::span<const Square> queens, int size, Numbering numbering);
    static QString obstacle(const Followed& followed);
    static QString whyNoBoard(const Followed& followed);
    static QString limit(const Followed& followed);
    static QString avoidance(const Followed& followed);
    static QString achievement(const Followed& followed);
    static QString outputFault(const Followed& followed);
    static QString entry(const Followed& followed, int call);
};

} // namespace queenscope
