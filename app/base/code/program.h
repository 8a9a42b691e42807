#pragma once

#include "app/base/wording/narrator.h"

namespace queenscope {

enum class CodeLanguage : std::uint8_t { Pseudo, Python, Java, Cpp, Ruby };
inline constexpr std::array realLanguages{CodeLanguage::Python, CodeLanguage::Java, CodeLanguage::Cpp,
                                          CodeLanguage::Ruby};
inline constexpr std::array allCodeLanguages{CodeLanguage::Python, CodeLanguage::Java, CodeLanguage::Cpp,
                                             CodeLanguage::Ruby, CodeLanguage::Pseudo};

constexpr std::string_view name(CodeLanguage language)
{
    return pick(language, "pseudo", "python", "java", "cpp", "ruby");
}

/// `C++`
QString titleOf(CodeLanguage language);
/// Real code counts from 0.
inline Numbering numberingOf(CodeLanguage language, bool namesDiagonals = true)
{
    return {language == CodeLanguage::Pseudo ? 1 : 0, namesDiagonals};
}

enum class CodeForm : std::uint8_t { AllSolutions, FirstOnly, Continuations };

/// One of the programs in resources/code, for a plain board in ascending order. A comment that begins with a
/// colon is a tag, which is never shown. At the end of a line it gives the line's role, and `entry` is
/// followed by the parameters. On a line of its own, `show`, `helper` or `hide` begins a part.
class Program {
public:
    enum class Part : std::uint8_t { Hidden, Shown, Helper };
    struct Line {
        QString text;
        Role role = Role::Other;
        Part part = Part::Hidden;
    };

    static std::optional<Program> find(CodeLanguage language, Strategy strategy, CodeForm form, int size);

    [[nodiscard]] CodeLanguage language() const { return m_language; }
    [[nodiscard]] const std::vector<Line>& lines() const { return m_lines; }
    /// Those of `solve`.
    [[nodiscard]] const QStringList& parameters() const { return m_parameters; }
    [[nodiscard]] bool hasHelper() const { return contains(m_lines, Part::Helper, &Line::part); }
    /// All of it, ready to run.
    [[nodiscard]] QString text(Numbering numbering = {}) const;
    /// The search itself, and perhaps its helper, such as the safety test.
    [[nodiscard]] CodeLines excerpt(bool withHelper) const;

private:
    CodeLanguage m_language = CodeLanguage::Python;
    std::vector<Line> m_lines;
    QStringList m_parameters;
};

} // namespace queenscope
