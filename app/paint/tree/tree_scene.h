#pragma once

#include "app/paint/painter.h"
#include "app/paint/tree/tree_camera.h"

namespace queenscope {

inline constexpr Type treeNodeType = type::strong.sized(10);
inline constexpr Type treeNoteType = type::body.sized(9);
/// Drawn as a triangle with its counts.
inline bool isFolded(const TreeNode& node)
{
    return node.state == TreeNode::State::Finished && !node.open && (!node.totals || node.canOpen());
}

/// Where the tree goes on its card, with the names of its levels.
inline QRectF treeBoxOn(const QRectF& card)
{
    return cardBody(card).adjusted(0, 0, 1, -8);
}

/// Draws only what is in view.
void paintTree(const Painter& draw, const QRectF& box, const Tree& tree, const TreeLayout& layout,
               const Problem& problem, TreeCamera camera);

/// Says what the shapes mean.
void paintTreeLegend(const Painter& draw, const QRectF& box, Strategy strategy);

} // namespace queenscope
