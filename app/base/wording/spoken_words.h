#pragma once

#include "app/base/wording/numbering.h"
#include "core/outline/tree.h"
#include "core/search/snapshot.h"

#include <QCoreApplication>
#include <QStringList>

namespace queenscope {

/// What is otherwise only painted, for those who cannot see it.
class SpokenWords {
    Q_DECLARE_TR_FUNCTIONS(SpokenWords)

public:
    explicit SpokenWords(Numbering numbering) : m_numbering(numbering) {}

    /// What stands there, and what attacks it.
    [[nodiscard]] QString square(Square square, const Problem& problem, std::span<const Square> queens) const;
    [[nodiscard]] QString node(const TreeNode& node) const;
    /// What the strategy knows, a line at a time.
    [[nodiscard]] QStringList facts(const Snapshot& snapshot) const;

private:
    Numbering m_numbering;
};

} // namespace queenscope
