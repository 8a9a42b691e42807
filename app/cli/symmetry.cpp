#include "app/base/storage/files.h"
#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "app/options/search_options.h"

namespace queenscope {
namespace {

struct Request {
    Board board;
    Problem problem;
    std::optional<int> layers;
};

Request requestFrom(const Arguments& arguments)
{
    std::string text;
    for (const std::string& word : arguments.all("BOARD"))
        text += word + ' ';
    const Board board =
        readOneBoard(viewOf(text == "- " ? readTextFile("-") : QString::fromUtf8(text))).boards[0];
    if (std::ssize(board.queens()) != board.size())
        throw Refusal("this board is not a solution: it has " + verdictOn(board));
    if (const auto pairs = conflicts(board.queens()); !pairs.empty())
        throw Refusal("this board is not a solution: the queens on " + attackText(pairs.front()));

    const Problem problem = problemFrom(arguments, board.size());
    if (problem.size() != board.size())
        throw Refusal("this board has N = " + std::to_string(board.size()) + ", but the problem has " +
                      std::to_string(problem.size()));
    for (const Square given : problem.givens()) {
        if (!board.holds(given))
            throw Refusal("this board has no queen on the given square " + toText(given));
    }
    for (const Square queen : board.queens()) {
        if (problem.isBlocked(queen))
            throw Refusal("this board has a queen on the blocked square " + toText(queen));
    }
    const auto layers = arguments.number("--layers", 1, static_cast<std::uint64_t>(ringCount(board.size())));
    return {board, problem, layers ? std::optional(static_cast<int>(*layers)) : std::nullopt};
}

std::vector<std::string_view> symmetryNames(const Board& board)
{
    const TransformSet set = symmetries(board);
    std::vector<std::string_view> names;
    for (const Transform transform : allTransforms) {
        if (set.contains(transform))
            names.push_back(name(transform));
    }
    return names;
}

std::string asJson(const Request& request)
{
    const auto& [board, problem, layers] = request;
    json::Object images;
    for (const Transform transform : allTransforms)
        images.add(name(transform), json::word(toText(image(board, transform))));
    json::Object object;
    object.add("class", json::word(name(symmetryClass(board))))
        .add("family_size", std::to_string(imageCount(symmetryClass(board))))
        .add("images", images.text());
    if (!problem.isPlain())
        object.add("problem_family_size", std::to_string(familySize(board, symmetries(problem))));
    if (layers) {
        const Board rings = outerRings(board, *layers);
        object.add("layers", json::Object()
                                 .add("rings", std::to_string(*layers))
                                 .add("queens", json::word(toText(rings, BoardFormat::Pairs)))
                                 .add("symmetries", json::list(symmetryNames(rings), json::word))
                                 .text());
    }
    return object.text();
}

std::string asText(const Request& request)
{
    const auto& [board, problem, layers] = request;
    std::string text;
    const auto add = [&](std::string_view label, std::string_view value) {
        text.append(text.empty() ? "" : "\n").append(label).append(22 - label.size(), ' ').append(value);
    };
    add("class", name(symmetryClass(board)));
    add("family_size", std::to_string(imageCount(symmetryClass(board))));
    if (!problem.isPlain())
        add("problem_family_size", std::to_string(familySize(board, symmetries(problem))));
    for (const Transform transform : allTransforms) {
        add(name(transform), toText(image(board, transform)));
        if (const Transform first = firstEqualImage(board, transform); first != transform)
            text.append("  = ").append(name(first));
    }
    if (layers) {
        const Board rings = outerRings(board, *layers);
        add("layers", toText(rings, BoardFormat::Pairs));
        add("layers_symmetries", "");
        for (const std::string_view symmetry : symmetryNames(rings))
            text.append(symmetry) += ' ';
        text.pop_back();
    }
    return text;
}

ExitCode runSymmetry(const Arguments& arguments)
{
    const Request request = requestFrom(arguments);
    printLine(arguments.has("--json") ? asJson(request) : asText(request));
    return ExitCode::Done;
}

} // namespace

Command symmetryCommand()
{
    std::vector<Option> options = squareOptions();
    options.push_back({"BOARD", "", "A solution in any notation, such as 2 4 1 3; or - for standard input",
                       Option::Kind::Repeated});
    options.push_back({"--layers", "K", "Also print the outer K rings, and the symmetries they have"});
    options.push_back({"--json", "", "Print one JSON object", Option::Kind::Flag});
    return {"symmetry", "Print a solution's class, and its rotations and reflections", options, runSymmetry};
}

} // namespace queenscope
