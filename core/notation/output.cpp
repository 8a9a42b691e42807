#include "core/notation/output.h"

#include "core/board/collisions.h"
#include "core/notation/characters.h"
#include "core/notation/read.h"
#include "core/notation/redrawing.h"

#include <set>

namespace queenscope {
namespace {

/// The characters that are read again, in all, for other sizes and other drawings.
constexpr std::size_t mostRereading = std::size_t{400} << 20;

std::optional<Reading> tryReading(std::u16string_view text, const ReadOptions& options)
{
    try {
        return readBoards(text, options);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool isWhole(const Reading& reading)
{
    for (int i = 0;
         reading.misfits.empty() && reading.notation >= Notation::Pairs && i < reading.boards.count(); ++i) {
        if (reading.boards.queenCountOf(i) != reading.size())
            return false;
    }
    return reading.misfits.empty();
}

/// Takes the solutions of other sizes out of the text, and reads the rest again. Only solutions are taken, so
/// whatever is wrong stays to be reported.
void separateSizes(std::u16string_view text, ReadOptions options, ProgramOutput& output)
{
    Reading& own = output.reading;
    std::set<int> ownLines;
    for (int i = 0; i < own.boards.count(); ++i) {
        if (own.boards.queenCountOf(i) == own.size())
            ownLines.insert(own.boards.lineOf(i));
    }
    std::set<int> takenLines;
    std::multiset<int> sharedLines;
    std::size_t effort = 0;
    for (int size = 4; size <= maxSize && effort < mostRereading; ++size) {
        if (!own.sizesSeen[size] || size == own.size())
            continue;
        effort += text.size();
        options.size = size;
        const auto other = tryReading(text, options);
        BoardList solutions(size);
        for (int i = 0; other && i < other->boards.count(); ++i) {
            const int first = other->boards.lineOf(i);
            if (!isSolution(other->boards[i]))
                continue;
            solutions.add(other->boards[i].queens(), first, other->boards.lastLineOf(i));
            if (ownLines.contains(first))
                sharedLines.insert(first);
            for (int line = first; !ownLines.contains(first) && line <= other->boards.lastLineOf(i); ++line)
                takenLines.insert(line);
        }
        if (!solutions.isEmpty())
            output.otherSizes.push_back(std::move(solutions));
    }
    if (output.otherSizes.empty())
        return;

    std::u16string rest;
    forEachLine(text, [&](int number, std::u16string_view line) {
        (rest += takenLines.contains(number) ? std::u16string_view() : line) += u'\n';
    });
    options.size = own.size();
    own = readBoards(rest, options);
    // Two and three queens have no solution, so among several sizes an empty list is in order.
    std::erase_if(own.misfits, [&](const Misfit& misfit) {
        const auto shared = sharedLines.find(misfit.line);
        if (shared == sharedLines.end())
            return misfit.why == Misfit::Why::Length && misfit.found == 0;
        sharedLines.erase(shared);
        return true;
    });
    if (const auto line = output.remarks.oneQueenLine)
        output.otherSizes.emplace_back(1).add(std::array{Square{1, 1}}, *line, *line);
}

void readAllSizes(std::u16string_view text, const ReadOptions& options, ProgramOutput& output)
{
    output.otherSizes.clear();
    output.reading = readBoards(text, options);
    if (!isWhole(output.reading))
        separateSizes(text, options, output);
}

bool isProved(const ProgramOutput& output)
{
    return output.reading.holdsASolution() || !output.otherSizes.empty();
}

std::optional<ProgramOutput> readRedrawn(std::u16string_view text, ReadOptions options,
                                         const Remarks& remarks)
{
    if (options.notation.value_or(StatedNotation::Grid) != StatedNotation::Grid ||
        text.size() > mostRereading / 8)
        return std::nullopt;
    options.notation = StatedNotation::Grid;
    for (const Redrawing redraw : allRedrawings) {
        try {
            ProgramOutput output{{}, {}, remarks};
            readAllSizes(redraw(text), options, output);
            if (isProved(output) && output.reading.misfits.empty())
                return output;
        } catch (const InputError&) {
            // It was not drawn like that.
        }
    }
    return std::nullopt;
}

bool isSpotless(const Reading& reading)
{
    for (int i = 0; i < reading.boards.count(); ++i) {
        if (!isSolution(reading.boards[i]))
            return false;
    }
    return reading.misfits.empty() && !reading.boards.isEmpty();
}

/// No program prints just one of its boards without gaps, so such a line, as `20231234`, is none.
std::optional<ProgramOutput> readWithoutLoneNumber(std::u16string_view text, const ReadOptions& options,
                                                   const Remarks& remarks)
{
    std::u16string rest;
    forEachLine(text, [&](int number, std::u16string_view line) {
        (rest += number == remarks.loneNumberLine ? u"number" : line) += u'\n';
    });
    try {
        ProgramOutput output{{}, {}, remarks};
        readAllSizes(rest, options, output);
        return isProved(output) ? std::optional(std::move(output)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Some programs show the empty board before they begin. As a list of zeros it has every queen in one column,
/// as a wrong search's first board may, so then all the others must be solutions.
void dropStartingBoard(Reading& reading)
{
    if (!reading.holdsASolution())
        return;
    const Board first = reading.boards[0];
    bool isStart = std::ranges::all_of(first.queens(), [](Square queen) { return queen.column == 1; });
    for (int i = 1; isStart && !first.queens().empty() && i < reading.boards.count(); ++i)
        isStart = isSolution(reading.boards[i]);
    if (!isStart)
        return;
    BoardList rest(reading.size());
    for (int i = 1; i < reading.boards.count(); ++i)
        rest.add(reading.boards[i].queens(), reading.boards.lineOf(i), reading.boards.lastLineOf(i));
    reading.boards = std::move(rest);
}

/// Settles what an output without a board of the size wanted is: an answer, a wrong one, or unreadable.
void explainAbsence(std::u16string_view text, ReadOptions options, ProgramOutput& output,
                    const std::exception_ptr& refusal)
{
    const Remarks& remarks = output.remarks;
    const auto isZero = [](const Remarks::Total& total) { return total.count == 0; };
    const auto wanted = std::exchange(options.size, std::nullopt);
    const auto other = wanted && output.otherSizes.empty() ? tryReading(text, options) : std::nullopt;
    const bool bare = text.find_first_not_of(u"[] \t\r\n") == std::u16string_view::npos &&
                      std::ranges::count(text, u'[') <= 1;
    if (!output.otherSizes.empty()) {
        output.wrongSize = output.otherSizes.front().boardSize();
    } else if (bare || (!remarks.totals.empty() && std::ranges::all_of(remarks.totals, isZero) &&
                        output.reading.misfits.empty())) {
        output.findsNothing = true;
    } else if (other && other->size() != *wanted && (other->holdsASolution() || remarks.lines == 1)) {
        output.wrongSize = other->size();
    } else if (!remarks.crashLine && output.reading.misfits.empty() && wanted != 2 && wanted != 3) {
        refusal ? std::rethrow_exception(refusal) : throw InputError(Fault::NoBoard);
    }
}

} // namespace

ProgramOutput readOutput(std::u16string_view text, const ReadOptions& options)
{
    if (hasParameters(text))
        throw InputError(Fault::IsAProblem);
    ProgramOutput output{{}, {}, remarksIn(text)};
    std::exception_ptr refusal;
    try {
        readAllSizes(text, options, output);
    } catch (const InputError& error) {
        if (error.fault == Fault::NotPlainText)
            throw;
        refusal = std::current_exception();
        output.reading = {};
        output.reading.boards = BoardList(options.size.value_or(0));
    }
    if (output.remarks.loneNumberLine && !isSpotless(output.reading)) {
        if (auto rest = readWithoutLoneNumber(text, options, output.remarks))
            output = std::move(*rest);
    }
    if (!isProved(output) || !output.reading.misfits.empty()) {
        if (auto redrawn = readRedrawn(text, options, output.remarks);
            redrawn && (!isProved(output) || redrawn->reading.boards.count() > output.reading.boards.count()))
            output = std::move(*redrawn);
    }
    dropStartingBoard(output.reading);
    if (output.remarks.addressLine && !isProved(output))
        throw InputError(Fault::ArrayAddress, *output.remarks.addressLine);
    // What follows a crash is its own account of itself.
    if (const auto crash = output.remarks.crashLine)
        std::erase_if(output.reading.misfits, [&](const Misfit& misfit) { return misfit.line >= *crash; });
    if (output.reading.boards.isEmpty())
        explainAbsence(text, options, output, refusal);
    return output;
}

} // namespace queenscope
