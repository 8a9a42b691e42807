#include "app/options/search_options.h"

#include "app/base/storage/files.h"
#include "core/notation/read.h"

namespace queenscope {
namespace {

std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Problem problemInFile(const std::string& path, std::optional<int> size)
{
    return explaining("cannot read the problem '" + path + "': ", [&] {
        return readProblemFile(viewOf(readTextFile(QFile::decodeName(path.c_str()))), {.size = size});
    });
}

} // namespace

std::vector<Option> squareOptions()
{
    return {
        {"--problem", "FILE",
         "In place of N: a board of given queens, with * for blocked squares, or a CSPLib file"},
        {"--given", "SQUARE", "A queen that stands from the start, as 3,5 or d5; repeatable",
         Option::Kind::Repeated},
        {"--block", "SQUARE", "A square that no queen may use; repeatable", Option::Kind::Repeated},
    };
}

std::vector<Option> problemOptions(const std::vector<Option>& more)
{
    return std::vector<Option>{{"N", "", "The number of queens, from 1 to 64"}} + squareOptions() + more;
}

std::vector<Option> searchOptions(const std::vector<Option>& more)
{
    return problemOptions({
               {"--strategy", "S", namesOf(allStrategies) + " (default: backtracking)"},
               {"--order", "ORDER", "ascending (default), or descending from row N, column N"},
           }) +
           more;
}

Option boardFormatOption()
{
    return {"--format", "F", namesOf(allBoardFormats) + " (default: columns)"};
}

Problem problemFrom(const Arguments& arguments, std::optional<int> usualSize)
{
    std::optional<int> size;
    if (arguments.has("N"))
        size = readSize(arguments.last("N"));
    if (!size && !usualSize && !arguments.has("--problem"))
        throw Refusal("N, the number of queens, is missing (see --help)");
    const Problem base = arguments.has("--problem") ? problemInFile(arguments.last("--problem"), size)
                                                    : Problem(size ? *size : *usualSize);
    return readProblem(base, arguments.all("--given"), arguments.all("--block"));
}

Search searchFrom(const Arguments& arguments, std::optional<int> usualSize)
{
    return {problemFrom(arguments, usualSize),
            arguments.choice("--strategy", allStrategies).value_or(Strategy::Backtracking),
            arguments.choice("--order", allOrders).value_or(Order::Ascending)};
}

BoardFormat boardFormatFrom(const Arguments& arguments, int size)
{
    const BoardFormat format = arguments.choice("--format", allBoardFormats).value_or(BoardFormat::Columns);
    if (!canWrite(format, size))
        throw Refusal("chess names exist up to N = 26; use --format pairs");
    return format;
}

} // namespace queenscope
