#pragma once

#include "app/base/wording/faults.h"

#include <QFile>

#include <map>

// Commands described as values. Only command_line.cpp includes CLI11, which is slow to compile.
namespace queenscope {

enum class ExitCode : std::uint8_t { Done = 0, No = 1, Error = 2 };

struct Option {
    enum class Kind : std::uint8_t { Flag, Value, Repeated };

    std::string name;        // `--limit`, or a word in capitals for a positional argument
    std::string placeholder; // `M`
    std::string help;
    Kind kind = Kind::Value;
    char letter = 0; // of a short form, such as `-o`
};

/// `a, b or c`
template <typename Choices>
std::string namesOf(const Choices& choices)
{
    std::string text;
    for (const auto choice : choices) {
        if (!text.empty())
            text += choice == choices.back() ? " or " : ", ";
        text += name(choice);
    }
    return text;
}

/// What was typed for each option. The getters throw InputError.
class Arguments {
public:
    using Values = std::map<std::string, std::vector<std::string>>;

    explicit Arguments(Values values) : m_values(std::move(values)) {}

    void remove(const std::string& option) { m_values.erase(option); }
    [[nodiscard]] bool isEmpty() const { return m_values.empty(); }
    [[nodiscard]] bool has(const std::string& option) const { return m_values.contains(option); }
    [[nodiscard]] std::span<const std::string> all(const std::string& option) const;
    /// These two need the option to be there.
    [[nodiscard]] const std::string& last(const std::string& option) const { return all(option).back(); }
    [[nodiscard]] QString path(const std::string& option) const
    {
        return QFile::decodeName(last(option).c_str());
    }
    [[nodiscard]] std::optional<std::uint64_t> number(const std::string& option, std::uint64_t least,
                                                      std::uint64_t most = UINT64_MAX) const;

    /// The one of `choices` that is named.
    template <typename Choices>
    [[nodiscard]] std::optional<typename Choices::value_type> choice(const std::string& option,
                                                                     const Choices& choices) const
    {
        if (!has(option))
            return std::nullopt;
        const std::string& typed = all(option).back();
        for (const auto candidate : choices) {
            if (name(candidate) == typed)
                return candidate;
        }
        throw Refusal(option + " must be " + namesOf(choices) + ", not '" + typed + "'");
    }

private:
    Values m_values;
};

struct Command {
    std::string name;
    std::string help;
    std::vector<Option> options;
    std::function<ExitCode(const Arguments&)> run;
};

/// Runs a program, or the sub-command that is named. Deals with `--help` and `--version`, and turns any error
/// into one message and exit code 2.
int runProgram(const Command& program, std::span<const Command> subCommands, int argc, char** argv);

} // namespace queenscope
