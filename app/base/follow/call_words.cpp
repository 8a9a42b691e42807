#include "app/base/follow/call_words.h"

#include "app/base/wording/words.h"

#include <QRegularExpression>

namespace queenscope {

QString CallWords::line(int number) const
{
    const QString own = QString::number(number % linesPerFile);
    return m_followed.files.size() > 1 && number > 0 ? tr("%1 of %2").arg(own, m_followed.fileOf(number).name)
                                                     : own;
}

QString CallWords::label(int call, bool named, int longest) const
{
    if (!m_recording.trace || call == 0)
        return {};
    const RunTrace::Function& function = functionOf(call);
    const bool isBesideABoard = m_followed.hasBoard();
    QStringList arguments;
    for (int i = 0; i < function.arguments; ++i) {
        const TracedValue value =
            m_recording.trace->value(m_recording.trace->valueAt(traced(call).arguments, i));
        const QString name = QString::fromStdString(function.variables[i]);
        const QString text = QString::fromStdString(toText(value, longest));
        const bool isShown =
            value.isScalar() || (!isBesideABoard && text.size() <= longest + 1 && !text.contains(u'…'));
        arguments << (!isShown ? name : named || isBesideABoard ? name + '=' + text : text);
    }
    return QString::fromStdString(function.name) + '(' + arguments.join(", ") + ')';
}

QString CallWords::result(int call, int longest) const
{
    const RunTrace::Call& own = traced(call);
    const std::string_view text = m_recording.trace->text(own.result);
    return text == "None" || own.yields ? QString()
                                        : QString::fromStdString(toText(readValue(text), longest));
}

QString CallWords::sentence(int step) const
{
    const int call = m_recording.steps[step];
    const RecordedCall& own = m_recording.calls[call];
    const QString place = line(own.callLine);
    if (own.enterStep == step)
        return own.caller > 0 ? tr("%1 calls %2, from line %3.").arg(label(own.caller), label(call), place)
               : own.callLine > 0 ? tr("%1 is called, from line %2.").arg(label(call), place)
                                  : tr("%1 is called.").arg(label(call));
    if (traced(call).raises)
        return tr("An exception ends %1.").arg(label(call));
    const QString value = result(call, 40);
    if (own.callLine == 0)
        return value.isEmpty() ? tr("%1 returns.").arg(label(call))
                               : tr("%1 returns %2.").arg(label(call), value);
    const QString caller = own.caller > 0 ? label(own.caller) : tr("the program");
    return traced(call).yields ? tr("%1 has nothing more to yield to %2, which goes on at line %3.")
                                     .arg(label(call), caller, place)
           : value.isEmpty()
               ? tr("%1 returns to %2, which goes on at line %3.").arg(label(call), caller, place)
               : tr("%1 returns %2 to %3, which goes on at line %4.").arg(label(call), value, caller, place);
}

QString CallWords::variablesOfCaller(int call) const
{
    const RunTrace& trace = *m_recording.trace;
    const RunTrace::Function& caller = trace.functions[trace.calls[traced(call).caller].function];
    QStringList variables;
    for (int i = caller.arguments; i < std::ssize(caller.variables) && variables.size() < 3; ++i) {
        if (const int value = trace.valueAt(traced(call).callers, i); value != 0)
            variables << QString::fromStdString(caller.variables[i] + '=' + toText(trace.value(value), 12));
    }
    return variables.join(' ');
}

std::vector<CallText> CallWords::stack(int call, bool isReturning) const
{
    std::vector<CallText> calls;
    for (int inner = 0; call > 0; inner = std::exchange(call, m_recording.calls[call].caller)) {
        CallText& text = calls.emplace_back();
        // Those that are too far out to be shown are only counted.
        if (calls.size() > 100)
            continue;
        text.name = m_recording.isLog ? m_followed.numbering().square(m_recording.queensOf(call).back())
                                      : label(call, true, 12);
        if (inner > 0 && !m_recording.isLog) {
            text.at = variablesOfCaller(inner);
            text.rest = m_followed.hasBoard()
                            ? QString()
                            : tr("line %1").arg(m_recording.calls[inner].callLine % linesPerFile);
        } else if (isReturning) {
            text.rest = result(call, 12).isEmpty() ? tr("returns") : tr("returns %1").arg(result(call, 12));
        }
        text.briefRest = text.rest;
    }
    std::ranges::reverse(calls);
    return calls;
}

QString CallWords::remark(const RunRemark& remark) const
{
    const QString list = QString::fromStdString(remark.variable);
    switch (remark.kind) {
    case RemarkKind::NotUndone:
        return tr("%1 adds to %2 before a call, and returns without taking that out again.")
            .arg(label(remark.call), list);
    case RemarkKind::SameObject:
        return tr("%1 holds one and the same list several times, so a change to one changes all. Is a copy "
                  "missing?")
            .arg(list.isEmpty() ? tr("The result of %1").arg(label(remark.call)) : list);
    case RemarkKind::ResultDropped:
        return tr("%1 returns %2, but line %3 does nothing with that.")
            .arg(label(remark.call), result(remark.call), line(m_recording.calls[remark.call].callLine));
    case RemarkKind::RepeatedCall: break;
    }
    return tr("%1 is worked out a second time, with the same result. A memo would save that.")
        .arg(label(remark.call));
}

QString CallWords::extent() const
{
    return tr("It makes %Ln call(s), %1 deep.", nullptr, m_recording.callCount()).arg(m_recording.depth);
}

QString CallWords::question(int step) const
{
    if (step + 1 >= m_recording.lastStep())
        return tr("There is no call left.");
    const int call = m_recording.steps[step + 1];
    const bool returnsSomething = m_recording.calls[call].leaveStep == step + 1 && !result(call).isEmpty();
    if (m_recording.callAt(step) == 0)
        return tr("Which call comes first?");
    return (returnsSomething ? tr("What does %1 return?")
                             : tr("What does %1 do next? Name the call, or say “return”."))
        .arg(label(m_recording.callAt(step)));
}

bool CallWords::isAnswer(int step, const QString& answer) const
{
    if (step + 1 >= m_recording.lastStep())
        return false;
    // Names, spaces, capitals and the kinds of bracket or quote do not matter.
    const auto essence = [](const QString& text) {
        static const QRegularExpression idle(R"(^\s*\w+\s*(?=\()|\w+\s*=|[\s()\[\]{}'"])");
        return text.toLower().remove(idle);
    };
    const int call = m_recording.steps[step + 1];
    if (m_recording.calls[call].enterStep == step + 1)
        return essence(answer) == essence(label(call)) || essence(answer) == essence(label(call, false, 200));
    const QString word = tr("return");
    return result(call).isEmpty()
               ? essence(answer).startsWith(word) || essence(answer).startsWith("return")
               : essence(QString(answer).remove(word).remove("return")) == essence(result(call, 200));
}

QStringList CallWords::choices(int step) const
{
    constexpr int most = 4;
    constexpr int longest = 32;
    constexpr int farthest = 200;
    if (step + 1 >= m_recording.lastStep())
        return {};
    const int next = m_recording.steps[step + 1];
    const bool returns = m_recording.calls[next].leaveStep == step + 1;
    const bool asksForValue = returns && !result(next).isEmpty();
    const auto textOf = [&](int call) { return asksForValue ? result(call, 200) : label(call); };
    const QString right = returns && !asksForValue ? tr("return") : textOf(next);
    QStringList all{right};
    const auto offer = [&](const QString& text) {
        if (all.size() < most && !text.isEmpty() && text.size() <= longest && !all.contains(text) &&
            !isAnswer(step, text))
            all << text;
    };
    if (!returns && m_recording.callAt(step) != 0)
        offer(tr("return"));
    for (int distance = 1; distance <= farthest; ++distance) {
        for (const int call : {next + distance, next - distance}) {
            if (call >= 1 && call <= m_recording.callCount())
                offer(textOf(call));
        }
    }
    all.sort();
    return all.size() > 1 && right.size() <= longest ? all : QStringList();
}

} // namespace queenscope
