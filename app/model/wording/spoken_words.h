#pragma once

#include "core/outline/tree.h"
#include "core/search/snapshot.h"

#include <QCoreApplication>
#include <QStringList>

namespace queenscope {

/// What is otherwise only painted, for those who cannot see it.
class SpokenWords {
    Q_DECLARE_TR_FUNCTIONS(SpokenWords)

public:
    /// What stands there, and what attacks it.
    static QString square(Square square, const Problem& problem, std::span<const Square> queens);
    static QString node(const TreeNode& node);
    /// What the strategy knows, a line at a time.
    static QStringList facts(const Snapshot& snapshot);
};

} // namespace queenscope
