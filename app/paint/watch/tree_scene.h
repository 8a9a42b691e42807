#pragma once

#include "app/paint/painter.h"
#include "app/paint/watch/tree_camera.h"

namespace queenscope {

inline constexpr Type treeNodeType = type::strong.sized(10);
inline constexpr Type treeNoteType = type::body.sized(9);
/// Drawn as a triangle with its counts.
inline bool isFolded(const TreeNode& node)
{
    return node.state == TreeNode::State::Finished && !node.open && (!node.totals || node.canOpen());
}

/// Draws only what is in view.
void paintTree(const Painter& draw, const QRectF& box, const Tree& tree, const TreeLayout& layout,
               const Problem& problem, TreeCamera camera);

/// Says what the shapes mean.
void paintTreeLegend(const Painter& draw, const QRectF& box, Strategy strategy);

} // namespace queenscope
