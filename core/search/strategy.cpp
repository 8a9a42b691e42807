#include "core/search/strategy.h"

#include "core/search/strategies/strategies.h"

namespace queenscope {
namespace {

constexpr std::optional<const Rules*> findRules(Strategy strategy)
{
    switch (strategy) {
    case Strategy::AnySquares: return &anySquaresRules;
    case Strategy::OnePerRow: return &onePerRowRules;
    case Strategy::Permutations: return &permutationsRules;
    case Strategy::Backtracking: return &backtrackingRules;
    case Strategy::Bitboard: return &bitboardRules;
    case Strategy::ForwardChecking: return &forwardCheckingRules;
    case Strategy::FewestFirst: return &fewestFirstRules;
    case Strategy::LeastConstraining: return &leastConstrainingRules;
    case Strategy::ArcConsistency: return &arcConsistencyRules;
    case Strategy::Backjumping: return &backjumpingRules;
    case Strategy::ExactCover: return &exactCoverRules;
    case Strategy::Layers: return &layersRules;
    }
    return std::nullopt;
}

static_assert(!findRules(Strategy{allStrategies.size()}), "allStrategies lacks a strategy");

} // namespace

const Rules& rulesOf(Strategy strategy)
{
    return **findRules(strategy);
}

} // namespace queenscope
