// Fills the board ring by ring, and keeps a finished ring only if none of its images sorts earlier. That
// finds one solution per family. Once no symmetry is left to break, it goes on row by row.

#include "core/search/path.h"
#include "core/search/strategies/strategies.h"

#include <algorithm>

namespace queenscope {
namespace {

TransformSet inheritedSymmetries(const Path& path)
{
    return path.depth() == 0 ? path.group() : path.node(path.depth() - 1).symmetries;
}

/// The outermost ring with an empty row or column; past the last ring on a full board.
int outermostOpenRing(const Path& path)
{
    const Mask empty = path.emptyLines(Axis::Row) | path.emptyLines(Axis::Column);
    if (empty == 0)
        return path.size() + 1;
    return std::min(ringOf(firstPosition(empty), path.size()), ringOf(lastPosition(empty), path.size()));
}

/// Queens are placed from the outside in, so the last one tells.
bool isBetweenRings(const Path& path)
{
    return path.depth() == 0 || ringOf(path.queen(path.depth()), path.size()) < outermostOpenRing(path);
}

struct Comparison {
    std::optional<Transform> earliest; // of the images that sort before the board
    TransformSet unchanged;
};

Comparison compareWithImages(const Path& path, TransformSet group)
{
    const Board board(path.size(), path.queens());
    Board earliest = board;
    Comparison result;
    for (const Transform transform : allTransforms) {
        if (!group.contains(transform))
            continue;
        if (Board other = image(board, transform); other == board) {
            result.unchanged.insert(transform);
        } else if (other < earliest) {
            earliest = std::move(other);
            result.earliest = transform;
        }
    }
    return result;
}

/// The first empty side of the open ring: top, right, bottom, left.
Line nextSide(const Path& path)
{
    const int nearSide = outermostOpenRing(path);
    const int farSide = path.size() + 1 - nearSide;
    const std::array<Line, 4> sides{
        {{Axis::Row, nearSide}, {Axis::Column, farSide}, {Axis::Row, farSide}, {Axis::Column, nearSide}}};
    return *std::ranges::find_if(sides,
                                 [&](Line side) { return hasBit(path.emptyLines(side.axis), side.index); });
}

Node expandLayers(const Path& path)
{
    TransformSet group = inheritedSymmetries(path);
    Node node = Node::concluding(Verdict::Solution);
    if (group.size() > 1 && isBetweenRings(path)) {
        if (const Comparison comparison = compareWithImages(path, group); comparison.earliest)
            node = Node::concluding(Verdict::EarlierImage);
        else
            group = comparison.unchanged;
    }
    if (node.verdict == Verdict::Solution && path.queensLeft() > 0) {
        const Line line = group.size() > 1 ? nextSide(path) : path.firstEmptyRow();
        node = Node::placing(line, path.open(line));
    }
    node.symmetries = group;
    return node;
}

// A half turn commutes with every transform, so the transforms keep their names in descending order.
Facts explainLayers(const Path& path)
{
    const Node& node = path.node();
    const TransformSet inherited = inheritedSymmetries(path);
    RingFacts facts;
    facts.unbroken = node.symmetries;
    if (path.depth() > 0 && inherited.size() > 1 && isBetweenRings(path))
        facts.finishedRing = ringOf(path.queen(path.depth()), path.size());
    if (node.verdict == Verdict::EarlierImage)
        facts.earlier = compareWithImages(path, inherited).earliest;
    else if (node.verdict == Verdict::Solution)
        facts.standsFor = path.group().size() / node.symmetries.size();
    else if (node.symmetries.size() > 1)
        facts.ring = outermostOpenRing(path);
    return facts;
}

} // namespace

constexpr Rules layersRules{.name = "layers", .expand = expandLayers, .explain = explainLayers};

} // namespace queenscope
