#include "core/follow/call_boards.h"

#include "core/base/fork_join.h"

#include <set>

namespace queenscope {

namespace {

constexpr std::size_t boardsPerTask = 64;
/// Few, since a maze that is taken for a board may have thousands of queens.
constexpr std::size_t boardsAhead = 8 * boardsPerTask;

} // namespace

CallBoards::CallBoards(const RunTrace& trace, const CallVariables& variables, const BoardReading& reading,
                       std::span<const int> calls)
    : m_variables(variables), m_reading(reading), m_calls(calls)
{
    const auto arriving = reading.arriving.value_or(std::pair(reading.variable, reading.variable));
    const std::set<int> needed{reading.variable, reading.cut ? reading.cut->counter : reading.variable,
                               arriving.first, arriving.second};
    m_needed.assign(needed.begin(), needed.end());

    // The moments at which the open calls leave.
    std::vector<int> open;
    m_depths.reserve(calls.size());
    for (const int call : calls) {
        while (!open.empty() && open.back() > 0 && open.back() < trace.calls[call].enters)
            open.pop_back();
        m_depths.push_back(static_cast<int>(open.size()));
        open.push_back(trace.calls[call].leaves);
    }
}

MaybeQueens CallBoards::next(std::span<const Square> above)
{
    // Only this shape depends on the board before.
    if (m_reading.shape == BoardShape::Members)
        return read(m_next++, above);
    if (m_next % boardsAhead == 0)
        readAhead();
    return std::move(m_ahead[m_next++ % boardsAhead]);
}

MaybeQueens CallBoards::read(std::size_t index, std::span<const Square> above) const
{
    return m_reading.queensIn(m_variables.valuesOf(m_calls[index], m_depths[index], m_needed), above);
}

void CallBoards::readAhead()
{
    m_ahead.resize(std::min(boardsAhead, m_calls.size() - m_next));
    const auto readSome = [this](std::size_t task) {
        for (std::size_t i = task * boardsPerTask; i < std::min((task + 1) * boardsPerTask, m_ahead.size());
             ++i)
            m_ahead[i] = read(m_next + i, {});
    };
    isolated([&] { forkJoin((m_ahead.size() + boardsPerTask - 1) / boardsPerTask, readSome); });
}

} // namespace queenscope
