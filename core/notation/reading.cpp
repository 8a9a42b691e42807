#include "core/notation/reading.h"

#include "core/board/collisions.h"
#include "core/notation/recogniser.h"
#include "core/notation/write.h"

#include <utility>

namespace queenscope {
namespace {

enum class LineUse : std::uint8_t { Empty, Text, Board, Misfit };

void markLines(std::vector<LineUse>& lines, LineRange range, LineUse use)
{
    if (std::ssize(lines) <= range.last)
        lines.resize(range.last + 1);
    std::fill(lines.begin() + range.first, lines.begin() + range.last + 1, use);
}

/// Whether the board before or after a line is this one. `next` keeps the place between calls.
bool isBeside(const BoardList& boards, int& next, int line, const Board& board)
{
    while (next < boards.count() && boards.lineOf(next) < line)
        ++next;
    return (next < boards.count() && boards[next] == board) || (next > 0 && boards[next - 1] == board);
}

/// What looks like a board in another notation is reported, unless it says its neighbour a second time, or is
/// a solution too.
void reportOtherNotation(Reading& reading, const Reading& other, const std::vector<LineUse>& lines)
{
    // Under four numbers, a date or a time would pass for a board. Beside solutions, so would a table of
    // counts.
    if (other.size() < std::min(4, reading.size()) ||
        (other.size() != reading.size() && reading.holdsASolution() && !other.holdsASolution()))
        return;
    const bool loose =
        other.notation == Notation::Pairs && reading.holdsASolution() && !other.holdsASolution();
    const auto report = [&](int line) {
        if (lines[line] == LineUse::Text)
            reading.misfits.push_back({line, Misfit::Why::OtherNotation});
    };
    for (int i = 0, next = 0; i < other.boards.count(); ++i) {
        const int line = other.boards.lineOf(i);
        if (lines[line] != LineUse::Text)
            continue;
        const Board board = other.boards[i];
        const bool harmless = board.queens().empty() ||
                              (loose && std::ssize(board.queens()) != other.size()) ||
                              (other.size() == reading.size() && isSolution(board));
        if (!harmless && !isBeside(reading.boards, next, line, board))
            report(line);
    }
    for (const Misfit& misfit : other.misfits) {
        if (!loose && (misfit.why != Misfit::Why::Length || misfit.found >= 4))
            report(misfit.line);
    }
}

std::vector<LineRange> rangesOf(const std::vector<LineUse>& lines, LineUse use)
{
    std::vector<LineRange> ranges;
    for (int line = 1; line < std::ssize(lines); ++line) {
        if (lines[line] != use)
            continue;
        if (ranges.empty() || ranges.back().last + 1 < line)
            ranges.push_back({line, line});
        ranges.back().last = line;
    }
    return ranges;
}

std::vector<Proposal> proposalsFor(std::u16string_view text, const ReadOptions& options,
                                   std::vector<LineUse>& lines)
{
    // In the order that breaks a tie.
    std::vector<std::unique_ptr<Recogniser>> recognisers;
    const auto stated = options.notation;
    if (!stated || stated == StatedNotation::Grid)
        recognisers.push_back(gridRecogniser());
    if (!stated || stated == StatedNotation::Squares)
        recognisers.push_back(squaresRecogniser());
    if (stated != StatedNotation::Grid && stated != StatedNotation::Squares)
        recognisers.push_back(columnsRecogniser());
    std::vector<Token> tokens;
    std::size_t reported = 0;
    forEachStrip(text, [&](const Strip& strip, std::size_t position) {
        constexpr std::size_t longestStrip = 1U << 20;
        if (strip.text.size() > longestStrip)
            throw InputError(Fault::LineTooLong, strip.line);
        markLines(lines, {strip.line, strip.lastLine}, LineUse::Text);
        tokenise(strip.text, tokens);
        for (const auto& recogniser : recognisers)
            recogniser->see(strip, tokens);
        if (position - reported > longestStrip / 16)
            reportProgress(options.progress, reported = position, text.size());
    });
    std::vector<Proposal> proposals;
    proposals.reserve(recognisers.size());
    for (auto& recogniser : recognisers)
        proposals.push_back(std::exchange(recogniser, nullptr)->propose(options));
    return proposals;
}

} // namespace

bool Reading::holdsASolution() const
{
    for (int i = 0; size() >= 4 && i < boards.count(); ++i) {
        if (isSolution(boards[i]))
            return true;
    }
    return false;
}

Reading readBoards(std::u16string_view text, const ReadOptions& options)
{
    if (text.find(u'\0') != std::u16string_view::npos)
        throw InputError(Fault::NotPlainText);
    std::vector<LineUse> lines;
    std::vector<Proposal> proposals = proposalsFor(text, options, lines);
    auto best = std::ranges::max_element(proposals, {}, [](const Proposal& proposal) {
        return std::pair(proposal.weight, proposal.weight > 0 ? 0 : proposal.reading.misfits.size());
    });
    const auto isProved = [](const Proposal& proposal) {
        return !proposal.refusal && proposal.reading.holdsASolution();
    };
    if (const auto proved = isProved(*best) ? best : std::ranges::find_if(proposals, isProved);
        proved != proposals.end())
        best = proved;
    // A list of solutions with one of them drawn is still the list.
    for (auto other = proposals.begin(); other != proposals.end(); ++other) {
        const BoardList& boards = other->reading.boards;
        if (!other->refusal && boards.boardSize() == best->reading.size() &&
            boards.count() > std::max(1, best->reading.boards.count()) && isSolution(boards[0]))
            best = other;
    }
    if (best->refusal)
        throw InputError(*best->refusal);
    Reading reading = std::move(best->reading);
    if (reading.boards.isEmpty() && !options.size) {
        if (!reading.misfits.empty())
            throw MisfitError(Fault::NoBoardFits, reading.misfits.front(), reading.size());
        throw InputError(lines.empty() ? Fault::Empty : Fault::NoBoard);
    }

    for (const LineRange range : best->used)
        markLines(lines, range, LineUse::Board);
    for (const Misfit& misfit : reading.misfits)
        lines[misfit.line] = LineUse::Misfit;
    for (const Proposal& other : proposals) {
        if (&other != &*best)
            reportOtherNotation(reading, other.reading, lines);
        for (const Misfit& misfit : reading.misfits)
            lines[misfit.line] = LineUse::Misfit;
    }
    std::ranges::stable_sort(reading.misfits, {}, &Misfit::line);
    reading.passedOver = rangesOf(lines, LineUse::Text);
    return reading;
}

Reading readOneBoard(std::u16string_view text, const ReadOptions& options)
{
    Reading reading = readBoards(text, options);
    if (!reading.misfits.empty())
        throw MisfitError(Fault::HasMisfit, reading.misfits.front(), reading.size());
    if (reading.boards.count() != 1)
        throw InputError(Fault::NotOneBoard, reading.boards.count());
    return reading;
}

} // namespace queenscope
