#pragma once

#include "app/base/follow/recorders.h"
#include "app/base/wording/numbering.h"
#include "core/follow/confirmation.h"
#include "core/follow/run_remarks.h"
#include "core/search/strategy.h"
#include "core/teach/homework.h"

#include <memory>

namespace queenscope {

/// All that is needed to show a run again, with no tool and without running anything.
struct KeptRun {
    /// It has no folder.
    StudentProgram program;
    /// As its recorder wrote it.
    QString trace;
    QString output;
    std::optional<int> size = std::nullopt;
    QString board = {};

    friend bool operator==(const KeptRun&, const KeptRun&) = default;
};

/// A program or a log, with its run and all that was found of that.
struct Followed {
    /// How the output belies a search that is right.
    enum class OutputFault : std::uint8_t { None, WrongBoards, WrongTotal, NoSolutions, DropsResults };

    struct File {
        QString name;
        QStringList lines;
    };

    /// Of the program, as its lines are numbered; or the log. With nothing open, there is one without a name.
    std::vector<File> files{1};
    /// A log has none.
    std::optional<ProgramLanguage> language = std::nullopt;
    QString output = {};
    Recording recording = {};
    Review review = {};
    /// The output as Mark a class finds it, unless it has no boards to read.
    std::optional<Homework> homework = std::nullopt;
    OutputFault outputFault = OutputFault::None;
    /// It prints solutions or their number, so there was something to check. Where the search cannot be
    /// followed, it must be the whole answer.
    bool isOutputChecked = false;
    /// Its search is right, but it ends on a number that is not the true total, in words that cannot be read.
    bool mayMiscount = false;
    /// The total that it prints, and the true one.
    std::pair<Count, Count> totals = {};
    /// For a right program, the calls that our strategies make for the same task.
    std::vector<std::pair<Strategy, Count>> ourCalls = {};

    /// A word in its source, such as `knight`, that may stand for other rules than those of N-Queens.
    /// With `Obstacle::OtherRules` and no word, it was seen to avoid knights' moves.
    QString otherRule = {};
    std::vector<RunRemark> remarks = {};
    /// Unless it is too long.
    std::optional<KeptRun> kept = std::nullopt;

    [[nodiscard]] const QString& name() const { return files.front().name; }
    /// The first, if the line is in none.
    [[nodiscard]] const File& fileOf(int line) const
    {
        return line / linesPerFile < std::ssize(files) ? files[line / linesPerFile] : files.front();
    }
    [[nodiscard]] bool hasBoard() const
    {
        return recording.size > 0 && (recording.obstacle == Obstacle::None ||
                                      (recording.obstacle == Obstacle::NeverRecursed && !review.isBlind));
    }
    /// It is no search for queens, and has finished or has come to a limit of ours.
    [[nodiscard]] bool isPlainRecursion() const
    {
        using enum Ending;
        return recording.obstacle == Obstacle::NotQueens && recording.callCount() > 0 &&
               contains(std::array{Finished, CallLimit, DepthLimit, WidthLimit}, recording.ending);
    }
    /// As the program itself counts.
    [[nodiscard]] Numbering numbering() const { return {recording.origin.row, false}; }
    [[nodiscard]] bool hasFault() const { return review.bug || outputFault != OutputFault::None; }
    /// A loop that stops one short leaves the log of a right search on a smaller board.
    [[nodiscard]] bool dependsOnGuess() const { return recording.isSizeGuessed && !recording.isOwnTrace; }
    [[nodiscard]] bool isRight() const
    {
        return !hasFault() && (review.isBlind ? isOutputChecked
                                              : !review.isPartial && !dependsOnGuess() && !mayMiscount &&
                                                    review.avoided.empty());
    }
    /// Nothing can be said for it or against it.
    [[nodiscard]] bool isDeclined() const
    {
        return (review.isBlind || mayMiscount || !review.avoided.empty()) && !hasFault() && !isRight() &&
               !isPlainRecursion();
    }
};

using FollowedPointer = std::shared_ptr<const Followed>;

QStringList linesOf(const QString& text);

// These throw InputError.
FollowedPointer followKept(const KeptRun& kept);
FollowedPointer followProgram(const StudentProgram& program, const RunRequest& request,
                              const Progress& progress);
FollowedPointer followLog(const QString& name, const QString& text, std::optional<int> size);

/// Comments count for nothing, since a maze's may well mention the queens.
Evidence evidenceIn(const StudentProgram& program);
// For these comments do count, since they can only keep a program from being faulted.
QString otherRuleIn(const QString& source);
bool speaksOfBlocking(const QString& source);

// What a followed program prints, held against its search and against the true solutions.

Claims claimsOf(const Followed& followed, AnswerKey& key);

/// Only what can mean nothing else is a fault here, since a program may also print what it is doing, or print
/// nothing.
void checkOutput(Followed& followed, const Claims& claims, AnswerKey& key);

/// For a program about queens whose search cannot be followed. Its size is not certain either, so the output
/// is wrong only if it is right for no size.
void checkOutputAlone(Followed& followed, const Claims& claims, AnswerKey& key);

} // namespace queenscope
