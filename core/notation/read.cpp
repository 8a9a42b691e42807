#include "core/notation/read.h"

#include "core/notation/characters.h"
#include "core/notation/write.h"

#include <charconv>

namespace queenscope {
namespace {

template <typename Number>
std::optional<Number> decimal(std::string_view text)
{
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<Square> chessSquare(std::string_view text, int size)
{
    const char letter = static_cast<char>(text.front() | ('a' - 'A'));
    const auto rank = decimal<std::int16_t>(text.substr(1));
    if (letter < 'a' || letter > 'z' || !rank)
        return std::nullopt;
    if (size > maxChessSize)
        throw InputError(Fault::NoChessName, text);
    return Square{size + 1 - *rank, letter - 'a' + 1};
}

} // namespace

std::optional<std::uint64_t> wholeNumber(std::string_view text)
{
    const auto groups = partsOf(text, ", _");
    std::string digits;
    for (const std::string_view group : groups) {
        if (groups.size() > 1 && (group.size() > 3 || (group.size() < 3 && !digits.empty())))
            return std::nullopt;
        digits += group;
    }
    return decimal<std::uint64_t>(digits);
}

std::uint64_t readNumber(std::string_view text, std::string_view what, std::uint64_t least,
                         std::uint64_t most)
{
    const auto value = wholeNumber(text);
    if (!value || *value < least || *value > most)
        throw InputError(Fault::NotInRange, what, least, most, text);
    return *value;
}

int readSize(std::string_view text)
{
    return static_cast<int>(readNumber(text, "N", 1, maxSize));
}

Square readSquare(std::string_view text, int size)
{
    const auto parts = partsOf(text, ", ()");
    std::optional<Square> square;
    if (parts.size() == 1) {
        square = chessSquare(parts[0], size);
    } else if (parts.size() == 2) {
        const auto row = decimal<int>(parts[0]);
        const auto column = decimal<int>(parts[1]);
        if (row && column)
            square = Square{*row, *column};
    }
    if (!square)
        throw InputError(Fault::NotASquare, text);
    if (!square->isOn(size))
        throw InputError(Fault::SquareOffBoard, text, size);
    return *square;
}

Problem readProblem(const Problem& base, std::span<const std::string> givens,
                    std::span<const std::string> blocked)
{
    const auto squares = [&](std::span<const std::string> texts) {
        return mapped(texts, [&](const std::string& text) { return readSquare(text, base.size()); });
    };
    return withSquares(base, squares(givens), squares(blocked));
}

Problem withSquares(Problem problem, std::span<const Square> givens, std::span<const Square> blocked)
{
    const auto onBlocked = [](Square square) { return InputError(Fault::GivenOnBlocked, toText(square)); };
    for (const Square square : blocked) {
        if (problem.isGiven(square))
            throw onBlocked(square);
        problem.block(square);
    }
    for (const Square square : givens) {
        if (problem.isBlocked(square))
            throw onBlocked(square);
        if (problem.isGiven(square))
            continue;
        if (const auto attacks = attacksOn(square, problem.givens()); !attacks.empty())
            throw InputError(Fault::GivensAttack, toText(attacks[0].queen), toText(square),
                             name(attacks[0].along), lineNumber(square, attacks[0].along));
        problem.give(square);
    }
    return problem;
}

} // namespace queenscope
