#pragma once

#include "core/search/strategy.h"

namespace queenscope {

extern const Rules anySquaresRules;
extern const Rules onePerRowRules;
extern const Rules permutationsRules;
extern const Rules backtrackingRules;
extern const Rules bitboardRules;
extern const Rules forwardCheckingRules;
extern const Rules fewestFirstRules;
extern const Rules leastConstrainingRules;
extern const Rules arcConsistencyRules;
extern const Rules backjumpingRules;
extern const Rules exactCoverRules;
extern const Rules layersRules;

} // namespace queenscope
