#include "app/base/follow/follow_words.h"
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
        object.add("line", std::to_string(followed.recording.endLine));
    else
        object.add("queens", json::list(bug.queens, json::square));
    if (bug.square)
        object.add("square", json::square(*bug.square));
    if (bug.lost)
        object.add("lost", json::list(bug.lost->queens(), json::square));
    if (const auto& decision = bug.decision)
        object.add("helper", json::Object()
                                 .add("call", json::text(followed.text(decision->call)))
                                 .add("returned", json::text(followed.text(decision->result)))
                                 .add("line", std::to_string(decision->line))
                                 .text());
    return object.text();
}

std::string followedAsJson(const Followed& followed)
{
    const Recording& recording = followed.recording;
    const auto textOrNull = [&](int number) {
        return number == 0 ? "null" : json::text(followed.text(number));
    };
    return json::Object()
        .add("size", recording.size > 0 ? std::to_string(recording.size) : "null")
        .add("function", textOrNull(recording.function))
        .add("board", textOrNull(recording.board))
        .add("calls", std::to_string(recording.callCount()))
        .add("solutions", std::to_string(followed.review.solutions))
        .add("complete", json::truth(!followed.review.isPartial))
        .add("fault", followed.review.bug ? bugAsJson(followed, *followed.review.bug) : "null")
        .add("output_ok", json::truth(followed.outputFault == Followed::OutputFault::None))
        .add("summary", json::text(FollowWords::headline(followed) + ' ' + FollowWords::detail(followed)))
        .text();
}

FollowedPointer followNamed(const QString& path, const Arguments& arguments)
{
    RunRequest request;
    if (const auto size = arguments.number("--size", 1, maxSize))
        request.size = static_cast<int>(*size);
    if (arguments.has("--log"))
        return followLog(path, readTextFile(path, maxLogBytes), request.size);
    if (!isPythonFile(path))
        throw Refusal("only a .py file is run; give the log of any other program with --log");
    if (arguments.has("--board"))
        request.board = QString::fromStdString(arguments.last("--board"));
    for (const std::string& word : arguments.all("PROGRAM").subspan(1))
        request.arguments << QString::fromStdString(word);

    const PythonProgram program{QFileInfo(path).absoluteFilePath(), readRegularFile(path, maxProgramBytes)};
    ProgressLine line;
    deferInterrupts();
    return followProgram(program, request, [&line](double) {
        line.show("Running", std::nullopt);
        return !wasInterrupted();
    });
}

ExitCode runFollow(const Arguments& arguments)
{
    if (arguments.has("PROGRAM") == arguments.has("--log"))
        throw Refusal("name either a Python program, or a log with --log");
    if (arguments.has("--log") && arguments.has("--board"))
        throw Refusal("--board is for a Python program, and not for a log");
    int count = 0;
    const QCoreApplication application(count, nullptr);
    speakEnglish();
    const std::string path = arguments.all(arguments.has("--log") ? "--log" : "PROGRAM").front();
    FollowedPointer followed;
    try {
        followed = followNamed(QString::fromStdString(path), arguments);
        if (wasInterrupted())
            obeyInterrupt();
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
    printLine(arguments.has("--json") ? followedAsJson(*followed) : lines.join('\n').toStdString());
    return followed->hasFault() ? ExitCode::No : ExitCode::Done;
}

} // namespace

Command followCommand()
{
    return {
        "follow",
        "Run a Python program, or read a log, and name its first mistake. This is no sandbox",
        {
            {"PROGRAM", "", "A .py file, and after -- its arguments", Option::Kind::Repeated},
            {"--log", "FILE", "Lines such as 'place 1 3' and 'remove 1 3', from a program in any language"},
            {"--size", "N", "The size; also the program's input and, unless it has others, its argument"},
            {"--board", "NAME", "The variable that holds the board"},
            {"--json", "", "Print one JSON object", Option::Kind::Flag},
        },
        runFollow};
}

} // namespace queenscope
