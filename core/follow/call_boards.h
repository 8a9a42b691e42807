#pragma once

#include "core/follow/call_variables.h"

namespace queenscope {

/// The boards of some calls of one function, in turn. To read them is most of the work on a long run, so that
/// is done ahead, on all cores.
class CallBoards {
public:
    /// `calls` are in order.
    CallBoards(const RunTrace& trace, const CallVariables& variables, const BoardReading& reading,
               std::span<const int> calls);

    /// As `BoardReading::queensIn`, for the next of the calls.
    MaybeQueens next(std::span<const Square> above);

private:
    [[nodiscard]] MaybeQueens read(std::size_t index, std::span<const Square> above) const;
    void readAhead();

    const CallVariables& m_variables;
    const BoardReading& m_reading;
    std::span<const int> m_calls;
    /// How many of the calls are open above each.
    std::vector<int> m_depths;
    std::vector<int> m_needed;
    std::size_t m_next = 0;
    std::vector<MaybeQueens> m_ahead;
};

} // namespace queenscope
