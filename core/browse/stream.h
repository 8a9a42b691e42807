#pragma once

#include "core/browse/filter.h"

namespace queenscope {

/// Lists the solutions that follow a browsing cursor, in order and in constant memory, a batch at a time on
/// all cores. The first batches are small, so that the first solutions come at once.
class SolutionStream {
public:
    explicit SolutionStream(Cursor after) : m_cursor(std::move(after)) {}

    /// The next solutions, in runs, any of which may be empty. No runs at all means the end.
    std::vector<std::vector<Columns>> next();

private:
    Cursor m_cursor;
    std::size_t m_pieces = 1;
};

} // namespace queenscope
