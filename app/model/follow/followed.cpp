#include "app/model/follow/followed.h"

#include "app/model/storage/files.h"
#include "app/model/wording/faults.h"
#include "app/model/wording/words.h"
#include "core/board/symmetry.h"
#include "core/follow/log.h"
#include "core/follow/trace_format.h"
#include "core/search/cursor.h"

#include <QFileInfo>

#include <set>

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

Claims claimsOf(const Followed& followed, const std::vector<Count>& totals, AnswerKey& key)
{
    Claims claims;
    if (followed.homework && !followed.homework->output.reading.boards.isEmpty()) {
        const BoardList& boards = followed.homework->output.reading.boards;
        std::set<Board> solutions;
        for (int i = 0; i < boards.count(); ++i) {
            if (!std::ranges::binary_search(followed.homework->marking.invalid, i))
                solutions.insert(boards[i]);
        }
        claims.solutions = solutions.size();
        claims.printsOnlySolutions = followed.homework->marking.invalid.empty();
    }
    for (const Count total : totals)
        claims.solutions = std::max(claims.solutions.value_or(0), total);
    const int size = followed.recording.size;
    claims.fallsShort = claims.solutions && size > 0 && size <= maxExpectedSize &&
                        *claims.solutions < key.solutionsOf(size).size();
    return claims;
}

/// Of solutions, and of families.
std::pair<Count, Count> trueTotals(int size, AnswerKey& key)
{
    const auto all = key.solutionsOf(size);
    return {all.size(), std::ranges::count_if(all, [size](BoardKey each) {
                return firstOfFamily(boardOf(each, size), TransformSet::all()) == boardOf(each, size);
            })};
}

/// Where the search cannot be followed, its size is not certain either. So its output must be right for no
/// size.
void checkOutputAlone(Followed& followed, const std::vector<Count>& totals, AnswerKey& key)
{
    using enum Followed::OutputFault;
    constexpr int largest = 12; // beyond it, a traced program does not finish
    const Recording& recording = followed.recording;
    const auto& homework = followed.homework;
    if (recording.ending != Ending::Finished || recording.isOutputCut || recording.size < 4 ||
        recording.size > largest || recording.function == 0 || recording.obstacle == Obstacle::OtherBoard ||
        (homework && (homework->output.reading.holdsASolution() || homework->output.wrongSize >= 4)))
        return;
    for (int size = 4; size <= largest && !totals.empty(); ++size) {
        const auto [all, families] = trueTotals(size, key);
        if (std::ranges::count(totals, all) + std::ranges::count(totals, families) > 0)
            return;
    }
    followed.totals = {totals.empty() ? 0 : totals.back(), key.solutionsOf(recording.size).size()};
    if (!totals.empty())
        followed.outputFault = WrongTotal;
    else if (homework && homework->marking.diagnosis() && !followed.output.trimmed().isEmpty())
        followed.outputFault = homework->output.findsNothing ? NoSolutions : WrongBoards;
}

/// Only what can mean nothing else is a fault here, since a program may also print what it is doing, or print
/// nothing.
void checkOutput(Followed& followed, const std::vector<Count>& totals, AnswerKey& key)
{
    using enum Followed::OutputFault;
    const Review& review = followed.review;
    const int size = followed.recording.size;
    const auto& homework = followed.homework;
    if (review.isBlind)
        return checkOutputAlone(followed, totals, key);
    if (review.isPartial || followed.recording.isOutputCut || followed.recording.isOwnTrace)
        return;
    const int boards = homework ? homework->output.reading.boards.count() : 0;
    const bool allMisfit = homework && boards == 0 && review.solutions > 0 &&
                           std::ssize(homework->output.reading.misfits) == review.solutions;
    if (allMisfit || (homework && !homework->marking.invalid.empty() && boards <= 2 * review.solutions)) {
        followed.outputFault = WrongBoards;
    } else if (homework && homework->output.findsNothing && review.solutions > 0) {
        const bool isSilent = followed.output.trimmed().isEmpty();
        followed.outputFault =
            isSilent && (review.survey.noticesSolutions || followed.recording.isLog) ? None : NoSolutions;
    } else if (!totals.empty() && !review.stopsEarly && review.givens.empty() && size <= maxExpectedSize) {
        const auto [all, families] = trueTotals(size, key);
        followed.totals = {totals.back(), all};
        // Too many mistakes give a total of 1 for it to pass as the number of families.
        const bool countsFamilies =
            review.usesSymmetry || (families > 1 && static_cast<Count>(boards) <= families);
        if (std::ranges::count(totals, all) == 0 &&
            (!countsFamilies || std::ranges::count(totals, families) == 0))
            followed.outputFault = WrongTotal;
    }
}

/// Nothing where that would take more than a moment.
std::optional<Count> callsMadeBy(const Search& search, std::optional<Count> solutions)
{
    constexpr Count mostSteps = 3'000'000;
    Cursor cursor(search);
    while (cursor.seen().solutions != solutions && cursor.forward()) {
        if (cursor.step() > mostSteps)
            return std::nullopt;
    }
    return cursor.seen().places + 1;
}

FollowedPointer judged(Followed followed)
{
    AnswerKey key;
    try {
        if (followed.recording.size > 0)
            followed.homework =
                checkHomework(viewOf(followed.output), {followed.recording.size}, Expect::Any, key);
    } catch (const InputError&) {
        // A program need not print boards.
    }
    const std::vector<Count> totals = totalsIn(followed);
    const Claims claims = claimsOf(followed, totals, key);
    const Review& review = followed.review = reviewRun(followed.recording, claims);
    followed.isOutputChecked = followed.recording.isLog || review.solutions == 0 ||
                               (claims.solutions > 0U && claims.printsOnlySolutions.value_or(true));
    if (!review.bug)
        checkOutput(followed, totals, key);
    if (!followed.hasFault() && !review.isBlind && !review.isPartial && review.givens.empty()) {
        for (const Strategy strategy :
             {Strategy::Backtracking, Strategy::ForwardChecking, Strategy::FewestFirst}) {
            if (const auto calls =
                    callsMadeBy({Problem(followed.recording.size), strategy},
                                review.stopsEarly ? std::optional<Count>(review.solutions) : std::nullopt))
                followed.ourCalls.emplace_back(strategy, *calls);
        }
    }
    return std::make_shared<const Followed>(std::move(followed));
}

} // namespace

QStringList linesOf(const QString& text)
{
    QStringList lines = QString(text).replace("\r\n", "\n").replace('\r', '\n').split('\n');
    if (lines.size() > 1 && lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

FollowedPointer followRun(const QString& name, const QString& source, const TracedRun& run,
                          std::optional<int> size)
{
    return judged({name, linesOf(source), run.output,
                   readTrace({run.trace.data(), static_cast<std::size_t>(run.trace.size())}, size)});
}

FollowedPointer followProgram(const PythonProgram& program, const RunRequest& request,
                              const Progress& progress)
{
    return followRun(QFileInfo(program.path).fileName(), program.source,
                     runTraced(program, request, progress), request.size);
}

FollowedPointer followLog(const QString& name, const QString& text, std::optional<int> size)
{
    if (static_cast<std::size_t>(text.size()) > maxLogBytes)
        refuseAsTooLarge(maxLogBytes);
    Recording recording = readLog(viewOf(text), size);
    return judged(
        {name, linesOf(text), QString::fromStdU16String(outputAround(viewOf(text))), std::move(recording)});
}

} // namespace queenscope
