#pragma once

#include "core/base/progress.h"
#include "core/browse/filter.h"
#include "core/count/random_search.h"

namespace queenscope {

/// Finds solutions that pass a filter at random, none twice. They are not all equally likely. A seed gives
/// the same ones everywhere.
class Sampler {
public:
    /// The problem must be sound.
    Sampler(const Problem& problem, Filter filter, std::uint64_t seed = 1);

    /// Searches for some hundredths of a second at most, unless the problem has proved hard. Nothing if that
    /// has found none, or it was told to stop.
    std::optional<Board> attempt(const std::stop_token& stop = {});
    /// It has found all that there are.
    [[nodiscard]] bool isExhausted() const { return !m_start; }

private:
    int m_size;
    Filter m_filter;
    TransformSet m_group;
    std::optional<PartialBoard> m_start;
    Random m_random;
    Count m_failures = 0;
    std::set<Columns> m_found;
};

/// Throws Stopped if `progress` says so.
std::vector<Board> sampleSolutions(const Problem& problem, Filter filter, Count most,
                                   const Progress& progress, std::uint64_t seed = 1);

} // namespace queenscope
