#include "core/follow/trace_recording.h"

#include "core/base/lists.h"
#include "core/follow/call_boards.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <numeric>
#include <ranges>

namespace queenscope {

namespace {

bool isToldOnlyAColumn(const RunTrace::Function& function, std::string_view board = {})
{
    const auto has = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::any_of(
            std::span(function.variables).first(function.arguments),
            [&](const std::string& name) { return name != board && contains(names, name); });
    };
    return has({"c", "col", "column", "C", "Col", "Column"}) && !has({"r", "row", "R", "Row"});
}

/// Makes a recording of some of a trace's calls.
class StepWriter {
public:
    explicit StepWriter(const TracePointer& trace) : m_trace(*trace), m_shown(trace->calls.size())
    {
        recording().trace = trace;
        recording().ending = trace->ending;
    }

    Recording& recording() { return m_builder.recording(); }

    /// Ends the calls that have returned before one begins.
    void goOnTo(int call)
    {
        leaveBefore(m_trace.calls[call].enters);
        m_shown[call] = m_shown[m_trace.calls[call].caller];
    }

    [[nodiscard]] const std::vector<Square>& boardAbove() const { return m_boards.back(); }

    void enter(int call, std::vector<Square> queens = {})
    {
        std::vector<Square> added = queens;
        std::erase_if(added, [this](Square queen) { return contains(boardAbove(), queen); });
        const bool keeps = added.size() + boardAbove().size() == queens.size();
        RecordedCall& made = m_builder.enter(keeps ? added : queens, keeps);
        made.traced = call;
        made.callLine = m_trace.calls[call].callLine;
        m_shown[call] = m_builder.present();
        m_boards.push_back(std::move(queens));
    }

    /// `variables` are those of the one function that is shown, and `board` is the one of them that is no
    /// sign.
    Recording finish(std::optional<int> size, const CallVariables* variables = nullptr, int board = -1) &&
    {
        leaveBefore(std::numeric_limits<int>::max());
        Recording made = std::move(m_builder).finish(size);
        if (variables != nullptr) {
            addSigns(made, *variables, board);
            addDecisions(made);
        }
        return made;
    }

private:
    void leaveBefore(int moment)
    {
        for (; m_boards.size() > 1; m_boards.pop_back()) {
            const RunTrace::Call& open = m_trace.calls[recording().calls[m_builder.present()].traced];
            if (open.leaves == 0 || open.leaves > moment)
                return;
            m_builder.leave(open.returnLine);
        }
    }

    void addSigns(Recording& made, const CallVariables& variables, int board) const
    {
        // Lines that print count upwards, variables downwards, and 0 is an exception.
        std::map<int, std::uint32_t> bits;
        const auto bitOf = [&](int sign) {
            return bits.try_emplace(sign, 2U << std::min<std::size_t>(bits.size(), 29)).first->second;
        };
        for (int call = 1; call <= made.callCount(); ++call) {
            RecordedCall& each = made.calls[call];
            const RunTrace::Call& traced = m_trace.calls[each.traced];
            const bool isLeaf = each.end == call + 1;
            if ((isLeaf || each.caller == 0) && (traced.yields || m_trace.value(traced.result).isSomething()))
                each.signs |= RecordedCall::answered;
            each.signs |= isLeaf && traced.raises ? bitOf(0) : 0;
            for (const int variable : isLeaf ? variables.changedBy(each.traced) : std::vector<int>())
                each.signs |= variable == board ? 0 : bitOf(-1 - variable);
        }
        for (const auto& [call, line] : m_trace.prints) {
            if (const int shown = m_shown[call]; shown > 0 && made.calls[shown].end == shown + 1)
                made.calls[shown].signs |= bitOf(1 + line);
        }
    }

    void addDecisions(Recording& made) const
    {
        std::vector<int> moments;
        moments.reserve(made.steps.size());
        for (int step = 0; step < made.lastStep(); ++step)
            moments.push_back(made.momentOf(step));
        for (int index = 0; index < std::ssize(m_trace.answers); ++index) {
            const RunTrace::Answer& answer = m_trace.answers[index];
            if (const int call = m_shown[answer.call]; call > 0 && made.calls[call].traced == answer.call) {
                const auto step = std::ranges::upper_bound(moments, answer.moment) - moments.begin() - 1;
                made.decisions.push_back({call, static_cast<int>(step), index});
            }
        }
    }

    const RunTrace& m_trace;
    RecordingBuilder m_builder;
    /// For each call of the trace, itself in the recording, or else the nearest above it that is there.
    std::vector<int> m_shown;
    std::vector<std::vector<Square>> m_boards{1};
};

/// The size of each search of a function, by its outermost call.
std::map<int, int> sizesOfSearches(const RunTrace& trace, int function, const CallVariables& variables,
                                   const std::optional<SizeSource>& source)
{
    std::map<int, int> sizes;
    for (int call = 1, busyUntil = 0; call < std::ssize(trace.calls); ++call) {
        if (const RunTrace::Call& each = trace.calls[call];
            each.function == function && each.enters > busyUntil) {
            busyUntil = each.leaves > 0 ? each.leaves : std::numeric_limits<int>::max();
            sizes[call] =
                source ? source->sizeIn(variables.valuesOf(call, 0, std::array{source->variable})) : 0;
        }
    }
    return sizes;
}

int sizeToKeep(const RunTrace& trace, const std::map<int, int>& searches, std::optional<int> wanted)
{
    std::map<int, std::int64_t> moments;
    for (const auto& [call, size] : searches)
        moments[size] +=
            (trace.calls[call].leaves > 0 ? trace.calls[call].leaves : 2 * std::ssize(trace.calls)) -
            trace.calls[call].enters;
    return wanted && moments.contains(*wanted)
               ? *wanted
               : std::ranges::max_element(moments, {}, &decltype(moments)::value_type::second)->first;
}

Recording recordingWithBoards(const TracePointer& trace, int function, const BoardChoice& choice,
                              std::optional<int> wanted)
{
    using enum BoardShape;
    const CallVariables variables(*trace, function);
    const BoardReading& reading = choice.reading;
    const std::string& name = variables.samples().names[reading.variable];
    // An array's index is taken for a row, unless the function is told a column and no row.
    const bool isTransposed = contains(std::array{Columns, ColumnsFromOne, Members}, reading.shape) &&
                              isToldOnlyAColumn(trace->functions[function], name);
    const auto turned = [isTransposed](std::vector<Square> queens) {
        for (Square& queen : queens)
            queen = isTransposed ? Square{queen.column, queen.row} : queen;
        return queens;
    };
    const std::map<int, int> searches = sizesOfSearches(*trace, function, variables, choice.size);
    const int size = sizeToKeep(*trace, searches, wanted);

    StepWriter writer(trace);
    writer.recording().function = trace->functions[function].name;
    writer.recording().board = name;
    writer.recording().sharedRows = variables.sharedRows();
    writer.recording().fills = isTransposed ? Axis::Column : Axis::Row;
    const auto isShown = [&](int call) {
        return trace->calls[call].function == function &&
               std::prev(searches.upper_bound(call))->second == size;
    };
    std::vector<int> shown(trace->calls.size() - 1);
    std::iota(shown.begin(), shown.end(), 1);
    std::erase_if(shown, std::not_fn(isShown));
    CallBoards boards(*trace, variables, reading, shown);
    for (int call = 1; call < std::ssize(trace->calls); ++call) {
        writer.goOnTo(call);
        if (!isShown(call))
            continue;
        std::vector<Square> above = turned(writer.boardAbove());
        MaybeQueens own = boards.next(above);
        const bool isFull = reading.arriving && std::ssize(above) == size;
        writer.enter(call, turned(std::move(own && !isFull ? *own : above)));
    }
    return std::move(writer).finish(size > 0 ? std::optional(size) : std::nullopt, &variables,
                                    reading.variable);
}

/// Shows every function that recursed or, if none did, the first that was meant to.
Recording recordingOfCalls(const TracePointer& trace, std::optional<int> wanted)
{
    const auto& functions = trace->functions;
    const auto main = std::ranges::max_element(functions, {}, [](const RunTrace::Function& function) {
        return function.isRecursive ? function.calls : std::min(function.calls, 1) - 1;
    });
    StepWriter writer(trace);
    Recording& made = writer.recording();
    if (main == functions.end() || main->calls == 0) {
        made.obstacle = Obstacle::NoRecursion;
        return std::move(writer).finish(std::nullopt);
    }
    const auto function = static_cast<int>(main - functions.begin());
    const CallVariables variables(*trace, function);
    const std::vector<TracedValue>& last = variables.samples().samples.back().values;
    const auto numbers =
        std::ranges::count_if(std::span(last).first(std::min<std::size_t>(last.size(), main->arguments)),
                              [](const TracedValue& value) { return value.integer().has_value(); });
    made.obstacle = !main->isRecursive ? Obstacle::NeverRecursed
                    : numbers >= 3     ? Obstacle::BitMasks
                                       : Obstacle::NoBoard;
    made.function = main->name;
    made.sharedRows = variables.sharedRows();
    made.fills = isToldOnlyAColumn(*main) ? Axis::Column : Axis::Row;
    for (int call = 1; call < std::ssize(trace->calls); ++call) {
        writer.goOnTo(call);
        if (const int own = trace->calls[call].function; own == function || functions[own].isRecursive)
            writer.enter(call);
    }
    const std::vector<SizeSource> named = namedSizes(variables.samples(), 0);
    const int size =
        named.empty()
            ? 0
            : sizeToKeep(*trace, sizesOfSearches(*trace, function, variables, named.front()), wanted);
    return std::move(writer).finish(size > 0 && size <= maxSize ? std::optional(size) : std::nullopt,
                                    main->isRecursive ? nullptr : &variables);
}

} // namespace

Recording recordingOf(const TracePointer& trace, std::optional<int> wanted, std::string_view board)
{
    struct Found {
        BoardChoice choice;
        int function;
        std::string name;
    };
    std::vector<Found> found;
    for (int function = 0; function < std::ssize(trace->functions); ++function) {
        if (!trace->functions[function].isRecursive)
            continue;
        const CallVariables variables(*trace, function);
        for (const BoardChoice& choice : chooseBoards(variables.samples()))
            found.push_back({choice, function, variables.samples().names[choice.reading.variable]});
    }
    std::ranges::stable_sort(found, std::greater(), [](const Found& each) { return each.choice.rank; });
    const auto chosen = std::ranges::find_if(found, [&](const Found& each) {
        return board.empty() || each.name == board || each.name.ends_with('.' + std::string(board));
    });
    Recording recording = chosen == found.end()
                              ? recordingOfCalls(trace, wanted)
                              : recordingWithBoards(trace, chosen->function, chosen->choice, wanted);
    if (chosen == found.end() && !found.empty())
        recording.obstacle = Obstacle::OtherBoard;
    for (const Found& each : found) {
        if (!contains(recording.boards, each.name))
            recording.boards.push_back(each.name);
    }
    return recording;
}

Recording withoutBoards(const Recording& recording, Obstacle why)
{
    Recording calls = recordingOfCalls(recording.trace, recording.size);
    calls.obstacle = why;
    calls.size = recording.size;
    calls.boards = recording.boards;
    std::erase(calls.boards, recording.board);
    return calls;
}

} // namespace queenscope
