#include "app/model/watch/watch_view.h"

#include "app/model/storage/json_fields.h"

#include <QJsonValue>
#include <QRectF>

#include <algorithm>

namespace queenscope {
namespace {

/// Calls `visit(key, field)` for each switch of a view, which may be const.
template <typename View, typename Visit>
void forEachSwitch(View& view, Visit visit)
{
    visit("rays", view.rays);
    visit("numbers", view.numbers);
    visit("shading", view.shading);
    visit("no_spoilers", view.noSpoilers);
    visit("pause_on_solution", view.pace.pauseOnSolution);
    visit("skip_rejects", view.pace.skipRejects);
    visit("continuations", view.continuations);
    visit("ask", view.asking);
    visit("board", view.showBoard);
    visit("code", view.showCode);
    visit("facts", view.showFacts);
    visit("calls", view.showCalls);
    visit("tree", view.showTree);
    visit("timeline", view.showTimeline);
    visit("details", view.showDetails);
    visit("family", view.showFamily);
    visit("helper", view.showHelper);
    visit("line_by_line", view.pace.lineByLine);
    visit("each_revision", view.pace.eachRevision);
    visit("first_only", view.pace.firstOnly);
}

template <typename View, typename Visit>
void forEachShare(View& view, Visit visit)
{
    visit("board_share", view.boardShare);
    visit("top_share", view.topShare);
    visit("code_share", view.codeShare);
    visit("tree_share", view.treeShare);
}

} // namespace

void WatchView::forgetSearch()
{
    openedNodes.clear();
    timelineWindow.reset();
    treeZoom.reset();
    treeCentre.reset();
    preview = Transform::Identity;
    asking = false;
}

std::optional<Layout> WatchView::layout() const
{
    const auto panelsOf = [](const WatchView& view) {
        return std::array{view.showBoard, view.showCode, view.showFacts,
                          view.showCalls, view.showTree, view.showTimeline};
    };
    for (const Layout each : allLayouts) {
        WatchView laidOut;
        laidOut.setLayout(each);
        if (panelsOf(laidOut) == panelsOf(*this))
            return each;
    }
    return std::nullopt;
}

void WatchView::setLayout(Layout layout)
{
    const bool all = layout == Layout::Everything;
    showBoard = true;
    showCode = showCalls = all || layout == Layout::Code;
    showTree = showTimeline = all || layout == Layout::Tree;
    showFacts = showDetails = numbers = all;
    boardShare = all ? 0.35 : layout == Layout::Code ? 0.44 : 0.4;
    topShare = all ? 0.49 : 0.6;
    codeShare = 0.55;
    treeShare = 0.58;
}

QJsonObject toJson(const WatchView& view)
{
    QJsonObject json;
    const auto write = [&](const char* key, auto value) { json[key] = value; };
    forEachSwitch(view, write);
    forEachShare(view, write);
    json["speed"] = view.pace.isFlatOut() ? QJsonValue("fastest") : QJsonValue(view.pace.stepsPerSecond());
    json["tree_style"] = nameOf(view.treeStyle);
    json["preview"] = nameOf(view.preview);
    if (const auto& window = view.timelineWindow)
        json["timeline_window"] = QJsonArray{countToJson(window->first), countToJson(window->last)};

    if (view.treeZoom)
        json["tree_zoom"] = *view.treeZoom;
    if (view.treeCentre)
        json["tree_centre"] = QJsonArray{view.treeCentre->x(), view.treeCentre->y()};
    QJsonArray opened;
    for (const NodeKey& key : view.openedNodes) {
        QJsonArray squares;
        for (const Square square : key)
            squares.append(QJsonArray{square.row, square.column});
        opened.append(squares);
    }
    json["opened_nodes"] = opened;
    return json;
}

WatchView watchViewFromJson(const QJsonObject& json)
{
    WatchView view;
    forEachSwitch(view, [&](const char* key, bool& field) { field = json[key].toBool(field); });
    forEachShare(view, [&](const char* key, double& field) { readFraction(json[key], field); });
    if (json["speed"].toString() == "fastest")
        view.pace.speed = Pace::fastest;
    else if (const double speed = json["speed"].toDouble(); speed > 0)
        view.pace.speed = static_cast<int>(std::ranges::lower_bound(speeds, speed) - speeds.begin());
    readChoice(json["tree_style"].toString(), allTreeStyles, view.treeStyle);
    readChoice(json["preview"].toString(), allTransforms, view.preview);

    const auto first = countFromJson(json["timeline_window"][0]);
    const auto last = countFromJson(json["timeline_window"][1]);
    if (first && last && *first < *last)
        view.timelineWindow = {*first, *last};

    if (const double zoom = json["tree_zoom"].toDouble(); zoom > 0 && zoom <= 3)
        view.treeZoom = zoom;
    if (const QPointF centre(json["tree_centre"][0].toDouble(-1), json["tree_centre"][1].toDouble(-1));
        QRectF(0, 0, 1, 1).contains(centre))
        view.treeCentre = centre;
    for (const QJsonValue squares : json["opened_nodes"].toArray()) {
        NodeKey key;
        for (const QJsonValue square : squares.toArray())
            key.push_back({square[0].toInt(), square[1].toInt()});
        view.openedNodes.insert(key);
    }
    return view;
}

} // namespace queenscope
