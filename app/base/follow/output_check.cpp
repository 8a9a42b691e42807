#include "app/base/follow/followed.h"
#include "app/base/storage/files.h"

#include <QRegularExpression>

namespace queenscope {
namespace {

/// The totals that are printed for this size. A number counts as one if it is all that is printed.
std::vector<Count> totalsIn(const Followed& followed)
{
    std::vector<Count> totals;
    for (const Remarks::Total& total : remarksIn(viewOf(followed.output)).totals) {
        if (total.size.value_or(followed.recording.size) == followed.recording.size)
            totals.push_back(total.count);
    }
    bool isNumber = false;
    if (const Count alone = followed.output.toULongLong(&isNumber);
        isNumber && followed.output.trimmed().size() < followed.recording.size)
        totals.push_back(alone);
    return totals;
}

/// Of solutions, and of families.
std::pair<Count, Count> trueTotals(int size, AnswerKey& key)
{
    const auto all = key.solutionsOf(size);
    return {all.size(), std::ranges::count_if(all, [size](BoardKey each) {
                return firstOfFamily(boardOf(each, size), TransformSet::all()) == boardOf(each, size);
            })};
}

/// Whether a call with a full board returns from a line of its own, and not as one at a dead end does.
bool hasABaseCase(const Followed& followed)
{
    const std::vector<RecordedCall>& calls = followed.recording.calls;
    const RunSurvey& survey = followed.review.survey;
    const int line = calls[survey.solutions.front()].returnLine;
    for (int call = 1; call < std::ssize(calls); ++call) {
        if (calls[call].returnLine == line &&
            survey.nodes[calls[call].owner].queens < followed.recording.size - 1)
            return false;
    }
    return true;
}

/// Whole ones, so not a time such as `0.25`.
QStringList numbersInLastLine(const QString& output)
{
    static const QRegularExpression whole(R"((?<![\d.])\d++(?!\.\d))");
    const QString last = output.trimmed().section('\n', -1).left(1000);
    QStringList numbers;
    for (const QRegularExpressionMatch& match : whole.globalMatch(last))
        numbers << match.captured();
    return numbers;
}

bool holdsNumber(const QString& text, Count number)
{
    return text.contains(QRegularExpression(QString(R"((?<![\d.])%1(?!\.?\d))").arg(number)));
}

} // namespace

Claims claimsOf(const Followed& followed, AnswerKey& key)
{
    Claims claims;
    claims.totals = totalsIn(followed);
    if (followed.homework && !followed.homework->output.reading.boards.isEmpty()) {
        const BoardList& boards = followed.homework->output.reading.boards;
        for (int i = 0; i < boards.count(); ++i)
            claims.boards.insert(boards[i]);
        claims.solutions = std::ranges::count_if(claims.boards, isSolution);
        claims.printsOnlySolutions = followed.homework->marking.invalid.empty();
    }
    for (const Count total : claims.totals)
        claims.solutions = std::max(claims.solutions.value_or(0), total);
    if (const int size = followed.recording.size;
        size > 0 && size <= maxExpectedSize && !followed.output.isEmpty()) {
        const Count all = key.solutionsOf(size).size();
        const QStringList numbers = numbersInLastLine(followed.output);
        claims.mayBeRight = followed.recording.ending == Ending::Finished && size >= 4 &&
                            numbers.size() < 4 && numbers.contains(QString::number(all));
        claims.fallsShort = claims.solutions && *claims.solutions < all;
        claims.isComplete =
            claims.solutions == all && size >= 4 && claims.printsOnlySolutions.value_or(true) &&
            (claims.boards.empty() || followed.homework->output.reading.misfits.empty()) &&
            (claims.totals.empty() || contains(claims.totals, all)) &&
            followed.recording.ending == Ending::Finished && !followed.recording.isOutputCut();
    }
    return claims;
}

void checkOutputAlone(Followed& followed, const Claims& claims, AnswerKey& key)
{
    using enum Followed::OutputFault;
    const std::vector<Count>& totals = claims.totals;
    constexpr int largest = 12; // beyond it, a traced program does not finish
    const Recording& recording = followed.recording;
    const auto& homework = followed.homework;
    if (recording.ending != Ending::Finished || recording.isOutputCut() || recording.size < 4 ||
        recording.size > largest || recording.function.empty() ||
        recording.obstacle == Obstacle::OtherBoard ||
        (homework && (homework->output.reading.holdsASolution() || homework->output.wrongSize >= 4)))
        return;
    // It may count the ways round blocked squares, or those of placing fewer queens.
    if (claims.mayBlockSquares || (claims.solutions > 0U && recording.depth < recording.size))
        return;
    for (int size = 4; size <= largest && !totals.empty(); ++size) {
        const auto [all, families] = trueTotals(size, key);
        if (contains(totals, all) || contains(totals, families))
            return;
    }
    followed.totals = {totals.empty() ? 0 : totals.back(), key.solutionsOf(recording.size).size()};
    if (!totals.empty())
        followed.outputFault = WrongTotal;
    else if (homework && homework->marking.diagnosis() && !followed.output.trimmed().isEmpty())
        followed.outputFault = homework->output.findsNothing ? NoSolutions : WrongBoards;
}

void checkOutput(Followed& followed, const Claims& claims, AnswerKey& key)
{
    using enum Followed::OutputFault;
    const std::vector<Count>& totals = claims.totals;
    const Review& review = followed.review;
    const int size = followed.recording.size;
    const auto& homework = followed.homework;
    if (review.isPartial || followed.recording.isOutputCut() || followed.recording.isOwnTrace)
        return;
    const int boards = homework ? homework->output.reading.boards.count() : 0;
    // In a table with the count for each size, those of three digits look like small boards. And a line with
    // more than a board needs may be in a notation that is not known here.
    const bool allMisfit =
        homework && boards == 0 && review.solutions > 0 &&
        !linesOf(followed.output).contains(QString::number(review.solutions)) &&
        std::ranges::count_if(homework->output.reading.misfits, [size](const Misfit& misfit) {
            return misfit.why != Misfit::Why::OffBoard && misfit.found <= size;
        }) == review.solutions;
    // Beside all that a right search has found, a wrong board is an example.
    const bool printsExamples = !review.usesSymmetry && review.solutions > 0 &&
                                std::ranges::count_if(claims.boards, isSolution) >= review.solutions;
    if (allMisfit || (homework && !homework->marking.invalid.empty() && boards <= 2 * review.solutions &&
                      !printsExamples)) {
        followed.outputFault = WrongBoards;
    } else if (review.survey.dropsResults && claims.solutions.value_or(0) == 0 && !review.stopsEarly &&
               !holdsNumber(followed.output, static_cast<Count>(review.solutions))) {
        followed.outputFault = DropsResults;
    } else if (homework && homework->output.findsNothing && review.solutions > 0) {
        // One that prints nothing may draw its solutions, or write them to a file.
        const bool mayKeepThem =
            review.survey.noticesSolutions || followed.recording.isLog || hasABaseCase(followed);
        followed.outputFault = followed.output.trimmed().isEmpty() && mayKeepThem ? None : NoSolutions;
    } else if (!totals.empty() && (!review.stopsEarly || (boards == 0 && totals.back() > 1)) &&
               review.isOfPlainBoard() && size <= maxExpectedSize) {
        const auto [all, families] = trueTotals(size, key);
        followed.totals = {totals.back(), all};
        // Too many mistakes give a total of 1 for it to pass as the number of families.
        const bool countsFamilies =
            review.usesSymmetry || (families > 1 && static_cast<Count>(boards) <= families);
        if (!contains(totals, all) && (!countsFamilies || !contains(totals, families)))
            followed.outputFault = WrongTotal;
    } else if (!followed.isOutputChecked && !review.stopsEarly && review.isOfPlainBoard() &&
               size <= maxExpectedSize) {
        const auto [all, families] = trueTotals(size, key);
        const QStringList numbers = numbersInLastLine(followed.output);
        followed.mayMiscount =
            !numbers.isEmpty() && numbers.size() < 4 && numbers != QStringList(QString::number(size)) &&
            !holdsNumber(followed.output, all) && (families == 1 || !holdsNumber(followed.output, families));
        followed.totals = {0, all};
    }
}

} // namespace queenscope
