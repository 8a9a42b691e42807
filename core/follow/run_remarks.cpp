#include "core/follow/run_remarks.h"

#include "core/base/lists.h"

#include <algorithm>
#include <map>
#include <set>

namespace queenscope {

namespace {

class RemarkFinder {
public:
    explicit RemarkFinder(const Recording& recording)
        : m_recording(recording), m_trace(*recording.trace),
          // A habit shows early, and reading every value of a long run would take seconds.
          m_steps(std::min(recording.lastStep(), 20'000))
    {
    }

    /// A list that a call makes longer just before it calls, and has not made shorter again when it returns.
    [[nodiscard]] std::optional<RunRemark> notUndone() const
    {
        std::optional<RunRemark> first;
        for (int step = 2; step < std::min(m_steps, first ? first->step : m_steps); ++step) {
            const int call = m_recording.steps[step];
            const int caller = m_recording.calls[call].caller;
            const int leaves = m_recording.calls[caller].leaveStep;
            // A call that succeeds rightly leaves its choice standing.
            if (m_recording.calls[call].enterStep != step || caller == 0 || leaves == 0 || isSuccess(caller))
                continue;
            for (const auto& [name, list] : listsAt(step)) {
                const auto earlier = listsAt(step - 1, name);
                if (earlier.empty() || !mayHaveGrown(earlier.begin()->second, list))
                    continue;
                const TracedValue value = m_trace.value(list);
                const auto lengthAt = [&, &own = name](int other) {
                    const auto lists = listsAt(other, own);
                    return lists.empty() ? -1 : m_trace.value(lists.begin()->second).length();
                };
                if (!value.items.empty() && value.items.back().kind != TracedValue::Kind::List &&
                    value.length() > lengthAt(step - 1) && lengthAt(leaves) >= value.length() &&
                    isShared(call, name) && (!first || leaves < first->step))
                    first = {RemarkKind::NotUndone, leaves, caller, name};
            }
        }
        return first;
    }

    [[nodiscard]] std::optional<RunRemark> sameObject() const
    {
        const auto repeats = [this](int list) {
            return m_trace.text(list).find('=') != std::string_view::npos &&
                   contains(m_trace.value(list).items, true, &TracedValue::isRepeat);
        };
        for (int step = 1; step < m_steps; ++step) {
            const int call = m_recording.steps[step];
            for (const auto& [name, value] : listsAt(step)) {
                if (repeats(value))
                    return RunRemark{RemarkKind::SameObject, step, call, name};
            }
            if (m_recording.calls[call].leaveStep == step && repeats(traced(call).result))
                return RunRemark{RemarkKind::SameObject, step, call};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<RunRemark>
    resultDropped(const std::function<bool(int, std::string_view)>& dropsResult) const
    {
        std::set<int> seen;
        for (int step = 1; step < m_recording.lastStep(); ++step) {
            const int call = m_recording.steps[step];
            const RunTrace::Call& own = traced(call);
            if (m_recording.calls[call].leaveStep == step && m_recording.calls[call].caller > 0 &&
                isSuccess(call) && !returnsSharedList(call) && seen.insert(own.callLine).second &&
                dropsResult(own.callLine, m_trace.functions[own.function].name))
                return RunRemark{RemarkKind::ResultDropped, step, call};
        }
        return std::nullopt;
    }

    /// Only a call that makes others is worth a memo, and only if the lists that it shares are as they were.
    [[nodiscard]] std::optional<RunRemark> repeatedCall() const
    {
        std::set<std::string> seen;
        for (int call = 1; call <= m_recording.callCount() && m_recording.calls[call].enterStep < m_steps;
             ++call) {
            const RunTrace::Call& own = traced(call);
            const std::string_view result = m_trace.text(own.result);
            if (m_recording.calls[call].end == call + 1 || m_recording.calls[call].caller == 0 ||
                result.empty() || result == "None" || own.yields)
                continue;
            std::string key = std::to_string(own.function) + '\t' + std::string(result);
            for (const int argument : m_trace.valuesAt(own.arguments))
                (key += '\t').append(m_trace.text(argument));
            for (const RunTrace::Shared& variable : m_trace.shared) {
                if (const std::string_view text = m_trace.text(variable.valueAt(own.enters));
                    variable.changes.size() > 1 && text.find_first_of("[<({") != std::string_view::npos)
                    (key += '\t').append(text);
            }
            // What was cut short may differ.
            if (key.find("…") == std::string::npos && key.find("...") == std::string::npos &&
                !seen.insert(key).second)
                return RunRemark{RemarkKind::RepeatedCall, m_recording.calls[call].enterStep, call};
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] const RunTrace::Call& traced(int call) const
    {
        return m_trace.calls[m_recording.calls[call].traced];
    }
    [[nodiscard]] bool isSuccess(int call) const
    {
        return !traced(call).yields && m_trace.value(traced(call).result).isSomething();
    }

    /// Far quicker than reading both. A list of lists that only grows holds results.
    [[nodiscard]] bool mayHaveGrown(int before, int after) const
    {
        const std::string_view was = m_trace.text(before);
        const std::string_view is = m_trace.text(after);
        return was != is && !is.ends_with("]]") &&
               (was == "[]" || is.find("...") != std::string_view::npos ||
                std::ranges::count(is, ',') != std::ranges::count(was, ','));
    }

    /// Its caller has that list already.
    [[nodiscard]] bool returnsSharedList(int call) const
    {
        const RunTrace::Call& own = traced(call);
        for (int i = 0; i < 16 && m_trace.text(own.result).starts_with('['); ++i) {
            if ((own.sharedArguments >> i & 1) != 0 &&
                m_trace.text(m_trace.valueAt(own.finals, i)) == m_trace.text(own.result))
                return true;
        }
        return false;
    }

    [[nodiscard]] bool isShared(int call, const std::string& name) const
    {
        const std::vector<std::string>& own = m_trace.functions[traced(call).function].variables;
        const auto index = std::ranges::find(own, name) - own.begin();
        return index == std::ssize(own) || (index < 16 && (traced(call).sharedArguments >> index & 1) != 0);
    }

    /// Those that change, among the shared variables and those of the call that a step enters or leaves.
    [[nodiscard]] std::map<std::string, int> listsAt(int step, std::string_view only = {}) const
    {
        std::map<std::string, int> lists;
        const auto add = [&](const std::string& name, int value) {
            if ((only.empty() || name == only) && m_trace.text(value).starts_with('['))
                lists.emplace(name, value);
        };
        const int call = m_recording.steps[step];
        const RunTrace::Call& own = traced(call);
        const std::vector<std::string>& names = m_trace.functions[own.function].variables;
        for (int i = 0; i < std::ssize(names); ++i)
            add(names[i],
                m_trace.valueAt(m_recording.calls[call].enterStep == step ? own.arguments : own.finals, i));
        for (const RunTrace::Shared& variable : m_trace.shared)
            add(variable.name,
                variable.changes.size() > 1 ? variable.valueAt(m_recording.momentOf(step)) : 0);
        return lists;
    }

    const Recording& m_recording;
    const RunTrace& m_trace;
    int m_steps;
};

} // namespace

std::vector<RunRemark> remarksOn(const Recording& recording,
                                 const std::function<bool(int line, std::string_view function)>& dropsResult)
{
    const RemarkFinder finder(recording);
    std::vector<RunRemark> remarks;
    for (const auto& remark : {finder.notUndone(), finder.sameObject(), finder.resultDropped(dropsResult),
                               finder.repeatedCall()}) {
        if (remark)
            remarks.push_back(*remark);
    }
    std::ranges::stable_sort(remarks, {}, &RunRemark::step);
    return remarks;
}

} // namespace queenscope
