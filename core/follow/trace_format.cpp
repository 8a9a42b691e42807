#include "core/follow/trace_format.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

namespace queenscope {
namespace {

/// The rest of a line. A field that is missing is empty, or 0.
struct TraceFields {
    std::string_view rest;

    std::string_view word()
    {
        const std::string_view first = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(rest.size(), first.size() + 1));
        return first;
    }
    int number()
    {
        const std::string_view digits = word();
        int value = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), value);
        return value;
    }
    template <typename Enum, std::size_t Length>
    Enum choice(const std::array<std::string_view, Length>& names)
    {
        return static_cast<Enum>(static_cast<std::size_t>(std::ranges::find(names, word()) - names.begin()) %
                                 Length);
    }
};

/// A last line that was cut short is left out.
template <typename Visit>
void forEachRecord(std::string_view text, Visit visit)
{
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        if (end >= 2)
            visit(text.front(), TraceFields{text.substr(2, end - 2)});
        text.remove_prefix(end + 1);
    }
}

int sizeToKeep(std::string_view text, std::optional<int> wanted)
{
    std::map<int, int> calls;
    int* present = &calls[0];
    forEachRecord(text, [&](char kind, TraceFields fields) {
        if (kind == 'S')
            present = &calls[fields.number()];
        *present += kind == 'C' ? 1 : 0;
    });
    return wanted && calls.contains(*wanted)
               ? *wanted
               : std::ranges::max_element(calls, {}, &decltype(calls)::value_type::second)->first;
}

class TraceReader {
public:
    explicit TraceReader(int size) : m_size(size) {}

    void read(char kind, TraceFields fields)
    {
        Recording& made = m_builder.recording();
        switch (kind) {
        case 'T': made.texts.emplace_back(fields.rest); break;
        case 'D': readDecision(fields); break;
        case 'F':
            made.function = text(fields);
            m_transposed = fields.number() == 1;
            made.fills = m_transposed ? Axis::Column : Axis::Row;
            break;
        case 'B': made.board = text(fields); break;
        case 'A': made.boards.push_back(text(fields)); break;
        case 'W': made.sharedRows = text(fields); break;
        case 'O':
            made.obstacle = fields.choice<Obstacle>(std::to_array<std::string_view>(
                {"", "no-calls", "no-recursion", "never-recursed", "no-board", "bit-masks", "other-board"}));
            break;
        case 'S': m_isKept = fields.number() == m_size; break;
        case 'E':
            made.ending = fields.choice<Ending>(std::to_array<std::string_view>(
                {"done", "crash", "recursion", "loop", "time", "calls", "depth", "width", "memory", "killed",
                 "syntax", "python-2", "input", "module", "file", "library", "exit"}));
            made.endLine = fields.number();
            made.endMessage = text(fields);
            made.isOutputCut = fields.number() == 1;
            break;
        default:
            if (m_isKept && !m_builder.isFull())
                readEvent(kind, fields);
        }
    }

    Recording finish() &&
    {
        // An exception that ends the program leaves its calls on the stack, where the student needs to see
        // them.
        if (m_builder.recording().ending == Ending::Finished)
            unwind();
        if (m_builder.isFull())
            m_builder.recording().ending = Ending::CallLimit;
        return std::move(m_builder).finish(m_size > 0 ? std::optional(m_size) : std::nullopt);
    }

private:
    int text(TraceFields& fields)
    {
        const int number = fields.number();
        return number > 0 && number < std::ssize(m_builder.recording().texts) ? number : 0;
    }

    void readDecision(TraceFields fields)
    {
        Decision& decision = m_builder.recording().decisions.emplace_back();
        decision.call = text(fields);
        decision.line = fields.number();
        decision.result = text(fields);
        while (!fields.rest.empty())
            decision.numbers.push_back(fields.number());
    }

    void readEvent(char kind, TraceFields fields)
    {
        Recording& made = m_builder.recording();
        if (kind != 'X')
            unwind();
        if (kind == 'C') {
            readCall(fields);
        } else if (kind == 'H') {
            if (const int decision = fields.number();
                decision >= 0 && decision < std::ssize(made.decisions) &&
                std::ssize(made.decisionsMade) < 8L * Recording::mostCalls)
                made.decisionsMade.push_back({m_builder.present(), made.lastStep() - 1, decision});
        } else {
            const int line = fields.number();
            m_unwinding.emplace_back(line, fields.number());
            if (kind == 'R')
                unwind();
        }
    }

    void readCall(TraceFields fields)
    {
        const int label = text(fields);
        const int line = fields.number();
        const int variables = text(fields);
        const bool keeps = fields.number() == 1;
        std::vector<Square> queens;
        while (!fields.rest.empty()) {
            const Square pair{fields.number(), fields.number()};
            queens.push_back(m_transposed ? Square{pair.column, pair.row} : pair);
        }
        RecordedCall& call = m_builder.enter(queens, keeps);
        call.label = label;
        call.callLine = line;
        call.callersVariables = variables;
    }

    void unwind()
    {
        for (const auto& [line, signs] : std::exchange(m_unwinding, {})) {
            m_builder.recording().calls[m_builder.present()].signs = signs;
            m_builder.leave(line);
        }
    }

    RecordingBuilder m_builder;
    int m_size;
    bool m_isKept = false;
    bool m_transposed = false;
    std::vector<std::pair<int, std::uint32_t>> m_unwinding;
};

} // namespace

Recording readTrace(std::string_view text, std::optional<int> wanted)
{
    TraceReader reader(sizeToKeep(text, wanted));
    forEachRecord(text, [&](char kind, TraceFields fields) { reader.read(kind, fields); });
    return std::move(reader).finish();
}

} // namespace queenscope
