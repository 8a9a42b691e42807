#include "app/options/command_line.h"

#include "CLI/App.hpp"
#include "CLI/Config.hpp"
#include "CLI/Formatter.hpp"
#include "app/options/output.h"
#include "app/options/system.h"
#include "core/notation/read.h"

namespace queenscope {
namespace {

/// CLI11 takes a word in brackets for a list of its own, and splits or flattens it. Our boards and file names
/// may look like that, so such a word passes through with a character after it that no argument can hold.
std::string shielded(std::string word)
{
    if (word.ends_with(']'))
        word += '\0';
    return word;
}

std::string unshielded(std::string word)
{
    std::erase(word, '\0');
    return word;
}

void declare(CLI::App& app, const Command& command)
{
    for (const Option& option : command.options) {
        if (option.kind == Option::Kind::Flag) {
            app.add_flag(option.name, option.help)->disable_flag_override();
            continue;
        }
        CLI::Option* declared =
            app.add_option(option.letter == 0 ? option.name
                                              : std::string{'-', option.letter, ','} + option.name)
                ->description(option.help)
                ->type_name(option.placeholder);
        if (option.kind != Option::Kind::Repeated)
            continue;
        declared->take_all();
        if (declared->get_positional())
            declared->expected(1, -1)->allow_extra_args();
    }
}

/// CLI11 takes the next option for a value that was left out, and then stumbles over that option's own.
std::string whyExtra(const CLI::App& app)
{
    for (const CLI::App* command : app.get_subcommands()) {
        for (const CLI::Option* option : command->parse_order()) {
            if (option->nonpositional() && !option->empty() && option->results().back().starts_with("--"))
                return option->get_name() + " needs a value";
        }
    }
    return "unexpected argument '" + unshielded(app.remaining(true).at(0)) + "'";
}

Arguments collect(const CLI::App& app, const Command& command)
{
    Arguments::Values values;
    for (const Option& option : command.options) {
        for (const std::string& word : app.get_option(option.name)->results())
            values[option.name].push_back(unshielded(word));
    }
    return Arguments(std::move(values));
}

ExitCode parseAndRun(const Command& program, std::span<const Command> subCommands, int argc, char** argv)
{
    const std::span words(argv, static_cast<std::size_t>(argc));
    if (words.size() > 1 && !subCommands.empty() && *words[1] != '-' &&
        !contains(subCommands, words[1], &Command::name))
        throw Refusal("there is no command '" + std::string(words[1]) + "' (see --help)");
    CLI::App app(program.help, program.name);
    app.set_version_flag("--version", program.name + " " QUEENSCOPE_VERSION, "Print the version and exit");
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false);
    declare(app, program);
    for (const Command& command : subCommands)
        declare(*app.add_subcommand(command.name, command.help), command);

    std::vector<std::string> lastFirst;
    std::transform(words.rbegin(), words.rend() - 1, std::back_inserter(lastFirst), shielded);
    try {
        app.parse(lastFirst);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        print(text.str());
        return ExitCode::Done;
    } catch (const CLI::ExtrasError&) {
        throw Refusal(whyExtra(app) + " (see --help)");
    } catch (const CLI::ParseError& error) {
        throw Refusal(std::string(error.what()) + " (see --help)");
    }

    for (const Command& command : subCommands) {
        if (app.got_subcommand(command.name))
            return command.run(collect(*app.get_subcommand(command.name), command));
    }
    return program.run(collect(app, program));
}

} // namespace

std::span<const std::string> Arguments::all(const std::string& option) const
{
    const auto found = m_values.find(option);
    return found == m_values.end() ? std::span<const std::string>() : found->second;
}

std::optional<std::uint64_t> Arguments::number(const std::string& option, std::uint64_t least,
                                               std::uint64_t most) const
{
    return has(option) ? std::optional(readNumber(all(option).back(), option, least, most)) : std::nullopt;
}

int runProgram(const Command& program, std::span<const Command> subCommands, int argc, char** argv)
{
    readInputAsBytes();
    try {
        return static_cast<int>(parseAndRun(program, subCommands, argc, argv));
    } catch (const OutputClosed&) {
        return static_cast<int>(ExitCode::Done);
    } catch (const std::exception& error) {
        complain(causeOf(error), program.name);
        return static_cast<int>(ExitCode::Error);
    }
}

} // namespace queenscope
