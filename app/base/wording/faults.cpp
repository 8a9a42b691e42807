#include "app/base/wording/faults.h"

#include "app/base/wording/homework_words.h"
#include "app/base/wording/words.h"

namespace queenscope {
namespace {

QString sentenceFor(Fault fault)
{
    switch (fault) {
    case Fault::Worded:
    case Fault::HasMisfit: break;
    case Fault::NotInRange: return Words::tr("%1 must be a whole number from %2 to %3, not '%4'");
    case Fault::NotASquare:
        return Words::tr("'%1' is not a square; write row,column such as 3,5, or a chess name such as d5");
    case Fault::SquareOffBoard:
        return Words::tr("square '%1' is off the board, whose rows and columns run from 1 to %2");
    case Fault::NoChessName:
        return Words::tr("chess names such as '%1' exist up to N = 26; write row,column");
    case Fault::GivenOnBlocked: return Words::tr("the given queen %1 stands on a blocked square");
    case Fault::GivensAttack: return Words::tr("the given queens on %1 and %2 attack each other along %3 %4");
    case Fault::Empty: return Words::tr("it is empty");
    case Fault::NotPlainText: return Words::tr("it is not plain text; save it as UTF-8");
    case Fault::LineTooLong: return Words::tr("line %1 runs to over a million characters without a bracket");
    case Fault::NestedTooDeep: return Words::tr("line %1 has brackets nested more than 16 deep");
    case Fault::NoBoard:
        return Words::tr(
            "no board was found: write a grid, one number per row, or squares such as 3,5 or d5");
    case Fault::NoBoardFits: return Words::tr("no board fits: %1");
    case Fault::NotOneBoard: return Words::tr("one board is needed, but there are %1");
    case Fault::TooManyRows:
        return Words::tr("these boards have more than 64 rows, which is the limit; a larger one is checked "
                         "only as one line of columns, with no other text");
    case Fault::OnlyEmptyLists:
        return Words::tr(
            "its boards are all empty lists, as when a program stores its working board instead of a copy");
    case Fault::UnclearBase:
        return Words::tr(
            "it is not clear whether columns count from 0 or from 1: line %1 has a 0, and line %2 has %3");
    case Fault::UnclearSize:
        return Words::tr("these squares reach row or column %1 but do not fill a board, so its size must be "
                         "given as N, or with --size");
    case Fault::UnclearQueen:
        return Words::tr("it is not clear which mark of this grid is the queen; write her as Q");
    case Fault::UnclearBlocks:
        return Words::tr("it is not clear whether # or X is a queen or a blocked square; write Q for a queen "
                         "and * for a blocked square");
    case Fault::UnclearGaps:
        return Words::tr("the empty squares of this grid cannot be counted; write each as a dot");
    case Fault::ArrayAddress:
        return Words::tr("line %1 has the address of a Java array, such as [I@1b6d3586, in place of its "
                         "numbers; print Arrays.toString(board), or Arrays.deepToString(board) for a grid");
    case Fault::AllWrong:
        return Words::tr("all %1 boards would be wrong, by no known mistake, so that may not be their "
                         "notation; if it is, state it");
    case Fault::MostlyUnread:
        return Words::tr("only %1 of its %2 lines would be boards, and none a solution, so that may not be "
                         "its notation; if it is, state it");
    case Fault::IsAProblem: return Words::tr("it states a problem, and holds no boards to check");
    case Fault::NotADiagonal:
        return Words::tr(
            "diags, on line %1, has %2, but a diagonal is a number from 0 to %3 and then 0 or 1");
    case Fault::DiagonalCount: return Words::tr("its numdiags is %1, but it lists %2 diagonals");
    case Fault::UnknownParameter:
        return Words::tr(
            "line %1 sets something other than n, blocks, init, numdiags and diags, or one of them again");
    case Fault::NotWholeNumbers: return Words::tr("line %1 has something other than whole numbers from 0 up");
    case Fault::NotPairs: return Words::tr("%1, on line %2, is not a list of pairs");
    case Fault::ParameterOffBoard:
        return Words::tr("%1, on line %2, has %3, but its rows and columns run from %4 to %5");
    case Fault::NoSizeParameter: return Words::tr("it does not give the size, as in 'letting n = 8'");
    case Fault::OtherSize: return Words::tr("its n is %1, not %2");
    case Fault::NotACheckpoint: return Words::tr("it is not a checkpoint");
    case Fault::CheckpointVersion:
        return Words::tr("it is of version '%1', and this program reads version 1");
    case Fault::WrongChecksum: return Words::tr("it is damaged: its checksum does not match");
    case Fault::OtherCount: return Words::tr("it is of another count: it has '%1', and this one '%2'");
    case Fault::SenselessTotals: return Words::tr("it is damaged: its totals make no sense");
    case Fault::NotAnExerciseCode:
        return Words::tr(
            "An exercise code is B, F or W, the number of queens, and four more characters, as in %1.");
    case Fault::MistypedExerciseCode:
        return Words::tr(
            "One of the characters of this code is wrong. Compare it with the one that you were given.");
    case Fault::SeveralResults:
        return Words::tr("it holds more than one exercise result; each needs a file of its own");
    case Fault::ChangedResult:
        return Words::tr("this exercise result has been changed or cut short: its check does not match");
    case Fault::TooLargeToCompare:
        return Words::tr("lists are compared with all solutions up to N = 14, but these boards have N = %1");
    case Fault::NoPlaceLine:
        return Words::tr("it has no line such as “place 1 3”, with a row and a column; a Python program must "
                         "be opened as a .py file");
    case Fault::LogBeginsLate: return Words::tr("the trace begins at step %1, and must begin at the start");
    case Fault::LogOfOtherBoard:
        return Words::tr("the solution at line %1 has fewer than %2 queens; a trace must be of a plain board "
                         "of that size");
    case Fault::IsALog:
        return Words::tr(
            "it is the log of a search, and holds no boards; give it to Your program, or to follow --log");
    case Fault::WorksheetSize: return Words::tr("worksheets are made for 4 to 12 queens, not %1");
    case Fault::TooFewFreeQueens:
        return Words::tr("a worksheet needs three or more queens that are not given");
    case Fault::Unsolvable: return Words::tr("a worksheet needs a problem that has a solution");
    }
    return "%1";
}

} // namespace

std::string causeOf(const std::exception& error)
{
    const auto* input = dynamic_cast<const InputError*>(&error);
    if (input == nullptr) {
        const bool isOutOfMemory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
        return isOutOfMemory ? Words::tr("there is not enough memory").toStdString() : error.what();
    }
    QString sentence = sentenceFor(input->fault);
    if (const auto* unfit = dynamic_cast<const MisfitError*>(input))
        sentence = sentence.arg(HomeworkWords::misfit(unfit->misfit, unfit->size));
    if (const auto* read = dynamic_cast<const ReadAsError*>(input))
        sentence = Words::tr("read as %1, %2").arg(HomeworkWords::manner(read->manner), sentence);
    // From the end, so that a %1 in what the user typed stays as it is.
    std::string text = sentence.toStdString();
    for (std::size_t at = text.size(); at > 0 && (at = text.rfind('%', at - 1)) != std::string::npos;) {
        if (const auto index = static_cast<std::size_t>(text[at + 1] - '1'); index < input->arguments.size())
            text.replace(at, 2, input->arguments[index]);
    }
    return text;
}

Cursor requireStep(Cursor reached, Count step, const QString& sentence)
{
    if (reached.step() != step)
        throw Refusal(sentence.arg(step).arg(reached.step()));
    return reached;
}

} // namespace queenscope
