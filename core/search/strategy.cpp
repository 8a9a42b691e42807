#include "core/search/strategy.h"

#include "core/search/strategies/strategies.h"

namespace queenscope {

const Rules& rulesOf(Strategy strategy)
{
    static constexpr std::array<const Rules*, allStrategies.size()> table{
        &anySquaresRules,      &onePerRowRules,   &permutationsRules, &backtrackingRules, &bitboardRules,
        &forwardCheckingRules, &fewestFirstRules, &exactCoverRules,   &layersRules,
    };
    return *table.at(static_cast<std::size_t>(strategy));
}

} // namespace queenscope
