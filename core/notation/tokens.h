#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// The words and numbers of a strip, for the notations that are made of them.
namespace queenscope {

struct Token {
    /// `Vacancy` stands for a row without a queen: `.`, `null` or `-1`.
    enum class Kind : std::uint8_t { Number, Vacancy, Word };

    Kind kind = Kind::Word;
    std::string_view text;
    /// The strongest separator before it: a space, `,`, `;`, a tab, `|`, `-`, `/`, `:`, `=`, `>` or `&`.
    char gap = ' ';
    /// Of a number. Large ones stop at a billion.
    int value = 0;

    [[nodiscard]] bool isNumber() const { return kind == Kind::Number; }
};

/// Replaces the contents of `tokens`.
void tokenise(std::string_view strip, std::vector<Token>& tokens);

/// If the gaps cut the tokens into several groups of one length, as in `1,2 2,4`, that length. Otherwise all.
std::size_t groupLength(std::span<const Token> tokens);

} // namespace queenscope
