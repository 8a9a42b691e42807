#pragma once

#include "app/base/follow/python.h"
#include "app/base/wording/numbering.h"
#include "core/follow/confirmation.h"
#include "core/search/strategy.h"
#include "core/teach/homework.h"

#include <memory>

namespace queenscope {

/// A program or a log, with its run and all that was found of that.
struct Followed {
    /// How the output belies a search that is right.
    enum class OutputFault : std::uint8_t { None, WrongBoards, WrongTotal, NoSolutions, DropsResults };

    QString name;
    /// Of the program, or of the log.
    QStringList lines;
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

    /// As the program itself counts.
    [[nodiscard]] Numbering numbering() const { return {recording.origin.row, false}; }
    [[nodiscard]] bool hasFault() const { return review.bug || outputFault != OutputFault::None; }
    /// A loop that stops one short leaves the log of a right search on a smaller board.
    [[nodiscard]] bool dependsOnGuess() const { return recording.isSizeGuessed && !recording.isOwnTrace; }
    [[nodiscard]] bool isRight() const
    {
        return !hasFault() &&
               (review.isBlind ? isOutputChecked : !review.isPartial && !dependsOnGuess() && !mayMiscount);
    }
    /// Nothing can be said for it or against it.
    [[nodiscard]] bool isDeclined() const
    {
        return (review.isBlind || mayMiscount) && !hasFault() && !isRight();
    }
    [[nodiscard]] QString text(int number) const
    {
        return QString::fromStdString(recording.texts.at(number));
    }
};

using FollowedPointer = std::shared_ptr<const Followed>;

QStringList linesOf(const QString& text);

// These throw InputError.
FollowedPointer followRun(const QString& name, const QString& source, const TracedRun& run,
                          std::optional<int> size);
FollowedPointer followProgram(const PythonProgram& program, const RunRequest& request,
                              const Progress& progress);
FollowedPointer followLog(const QString& name, const QString& text, std::optional<int> size);

/// Comments count for nothing, since a maze's may well mention the queens.
Evidence evidenceIn(const QString& fileName, const QString& source);

// What a followed program prints, held against its search and against the true solutions.

Claims claimsOf(const Followed& followed, AnswerKey& key);

/// Only what can mean nothing else is a fault here, since a program may also print what it is doing, or print
/// nothing.
void checkOutput(Followed& followed, const Claims& claims, AnswerKey& key);

/// For a program about queens whose search cannot be followed. Its size is not certain either, so the output
/// is wrong only if it is right for no size.
void checkOutputAlone(Followed& followed, const Claims& claims, AnswerKey& key);

} // namespace queenscope
