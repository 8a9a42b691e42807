#pragma once

#include "app/model/wording/language.h"
#include "core/board/symmetry.h"

#include <QCoreApplication>
#include <QStringList>

namespace queenscope {

/// The names of things, for sentences to be filled in with.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString solutions(Count count);
    static QString families(Count count);
    static QString ordinal(Count count);
    static QString capitalised(QString text);
    /// `a, b and c`
    static QString list(const QStringList& items);

    /// `row 2, column 6`
    static QString square(Square square);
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
