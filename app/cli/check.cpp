#include "app/cli/commands.h"
#include "app/cli/english.h"
#include "app/cli/json.h"
#include "app/cli/progress.h"
#include "app/model/storage/files.h"
#include "app/model/wording/faults.h"
#include "app/model/wording/homework_words.h"
#include "app/options/output.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace queenscope {
namespace {

/// A user's text as a JSON string.
std::string quotedText(const std::string& text)
{
    const QByteArray array =
        QJsonDocument(QJsonArray{QString::fromUtf8(text)}).toJson(QJsonDocument::Compact);
    return array.sliced(1, array.size() - 2).toStdString();
}

/// Writes a list piece by piece, since it can be far larger than the input.
template <typename Write>
void streamList(Output& output, std::string_view key, std::size_t count, Write item)
{
    output.write(',' + json::word(key) + ":[");
    for (std::size_t i = 0; i < count; ++i)
        output.write((i > 0 ? "," : "") + item(static_cast<int>(i)));
    output.write("]");
}

void printJson(Output& output, const std::string& file, const Reading& reading, const Marking& marking)
{
    const BoardList& boards = reading.boards;
    const auto& mistake = marking.diagnosis;
    std::string head =
        json::Object()
            .add("file", quotedText(file))
            .add("ok", marking.faultless ? "true" : "false")
            .add("size", std::to_string(reading.size()))
            .add("notation", json::word(name(reading.notation)))
            .add("read_as", json::word(HomeworkWords::manner(reading.manner).toStdString()))
            .add("diagnosis", mistake ? json::word(name(*mistake)) : "null")
            .add("advice",
                 mistake ? json::word(HomeworkWords::diagnosis(*mistake).advice.toStdString()) : "null")
            .text();
    head.pop_back();
    output.write(head);
    streamList(output, "boards", static_cast<std::size_t>(boards.count()), [&](int i) {
        const Board board = boards[i];
        const bool valid = isSolution(board);
        constexpr std::size_t mostQueens =
            std::size_t{2} * maxSize; // a board full of queens has millions of pairs
        const auto queens =
            std::span(board.queens()).first(valid ? 0 : std::min(board.queens().size(), mostQueens));
        return json::Object()
            .add("line", std::to_string(boards.lineOf(i)))
            .add("queens", json::list(board.queens(), json::square))
            .add("valid", valid ? "true" : "false")
            .add("attacks", json::list(conflicts(queens), json::attack))
            .text();
    });
    if (marking.expect == Expect::Any) {
        output.write(R"(,"duplicates":null,"missing":null)");
    } else {
        streamList(output, "duplicates", marking.duplicates.size(),
                   [&](int i) { return json::word(toText(boards[marking.duplicates[i].board])); });
        streamList(output, "missing", marking.missing.size(),
                   [&](int i) { return json::word(toText(boardOf(marking.missing[i], reading.size()))); });
    }
    streamList(output, "misfits", reading.misfits.size(), [&](int i) {
        const Misfit& misfit = reading.misfits[i];
        return json::Object()
            .add("line", std::to_string(misfit.line))
            .add("reason", json::word(HomeworkWords::misfit(misfit, reading.size()).toStdString()))
            .text();
    });
    streamList(output, "passed_over", reading.passedOver.size(), [&](int i) {
        return '[' + std::to_string(reading.passedOver[i].first) + ',' +
               std::to_string(reading.passedOver[i].last) + ']';
    });
    output.writeLine("}");
}

void printInFull(Output& output, const Reading& reading, const Marking& marking)
{
    const BoardList& boards = reading.boards;
    for (int i = 0; i < boards.count(); ++i) {
        const Board board = boards[i];
        std::string line = "line " + std::to_string(boards.lineOf(i)) + ": " +
                           toText(board, plainestFormat(board)) + ": " + verdictOn(board);
        if (const auto earlier = marking.earlierCopyOf(i))
            line += (boards[*earlier] == board ? ", but the same as on line "
                                               : ", but of the same family as on line ") +
                    std::to_string(boards.lineOf(*earlier));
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
    output.writeLine(summaryOf(reading, marking) + '.');
    if (const auto& mistake = marking.diagnosis) {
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

std::string briefOf(const Reading& reading, const Marking& marking)
{
    std::string text = (marking.faultless ? "ok: " : "FAULT: ") + summaryOf(reading, marking);
    if (!reading.misfits.empty())
        text += " (from line " + std::to_string(reading.misfits.front().line) + ')';
    return marking.diagnosis ? text + "; likely " + std::string(name(*marking.diagnosis)) : text;
}

Reading readBoardsIn(const std::string& file, const ReadOptions& options)
{
    const QString text = readTextFile(QFile::decodeName(file.c_str()));
    refuseLessonAsBoards(text);
    return readBoards(viewOf(text), options);
}

ExitCode runCheck(const Arguments& arguments)
{
    std::vector<std::string> files;
    for (const std::string& path : arguments.all("FILE")) {
        const QString name = QFile::decodeName(path.c_str());
        for (const QString& file : filesAt(name))
            files.push_back(file == name ? path : QFile::encodeName(file).toStdString());
    }
    if (files.empty())
        files.emplace_back("-");
    const Expect expect =
        arguments.choice("--expect", std::array{Expect::All, Expect::Unique}).value_or(Expect::Any);
    ProgressLine progress;
    ReadOptions options{.progress = [&](double fraction) {
        progress.show("Reading", fraction);
        return true;
    }};
    if (const auto size = arguments.number("--size", 1, maxSize))
        options.size = static_cast<int>(*size);
    const bool asJson = arguments.has("--json");

    Output output;
    ExitCode worst = ExitCode::Done;
    for (const std::string& file : files) {
        try {
            const Reading reading = readBoardsIn(file, options);
            const Marking marking = markHomework(reading, expect);
            progress.clear();
            if (asJson)
                printJson(output, file, reading, marking);
            else if (files.size() == 1)
                printInFull(output, reading, marking);
            else
                output.writeLine(printable(file) + ": " + briefOf(reading, marking));
            worst = std::max(worst, marking.faultless ? ExitCode::Done : ExitCode::No);
        } catch (const InputError& error) {
            progress.clear();
            worst = ExitCode::Error;
            if (asJson)
                output.writeLine(json::Object()
                                     .add("file", quotedText(file))
                                     .add("ok", "false")
                                     .add("error", quotedText(causeOf(error)))
                                     .text());
            else if (files.size() > 1)
                output.writeLine(printable(file) + ": UNREADABLE: " + causeOf(error));
            complain("cannot check " + (file == "-" ? "the input" : '\'' + printable(file) + '\'') + ": " +
                     causeOf(error));
        }
        output.flush();
    }
    return worst;
}

} // namespace

Command checkCommand()
{
    return {
        "check",
        "Say whether boards are solutions, and what a program that printed them got wrong",
        {
            {"FILE", "",
             "Boards in any notation (default: standard input). Of several files, or a folder, a line each",
             Option::Kind::Repeated},
            {"--size", "N", "The size that the boards must have"},
            {"--expect", "WHAT", "all solutions, or unique for one of each family; up to N = 14"},
            {"--json", "", "Print one JSON object per file", Option::Kind::Flag},
        },
        runCheck};
}

} // namespace queenscope
