#include "core/follow/run_trace.h"

#include <algorithm>
#include <array>
#include <utility>

namespace queenscope {

int RunTrace::Shared::valueAt(int moment) const
{
    const auto after = std::ranges::upper_bound(changes, moment, {}, &std::pair<int, int>::first);
    return after == changes.begin() ? 0 : after[-1].second;
}

std::string_view RunTrace::text(int value) const
{
    return value == 0
               ? std::string_view()
               : std::string_view(texts).substr(textEnds[value - 1], textEnds[value] - textEnds[value - 1]);
}

/// The rest of a line. A field that is missing is empty, or 0.
class TraceReader::Fields {
public:
    explicit Fields(std::string_view rest) : m_rest(rest) {}

    [[nodiscard]] std::string_view rest() const { return m_rest; }

    std::string_view next()
    {
        const std::string_view first = m_rest.substr(0, m_rest.find('\t'));
        m_rest.remove_prefix(std::min(m_rest.size(), first.size() + 1));
        return first;
    }

    int whole()
    {
        return static_cast<int>(
            std::clamp<std::int64_t>(TracedValue{.text = next()}.integer().value_or(0), 0, 1'000'000'000));
    }

private:
    std::string_view m_rest;
};

int TraceReader::number(std::string_view value)
{
    if (value.empty())
        return 0;
    int& recent = m_recent[std::hash<std::string_view>()(value) % m_recent.size()];
    if (m_trace.text(recent) != value) {
        recent = static_cast<int>(m_trace.textEnds.size());
        m_trace.textEnds.push_back(static_cast<std::uint32_t>(m_trace.texts.append(value).size()));
    }
    return recent;
}

int TraceReader::listOf(Fields& fields, std::uint16_t* shared)
{
    const auto list = static_cast<int>(m_trace.lists.size());
    m_trace.lists.push_back(0);
    for (int index = 0; !fields.rest().empty(); ++index) {
        std::string_view value = fields.next();
        if (value.starts_with('&') && shared != nullptr) {
            value.remove_prefix(1);
            *shared = static_cast<std::uint16_t>(*shared | (index < 16 ? 1 << index : 0));
        }
        m_trace.lists.push_back(number(value));
        ++m_trace.lists[list];
    }
    return list;
}

void TraceReader::read(std::string_view part)
{
    for (std::size_t end = 0; (end = part.find('\n')) != std::string_view::npos;
         part.remove_prefix(end + 1)) {
        if (m_unended.empty())
            readLine(part.substr(0, end));
        else
            readLine(std::exchange(m_unended, {}).append(part.substr(0, end)));
    }
    m_unended += part;
}

void TraceReader::readLine(std::string_view line)
{
    if (line == "Z") {
        TraceReader afresh;
        afresh.m_trace.otherFiles = std::move(m_trace.otherFiles);
        afresh.m_trace.usesThreads = true;
        *this = std::move(afresh);
    }
    if (line.size() < 2)
        return;
    Fields fields(line.substr(2));
    if (line.front() == 'S') {
        m_trace.otherFiles.emplace_back(fields.next());
    } else if (line.front() == 'F') {
        RunTrace::Function& function =
            m_trace.functions.emplace_back(RunTrace::Function{std::string(fields.next()), fields.whole()});
        while (!fields.rest().empty())
            function.variables.emplace_back(fields.next());
        function.arguments = std::min(function.arguments, static_cast<int>(function.variables.size()));
        m_latest.push_back(0);
    } else if (line.front() == 'E') {
        constexpr auto names = std::to_array<std::string_view>(
            {"done", "crash", "recursion", "loop", "time", "calls", "depth", "width", "memory", "killed",
             "syntax", "python-2", "input", "module", "file", "library", "exit", "call"});
        const auto* const found = std::ranges::find(names, fields.next());
        m_trace.ending = found == names.end() ? Ending::Killed : static_cast<Ending>(found - names.begin());
        m_trace.endLine = fields.whole();
        m_trace.isOutputCut = fields.whole() == 1;
        m_trace.endMessage = fields.rest();
        std::ranges::replace(m_trace.endMessage, '\t', '\n');
    } else if (line.front() == 'X' && !m_isFull) {
        m_unwinding.push_back(fields.whole());
    } else if (!m_isFull) {
        readStep(line.front(), fields);
    }
}

void TraceReader::readStep(char kind, Fields& fields)
{
    if (kind != 'T' && kind != 'G')
        unwind();
    RunTrace::Call& present = m_trace.calls[m_present];
    switch (kind) {
    case 'G': {
        const std::string_view name = fields.next();
        auto variable = std::ranges::find(m_trace.shared, name, &RunTrace::Shared::name);
        if (variable == m_trace.shared.end() && m_trace.shared.size() < 200)
            variable = m_trace.shared.insert(variable, {std::string(name)});
        if (variable != m_trace.shared.end())
            variable->changes.emplace_back(m_moment + 1, number(fields.next()));
        break;
    }
    case 'T': m_trace.linesRun.changes.emplace_back(m_moment + 1, number(fields.next())); break;
    case 'L': m_callers = listOf(fields); break;
    case 'C': enter(fields); break;
    case 'Y':
        present.yields = true;
        present.result = number(fields.next());
        break;
    case 'P': m_trace.prints.emplace_back(m_present, fields.whole()); break;
    case 'H':
        m_trace.answers.push_back(
            {m_present, m_moment, fields.whole(), number(fields.next()), number(fields.next())});
        break;
    case 'R': {
        const int line = fields.whole();
        if (const int result = number(fields.next()); !present.yields)
            present.result = result;
        present.finals = listOf(fields);
        leave(line);
        break;
    }
    default: break;
    }
}

void TraceReader::enter(Fields& fields)
{
    // With the calls themselves, this much text keeps a recording within 200 MB.
    constexpr std::size_t mostText = std::size_t{60} << 20;
    constexpr int deepest = 20'000;
    const auto index = static_cast<int>(m_trace.calls.size());
    RunTrace::Call call{.function = fields.whole(), .caller = m_present, .callLine = fields.whole()};
    m_isFull = index > RunTrace::mostCalls || m_trace.texts.size() > mostText || m_depth > deepest ||
               call.function >= std::ssize(m_trace.functions);
    if (m_isFull)
        return;
    call.enters = ++m_moment;
    call.arguments = listOf(fields, &call.sharedArguments);
    call.callers = std::exchange(m_callers, 0);
    m_trace.calls.push_back(call);
    m_present = index;
    ++m_depth;
    ++m_trace.functions[call.function].calls;

    if (const int outer = std::exchange(m_latest[call.function], index);
        outer > 0 && m_trace.calls[outer].leaves == 0) {
        for (int at = index; at > outer; at = m_trace.calls[at].caller)
            m_trace.functions[m_trace.calls[at].function].isRecursive = true;
    }
}

void TraceReader::leave(int line)
{
    if (m_present == 0)
        return;
    RunTrace::Call& call = m_trace.calls[m_present];
    call.returnLine = line;
    call.leaves = ++m_moment;
    m_present = call.caller;
    --m_depth;
    if (m_present > 0)
        m_latest[m_trace.calls[m_present].function] = m_present;
}

void TraceReader::unwind()
{
    for (const int line : std::exchange(m_unwinding, {})) {
        m_trace.calls[m_present].raises = true;
        leave(line);
    }
}

RunTrace TraceReader::finish() &&
{
    if (m_trace.ending == Ending::Finished)
        unwind();
    if (m_isFull && m_trace.ending != Ending::EndlessRecursion)
        m_trace.ending = Ending::CallLimit;
    return std::move(m_trace);
}

} // namespace queenscope
