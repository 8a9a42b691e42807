#include "core/follow/review.h"

namespace queenscope {
namespace {

Decision decisionOf(const RunTrace& trace, const Recording::DecisionMade& made)
{
    const RunTrace::Answer& answer = trace.answers[made.answer];
    Decision decision{std::string(trace.text(answer.question)), std::string(trace.text(answer.result)),
                      answer.line};
    for (const TracedValue& argument : trace.value(answer.question).items) {
        if (const auto number = argument.integer(); number && std::abs(*number) < 1000)
            decision.numbers.push_back(static_cast<int>(*number));
    }
    return decision;
}

/// Those made between one step and the next.
std::vector<Decision> decisionsAfter(const Recording& recording, int step)
{
    std::vector<Decision> decisions;
    for (const auto& made :
         std::ranges::equal_range(recording.decisions, step, {}, &Recording::DecisionMade::afterStep))
        decisions.push_back(decisionOf(*recording.trace, made));
    return decisions;
}

/// A helper that marks squares or prints returns nothing, but so does a test that forgets its `return True`.
bool isYesOrNo(const Decision& decision)
{
    return decision.result != "None";
}

/// Whether it was given the square's row and column, or just the one that varies within a call.
bool isAbout(const Recording& recording, const Decision& decision, Square square)
{
    const int row = square.row - 1 + recording.origin.row;
    const int column = square.column - 1 + recording.origin.column;
    const auto has = [&](std::initializer_list<int> pair) {
        return !std::ranges::search(decision.numbers, pair).empty();
    };
    if (decision.numbers.size() == 1)
        return decision.numbers.front() == (recording.fills == Axis::Row ? column : row);
    return has({row, column}) || has({column, row});
}

} // namespace

std::optional<Decision> decisionToGoOn(const Recording& recording, int call)
{
    const int step = recording.calls[call].enterStep;

    const std::vector<Decision> before = decisionsAfter(recording, step - 1);
    if (const auto last = std::find_if(before.rbegin(), before.rend(), isYesOrNo); last != before.rend())
        return *last;
    const std::vector<Decision> within = decisionsAfter(recording, step);
    const auto first = std::ranges::find_if(within, isYesOrNo);
    return first == within.end() ? std::nullopt : std::optional(*first);
}

bool asksToGoOn(const Recording& recording, int call)
{
    const int step = recording.calls[call].enterStep;
    const std::vector<Decision> before = decisionsAfter(recording, step - 1);
    const std::vector<Square> added = recording.addedBy(call);
    if (before.empty() || added.size() != 1 || !isAbout(recording, before.back(), added.front()))
        return false;
    const Line next{recording.fills,
                    (recording.fills == Axis::Row ? added.front().row : added.front().column) + 1};
    const std::vector<Decision> within = decisionsAfter(recording, step);
    const auto refusesItsSquare = [&](const Decision& asked) {
        return asked.result != before.back().result &&
               isAbout(recording, asked, next.at(static_cast<int>(&asked - within.data()) + 1));
    };
    return std::ssize(within) == recording.size && std::ranges::all_of(within, refusesItsSquare);
}

std::optional<Decision> decisionAgainst(const Recording& recording, int call, Square square)
{
    std::vector<Decision> own;
    for (const Recording::DecisionMade& made : recording.decisions) {
        if (recording.calls[made.call].owner == call)
            own.push_back(decisionOf(*recording.trace, made));
    }
    // What the helper said of the program's very first queen is what it says of a safe square.
    const auto firstQueen =
        std::ranges::find_if(recording.calls, [](const RecordedCall& each) { return each.queenCount > 0; });
    const auto approval =
        firstQueen == recording.calls.end()
            ? std::nullopt
            : decisionToGoOn(recording, static_cast<int>(firstQueen - recording.calls.begin()));
    // A program that tests on entry asks once in each call, whatever the arguments.
    const bool isOnlyOne = std::ssize(recording.decisions) == recording.callCount() &&
                           recording.callCount() > 1 && own.size() == 1 &&
                           recording.calls[call].end == call + 1;
    for (const Decision& decision : own) {
        const bool refuses = !approval || (decision.result != approval->result && isYesOrNo(decision));
        if (refuses && (isAbout(recording, decision, square) || (isOnlyOne && isYesOrNo(decision))))
            return decision;
    }
    return std::nullopt;
}

} // namespace queenscope
