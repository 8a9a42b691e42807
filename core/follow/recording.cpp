#include "core/follow/recording.h"

#include "core/base/lists.h"

#include <cstdlib>
#include <utility>

namespace queenscope {
namespace {

/// The least and the greatest of the rows, or of the columns, as the program numbers them.
struct NumberRange {
    int least = maxSize;
    int most = 0;

    [[nodiscard]] int extent() const { return most + (least <= 0 ? 1 : 0); }
    /// Nothing if it has both 0 and N, or neither: that is a loop that runs too far, or not far enough.
    [[nodiscard]] std::optional<int> origin(int size) const
    {
        return (least <= 0) == (most >= size) ? std::nullopt : std::optional(least <= 0 ? 0 : 1);
    }
};

/// The axis along which a queen is more often next to the one before her.
Axis axisFilledIn(const Recording& recording)
{
    int byRows = 0;
    for (int call = 1; call <= std::min(recording.callCount(), 1000); ++call) {
        if (const std::vector<Square> queens = recording.queensOf(call); queens.size() >= 2)
            byRows += voteForRows(queens[queens.size() - 2], queens.back());
    }
    return byRows < 0 ? Axis::Column : Axis::Row;
}

} // namespace

int voteForRows(Square before, Square queen)
{
    return (std::abs(queen.row - before.row) == 1 ? 1 : 0) -
           (std::abs(queen.column - before.column) == 1 ? 1 : 0);
}

std::vector<Square> Recording::queensOf(int call) const
{
    std::vector<Square> all;
    all.reserve(size);
    for (int at = calls[call].owner; at > 0; at = calls[at].keepsBoard ? calls[calls[at].caller].owner : 0) {
        for (int i = calls[at].firstQueen + calls[at].queenCount - 1; i >= calls[at].firstQueen; --i)
            all.push_back({queens[i][0], queens[i][1]});
    }
    std::ranges::reverse(all);
    return all;
}

std::vector<Square> Recording::addedBy(int call) const
{
    std::vector<Square> added;
    for (const auto [row, column] : std::span(queens).subspan(calls[call].firstQueen, calls[call].queenCount))
        added.push_back({row, column});
    if (!calls[call].keepsBoard) {
        const std::vector<Square> before = queensOf(calls[call].caller);
        std::erase_if(added, [&](Square queen) { return contains(before, queen); });
    }
    return added;
}

std::vector<int> Recording::branchesOf(int owner) const
{
    std::vector<int> branches;
    for (int call = owner + 1; call < calls[owner].end; call = isOwner(call) ? calls[call].end : call + 1) {
        if (isOwner(call))
            branches.push_back(call);
    }
    return branches;
}

int Recording::callAt(int step) const
{
    if (step == lastStep())
        return ending == Ending::Finished ? 0 : callAt(step - 1);
    const RecordedCall& call = calls[steps[step]];
    return call.enterStep == step ? steps[step] : call.caller;
}

int Recording::callsBy(int step) const
{
    return static_cast<int>(std::ranges::upper_bound(calls, step, {}, &RecordedCall::enterStep) -
                            calls.begin()) -
           1;
}

int Recording::momentOf(int step) const
{
    if (step == lastStep())
        return 2 * static_cast<int>(trace->calls.size());
    const RecordedCall& call = calls[steps[step]];
    return call.enterStep == step ? trace->calls[call.traced].enters : trace->calls[call.traced].leaves;
}

bool RecordingBuilder::isFull() const
{
    return m_recording.callCount() >= Recording::mostCalls ||
           std::ssize(m_recording.queens) >= 16L * Recording::mostCalls;
}

RecordedCall& RecordingBuilder::enter(std::span<const Square> queens, bool keepsBoard)
{
    const int index = m_recording.callCount() + 1;
    RecordedCall call;
    call.caller = std::exchange(m_present, index);
    call.owner = keepsBoard && queens.empty() ? m_recording.calls[call.caller].owner : index;
    call.enterStep = m_recording.lastStep();
    call.firstQueen = static_cast<int>(m_recording.queens.size());
    call.queenCount = static_cast<std::uint8_t>(std::min<std::size_t>(queens.size(), 200));
    call.keepsBoard = keepsBoard;
    const auto narrow = [](int number) { return static_cast<std::int8_t>(std::clamp(number, -99, 99)); };
    for (const Square queen : queens.first(call.queenCount))
        m_recording.queens.push_back({narrow(queen.row), narrow(queen.column)});
    m_recording.steps.push_back(index);
    m_recording.depth = std::max(m_recording.depth, ++m_depth);
    return m_recording.calls.emplace_back(call);
}

void RecordingBuilder::leave(int line)
{
    if (m_present == 0)
        return;
    RecordedCall& call = m_recording.calls[m_present];
    call.end = m_recording.callCount() + 1;
    call.leaveStep = m_recording.lastStep();
    call.returnLine = line;
    --m_depth;
    m_recording.steps.push_back(std::exchange(m_present, call.caller));
}

Recording RecordingBuilder::finish(std::optional<int> size) &&
{
    Recording& made = m_recording;
    if (m_present == 0 && made.ending == Ending::Finished)
        made.calls.front().leaveStep = made.lastStep();
    for (int open = m_present; open > 0; open = made.calls[open].caller)
        made.calls[open].end = made.callCount() + 1;
    made.calls.front().end = made.callCount() + 1;

    std::array<NumberRange, 2> ranges;
    for (const auto queen : made.queens) {
        for (const int axis : {0, 1})
            ranges.at(axis) = {std::min<int>(ranges.at(axis).least, queen.at(axis)),
                               std::max<int>(ranges.at(axis).most, queen.at(axis))};
    }
    made.isSizeGuessed = !size;
    made.size = size.value_or(std::max(ranges[0].extent(), ranges[1].extent()));
    const auto byRows = ranges[0].origin(made.size);
    const auto byColumns = ranges[1].origin(made.size);
    const int usual = made.queens.empty() || ranges[0].least <= 0 ? 0 : 1;
    made.origin = {byRows.value_or(byColumns.value_or(usual)), byColumns.value_or(byRows.value_or(usual))};
    for (auto& [row, column] : made.queens) {
        row = static_cast<std::int8_t>(row + 1 - made.origin.row);
        column = static_cast<std::int8_t>(column + 1 - made.origin.column);
    }
    if (made.size > maxSize) {
        made.size = 0;
        made.obstacle = Obstacle::TooLarge;
    }
    if (!made.queens.empty())
        made.fills = axisFilledIn(made);
    return std::move(made);
}

} // namespace queenscope
