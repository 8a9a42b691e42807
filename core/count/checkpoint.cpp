#include "core/base/checksum.h"
#include "core/base/input_error.h"
#include "core/count/count_plan.h"
#include "core/notation/write.h"

#include <sstream>

namespace queenscope {
namespace {

/// Then come the version, the problem, the method, whether families are counted, the part, the number of
/// tasks with their fingerprint, how many are done, their sums by class, and an FNV-1a checksum.
constexpr std::string_view checkpointHeading = "queenscope-checkpoint ";

std::string checksumLine(std::string_view text)
{
    return "checksum " + std::to_string(checksumOf(text)) + '\n';
}

/// Without what an editor or a transfer may add: other line ends, blank lines, and spaces at the end of a
/// line.
std::string tidied(std::string_view stored)
{
    std::string text;
    for (const char character : std::string(stored) + '\n') {
        if (character != '\n' && character != '\r')
            text += character;
        else if (text.erase(text.find_last_not_of(" \t\n") + 1); !text.empty())
            text += '\n';
    }
    return text;
}

/// The lines that say which count this is.
std::vector<std::string> identityOf(const CountPlan& plan)
{
    const auto& [problem, method, byClass, part] = plan.request();
    const auto squares = [size = problem.size()](const std::vector<Square>& list) {
        return list.empty() ? "none" : toText(Board(size, list), BoardFormat::Pairs);
    };
    return {"size " + std::to_string(problem.size()),
            "given " + squares(problem.givens()),
            "blocked " + squares(problem.blocked()),
            "method " + std::string(name(method)),
            byClass ? "counting families" : "counting solutions",
            "part " + std::to_string(part.index) + '/' + std::to_string(part.count),
            "tasks " + std::to_string(plan.tasks().size()) + ' ' + std::to_string(plan.fingerprint())};
}

} // namespace

std::string checkpointText(const CountPlan& plan, const CountState& state)
{
    std::string text = std::string(checkpointHeading) + "1\n";
    for (const std::string& line : identityOf(plan))
        text += line + '\n';
    text += "done " + std::to_string(state.tasksDone);
    for (const auto& [key, counts] :
         {std::pair{"\nsolutions", state.sum.solutions}, {"\nfamilies", state.sum.families}}) {
        text += key;
        for (const Count count : counts)
            text += ' ' + std::to_string(count);
    }
    text += '\n';
    return text + checksumLine(text);
}

CountState readCheckpoint(std::string_view stored, const CountPlan& plan)
{
    const std::string text = tidied(stored);
    if (!text.starts_with(checkpointHeading))
        throw InputError(Fault::NotACheckpoint);
    std::istringstream lines(text.substr(checkpointHeading.size()));
    std::string line;
    if (std::getline(lines, line); line != "1")
        throw InputError(Fault::CheckpointVersion, line.substr(0, 20));
    const std::size_t body = text.rfind("\nchecksum ") + 1;
    if (text.substr(body) != checksumLine(std::string_view(text).substr(0, body)))
        throw InputError(Fault::WrongChecksum);

    for (const std::string& expected : identityOf(plan)) {
        if (std::getline(lines, line); line != expected)
            throw InputError(Fault::OtherCount, line.substr(0, 60), expected.substr(0, 60));
    }
    CountState state;
    lines >> line >> state.tasksDone;
    for (auto* counts : {&state.sum.solutions, &state.sum.families}) {
        lines >> line;
        for (Count& count : *counts)
            lines >> count;
    }
    if (state.tasksDone > plan.tasks().size() || checkpointText(plan, state) != text)
        throw InputError(Fault::SenselessTotals);
    return state;
}

} // namespace queenscope
