#include "app/base/follow/followed.h"

#include "app/base/follow/source_scan.h"
#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"
#include "core/follow/log.h"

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
    // A compiled program is left to run on when it goes deep, so its stack tells.
    if (followed.language == ProgramLanguage::Python &&
        (evidence == Evidence::Strong || (evidence == Evidence::Weak && !recording.board.empty()))) {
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
        recording = withoutBoards(recording, doubt);
        followed.review = reviewRun(recording, claims);
    }
}

/// For a program whose variables do not tell it: that of the solutions that it prints, or else the one that
/// it was given.
int sizeByOutput(const QString& output, std::optional<int> given, AnswerKey& key)
{
    try {
        if (const Homework printed = checkHomework(viewOf(output), {}, Expect::Any, key);
            printed.output.reading.holdsASolution())
            return printed.output.reading.size();
    } catch (const InputError&) {
        // It may print only their number.
    }
    return given.value_or(0);
}

QString wholeSourceOf(const Followed& followed)
{
    QString source;
    for (const Followed::File& file :
         followed.language ? std::span(followed.files) : std::span<const Followed::File>())
        source += file.lines.join('\n') + '\n';
    return source;
}

/// Only a crash and an endless run are faults under any rules.
void excuseOtherRules(Followed& followed, const Claims& claims)
{
    const std::optional<Bug>& bug = followed.review.bug;
    if (!followed.hasFault() || (bug && (bug->kind == BugKind::Crash || bug->kind == BugKind::Endless)))
        return;
    followed.otherRule = otherRuleIn(wholeSourceOf(followed));
    if (followed.otherRule.isEmpty() && !followed.review.avoidsKnightsMoves)
        return;
    followed.recording = withoutBoards(followed.recording, Obstacle::OtherRules);
    followed.review = reviewRun(followed.recording, claims);
    followed.outputFault = Followed::OutputFault::None;
    followed.isOutputChecked = false;
}

void addRemarks(Followed& followed)
{
    followed.remarks = remarksOn(followed.recording, [&](int line, std::string_view function) {
        return isBareCall(followed.fileOf(line).lines, line % linesPerFile - 1, QString::fromUtf8(function));
    });
}

void addOurCalls(Followed& followed)
{
    const Review& review = followed.review;
    for (const Strategy strategy :
         {Strategy::Backtracking, Strategy::ForwardChecking, Strategy::FewestFirst}) {
        if (const auto calls =
                callsMadeBy({Problem(followed.recording.size), strategy},
                            review.stopsEarly ? std::optional<Count>(review.solutions) : std::nullopt))
            followed.ourCalls.emplace_back(strategy, *calls);
    }
}

FollowedPointer judged(Followed followed, Evidence evidence, std::optional<int> given)
{
    AnswerKey key;
    if (followed.recording.size == 0 && followed.recording.obstacle != Obstacle::None &&
        evidence != Evidence::None)
        followed.recording.size = sizeByOutput(followed.output, given, key);
    try {
        if (followed.recording.size > 0)
            followed.homework =
                checkHomework(viewOf(followed.output), {followed.recording.size}, Expect::Any, key);
    } catch (const InputError&) {
        // A program need not print boards.
    }
    Claims claims = claimsOf(followed, key);
    claims.mayBlockSquares = speaksOfBlocking(wholeSourceOf(followed));
    reviewConfirmed(followed, claims, evidence);
    const Review& review = followed.review;
    const Obstacle obstacle = followed.recording.obstacle;
    if (review.isBlind) {
        followed.isOutputChecked = claims.isComplete && obstacle != Obstacle::NotQueens &&
                                   obstacle != Obstacle::OtherBoard && evidence != Evidence::None;
        if (evidence == Evidence::Strong || obstacle == Obstacle::Unconfirmed ||
            (!followed.recording.sharedRows.empty() && evidence != Evidence::None))
            checkOutputAlone(followed, claims, key);
    } else {
        followed.isOutputChecked = followed.recording.isLog ||
                                   (review.solutions == 0 && followed.hasBoard()) ||
                                   (claims.solutions > 0U && claims.printsOnlySolutions.value_or(true));
        if (!review.bug)
            checkOutput(followed, claims, key);
    }
    if (!followed.hasBoard() && evidence != Evidence::Strong && !followed.isOutputChecked &&
        followed.outputFault == Followed::OutputFault::None && followed.recording.callCount() > 0 &&
        obstacle != Obstacle::OtherBoard)
        followed.recording.obstacle = Obstacle::NotQueens;
    if (followed.recording.obstacle == Obstacle::NotQueens) {
        followed.recording.size = 0;
        followed.recording.board.clear();
        followed.homework.reset();
    }
    excuseOtherRules(followed, claims);
    if (followed.recording.trace)
        addRemarks(followed);
    if (!followed.hasFault() && !review.isBlind && !review.isPartial && review.isOfPlainBoard())
        addOurCalls(followed);
    return std::make_shared<const Followed>(std::move(followed));
}

FollowedPointer followRun(const StudentProgram& program, const TracedRun& run, std::optional<int> size,
                          const QString& board)
{
    Followed followed{{}, program.language, run.output, recordingOf(run.trace, size, board.toStdString())};
    // Python numbers its files as it imports them.
    KeptRun kept{{program.language, {program.files.front()}}, run.text, run.output, size, board};
    for (const std::string& other : run.trace->otherFiles) {
        const auto file = std::ranges::find(program.files, QString::fromStdString(other), &ProgramFile::name);
        kept.program.files.push_back(
            file != program.files.end() ? *file : ProgramFile{QString::fromStdString(other), {}});
    }
    for (const ProgramFile& file : kept.program.files)
        followed.files.push_back({file.name, linesOf(file.text)});
    if (!run.text.isEmpty() && run.output.size() <= TracedRun::longestText)
        followed.kept = kept;
    return judged(std::move(followed), evidenceIn(program), size);
}

} // namespace

QStringList linesOf(const QString& text)
{
    QStringList lines = QString(text).replace("\r\n", "\n").replace('\r', '\n').split('\n');
    if (lines.size() > 1 && lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

FollowedPointer followKept(const KeptRun& kept)
{
    return followRun(kept.program, TracedRun::of(kept.trace, kept.output), kept.size, kept.board);
}

FollowedPointer followProgram(const StudentProgram& program, const RunRequest& request,
                              const Progress& progress)
{
    return followRun(program, runTraced(program, request, progress), request.size, request.board);
}

FollowedPointer followLog(const QString& name, const QString& text, std::optional<int> size)
{
    if (static_cast<std::size_t>(text.size()) > maxLogBytes)
        refuseAsTooLarge(maxLogBytes);
    Recording recording = readLog(viewOf(text), size);
    return judged({{{name, linesOf(text)}},
                   std::nullopt,
                   QString::fromStdU16String(outputAround(viewOf(text))),
                   std::move(recording)},
                  Evidence::Strong, size);
}

} // namespace queenscope
