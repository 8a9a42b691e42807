#include "app/base/wording/language.h"
#include "app/cli/commands.h"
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

} // namespace queenscope
