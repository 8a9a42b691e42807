#include "app/paint/tree/tree_layout.h"

#include "app/base/wording/words.h"
#include "app/paint/tree/tree_scene.h"

#include <ranges>

namespace queenscope {
namespace {

using State = TreeNode::State;
using Levels = std::vector<std::vector<int>>;

constexpr qreal nodeHeight = 18;
constexpr qreal leastGap = 2;
constexpr qreal cousinGap = 20;

/// Names each level by the line that all its nodes share, if they do, and each node by what is then left to
/// say.
void nameNodes(const Tree& tree, const Levels& levels, TreeLayout& layout, Numbering numbering)
{
    for (std::size_t depth = 1; depth < levels.size(); ++depth) {
        const Square first = tree.nodes[levels[depth].front()].onBoard;
        const auto allShare = [&](int Square::*part) {
            return std::ranges::all_of(levels[depth],
                                       [&](int i) { return tree.nodes[i].onBoard.*part == first.*part; });
        };
        const bool row = allShare(&Square::row);
        const bool column = !row && allShare(&Square::column);
        layout.levelNames << (row || column ? (row != numbering.byColumns ? Painter::tr("row %1")
                                                                          : Painter::tr("col %1"))
                                                  .arg(numbering.of(row ? first.row : first.column))
                                            : Painter::tr("queen %1").arg(depth));
        for (const int i : levels[depth]) {
            const TreeNode& node = tree.nodes[i];
            if (node.state == State::Rejected)
                continue;
            layout.places[i].text =
                node.state == State::Omitted ? QString("+%1").arg(node.omitted)
                : row || column ? QString::number(numbering.of(row ? node.onBoard.column : node.onBoard.row))
                                : numbering.pair(node.onBoard);
        }
    }
}

void measure(const TreeNode& node, TreeLayout::Place& place)
{
    const qreal text = Painter::width(place.text, treeNodeType);
    qreal width = std::max(nodeHeight, text + 7);
    if (node.depth == 0) {
        width = 12;
    } else if (node.state == State::Rejected) {
        width = node.current ? nodeHeight + 2 : 8;
    } else if (isFolded(node)) {
        width = std::max(22.0, text + 14);
        place.nodes = node.totals ? compact(saturatingSum(node.totals->places, 1)) : "…";
        if (node.totals && node.totals->solutions > 0)
            place.solutions = compact(node.totals->solutions);
        place.noteWidth =
            std::max(Painter::width(place.nodes, treeNoteType),
                     place.solutions.isEmpty() ? 0 : Painter::width(place.solutions, treeNoteType) + 8) +
            (node.current ? 4 : 2);
    }
    if (node.current && node.state != State::Rejected)
        width += 4;
    place.body = {0, 0, width, nodeHeight};
}

qreal widthOf(const TreeLayout& layout, std::span<const int> nodes, qreal gap)
{
    qreal width = 0;
    for (const int i : nodes)
        width += layout.places[i].lead() + layout.places[i].body.width() + gap;
    return width;
}

/// Puts each group of siblings as nearly under its parent as the room allows.
void spreadLevel(const Tree& tree, std::span<const int> level, TreeLayout& layout, qreal room, qreal gap)
{
    auto& places = layout.places;
    qreal x = 0;
    for (auto first = level.begin(); first != level.end();) {
        const int parent = tree.nodes[*first].parent;
        const auto last =
            std::find_if(first, level.end(), [&](int i) { return tree.nodes[i].parent != parent; });
        x = std::max(x, places[parent].body.center().x() - widthOf(layout, {first, last}, gap) / 2);
        for (; first != last; ++first) {
            places[*first].body.moveLeft(x + gap / 2 + places[*first].lead());
            x = places[*first].body.right() + gap / 2;
        }
    }
    // Whatever was pushed past the right edge pushes back.
    qreal edge = room - gap / 2;
    for (const int i : level | std::views::reverse) {
        QRectF& body = places[i].body;
        body.moveRight(std::min(body.right(), edge));
        edge = body.left() - places[i].lead() - gap;
    }
}

/// A level wider than the room sticks out on either side, so that its part of the path stays in view.
void slideLevel(const Tree& tree, std::span<const int> level, TreeLayout& layout, qreal room)
{
    const auto anchor = std::ranges::find_if(level, [&](int i) {
        return tree.nodes[i].current || tree.nodes[i].state == State::OnPath ||
               tree.nodes[i].state == State::Untried;
    });
    const qreal before = widthOf(layout, {level.begin(), anchor}, leastGap);
    const qreal shift = anchor == level.end()
                            ? 0
                            : std::clamp(room * 0.7 - before, room - widthOf(layout, level, leastGap), 0.0) -
                                  layout.places[level.front()].body.left() +
                                  layout.places[level.front()].noteWidth + leastGap / 2;
    for (const int i : level)
        layout.places[i].body.translate(shift, 0);
}

void arrangeLevels(const Tree& tree, const Levels& levels, TreeLayout& layout, qreal room)
{
    layout.places[0].body.moveLeft((room - layout.places[0].body.width()) / 2);
    qreal left = 0;
    qreal right = room;
    for (const std::vector<int>& level : std::span(levels).subspan(1)) {
        for (std::size_t i = 1; i < level.size(); ++i) {
            if (tree.nodes[level[i]].parent != tree.nodes[level[i - 1]].parent)
                layout.places[level[i]].apart = cousinGap;
        }
        const qreal spare = room - widthOf(layout, level, leastGap);
        const qreal most = &level == &levels[1] ? 52 : 22;
        spreadLevel(tree, level, layout, room,
                    leastGap + std::clamp(spare / static_cast<qreal>(level.size()), 0.0, most));
        if (spare < 0)
            slideLevel(tree, level, layout, room);
        left =
            std::min(left, layout.places[level.front()].body.left() - layout.places[level.front()].noteWidth);
        right = std::max(right, layout.places[level.back()].body.right());
    }
    for (TreeLayout::Place& place : layout.places)
        place.body.translate(-left, 0);
    layout.homeLeft = -left;
    layout.size.setWidth(right - left);
}

/// Lays out the subtree at `index` from `x` on. Returns the index after it.
int arrangeWhole(const Tree& tree, TreeLayout& layout, int index, qreal gap, qreal& x)
{
    const qreal start = x;
    QRectF children;
    int next = index + 1;
    while (next < std::ssize(tree.nodes) && tree.nodes[next].parent == index) {
        const int child = next;
        next = arrangeWhole(tree, layout, child, gap, x);
        children |= layout.places[child].body;
    }
    if (!children.isEmpty())
        x = std::max(x, children.right() + cousinGap / 2);
    TreeLayout::Place& place = layout.places[index];
    if (!place.body.isEmpty()) {
        const qreal centred = children.isEmpty() ? 0 : children.center().x() - place.body.width() / 2;
        place.body.moveLeft(std::max(start + gap / 2 + place.noteWidth, centred));
        x = std::max(x, place.body.right() + gap / 2);
    }
    return next;
}

} // namespace

TreeLayout::TreeLayout(const Tree& tree, Kind layoutKind, QSizeF room, int boardSize, Numbering numbering)
    : kind(layoutKind), places(tree.nodes.size())
{
    if (tree.nodes.empty())
        return;
    Levels levels;
    for (int i = 0; i < std::ssize(tree.nodes); ++i) {
        const TreeNode& node = tree.nodes[i];
        if (kind == Kind::Boards && node.state != State::OnPath && node.state != State::Finished)
            continue;
        levels.resize(std::max<std::size_t>(levels.size(), node.depth + 1));
        levels[node.depth].push_back(i);
    }
    nameNodes(tree, levels, *this, numbering);

    const qreal share = room.height() / (tree.height + 1);
    const qreal boardSide = std::max(share - 9, boardSize * 8.0);
    levelPitch = kind == Kind::Boards ? boardSide + 9
                                      : std::clamp((room.height() - 24) / std::max(1, tree.height),
                                                   tree.height > 8 ? 29.0 : 25.0, 56.0);
    firstLevel = kind == Kind::Boards ? levelPitch / 2 : 11;
    for (const auto& level : levels) {
        for (const int i : level) {
            if (kind == Kind::Boards)
                places[i].body = {0, 0, boardSide, boardSide};
            else
                measure(tree.nodes[i], places[i]);
            places[i].body.moveTop(firstLevel + tree.nodes[i].depth * levelPitch -
                                   places[i].body.height() / 2);
        }
    }
    size.setHeight(2 * firstLevel + levelPitch * static_cast<qreal>(levels.size() - 1) + 2);
    if (kind == Kind::Levels)
        arrangeLevels(tree, levels, *this, room.width());
    else
        arrangeWhole(tree, *this, 0, kind == Kind::Boards ? boardSide * 0.5 : leastGap, size.rwidth() = 0);
}

std::optional<int> TreeLayout::nodeAt(QPointF point) const
{
    for (int i = 0; i < std::ssize(places); ++i) {
        if (!places[i].body.isEmpty() && places[i].extent().adjusted(-1, -3, 1, 3).contains(point))
            return i;
    }
    return std::nullopt;
}

} // namespace queenscope
