#pragma once

#include "app/base/wording/language.h"
#include "app/base/wording/numbering.h"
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
    /// `About 3 hours left.`, if that is a long wait; otherwise empty.
    static QString longWait(std::optional<double> seconds);
    /// `a, b and c`
    static QString list(const QStringList& items);

    /// `turned 90° right`
    static QString moved(Transform transform);
    /// `the half turn`: the transforms of a group, without the identity.
    static QString symmetries(TransformSet set);
};

} // namespace queenscope
