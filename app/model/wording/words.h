#pragma once

#include "app/model/wording/language.h"
#include "core/board/symmetry.h"

#include <QCoreApplication>
#include <QStringList>

namespace queenscope {

/// How rows, columns and diagonals are named. Like a locale it applies to all that is said and painted, but
/// only on the thread that sets it.
struct Numbering {
    int first = 1;
    /// Without their numbers, every diagonal is just "a diagonal".
    bool namesDiagonals = true;

    static Numbering& current();
};

/// A row or column, as it is shown.
inline int shown(int index)
{
    return index - 1 + Numbering::current().first;
}

inline Square shown(Square square)
{
    return {shown(square.row), shown(square.column)};
}

/// The names of things, for sentences to be filled in with.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString solutions(Count count);
    static QString families(Count count);
    static QString ordinal(Count count);
    static QString capitalised(QString text);
    /// `About 3 hours left.`, if that is a long wait; otherwise empty.
    static QString longWait(std::optional<double> seconds);
    /// `a, b and c`
    static QString list(const QStringList& items);

    /// `row 2, column 6`
    static QString square(Square square);
    /// `2,6`
    static QString pair(Square square);
    /// `2 4 1 3`, or pairs if two queens share a row.
    static QString board(const Board& board);
    /// `row 2`
    static QString line(Line line);
    /// `Diag+ 8`
    static QString sharedLine(const Attack& attack);
    /// Names the last of some attacks, and counts the others.
    static QString clashes(std::span<const Attack> attacks);
    /// A board for those who cannot see it: its queens, and then a sentence.
    static QString position(const Board& board, const QString& sentence);
    /// `turned 90° right`
    static QString moved(Transform transform);
    /// `the half turn`: the transforms of a group, without the identity.
    static QString symmetries(TransformSet set);
};

} // namespace queenscope
