#include "app/base/follow/followed.h"

#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"
#include "core/follow/log.h"
#include "core/follow/trace_format.h"

#include <QFileInfo>

namespace queenscope {
namespace {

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

/// Reviews the run, and again without its boards if they are in doubt.
void reviewConfirmed(Followed& followed, const Claims& claims, Evidence evidence)
{
    Recording& recording = followed.recording;
    if (evidence == Evidence::Strong || (evidence == Evidence::Weak && recording.board != 0)) {
        if (recording.ending == Ending::DepthLimit)
            recording.ending = Ending::EndlessRecursion;
        if (recording.ending == Ending::WidthLimit)
            recording.ending = Ending::EndlessLoop;
    }
    followed.review = reviewRun(recording, claims);
    const bool hasBoards = recording.obstacle == Obstacle::None ||
                           (recording.obstacle == Obstacle::NeverRecursed && !followed.review.isBlind);
    const bool lacksOnlyABoard = recording.obstacle == Obstacle::NoBoard ||
                                 recording.obstacle == Obstacle::BitMasks ||
                                 recording.obstacle == Obstacle::TooLarge;
    const Obstacle doubt = hasBoards ? doubtAbout(recording, followed.review, claims, evidence)
                           : lacksOnlyABoard && evidence == Evidence::None ? Obstacle::NotQueens
                                                                           : Obstacle::None;
    if (doubt != Obstacle::None) {
        recording.dropBoards(doubt);
        followed.review = reviewRun(recording, claims);
    }
}

FollowedPointer judged(Followed followed, Evidence evidence)
{
    AnswerKey key;
    try {
        if (followed.recording.size > 0)
            followed.homework =
                checkHomework(viewOf(followed.output), {followed.recording.size}, Expect::Any, key);
    } catch (const InputError&) {
        // A program need not print boards.
    }
    const Claims claims = claimsOf(followed, key);
    reviewConfirmed(followed, claims, evidence);
    const Review& review = followed.review;
    const Obstacle obstacle = followed.recording.obstacle;
    if (review.isBlind) {
        followed.isOutputChecked = claims.isComplete && obstacle != Obstacle::NotQueens &&
                                   obstacle != Obstacle::OtherBoard && evidence != Evidence::None;
        if (evidence == Evidence::Strong || obstacle == Obstacle::Unconfirmed ||
            (followed.recording.sharedRows != 0 && evidence != Evidence::None))
            checkOutputAlone(followed, claims, key);
    } else {
        followed.isOutputChecked = followed.recording.isLog || review.solutions == 0 ||
                                   (claims.solutions > 0U && claims.printsOnlySolutions.value_or(true));
        if (!review.bug)
            checkOutput(followed, claims, key);
    }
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
                   readTrace({run.trace.data(), static_cast<std::size_t>(run.trace.size())}, size)},
                  evidenceIn(name, source));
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
        {name, linesOf(text), QString::fromStdU16String(outputAround(viewOf(text))), std::move(recording)},
        Evidence::Strong);
}

} // namespace queenscope
