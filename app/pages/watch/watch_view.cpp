#include "app/pages/watch/watch_view.h"

#include <QRectF>

namespace queenscope {

void WatchView::forgetSearch()
{
    openedNodes.clear();
    timelineWindow.reset();
    treeZoom.reset();
    treeCentre.reset();
    preview = Transform::Identity;
    asking = false;
}

std::optional<WatchLayout> WatchView::layout() const
{
    const auto panelsOf = [](const WatchView& view) {
        return std::array{view.showBoard, view.showCode, view.showFacts,
                          view.showCalls, view.showTree, view.showTimeline};
    };
    for (const WatchLayout each : allLayouts) {
        WatchView laidOut;
        laidOut.setLayout(each);
        if (panelsOf(laidOut) == panelsOf(*this))
            return each;
    }
    return std::nullopt;
}

void WatchView::setLayout(WatchLayout layout)
{
    const bool all = layout == WatchLayout::Everything;
    showBoard = true;
    showCode = showCalls = all || layout == WatchLayout::Code;
    showTree = showTimeline = all || layout == WatchLayout::Tree;
    showFacts = showDetails = numbers = all;
    shading = false;
    boardShare = all ? 0.35 : layout == WatchLayout::Code ? 0.44 : 0.4;
    topShare = all ? 0.49 : 0.6;
    codeShare = 0.55;
    treeShare = 0.58;
}

Fields fieldsOf(WatchView& view)
{
    using namespace codec;
    const Codec<StepRange> range{
        Words::tr("a step and a later one, as in [10, 50]"),
        [](StepRange steps) {
            return QJsonArray{countToJson(steps.first), countToJson(steps.last)};
        },
        [](const QJsonValue& json) {
            const auto first = countFromJson(json[0]);
            const auto last = countFromJson(json[1]);
            return first && last > first ? std::optional(StepRange{*first, *last}) : std::nullopt;
        }};
    const auto zoom = number().describedAs(Words::tr("a number above 0, up to 3")).where([](double value) {
        return value > 0 && value <= 3;
    });
    const auto centre =
        point().describedAs(Words::tr("two fractions from 0 to 1, as in [0.5, 0.25]")).where([](QPointF at) {
            return QRectF(0, 0, 1, 1).contains(at);
        });
    return {
        {"rays", view.rays},
        {"numbers", view.numbers},
        {"shading", view.shading},
        {"no_spoilers", view.noSpoilers},
        {"continuations", view.continuations},
        {"ask", view.asking},
        {"speed", view.pace.speed, speedCodec(true)},
        {"pause_on_solution", view.pace.pauseOnSolution},
        {"skip_rejects", view.pace.skipRejects},
        {"line_by_line", view.pace.lineByLine},
        {"each_revision", view.pace.eachRevision},
        {"first_only", view.pace.firstOnly},
        {"board", view.showBoard},
        {"code", view.showCode},
        {"facts", view.showFacts},
        {"calls", view.showCalls},
        {"tree", view.showTree},
        {"timeline", view.showTimeline},
        {"details", view.showDetails},
        {"family", view.showFamily},
        {"helper", view.showHelper},
        {"pseudo_code", view.pseudoCode},
        {"board_share", view.boardShare, share()},
        {"top_share", view.topShare, share()},
        {"code_share", view.codeShare, share()},
        {"tree_share", view.treeShare, share()},
        {"tree_style", view.treeStyle, oneOf(allTreeStyles)},
        {"preview", view.preview, oneOf(allTransforms)},
        {"timeline_window", view.timelineWindow, range.optional()},
        {"tree_zoom", view.treeZoom, zoom.optional()},
        {"tree_centre", view.treeCentre, centre.optional()},
        {"opened_nodes", view.openedNodes,
         listOf<std::set<NodeKey>>(listOf<NodeKey>(square()),
                                   Words::tr("a list of paths, as in [[[1, 2], [2, 4]]]"))},
    };
}

} // namespace queenscope
