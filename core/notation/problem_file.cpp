
#include "core/notation/read.h"
#include "core/notation/strips.h"
#include "core/notation/tokens.h"
#include "core/notation/write.h"

#include <map>
#include <set>

namespace queenscope {
namespace {

bool isKey(std::string_view word)
{
    return isAnyOf(word, {"n", "blocks", "init", "numdiags", "diags"});
}

struct Parameter {
    int line = 0;
    std::vector<int> numbers;
};

/// The numbers of each `letting NAME = …` or `NAME = …`, without comments and index domains.
std::map<std::string, Parameter> parametersOf(std::u16string_view text)
{
    std::map<std::string, Parameter> parameters;
    Parameter* present = nullptr;
    int commentLine = 0;
    bool domain = false;
    std::vector<Token> tokens;
    forEachStrip(text, [&](const Strip& strip, std::size_t) {
        if (strip.line == commentLine || std::exchange(domain, false))
            return;
        const std::size_t comment = strip.text.find('$');
        commentLine = comment == std::string_view::npos ? 0 : strip.line;
        tokenise(strip.text.substr(0, comment), tokens);
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const std::string_view word = tokens[i].text;
            domain = word == "int";
            if (isAnyOf(word, {"language"}))
                break;
            if ((word == "letting" && i + 1 < tokens.size()) || (i == 0 && isKey(word))) {
                std::string key(word == "letting" ? tokens[++i].text : word);
                std::ranges::transform(key, key.begin(), lowered);
                if (!isKey(key) || parameters.contains(key))
                    throw InputError(Fault::UnknownParameter, strip.line);
                present = &(parameters[key] = {strip.line, {}});
            } else if (present != nullptr && tokens[i].isNumber()) {
                present->numbers.push_back(tokens[i].value);
            } else if (present != nullptr && !domain && word != "be") {
                throw InputError(Fault::NotWholeNumbers, strip.line);
            }
        }
    });
    return parameters;
}

std::vector<Square> squaresIn(const Parameter& parameter, const std::string& key, int base, int size)
{
    if (parameter.numbers.size() % 2 != 0)
        throw InputError(Fault::NotPairs, key, parameter.line);
    std::vector<Square> squares;
    for (std::size_t i = 0; i < parameter.numbers.size(); i += 2) {
        const Square square{parameter.numbers[i], parameter.numbers[i + 1]};
        squares.push_back({square.row + 1 - base, square.column + 1 - base});
        if (!squares.back().isOn(size))
            throw InputError(Fault::ParameterOffBoard, key, parameter.line, toText(square), base,
                             size - 1 + base);
    }
    return squares;
}

/// Counting from 0, `[k, 1]` is row + column = k, and `[k, 0]` is row − column = k − (N − 1).
std::vector<Square> squaresOnDiagonals(const Parameter& diagonals, const Parameter& stated, int size)
{
    const std::vector<int>& numbers = diagonals.numbers;
    if (numbers.size() % 2 != 0)
        throw InputError(Fault::NotPairs, "diags", diagonals.line);
    if (!stated.numbers.empty() && 2 * static_cast<std::size_t>(stated.numbers[0]) != numbers.size())
        throw InputError(Fault::DiagonalCount, stated.numbers[0], numbers.size() / 2);
    std::set<Square> squares;
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        if (numbers[i] > 2 * size - 2 || numbers[i + 1] > 1)
            throw InputError(Fault::NotADiagonal, diagonals.line, toText(Square{numbers[i], numbers[i + 1]}),
                             2 * size - 2);
        for (int row = 1; row <= size; ++row) {
            if (const Square square{row,
                                    numbers[i + 1] == 1 ? numbers[i] + 2 - row : row - numbers[i] + size - 1};
                square.isOn(size))
                squares.insert(square);
        }
    }
    return {squares.begin(), squares.end()};
}

Problem problemOfParameters(std::u16string_view text)
{
    auto parameters = parametersOf(text);
    if (parameters["n"].numbers.size() != 1)
        throw InputError(Fault::NoSizeParameter);
    const int size = readSize(std::to_string(parameters["n"].numbers[0]));
    const Problem problem = withSquares(Problem(size), squaresIn(parameters["init"], "init", 0, size),
                                        squaresIn(parameters["blocks"], "blocks", 1, size));
    return withSquares(problem, {}, squaresOnDiagonals(parameters["diags"], parameters["numdiags"], size));
}

} // namespace

bool hasParameters(std::u16string_view text)
{
    // They come at the start, after comments at most. `n = 8` alone is also how many outputs begin.
    bool found = false;
    forEachLine(text.substr(0, 1U << 16), [&](int, std::u16string_view line) {
        line.remove_prefix(std::min(line.find_first_not_of(u" \t\ufeff"), line.size()));
        const std::u16string_view word = line.substr(0, line.find_first_of(u" \t="));
        const std::size_t next = line.find_first_not_of(u" \t", word.size());
        const bool assigned = next != std::u16string_view::npos && line[next] == u'=';
        found =
            found || word == u"letting" ||
            (assigned && (word == u"numdiags" || word == u"diags" || word == u"blocks" || word == u"init"));
    });
    return found;
}

Problem readProblemFile(std::u16string_view text, ReadOptions options)
{
    if (hasParameters(text)) {
        Problem problem = problemOfParameters(text);
        if (options.size && options.size != problem.size())
            throw InputError(Fault::OtherSize, problem.size(), *options.size);
        return problem;
    }
    options.starsBlock = true;
    const Reading reading = readOneBoard(text, options);
    try {
        return withSquares(Problem(reading.size()), reading.boards[0].queens(), reading.blocked);
    } catch (const InputError& error) {
        throw ReadAsError(error, reading.manner);
    }
}

std::optional<Problem> problemIn(std::u16string_view text)
{
    if (hasParameters(text))
        return problemOfParameters(text);
    constexpr std::size_t largestGrid = 1U << 16;
    if (text.size() > largestGrid || text.find(u'*') == std::u16string_view::npos)
        return std::nullopt;
    try {
        const Reading reading = readOneBoard(text, {.starsBlock = true});
        const auto& stars = reading.blocked;
        const bool onePerRow = std::ssize(stars) == reading.size() &&
                               std::ranges::adjacent_find(stars, {}, &Square::row) == stars.end();
        if (!stars.empty() && std::ssize(reading.boards[0].queens()) < reading.size() &&
            !(onePerRow && reading.boards[0].queens().empty()))
            return readProblemFile(text);
    } catch (const InputError&) {
        // It may still be a list of boards.
    }
    return std::nullopt;
}

} // namespace queenscope
