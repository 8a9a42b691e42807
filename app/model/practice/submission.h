#pragma once

#include "core/board/problem.h"
#include "core/teach/homework.h"

#include <QCoreApplication>

#include <memory>

namespace queenscope {

/// A file or a pasted text, as read and marked. It is cheap to copy.
struct Submission {
    QString name;
    /// Why there is no reading.
    QString error;
    /// Set, in place of a reading, if the text states a problem.
    std::optional<Problem> problem;
    std::shared_ptr<const Reading> reading;
    std::shared_ptr<const Marking> marking;
    /// The text of the first misfits' lines, since pasted text has no file to look them up in.
    QStringList excerpts;

    /// One line of a report: a misfit, a board, or a solution that is missing.
    struct Finding {
        std::optional<Board> board;
        QString place; // `line 4`
        QString verdict;
        bool good = false;
        QString excerpt = {};
    };

    [[nodiscard]] int findingCount(bool faultsOnly) const;
    [[nodiscard]] Finding finding(int index, bool faultsOnly) const;
    /// If it holds just one board, and nothing that looks like another.
    [[nodiscard]] std::optional<Board> onlyBoard() const;
    /// Lists beyond `maxExpectedSize` are marked board by board, whatever is expected.
    void mark(Expect expect);

    Q_DECLARE_TR_FUNCTIONS(Submission)
};

/// `text` may throw InputError, which becomes the submission's error.
Submission readSubmission(const QString& name, const std::function<QString()>& text,
                          const ReadOptions& options, Expect expect);

} // namespace queenscope
