#include "app/base/wording/homework_words.h"
#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "app/pages/marking/marking_words.h"

namespace queenscope {
namespace {

/// Writes a list piece by piece, since it can be far larger than the input.
template <typename Write>
void streamList(Output& output, std::string_view key, std::size_t count, Write item)
{
    output.write(',' + json::word(key) + ":[");
    for (std::size_t i = 0; i < count; ++i)
        output.write((i > 0 ? "," : "") + item(static_cast<int>(i)));
    output.write("]");
}

/// The boards of every size, in the order of their lines.
std::vector<std::pair<const BoardList*, int>> allBoardsOf(const ProgramOutput& output)
{
    std::vector<std::pair<const BoardList*, int>> all;
    const auto add = [&all](const BoardList& boards) {
        for (int i = 0; i < boards.count(); ++i)
            all.emplace_back(&boards, i);
    };
    add(output.reading.boards);
    std::ranges::for_each(output.otherSizes, add);
    if (!output.otherSizes.empty())
        std::ranges::stable_sort(all, {},
                                 [](const auto& board) { return board.first->lineOf(board.second); });
    return all;
}

std::string numberOrNull(const auto& number)
{
    return number ? std::to_string(*number) : "null";
}

void printHomework(Output& output, const QString& file, const Homework& homework)
{
    const Reading& reading = homework.output.reading;
    const Marking& marking = homework.marking;
    const BoardList& boards = reading.boards;
    const auto mistake = marking.diagnosis();
    std::string head =
        json::Object()
            .add("file", json::text(file))
            .add("ok", json::truth(marking.faultless))
            .add("size", reading.size() > 0 ? std::to_string(reading.size()) : "null")
            .add("summary", json::text(HomeworkWords::summary(homework)))
            .add("crash_line", numberOrNull(homework.output.remarks.crashLine))
            .add("wrong_total", marking.wrongTotal ? std::to_string(marking.wrongTotal->count) : "null")
            .add("notation", json::word(name(reading.notation)))
            .add("read_as", json::text(HomeworkWords::manner(reading.manner)))
            .add("diagnosis", mistake ? json::word(name(*mistake)) : "null")
            .add("advice", mistake ? json::text(HomeworkWords::diagnosis(*mistake).advice) : "null")
            .text();
    head.pop_back();
    output.write(head);
    const auto all = allBoardsOf(homework.output);
    streamList(output, "boards", all.size(), [&](int i) {
        const auto [list, index] = all[i];
        const Board board = (*list)[index];
        const bool valid = isSolution(board);
        constexpr std::size_t mostQueens =
            std::size_t{2} * maxSize; // a board full of queens has millions of pairs
        const auto queens =
            std::span(board.queens()).first(valid ? 0 : std::min(board.queens().size(), mostQueens));
        return json::Object()
            .add("line", std::to_string(list->lineOf(index)))
            .add("size", std::to_string(board.size()))
            .add("queens", json::list(board.queens(), json::square))
            .add("valid", json::truth(valid))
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
            .add("reason", json::text(HomeworkWords::misfit(misfit, reading.size())))
            .text();
    });
    streamList(output, "passed_over", reading.passedOver.size(), [&](int i) {
        return '[' + std::to_string(reading.passedOver[i].first) + ',' +
               std::to_string(reading.passedOver[i].last) + ']';
    });
    output.writeLine("}");
}

} // namespace

void printJson(Output& output, const Submission& submission)
{
    if (submission.homework)
        return printHomework(output, submission.name, *submission.homework);

    json::Object object;
    object.add("file", json::text(submission.name)).add("ok", json::truth(submission.isRight()));
    if (submission.result)
        object.add("exercise", json::word(submission.result->exercise.code()))
            .add("score", std::to_string(submission.result->score))
            .add("reveal", json::truth(submission.result->usedReveal))
            .add("again", json::truth(submission.result->usedAgain));
    else if (submission.large)
        object.add("size", std::to_string(submission.large->size))
            .add("summary", json::text(MarkingWords::summary(submission)));
    else
        object.add("error", json::text(submission.error)).add("skipped", json::truth(submission.isSkipped));
    output.writeLine(object.text());
}

} // namespace queenscope
