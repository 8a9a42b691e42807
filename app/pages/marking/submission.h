#pragma once

#include "app/base/wording/numbering.h"
#include "app/pages/marking/intake/sources.h"
#include "core/notation/read.h"
#include "core/teach/exercise_result.h"
#include "core/teach/homework.h"

#include <QCoreApplication>

namespace queenscope {

/// A file or a pasted text, as read and marked. It is cheap to copy.
struct Submission {
    QString name;
    /// Why it has neither boards nor a result.
    QString error;
    /// It was not meant to be read, which is no fault.
    bool isSkipped = false;
    Source::Kind kind = Source::Kind::Text;
    /// It is a program, and can be marked once it has been run.
    bool awaitsRun = false;
    /// It is damaged, encrypted or too large, so it may well be the answer.
    bool isBroken = false;
    /// Stating its notation or its size may get it read.
    bool isUnclear = false;
    /// Set, beside the error, if the text states a problem.
    std::optional<Problem> problem = std::nullopt;
    std::shared_ptr<const Homework> homework = nullptr;
    std::optional<ExerciseResult> result = std::nullopt;
    /// With the result.
    QString typedName = {};
    /// One board of more than 64 queens.
    std::optional<LargeBoard> large = std::nullopt;
    /// The result, the large board or the program is not what the class was set.
    bool isOfOtherExercise = false;
    /// The text of the first misfits' lines, since pasted text has no file to look them up in.
    QStringList excerpts = {};
    std::optional<ProgramRun> run = std::nullopt;

    /// One line of a report: a misfit, a board, or a solution that is missing.
    struct Finding {
        std::optional<Board> board;
        QString place; // `line 4`
        QString verdict;
        bool good = false;
        QString excerpt = {};
    };

    [[nodiscard]] bool ran(ProgramRun::Verdict verdict) const { return run && run->verdict == verdict; }
    [[nodiscard]] bool isRight() const
    {
        // A right program may print only a count, and no boards.
        return !ran(ProgramRun::Verdict::Faulty) &&
               (homework ? homework->marking.faultless
                         : ran(ProgramRun::Verdict::Right) ||
                               ((result || (large && !large->clash)) && !isOfOtherExercise));
    }
    /// It has no verdict, and a person must give one.
    [[nodiscard]] bool needsLook() const { return !error.isEmpty() && !isSkipped; }
    /// The first row and column in the student's own notation, if that has numbers.
    [[nodiscard]] std::optional<int> firstNumber() const;
    [[nodiscard]] Numbering numberingOr(Numbering usual) const
    {
        return {firstNumber().value_or(usual.first), usual.namesDiagonals};
    }
    [[nodiscard]] int findingCount(bool faultsOnly) const;
    [[nodiscard]] Finding finding(int index, bool faultsOnly, Numbering numbering) const;
    /// The index of the first finding that is not good, or else 0.
    [[nodiscard]] int firstFault(bool faultsOnly) const;
    /// If it holds just one board, and nothing that looks like another.
    [[nodiscard]] std::optional<Board> onlyBoard() const;

    Q_DECLARE_TR_FUNCTIONS(Submission)
};

/// With `options.starsBlock`, a text that can only be meant as a problem is taken as one.
Submission readSubmission(const Source& source, const ReadOptions& options, Expect expect, AnswerKey& key);

bool isNamedAsNotes(const QString& name);

/// Skips those of one student's files that are not their answer, such as notes, a helper module or a first
/// try at a smaller board. A wrong board or a crash is never skipped, and a student with no answer keeps a
/// row.
void skipSideFiles(std::span<Submission> files);

} // namespace queenscope
