#include "app/model/local/local_view.h"

#include "app/model/storage/json_fields.h"

namespace queenscope {

void LocalView::fitTo(const Problem& problem)
{
    const int size = sizeFor(problem);
    if (largeSize)
        method = LocalMethod::MinConflicts;
    if (largeSize || std::ssize(start) != size ||
        !std::ranges::all_of(start, [size](int column) { return column >= 1 && column <= size; }) ||
        !problem.admits(Board::fromColumns(start)))
        start.clear();
    constexpr double fewestSquares = 12;
    zoom = std::clamp(zoom, 1.0, std::max(1.0, size / fewestSquares));
    const double half = 0.5 / zoom;
    centre = {std::clamp(centre.x(), half, 1 - half), std::clamp(centre.y(), half, 1 - half)};
}

std::optional<LocalTask> LocalView::taskFor(const Problem& problem) const
{
    if (!largeSize && !hasRoomForAll(problem))
        return std::nullopt;
    return LocalTask{sizeFor(problem),
                     method,
                     static_cast<std::uint64_t>(seed),
                     method == LocalMethod::HillClimbing ? sideways : 0,
                     largeSize ? std::nullopt : std::optional(problem),
                     start};
}

QJsonObject toJson(const LocalView& view)
{
    QJsonArray start;
    for (const int column : view.start)
        start.append(column);
    return {{"method", nameOf(view.method)},
            {"seed", view.seed},
            {"sideways", view.sideways},
            {"start", start},
            {"costs", view.costs},
            {"trials", view.trials},
            {"zoom", view.zoom},
            {"centre", QJsonArray{view.centre.x(), view.centre.y()}}};
}

LocalView localViewFromJson(const QJsonObject& json)
{
    LocalView view;
    readChoice(json["method"].toString(), allLocalMethods, view.method);
    view.seed = std::clamp(json["seed"].toInt(view.seed), 0, LocalView::mostSeed);
    view.sideways = std::clamp(json["sideways"].toInt(), 0, mostSideways);
    for (const QJsonValue column : json["start"].toArray())
        view.start.push_back(column.toInt());
    view.costs = json["costs"].toBool(view.costs);
    view.trials = json["trials"].toBool(view.trials);
    view.zoom = json["zoom"].toDouble(view.zoom);
    view.centre = {json["centre"][0].toDouble(0.5), json["centre"][1].toDouble(0.5)};
    return view;
}

} // namespace queenscope
