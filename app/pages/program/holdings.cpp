#include "app/pages/program/holdings.h"

namespace queenscope {

namespace {

/// The call that a step enters or leaves, or at the end the one that never returned. Null if there is none.
const RunTrace::Call* tracedAt(const Recording& recording, int step)
{
    const int call = step < recording.lastStep() ? recording.steps[step] : recording.callAt(step);
    return call > 0 ? &recording.trace->calls[recording.calls[call].traced] : nullptr;
}

/// 0 if that call has no such variable.
int ownValueAt(const Recording& recording, int step, const std::string& name)
{
    const RunTrace::Call* call = step > 0 ? tracedAt(recording, step) : nullptr;
    if (call == nullptr)
        return 0;
    const std::vector<std::string>& names = recording.trace->functions[call->function].variables;
    const bool returns = recording.momentOf(step) == call->leaves && !call->raises;
    return recording.trace->valueAt(returns ? call->finals : call->arguments,
                                    static_cast<int>(std::ranges::find(names, name) - names.begin()));
}

} // namespace

std::vector<Holding> holdingsOf(const Replay& replay)
{
    using enum Holding::Life;
    const Recording& recording = replay.followed().recording;
    if (!recording.trace)
        return {};
    const RunTrace& trace = *recording.trace;
    const int step = replay.position();
    std::vector<Holding> all;
    const auto add = [&](const std::string& name, int now, int before, Holding::Life life) {
        if (now != 0)
            all.push_back({QString::fromStdString(name), trace.value(now),
                           before != 0 ? std::optional(trace.value(before)) : std::nullopt, life});
    };
    if (const RunTrace::Call* call = tracedAt(recording, step)) {
        const RunTrace::Function& function = trace.functions[call->function];
        for (int i = 0; i < std::ssize(function.variables); ++i) {
            const std::string& name = function.variables[i];
            if (const int now = ownValueAt(recording, step, name);
                i >= function.arguments || !trace.value(now).isScalar() || trace.text(now).starts_with('\''))
                add(name, now, ownValueAt(recording, step - 1, name),
                    i < function.arguments ? Lasting : Local);
        }
    }
    const auto momentOf = [&](int at) { return std::max(1, recording.momentOf(std::max(at, 0))); };
    for (const RunTrace::Shared& variable : trace.shared)
        add(variable.name, variable.valueAt(momentOf(step)), variable.valueAt(momentOf(step - 1)),
            variable.changes.size() == 1 ? Constant : Lasting);
    std::ranges::stable_sort(all, {}, &Holding::life);
    return all;
}

QString asWords(const std::vector<Holding>& holdings)
{
    return mapped<QStringList>(holdings,
                               [](const Holding& each) {
                                   return each.name + " = " + QString::fromStdString(toText(each.now, 200));
                               })
        .join('\n');
}

} // namespace queenscope
