#include "app/base/follow/call_words.h"
#include "app/base/follow/follow_words.h"
#include "app/base/storage/fields.h"
#include "app/base/storage/files.h"
#include "app/base/wording/words.h"
#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "app/cli/progress.h"
#include "app/options/system.h"
#include "core/follow/log.h"

#include <QFileInfo>

namespace queenscope {
namespace {

std::string bugAsJson(const Followed& followed, const Bug& bug)
{
    json::Object object;
    object.add("kind", json::word(name(bug.kind))).add("step", std::to_string(bug.step));
    if (bug.kind == BugKind::Crash || bug.kind == BugKind::Endless)
        object.add("line", std::to_string(followed.recording.endLine() % linesPerFile));
    else
        object.add("queens", json::list(bug.queens, json::square));
    if (bug.square)
        object.add("square", json::square(*bug.square));
    if (bug.lost)
        object.add("lost", json::list(bug.lost->queens(), json::square));
    if (const auto& decision = bug.decision)
        object.add("helper", json::Object()
                                 .add("call", json::word(decision->call))
                                 .add("returned", json::word(decision->result))
                                 .add("line", std::to_string(decision->line % linesPerFile))
                                 .text());
    return object.text();
}

std::string followedAsJson(const Followed& followed)
{
    const Recording& recording = followed.recording;
    const auto textOrNull = [](const std::string& text) { return text.empty() ? "null" : json::word(text); };
    const auto remarkAsJson = [&](const RunRemark& remark) {
        return json::Object()
            .add("kind", json::word(name(remark.kind)))
            .add("step", std::to_string(remark.step))
            .add("summary", json::text(CallWords(followed).remark(remark)))
            .text();
    };
    return json::Object()
        .add("language", followed.language ? json::word(name(*followed.language)) : "null")
        .add("size", recording.size > 0 ? std::to_string(recording.size) : "null")
        .add("function", textOrNull(recording.function))
        .add("board", textOrNull(recording.board))
        .add("calls", std::to_string(recording.callCount()))
        .add("depth", std::to_string(recording.depth))
        .add("solutions", std::to_string(followed.review.solutions))
        .add("complete", json::truth(!followed.review.isPartial))
        .add("fault", followed.review.bug ? bugAsJson(followed, *followed.review.bug) : "null")
        .add("remarks", json::list(followed.remarks, remarkAsJson))
        .add("output_ok", json::truth(followed.outputFault == Followed::OutputFault::None))
        .add("summary",
             json::text((FollowWords::headline(followed) + ' ' + FollowWords::detail(followed)).trimmed()))
        .text();
}

FollowedPointer followNamed(const QString& path, const Arguments& arguments)
{
    RunRequest request;
    if (const auto size = arguments.number("--size", 1, maxSize))
        request.size = static_cast<int>(*size);
    if (arguments.has("--log"))
        return followLog(path, readTextFile(path, maxLogBytes), request.size);
    if (!languageOfFile(path) && !QFileInfo(path).isDir())
        throw Refusal("only Python, Java, C and C++ are run; give the log of any other program with --log");
    if (arguments.has("--call"))
        request.call = QString::fromStdString(arguments.last("--call"));
    if (arguments.has("--input"))
        request.input = explaining("its input: ",
                                   [&] { return readTextFile(arguments.path("--input"), maxProgramBytes); });
    if (arguments.has("--board"))
        request.board = QString::fromStdString(arguments.last("--board"));
    for (const std::string& word : arguments.all("PROGRAM").subspan(1))
        request.arguments << QString::fromStdString(word);

    const StudentProgram program = programAt(path);
    ProgressLine line;
    deferInterrupts();
    return followProgram(program, request, [&line](double) {
        line.show("Running", std::nullopt);
        return !wasInterrupted();
    });
}

void printCalls(const Followed& followed)
{
    const Recording& recording = followed.recording;
    const CallWords words(followed);
    Output output;
    std::vector<int> depths(recording.calls.size());
    for (int call = 1; call <= recording.callCount(); ++call) {
        depths[call] = depths[recording.calls[call].caller] + 1;
        const QString result = words.result(call, 200);
        // Deeper than this, the spaces alone would fill a disk.
        output.writeLine(
            std::string(2 * static_cast<std::size_t>(std::min(depths[call] - 1, 200)), ' ') +
            (words.label(call, false, 200) + (result.isEmpty() ? "" : " → ") + result).toStdString());
    }
    output.flush();
}

ExitCode runFollow(const Arguments& arguments)
{
    if (arguments.has("PROGRAM") == arguments.has("--log"))
        throw Refusal("name either a program, or a log with --log");
    for (const std::string option : {"--board", "--call", "--input", "--calls"}) {
        if (arguments.has("--log") && arguments.has(option))
            throw Refusal(option + " is for a program, and not for a log");
    }
    if (arguments.has("--calls") && arguments.has("--json"))
        throw Refusal("choose either --calls or --json");
    int count = 0;
    const QCoreApplication application(count, nullptr);
    speakEnglish();
    const std::string path = arguments.all(arguments.has("--log") ? "--log" : "PROGRAM").front();
    FollowedPointer followed;
    try {
        followed = followNamed(QString::fromStdString(path), arguments);
        if (wasInterrupted())
            obeyInterrupt();
        if (arguments.has("--calls"))
            printCalls(*followed);
        if (followed->isDeclined())
            throw Refusal(FollowWords::detail(*followed));
    } catch (const Stopped&) {
        obeyInterrupt();
    } catch (const InputError& error) {
        throw Refusal("cannot follow '" + path + "': " + causeOf(error));
    }

    QStringList lines{FollowWords::reading(*followed), FollowWords::headline(*followed),
                      FollowWords::detail(*followed)};
    if (const auto& bug = followed->review.bug; bug && !bug->queens.empty())
        lines << "Queens, counted from 1: " + QString::fromStdString(json::list(bug->queens, json::square));
    lines.removeAll(QString());
    if (!arguments.has("--calls"))
        printLine(arguments.has("--json") ? followedAsJson(*followed) : lines.join('\n').toStdString());
    else if (!followed->isPlainRecursion() || followed->review.isPartial)
        complain(lines.join(' ').toStdString());
    return followed->hasFault() ? ExitCode::No : ExitCode::Done;
}

} // namespace

Command followCommand()
{
    return {
        "follow",
        "Run a recursive program, or read a log, and name its first mistake. This is no sandbox",
        {
            {"PROGRAM", "", "A .py, .ipynb, .java, .c or .cpp file or a folder, and after -- its arguments",
             Option::Kind::Repeated},
            {"--log", "FILE", "Lines such as 'place 1 3' and 'remove 1 3', from a program in any language"},
            {"--size", "N", "The size; also the program's input and, unless it has others, its argument"},
            {"--board", "NAME", "The variable that holds the board"},
            {"--call", "CODE", "What to run, for a file that only defines functions"},
            {"--input", "FILE", "The program's standard input"},
            {"--calls", "", "Print the calls as an outline, with their results", Option::Kind::Flag},
            {"--json", "", "Print one JSON object", Option::Kind::Flag},
        },
        runFollow};
}

} // namespace queenscope
