#include "app/base/wording/homework_words.h"

#include "app/base/wording/words.h"

namespace queenscope {

HomeworkWords::Diagnosis HomeworkWords::diagnosis(Mistake mistake)
{
    switch (mistake) {
    case Mistake::NoDiagonalTest:
        return {
            tr("only columns are tested"),
            tr("Look for a missing test of row + column and row - column, or one whose result is not used.")};
    case Mistake::OneDiagonal:
        return {tr("only one of the two diagonals is tested"),
                tr("Look for a difference of columns that lacks abs(), or the same diagonal tested twice.")};
    case Mistake::NoColumnTest:
        return {tr("only diagonals are tested"),
                tr("Look for a missing test of whether an earlier queen has the same column.")};
    case Mistake::AdjacentRowsOnly:
        return {tr("diagonals are tested only in the row above"),
                tr("Look for a distance of 1 where the distance between the two rows belongs.")};
    case Mistake::SkipsFirstRow:
        return {tr("the queen of the first row is never tested against"),
                tr("Look for a loop over earlier rows that starts one too late, or counts down and stops "
                   "before the first.")};
    case Mistake::SkipsPreviousRow:
        return {tr("the queen of the row above is never tested against"),
                tr("Look for a loop over earlier rows that stops one too soon.")};
    case Mistake::WrappedDiagonals:
        return {tr("diagonals wrap round the edge of the board"),
                tr("Look for % N, or arrays of N diagonals: each direction has 2N - 1.")};
    case Mistake::FirstSolutionOnly:
        return {tr("it stops after the first solution"),
                tr("Look for a return of success that ends every loop above it, instead of going on.")};
    case Mistake::BoardNotCopied:
        return {tr("every stored solution is the same board"),
                tr("Look for the working board being stored itself, where a copy of it belongs.")};
    case Mistake::MiddleColumnTwice:
        return {tr("the middle column's solutions are mirrored too"),
                tr("With odd N, the first row's middle column is its own mirror image: search it, but do not "
                   "mirror it.")};
    case Mistake::MiddleColumnDropped:
        return {tr("the middle column of the first row is never tried"),
                tr("With odd N, a loop to N / 2 stops short of the middle column, which needs a search of "
                   "its own.")};
    case Mistake::UndoClearsSharedMarks:
        return {tr("taking a queen back clears squares that other queens still attack"),
                tr("Look for attacked squares being set back to free. Count each square's attackers, or keep "
                   "a copy of the marks.")};
    case Mistake::ResultsNotReset:
        return {
            tr("the whole list comes more than once"),
            tr("Look for a global list or a default argument that keeps the results of an earlier call.")};
    case Mistake::StopsOneRowEarly:
        return {tr("it stops one row early"),
                tr("Look for a base case at row N - 1, where the last row has still to be filled.")};
    case Mistake::NeverBacktracks:
        return {tr("no queen is ever taken back"), tr("Look for a missing undo after the recursive call, or "
                                                      "a loop that is left after its first safe square.")};
    case Mistake::StoppedEarly:
        return {tr("it ended before its search did"),
                tr("Look for an error at the end of the output, a limit on the number of solutions, or a "
                   "loop over the first row that stops short.")};
    case Mistake::FindsNothing:
        return {tr("it finds no solution"),
                tr("Look for a queen who is never taken back, a loop that stops a column short, a return "
                   "after the first try, or a queen tested against herself.")};
    }
    return {};
}

QString HomeworkWords::manner(Manner manner)
{
    switch (manner) {
    case Manner::GridOfQs: return tr("a grid, with Q or a chess glyph for a queen");
    case Manner::GridOfOnes: return tr("a grid, with 1 for a queen");
    case Manner::GridOfRareMarks: return tr("a grid, with the rarer of two marks for a queen");
    case Manner::EmptyGrid: return tr("a grid without queens");
    case Manner::Fen: return tr("FEN");
    case Manner::ColumnsFromZero: return tr("one number per row, counted from 0");
    case Manner::ColumnsFromOne: return tr("one number per row, counted from 1");
    case Manner::PairsFromZero: return tr("pairs of row and column, counted from 0");
    case Manner::PairsFromOne: return tr("pairs of row and column, counted from 1");
    case Manner::Chess: break;
    }
    return tr("chess squares, with a1 at the bottom left");
}

QString HomeworkWords::misfit(const Misfit& misfit, int size)
{
    using Why = Misfit::Why;
    const auto [line, why, found] = misfit;
    const auto filled = [&](const QString& text) {
        return text.arg(misfit.line).arg(misfit.found).arg(size);
    };
    switch (why) {
    case Why::Length: return filled(tr("line %1 has %2 numbers, but a board has %3"));
    case Why::Width: return filled(tr("line %1 has a row of %2 squares, but a board's have %3"));
    case Why::Height:
        return filled(found == 1 ? tr("line %1 begins a grid of %2 row, but a board has %3")
                                 : tr("line %1 begins a grid of %2 rows, but a board has %3"));
    case Why::OffBoard: return filled(tr("line %1 puts queen %2 off the board of %3 columns"));
    case Why::NotANumber: return tr("line %1 has no column number for row %2").arg(line).arg(found);
    case Why::SquareTwice:
        return tr("line %1 puts queen %2 on a square that it has named already").arg(line).arg(found);
    case Why::CutShort: return tr("line %1 is cut short by '...'; have the whole list printed").arg(line);
    case Why::OtherNotation: break;
    }
    return tr("line %1 looks like a board, but not in the notation of the others").arg(line);
}

QString HomeworkWords::lines(std::span<const LineRange> lines, std::size_t most)
{
    QStringList ranges;
    for (const auto [first, last] : lines.first(std::min(most, lines.size())))
        ranges << (last > first ? QString("%1-%2").arg(first).arg(last) : QString::number(first));
    return lines.size() > most ? tr("%1 and more").arg(ranges.join(", ")) : ranges.join(", ");
}

QStringList HomeworkWords::remarks(const Homework& homework)
{
    const auto& [output, marking] = homework;
    QStringList all;
    if (output.wrongSize)
        all << tr("its boards are of N = %1").arg(*output.wrongSize);
    if (output.remarks.crashLine)
        all << tr("it crashed at line %1").arg(*output.remarks.crashLine);
    if (marking.wrongTotal)
        all << tr("line %1 gives the total as %2")
                   .arg(marking.wrongTotal->line)
                   .arg(grouped(marking.wrongTotal->count));
    if (marking.repeats > 0)
        all << tr("%Ln (repeats|repeat) an earlier one", nullptr, marking.repeats);
    int others = 0;
    for (const BoardList& boards : output.otherSizes)
        others += boards.count();
    if (others > 0 && !output.wrongSize)
        all << tr("%Ln more solution(s) of other sizes", nullptr, others);
    return all;
}

QString HomeworkWords::suspects(const Marking& marking)
{
    if (const auto mistake = marking.diagnosis())
        return tr("Likely mistake: %1. %2").arg(diagnosis(*mistake).symptom, diagnosis(*mistake).advice);
    QStringList symptoms;
    for (const Mistake mistake : marking.suspects)
        symptoms << diagnosis(mistake).symptom;
    return symptoms.isEmpty() ? QString()
                              : tr("Several mistakes give this output: %1. Another N may tell them apart.")
                                    .arg(symptoms.join("; "));
}

QString HomeworkWords::largeBoard(const LargeBoard& board, Numbering numbering)
{
    const QString size = grouped(static_cast<Count>(board.size));
    return board.clash
               ? tr("1 board of N = %1, on which the queens on %2 and %3 attack each other")
                     .arg(size, numbering.pair(board.clash->first), numbering.pair(board.clash->second))
               : tr("1 board of N = %1: a solution").arg(size);
}

QString HomeworkWords::result(const ExerciseResult& result)
{
    const QString help = result.usedReveal
                             ? (result.usedAgain ? tr("with Reveal and Again") : tr("with Reveal"))
                         : result.usedAgain ? tr("with Again")
                                            : tr("without Reveal or Again");
    return tr("%1 of %2, %3, in exercise %4")
        .arg(result.score)
        .arg(Exercise::length)
        .arg(help, QString::fromUtf8(result.exercise.code()));
}

QString HomeworkWords::summary(const Homework& homework)
{
    const Reading& reading = homework.output.reading;
    const Marking& marking = homework.marking;
    if (reading.size() == 0)
        return (QStringList{tr("No boards")} + remarks(homework)).join("; ");
    const bool families = marking.expect == Expect::Unique;
    const int boards = reading.boards.count();
    const auto wrong = static_cast<int>(marking.invalid.size());
    QStringList figures{tr("%Ln solution(s)", nullptr, boards - wrong)};
    if (wrong > 0)
        figures << tr("%Ln wrong", nullptr, wrong);
    if (const auto count = static_cast<int>(marking.duplicates.size()); count > 0)
        figures << tr("%Ln duplicate(s)", nullptr, count);
    if (const auto count = static_cast<int>(marking.missing.size()); count > 0)
        figures << (families ? tr("%Ln famil(y|ies) missing", nullptr, count)
                             : tr("%Ln missing", nullptr, count));
    if (const auto count = static_cast<int>(reading.misfits.size()); count > 0)
        figures << tr("%Ln line(s) that (does|do) not fit", nullptr, count);
    if (marking.faultless && marking.expect != Expect::Any)
        figures << (families ? tr("one of every family") : tr("each once and none missing"));
    return (QStringList{tr("%Ln board(s) of N = %1: %2", nullptr, boards)
                            .arg(reading.size())
                            .arg(figures.join(", "))} +
            remarks(homework))
        .join("; ");
}

} // namespace queenscope
