#include "core/notation/tokens.h"

#include "core/notation/characters.h"

#include <utility>

namespace queenscope {
namespace {

constexpr bool isSeparator(char c)
{
    return c == ' ' || c == ',' || c == ';' || c == '\t' || c == '|' || c == '-' || c == '/' || c == ':' ||
           c == '=' || c == '>' || c == '&';
}

Token tokenOf(std::string_view text, char gap)
{
    Token token{Token::Kind::Word, text, gap};
    std::size_t digits = 0;
    for (; digits < text.size() && isDigit(text[digits]); ++digits)
        token.value = std::min(token.value, 100'000'000) * 10 + (text[digits] - '0');
    // Arrays of floats print whole numbers as `3.`, `3.0` or `1.30e+01`.
    std::string_view rest = text.substr(digits);
    if (const std::size_t e = rest.size() - 4; digits == 1 && rest.size() > 5 && rest[0] == '.' &&
                                               isDigit(rest[1]) &&
                                               isAnyOf(rest.substr(e), {"e+00", "e+01"})) {
        const bool tens = rest.back() == '1';
        token.value = tens ? token.value * 10 + (rest[1] - '0') : token.value;
        rest = rest.find_first_not_of('0', tens ? 2 : 1) == e ? "" : rest;
    }
    if (digits > 0 &&
        (rest.empty() || (rest.front() == '.' && rest.find_first_not_of('0', 1) == std::string_view::npos)))
        token.kind = Token::Kind::Number;
    else if (isAnyOf(text, {".", "_", "-1", "null", "none", "nil"}))
        token.kind = Token::Kind::Vacancy;
    return token;
}

} // namespace

void tokenise(std::string_view strip, std::vector<Token>& tokens)
{
    tokens.clear();
    char gap = ' ';
    for (std::size_t at = 0; at < strip.size();) {
        const char c = strip[at];
        const bool negative = c == '-' && at + 1 < strip.size() && isDigit(strip[at + 1]) &&
                              (at == 0 || isSeparator(strip[at - 1]));
        if (isSeparator(c) && !negative) {
            if (c != ' ' && (gap == ' ' || gap == '\t' || c == ':'))
                gap = c;
            ++at;
            continue;
        }
        const std::size_t first = at++;
        while (at < strip.size() && !isSeparator(strip[at]))
            ++at;
        tokens.push_back(tokenOf(strip.substr(first, at - first), std::exchange(gap, ' ')));
    }
}

std::size_t groupLength(std::span<const Token> tokens)
{
    std::size_t length = 2;
    while (length < tokens.size() && tokens[length].gap == tokens[1].gap)
        ++length;
    if (length >= tokens.size() || tokens.size() % length != 0)
        return tokens.size();
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        if (tokens[i].gap != tokens[i % length == 0 ? length : 1].gap)
            return tokens.size();
    }
    return length;
}

} // namespace queenscope
