#pragma once

#include "app/base/wording/numbering.h"
#include "core/outline/tree.h"

#include <QRectF>
#include <QStringList>

namespace queenscope {

/// Where the nodes of a tree go. No two of them overlap.
struct TreeLayout {
    enum class Kind : std::uint8_t {
        /// Each level on its own, siblings as nearly under their parent as the width allows.
        Levels,
        /// Leaves side by side and parents above their children, so that finished parts stay put as it grows.
        Whole,
        /// The same, with a board for each node and no rejected or untried squares.
        Boards,
    };

    struct Place {
        QRectF body; // empty for a node that is left out
        QString text;
        /// The counts to the left of a folded subtree.
        QString nodes;
        QString solutions;
        qreal noteWidth = 0;
        /// More room on the left, after the children of another parent.
        qreal apart = 0;

        [[nodiscard]] qreal lead() const { return apart + noteWidth; }
        [[nodiscard]] QRectF extent() const { return body.adjusted(-noteWidth, 0, 0, 0); }
    };

    TreeLayout() = default;
    /// `room` is what it tries to fill. It takes more if it must.
    TreeLayout(const Tree& tree, Kind layoutKind, QSizeF room, int boardSize, Numbering numbering);

    [[nodiscard]] std::optional<int> nodeAt(QPointF point) const;

    Kind kind = Kind::Levels;
    std::vector<Place> places; // one for each node
    QStringList levelNames;    // from depth 1
    qreal levelPitch = 0;
    qreal firstLevel = 0; // the y of the root
    qreal homeLeft = 0;   // from here, the room holds the whole path
    QSizeF size;
};

} // namespace queenscope
