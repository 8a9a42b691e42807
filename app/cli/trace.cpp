#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "app/cli/progress.h"
#include "app/options/search_options.h"
#include "core/base/overloaded.h"
#include "core/search/trace_csv.h"
#include "core/seek/estimate.h"
#include "core/seek/exact_size.h"
#include "core/seek/seeker.h"

namespace queenscope {
namespace {

enum class TraceFormat : std::uint8_t { Text, Csv, Jsonl };

constexpr auto traceFormats = allUpTo<TraceFormat::Jsonl>();

std::string_view name(TraceFormat format)
{
    return pick(format, "text", "csv", "jsonl");
}

/// Why a board fails or a queen is taken back, or that a reject ends its row with nothing placed.
std::string_view reasonOf(const Snapshot& snapshot)
{
    if (snapshot.event.kind == EventKind::Backtrack)
        return pick(snapshot.cause, "dead-end", "fail", "solution", "exhausted", "jump");
    if (snapshot.event.kind != EventKind::Fail)
        return snapshot.deadEnd ? "dead-end" : "";
    const Verdict verdict = snapshot.calls.back().verdict;
    if (verdict == Verdict::Conflict)
        return "conflict";
    return verdict == Verdict::LineRanOut ? "line-ran-out" : "earlier-image";
}

std::string lineText(Line line)
{
    return (line.axis == Axis::Row ? "row " : "column ") + std::to_string(line.index);
}

std::string failureText(const Snapshot& snapshot)
{
    return std::visit(
        Overloaded{
            [](const ConflictFacts& full) {
                return attackText(full.conflicts.front()) +
                       (full.conflicts.size() > 1
                            ? ", and " + std::to_string(full.conflicts.size() - 1) + " more"
                            : "");
            },
            [](const OpeningFacts& openings) { return lineText(openings.chosen) + " has no open square"; },
            [](const RingFacts& rings) {
                return "its image under " + std::string(name(rings.earlier.value())) + " sorts earlier";
            },
            [](const OneOf<CollisionFacts, MaskFacts, BlameFacts> auto&) { return std::string(); }},
        snapshot.facts);
}

std::string remark(const Snapshot& snapshot)
{
    std::string text;
    switch (snapshot.event.kind) {
    case EventKind::Reject:
        for (const Attack& attack : snapshot.attacks)
            text += (text.empty() ? "shares " : ", ") + std::string(name(attack.along)) + ' ' +
                    std::to_string(lineNumber(attack.queen, attack.along)) + " with " + toText(attack.queen);
        break;
    case EventKind::Fail: return failureText(snapshot);
    case EventKind::Solution: return toText(snapshot.board());
    case EventKind::Backtrack:
        return pick(snapshot.cause, "after a dead end", "after a failed board", "after a solution",
                    "all tried below it", "the row below is jumped over");
    case EventKind::Done: {
        const Count found = snapshot.seen.solutions;
        return found == 0 ? "there are no solutions"
                          : "no more solutions: " + std::to_string(found) + " found";
    }
    case EventKind::Start:
    case EventKind::Place: break;
    }
    if (snapshot.deadEnd)
        text += text.empty() ? "dead end" : "; dead end";
    return text;
}

std::string textLine(const Cursor& cursor)
{
    const Event event = cursor.event();
    std::string line = std::to_string(cursor.step());
    line.insert(0, line.size() < 5 ? 5 - line.size() : 0, ' ');
    const std::size_t start = line.size() + 2;
    line.append("  ").append(name(event.kind)).resize(start + 11, ' ');
    line.append(event.hasSquare() ? toText(event.square) : "").resize(start + 18, ' ');
    line += remark(snapshotOf(cursor));
    return line.erase(line.find_last_not_of(' ') + 1);
}

std::string jsonLine(const Cursor& cursor)
{
    const Snapshot snapshot = snapshotOf(cursor);
    const Event event = snapshot.event;
    json::Object object;
    object.add("step", std::to_string(snapshot.step))
        .add("event", json::word(name(event.kind)))
        .add("row", event.hasSquare() ? std::to_string(event.square.row) : "null")
        .add("column", event.hasSquare() ? std::to_string(event.square.column) : "null")
        .add("depth", std::to_string(cursor.path().depth()));
    if (const auto reason = reasonOf(snapshot); !reason.empty())
        object.add("reason", json::word(reason));
    if (const auto attacks = snapshot.attacks.empty() ? snapshot.clashingPairs() : snapshot.attacks;
        !attacks.empty())
        object.add("attacks", json::list(attacks, json::attack));
    if (event.kind == EventKind::Solution)
        object.add("board", toText(snapshot.board(), BoardFormat::Json));
    return object.text();
}

double guessSteps(const Search& search)
{
    Estimator estimator(search, 1);
    for (int i = 0; i < 1000; ++i)
        estimator.throwProbe();
    return estimator.estimate().steps.value();
}

Cursor firstEvent(const Search& search, std::optional<Count> from)
{
    // Probes overrate a search a thousandfold less than once in a thousand.
    const bool isEndless =
        !from && !stepsByFormula(search) && guessSteps(search) > 1000 * static_cast<double>(tooMany);
    Seeker seeker(Cursor(search), from ? Goal::step(*from) : Goal::end());
    ProgressLine line(from ? "the wait is in proportion to --from" : "a small --from starts at once");
    if (isEndless || seeker.finish(line.progressOf("Seeking")) == SeekStatus::TooFar)
        throw Refusal("this search has more steps than 64 bits can number; say where to start with --from");
    return requireStep(seeker.cursor(), from.value_or(seeker.cursor().step()),
                       "--from %1 is past the end: this search has %2 steps");
}

ExitCode runTrace(const Arguments& arguments)
{
    const Search search = searchFrom(arguments);
    const TraceFormat format = arguments.choice("--format", traceFormats).value_or(TraceFormat::Text);
    const bool backwards = arguments.has("--backwards");
    Count limit = arguments.number("--limit", 0).value_or(tooMany);
    std::optional<Count> from = arguments.number("--from", 0, Cursor::lastStep);
    if (!backwards)
        from = std::max<Count>(from.value_or(1), 1); // step 0 has no event

    Cursor cursor = firstEvent(search, from);
    const auto line = pick(format, textLine, csvLine, jsonLine);
    Output output;
    if (format == TraceFormat::Csv)
        output.writeLine(csvHeader);
    ProgressLine progress("--limit prints fewer");
    std::optional<double> steps;
    bool more = true;
    for (Count printed = 1; more && limit > 0 && cursor.step() > 0; --limit, ++printed) {
        if (printed % 100'000 == 0) {
            steps = steps ? steps : guessSteps(search);
            const auto here = static_cast<double>(cursor.step());
            const double left =
                std::min(static_cast<double>(limit), backwards ? here : std::max(0.0, *steps - here));
            progress.note(1 / (1 + left / static_cast<double>(printed)));
        }
        output.writeLine(line(cursor));
        more = backwards ? cursor.backward() : cursor.forward();
    }
    output.flush();
    if (!backwards && limit > 0 && cursor.kind() != EventKind::Done)
        throw Refusal("the search goes on, but step " + std::to_string(Cursor::lastStep) +
                      " is the last that 64 bits can number");
    return ExitCode::Done;
}

} // namespace

Command traceCommand()
{
    return {"trace", "Print the events of a search, from any step, forwards or backwards",
            searchOptions({
                {"--from", "K", "The first step to print (default: 1, or the last with --backwards)"},
                {"--limit", "M", "Print at most M events"},
                {"--backwards", "", "Go down from step K", Option::Kind::Flag},
                {"--format", "F", "text (default), csv or jsonl"},
            }),
            runTrace};
}

} // namespace queenscope
