#pragma once

#include "core/teach/homework.h"

#include <string>

namespace queenscope {

// Sentences that several commands print. Scripts read them, so they are never translated.

/// `1,1 and 2,2 attack each other along diag- 0`
std::string attackText(const Attack& attack);
/// `a solution`, or its number of queens and its first attacks.
std::string verdictOn(const Board& board);

} // namespace queenscope
