#include "core/follow/call_variables.h"

#include <algorithm>
#include <numeric>

namespace queenscope {

CallVariables::CallVariables(const RunTrace& trace, int function) : m_trace(trace)
{
    // The calls of this function that are open, each with its sample.
    std::vector<std::pair<int, int>> open;
    std::vector<int> all;
    for (int call = 1; call < std::ssize(trace.calls) && std::ssize(m_samples.samples) < CallSamples::most;
         ++call) {
        if (trace.calls[call].function != function)
            continue;
        if (m_samples.samples.empty()) {
            // Its own come first, so that they win a tie.
            for (int i = 0; i < trace.functions[function].arguments; ++i)
                add(trace.functions[function].variables[i], {false, i}, valueAt({false, i}, call, false));
            for (int i = 0; i < std::ssize(trace.shared); ++i)
                add(trace.shared[i].name, {true, i}, valueAt({true, i}, call, false));
            m_samples.names.emplace_back();
            all.resize(m_places.size());
            std::iota(all.begin(), all.end(), 0);
        }
        std::erase_if(open, [&](const auto& outer) {
            const int leaves = trace.calls[outer.first].leaves;
            return leaves > 0 && leaves < trace.calls[call].enters;
        });
        const auto index = static_cast<int>(m_samples.samples.size());
        m_samples.samples.push_back({valuesOf(call, static_cast<int>(open.size()), all),
                                     open.empty() ? -1 : open.back().second,
                                     open.empty() ? index : open.front().second});
        open.emplace_back(call, index);
    }
}

void CallVariables::add(const std::string& name, const Place& place, const TracedValue& value)
{
    if (value.kind == TracedValue::Kind::Object && place.fields.size() < 2) {
        for (const TracedValue& field : value.items) {
            Place inner = place;
            inner.fields.push_back(field.name);
            add(name + '.' + std::string(field.name), inner, field);
        }
    } else if (m_places.size() < 100) {
        m_places.push_back(place);
        m_samples.names.push_back(name);
        if (m_sharedRows.empty() && value.items.size() > 1 && value.items[1].isRepeat &&
            value.items[1].length() > 1)
            m_sharedRows = name;
    }
}

int CallVariables::numberAt(const Place& place, int call, bool atReturn) const
{
    const RunTrace::Call& own = m_trace.calls[call];
    return place.isShared ? m_trace.shared[place.index].valueAt(atReturn ? own.leaves : own.enters)
                          : m_trace.valueAt(atReturn ? own.finals : own.arguments, place.index);
}

TracedValue CallVariables::valueAt(const Place& place, int call, bool atReturn) const
{
    TracedValue value = m_trace.value(numberAt(place, call, atReturn));
    for (const std::string_view name : place.fields) {
        const auto field = std::ranges::find(value.items, name, &TracedValue::name);
        value = field == value.items.end() ? TracedValue() : TracedValue(std::move(*field));
    }
    return value;
}

std::vector<TracedValue> CallVariables::valuesOf(int call, int depth, std::span<const int> wanted) const
{
    static const std::vector<std::string> depths = [] {
        std::vector<std::string> numbers;
        while (numbers.size() < 1000)
            numbers.push_back(std::to_string(numbers.size()));
        return numbers;
    }();
    std::vector<TracedValue> values(m_places.size() + 1);
    values.back().text = depths[std::min<std::size_t>(depth, depths.size() - 1)];
    for (const int variable : wanted) {
        if (variable < std::ssize(m_places))
            values[variable] = withoutObjects(valueAt(m_places[variable], call, false));
    }
    return values;
}

std::vector<int> CallVariables::changedBy(int call) const
{
    std::vector<int> changed;
    for (int i = 0; i < std::ssize(m_places) && m_trace.calls[call].leaves > 0; ++i) {
        const Place& place = m_places[i];
        const int last = numberAt(place, call, true);
        if (last == 0 || m_trace.text(last) == m_trace.text(numberAt(place, call, false)))
            continue;
        // An argument that is a number is the call's own to change.
        if (const TracedValue after = valueAt(place, call, true);
            (place.isShared || !place.fields.empty() || after.isContainer()) &&
            after != valueAt(place, call, false))
            changed.push_back(i);
    }
    return changed;
}

} // namespace queenscope
