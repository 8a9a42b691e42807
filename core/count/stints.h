#pragma once

#include "core/board/square.h"

#include <vector>

namespace queenscope {

/// Tasks that one worker did in a row, all below the same first queen.
struct Stint {
    int worker = 0;
    double start = 0; // seconds into the run
    double end = 0;
    Square first;
    int tasks = 1;
};

/// Lengthens the worker's last stint, if this one is below the same queen.
void addStint(std::vector<Stint>& stints, const Stint& stint);

} // namespace queenscope
