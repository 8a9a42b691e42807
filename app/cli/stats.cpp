#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "app/cli/progress.h"
#include "app/options/search_options.h"
#include "core/base/fork_join.h"
#include "core/search/checks.h"
#include "core/seek/estimate.h"
#include "core/seek/exact_size.h"
#include "core/seek/seeker.h"

#include <charconv>

namespace queenscope {
namespace {

/// Exact and estimated figures, ready to print.
struct Report {
    struct Figure {
        std::string_view key;
        std::string value;
        std::string error = {}; // empty if it is exact or unknown
    };
    std::vector<Figure> figures;
    std::vector<std::string> profile;
    Count probes = 0;
    std::uint64_t seed = 0;
};

std::string rounded(double value)
{
    std::array<char, 32> digits{};
    const auto end = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                   std::chars_format::general, value < 1e6 ? 6 : 4);
    return {digits.data(), end.ptr};
}

Report exactReport(const Search& search)
{
    ProgressLine progress("--estimate 100000 answers at once");
    const Search counted{search.problem, formulaOf(Path(search)) ? Strategy::Bitboard : search.strategy,
                         search.order};
    progress.expect(guessEffortTo(Goal::end(), Cursor(counted)) / 1e9 / workerCount());
    const ExactSize exact = countExactSize(search, [&](double done) { progress.show("Counting", done); });
    Report report;
    report.figures = {{"steps", exact.steps.toText()},
                      {"places", exact.places.toText()},
                      {"rejects", exact.rejects.toText()},
                      {"fails", exact.fails.toText()},
                      {"solutions", exact.solutions.toText()}};
    for (const Natural& nodes : exact.profile)
        report.profile.push_back(nodes.toText());
    return report;
}

Report withFormula(const Formula& formula, const Estimate& estimate, std::uint64_t seed)
{
    const double solutions = estimate.solutions.value();
    const auto standardError = estimate.solutions.standardError();
    const std::string error = standardError ? rounded(*standardError) : "";
    Report report{{{"steps", rounded(formula.steps().toDouble()), "0"},
                   {"places", rounded(formula.places().toDouble()), "0"},
                   {"rejects", "0", "0"},
                   {"fails", rounded(formula.profile.back().toDouble() - solutions), error},
                   {"solutions", rounded(solutions), error}},
                  {},
                  estimate.probes,
                  seed};
    for (const Natural& nodes : formula.profile)
        report.profile.push_back(rounded(nodes.toDouble()));
    return report;
}

Report estimatedReport(const Search& search, Count probes, std::uint64_t seed)
{
    // Probes all but miss most of a search that tests only full boards. Its formula lacks only the solutions.
    const auto formula = formulaOf(Path(search));
    ProgressLine progress("fewer probes are quicker");
    Estimator estimator(formula ? Search{search.problem, Strategy::FewestFirst, search.order} : search, seed);
    for (Count i = 0; i < probes; ++i) {
        estimator.throwProbe();
        progress.show("Probing", static_cast<double>(i) / static_cast<double>(probes));
    }
    const Estimate& estimate = estimator.estimate();
    const auto figure = [](std::string_view key, const Mean& mean) {
        const auto error = mean.standardError();
        return Report::Figure{key, rounded(mean.value()), error ? rounded(*error) : ""};
    };
    if (formula)
        return withFormula(*formula, estimate, seed);
    Report report{{figure("steps", estimate.steps), figure("places", estimate.places),
                   figure("rejects", estimate.rejects), figure("fails", estimate.fails),
                   figure("solutions", estimate.solutions)},
                  {},
                  probes,
                  seed};
    for (const Mean& nodes : estimate.profile)
        report.profile.push_back(rounded(nodes.value()));
    return report;
}

std::string asJson(const Report& report)
{
    json::Object object;
    json::Object errors;
    for (const auto& [key, value, error] : report.figures) {
        object.add(key, value);
        errors.add(key, error.empty() ? "null" : error);
    }
    object.add("profile", json::list(report.profile, std::identity()));
    if (report.probes > 0)
        object.add("probes", std::to_string(report.probes))
            .add("seed", std::to_string(report.seed))
            .add("standard_error", errors.text());
    return object.text();
}

std::string asText(const Report& report)
{
    const auto label = [&](std::string_view key) {
        return std::string(key).append(11 - key.size(), ' ').append(report.probes > 0 ? "≈ " : "");
    };
    std::string text;
    for (const auto& [key, value, error] : report.figures)
        text += label(key) + value + (error.empty() ? "" : " ± " + error) + '\n';
    text += label("profile");
    for (const std::string& nodes : report.profile)
        text += nodes + ' ';
    text.pop_back();
    if (report.probes > 0)
        text +=
            "\nprobes     " + std::to_string(report.probes) + "\nseed       " + std::to_string(report.seed);
    return text;
}

ExitCode runStats(const Arguments& arguments)
{
    const Search search = searchFrom(arguments);
    const auto probes = arguments.number("--estimate", 1);
    const std::uint64_t seed = arguments.number("--seed", 0).value_or(1);
    if (!probes && arguments.has("--seed"))
        throw Refusal("--seed is for --estimate; exact figures need none");
    if (probes && arguments.has("--checks"))
        throw Refusal("checks cannot be estimated; choose either --checks or --estimate");
    if (probes && rulesOf(search.strategy).jumpsAfter != nullptr)
        complain("a probe cannot foresee a jump, so these are the larger figures of backtracking");
    Report report = probes ? estimatedReport(search, *probes, seed) : exactReport(search);
    if (arguments.has("--checks")) {
        ProgressLine line("only --checks walks through every step");
        const auto checks = countChecks(search, line.progressOf("Walking"));
        report.figures.push_back({"checks", checks                    ? std::to_string(*checks)
                                            : arguments.has("--json") ? "null"
                                                                      : "–"});
    }
    printLine(arguments.has("--json") ? asJson(report) : asText(report));
    return ExitCode::Done;
}

} // namespace

Command statsCommand()
{
    return {"stats", "Print the size of a search, counted or estimated",
            searchOptions({
                {"--estimate", "PROBES", "Estimate from random probes, with the standard error"},
                {"--seed", "S", "The seed of the probes (default: 1)"},
                {"--checks", "", "Also count the pairs of squares tested, by walking the search",
                 Option::Kind::Flag},
                {"--json", "", "Print one JSON object", Option::Kind::Flag},
            }),
            runStats};
}

} // namespace queenscope
