// Fills the board ring by ring, and goes on row by row once no symmetry is left to break.

#include "core/board/rings.h"
#include "core/search/path.h"
#include "core/search/strategies/strategies.h"

namespace queenscope {
namespace {

RingStep ringStepAt(const Path& path)
{
    const TransformSet inherited = path.depth() == 0 ? path.group() : path.node(path.depth() - 1).symmetries;
    return inherited.size() > 1 ? ringStep(path.problem(), path.queens(), inherited) : RingStep{inherited};
}

Node expandLayers(const Path& path)
{
    const RingStep step = ringStepAt(path);
    Node node = Node::concluding(step.earlier ? Verdict::EarlierImage : Verdict::Solution);
    if (!step.earlier && path.queensLeft() > 0) {
        const Line line = step.side.value_or(path.firstEmptyRow());
        node = Node::placing(line, path.open(line));
    }
    node.symmetries = step.unbroken;
    return node;
}

// A half turn commutes with every transform, so the transforms keep their names in descending order.
Facts explainLayers(const Path& path, Square /*lastTried*/)
{
    const RingStep step = ringStepAt(path);
    return RingFacts{step.side && !step.earlier ? ringOf(step.side->index, path.size()) : 0, step.unbroken,
                     step.finishedRing, step.earlier,
                     path.node().verdict == Verdict::Solution ? path.group().size() / step.unbroken.size()
                                                              : 0};
}

} // namespace

constexpr Rules layersRules{.name = "layers",
                            .idea = Idea::BreakSymmetry,
                            .expand = expandLayers,
                            .explain = explainLayers,
                            .findsFamilies = true};

} // namespace queenscope
