#include "app/cli/english.h"

#include "app/model/wording/homework_words.h"
#include "app/model/wording/language.h"
#include "core/notation/write.h"

namespace queenscope {
namespace {

std::string amount(std::size_t count, std::string_view one, std::string_view many)
{
    return grouped(count).toStdString() + ' ' + std::string(count == 1 ? one : many);
}

} // namespace

std::string attackText(const Attack& attack)
{
    return toText(attack.queen) + " and " + toText(attack.target) + " attack each other along " +
           std::string(name(attack.along)) + ' ' + std::to_string(lineNumber(attack.queen, attack.along));
}

std::string verdictOn(const Board& board)
{
    if (isSolution(board))
        return "a solution";
    std::string text;
    if (std::ssize(board.queens()) != board.size())
        text =
            amount(board.queens().size(), "queen", "queens") + " instead of " + std::to_string(board.size());
    constexpr std::size_t mostNamed = 6;
    const std::vector<Attack> attacks = attacksToName(board);
    for (const Attack& attack : std::span(attacks).first(std::min(attacks.size(), mostNamed)))
        text += (text.empty() ? "" : "; ") + attackText(attack);
    return attacks.size() > mostNamed
               ? text + "; and " + amount(attacks.size() - mostNamed, "more pair", "more pairs")
               : text;
}

std::string summaryOf(const Homework& homework)
{
    const Reading& reading = homework.output.reading;
    const Marking& marking = homework.marking;
    if (reading.size() == 0)
        return HomeworkWords::summary(homework).toStdString();
    const auto boards = static_cast<std::size_t>(reading.boards.count());
    std::string text = amount(boards, "board", "boards") + " of N = " + std::to_string(reading.size()) +
                       ": " + amount(boards - marking.invalid.size(), "solution", "solutions");
    const auto add = [&](std::size_t count, std::string_view one, std::string_view many) {
        if (count > 0)
            text += ", " + amount(count, one, many);
    };
    const bool families = marking.expect == Expect::Unique;
    add(marking.invalid.size(), "wrong", "wrong");
    add(marking.duplicates.size(), "duplicate", "duplicates");
    add(marking.missing.size(), families ? "family missing" : "missing",
        families ? "families missing" : "missing");
    add(reading.misfits.size(), "line that does not fit", "lines that do not fit");
    if (marking.faultless && marking.expect != Expect::Any)
        text += families ? ", one of every family" : ", each once and none missing";
    for (const QString& remark : HomeworkWords::remarks(homework))
        text += "; " + remark.toStdString();
    return text;
}

} // namespace queenscope
