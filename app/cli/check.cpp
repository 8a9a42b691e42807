#include "app/base/storage/files.h"
#include "app/base/wording/homework_words.h"
#include "app/base/wording/words.h"
#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/pages/marking/marking_words.h"
#include "app/pages/marking/results/results.h"
#include "app/pages/marking/results/sheet.h"
#include "core/notation/write.h"

namespace queenscope {
namespace {

void printInFull(Output& output, const Submission& submission)
{
    const Reading& reading = submission.homework->output.reading;
    const Marking& marking = submission.homework->marking;
    const BoardList& boards = reading.boards;
    for (int i = 0; i < boards.count(); ++i) {
        const Board board = boards[i];
        std::string line = "line " + std::to_string(boards.lineOf(i)) + ": " +
                           toText(board, plainestFormat(board)) + ": " + verdictOn(board);
        if (const auto earlier = marking.earlierCopyOf(i))
            line += (boards[*earlier] == board ? ", but the same as on line "
                                               : ", but of the same family as on line ") +
                    std::to_string(boards.lineOf(*earlier));
        if (submission.firstNumber() == 0 && std::ranges::binary_search(marking.invalid, i))
            line += " (counted from 0, as written: " + Numbering{0}.board(board).toStdString() + ')';
        output.writeLine(line);
    }
    for (const Misfit& misfit : reading.misfits)
        output.writeLine(HomeworkWords::misfit(misfit, reading.size()).toStdString());
    for (const BoardKey key : marking.missing)
        output.writeLine("missing: " + toText(boardOf(key, reading.size())));
    if (!boards.isEmpty())
        output.writeLine("Read as " + HomeworkWords::manner(reading.manner).toStdString() + '.');
    if (!reading.passedOver.empty())
        output.writeLine("Lines passed over: " + HomeworkWords::lines(reading.passedOver, 12).toStdString() +
                         '.');
    output.writeLine(HomeworkWords::summary(*submission.homework).toStdString() + '.');
    if (marking.suspects.size() > 1)
        output.writeLine(HomeworkWords::suspects(marking).toStdString());
    if (const auto mistake = marking.diagnosis()) {
        const auto [symptom, advice] = HomeworkWords::diagnosis(*mistake);
        output.writeLine("Likely mistake (" + std::string(name(*mistake)) +
                         "): " + (symptom + ".\n" + advice).toStdString());
    }
}

/// One line, whatever the name holds.
std::string printable(std::string file)
{
    std::ranges::replace_if(
        file, [](char c) { return static_cast<unsigned char>(c) < ' '; }, '?');
    return file;
}

std::string adviceOn(const Submission& file)
{
    if (file.awaitsRun)
        return "; 'follow' runs one program, and the window's Run programs a class";
    if (file.kind != Source::Kind::Text)
        return "; a person must look at it";
    return file.error.endsWith("state it") ? " with --notation" : "";
}

std::string briefOf(const Submission& each)
{
    if (!each.error.isEmpty())
        return each.isSkipped ? "SKIPPED: " + each.error.toStdString()
                              : "UNREADABLE: " + each.error.toStdString() + adviceOn(each);
    std::string text = each.isRight() ? "ok: " : "FAULT: ";
    if (!each.homework)
        return text + MarkingWords::summary(each).toStdString();
    text += HomeworkWords::summary(*each.homework).toStdString();
    if (const auto& misfits = each.homework->output.reading.misfits; !misfits.empty())
        text += " (from line " + std::to_string(misfits.front().line) + ')';
    const auto mistake = each.homework->marking.diagnosis();
    return mistake ? text + "; likely " + std::string(name(*mistake)) : text;
}

HandedIn workNamedIn(const Arguments& arguments, const Progress& progress)
{
    std::vector<std::filesystem::path> paths(arguments.all("FILE").begin(), arguments.all("FILE").end());
    if (paths.empty())
        paths.emplace_back("-");
    HandedIn work = explaining("cannot check '" + paths.front().string() + "': ",
                               [&] { return handedInAt(paths, true, progress); });
    for (Source& source : work.sources) {
        // A pipe can be read only once, and only one that is named is waited for.
        if (std::error_code ignored;
            source.place && contains(paths, *source.place) &&
            (source.place == "-" || std::filesystem::is_other(*source.place, ignored)))
            source.text = [name = source.name, text = std::make_shared<std::optional<QString>>()] {
                return *text ? **text : text->emplace(readTextFile(name));
            };
    }
    return work;
}

/// `table` is printed in place of the usual lines.
ExitCode report(const Marks& marks, bool asJson, const std::optional<QByteArray>& table)
{
    Output output;
    if (marks.commonSize)
        complain(MarkingWords::commonSize(marks).toStdString() + " --size states another.");
    if (marks.commonExpect)
        complain(MarkingWords::commonExpect(marks).toStdString() + " --expect states otherwise.");
    if (table)
        output.write(table->toStdString());
    const bool alone = marks.submissions.size() == 1;
    ExitCode worst = ExitCode::Done;
    for (const Submission& each : marks.submissions) {
        const std::string file = printable(each.name.toStdString());
        if (asJson)
            printJson(output, each);
        else if (!table && alone && each.homework)
            printInFull(output, each);
        else if (!table && (!alone || each.result || each.large || each.isSkipped))
            output.writeLine(file + ": " + briefOf(each));
        if (each.isSkipped || each.isRight())
            continue;
        worst = std::max(worst, each.error.isEmpty() ? ExitCode::No : ExitCode::Error);
        if (each.error.isEmpty())
            continue;
        output.flush();
        complain("cannot check " + (file == "-" ? "the input" : '\'' + file + '\'') + ": " +
                 each.error.toStdString() + adviceOn(each));
    }
    output.flush();
    if (std::ranges::all_of(marks.submissions, &Submission::isSkipped))
        throw Refusal("there is nothing to check: every file was skipped");
    return worst;
}

ExitCode runCheck(const Arguments& arguments)
{
    const bool asJson = arguments.has("--json");
    const bool asCsv = arguments.has("--csv");
    if (std::ranges::count(std::array{asJson, asCsv, arguments.has("--sheet")}, true) > 1)
        throw Refusal("choose one of --json, --csv and --sheet");
    if (arguments.has("--column") && !arguments.has("--sheet"))
        throw Refusal("--column is for --sheet");
    Assignment assignment{std::nullopt, arguments.choice("--expect", allExpectations),
                          arguments.choice("--notation", allStatedNotations)};
    if (const auto size = arguments.number("--size", 1, maxSize))
        assignment.size = static_cast<int>(*size);
    // Without an application object, no sentence gets its plural.
    int count = 0;
    const std::unique_ptr<QCoreApplication> application =
        arguments.has("--feedback") ? std::unique_ptr<QCoreApplication>(startPainting())
                                    : std::make_unique<QCoreApplication>(count, nullptr);
    speakEnglish();
    ProgressLine line;
    const Progress progress = line.progressOf("Checking");
    const std::string unfilled =
        arguments.has("--sheet") ? "cannot fill in '" + arguments.last("--sheet") + "': " : "";
    const auto sheet = explaining(unfilled, [&] {
        return unfilled.empty() ? std::nullopt : std::optional(Sheet(arguments.path("--sheet")));
    });
    const Marks marks = markClass(workNamedIn(arguments, progress), assignment, progress);
    if (arguments.has("--feedback")) {
        const QString path = outputPath(arguments, "--feedback");
        explaining("cannot write feedback into '" + arguments.last("--feedback") + "': ", [&] {
            path.endsWith(".zip", Qt::CaseInsensitive) ? writeWholeFile(path, feedbackAsZip(marks, progress))
                                                       : writeFeedback(marks, path, progress);
        });
    }
    line.clear();
    if (!sheet)
        return report(marks, asJson, asCsv ? std::optional(marksAsCsv(marks)) : std::nullopt);

    const QString column =
        arguments.has("--column") ? QString::fromStdString(arguments.last("--column")) : QString();
    const auto [text, sentences] = explaining(unfilled, [&] { return sheet->filledWith(marks, column); });
    const ExitCode code = report(marks, false, text);
    for (const QString& sentence : sentences)
        complain(printable(sentence.toStdString()));
    return code;
}

} // namespace

Command checkCommand()
{
    return {
        "check",
        "Say whether boards are solutions, and what a program that printed them got wrong",
        {
            {"FILE", "",
             "Boards in any notation (default: standard input). Of several files, a folder or a class's ZIP, "
             "a line each",
             Option::Kind::Repeated},
            {"--size", "N",
             "The size that was asked for (default for several files: the one that most have)"},
            {"--notation", "HOW", "Read the boards as " + namesOf(allStatedNotations)},
            {"--expect", "WHAT",
             "any boards, all solutions, or unique for one of each family; up to N = 14 (default: any "
             "for one file, and for several what most students did)"},
            {"--json", "", "Print one JSON object per file", Option::Kind::Flag},
            {"--csv", "", "Print a table with a row per student", Option::Kind::Flag},
            {"--sheet", "FILE", "Print this Moodle worksheet or Canvas gradebook with the marks filled in"},
            {"--column", "NAME", "The sheet's column for the marks, if it has several assignments"},
            {"--feedback", "FOLDER",
             "Write a page for each student there, or into a .zip that Moodle takes back"},
        },
        runCheck};
}

} // namespace queenscope
