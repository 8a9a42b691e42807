#include "app/model/solutions/solutions_view.h"

#include "app/model/storage/json_fields.h"

#include <algorithm>

namespace queenscope {

std::pair<double, double> SolutionsView::sharesFor(int size) const
{
    const SolutionsView usual;
    const double growth = std::clamp((size - 12) / 24.0, 0.0, 1.0);
    return {galleryShare - (galleryShare == usual.galleryShare ? 0.11 * growth : 0),
            boardShare + (boardShare == usual.boardShare ? 0.24 * growth : 0)};
}

void SolutionsView::forgetProblem()
{
    atRandom = false;
    firstRow = 0;
    board.reset();
    peeled = 0;
    preview = Transform::Identity;
}

QJsonObject toJson(const SolutionsView& view)
{
    QJsonObject json{{"unique", view.filter.unique},   {"columns", view.columns},
                     {"heat_map", view.heatMap},       {"gallery_share", view.galleryShare},
                     {"board_share", view.boardShare}, {"first_row", countToJson(view.firstRow)},
                     {"at_random", view.atRandom},     {"peeled", view.peeled},
                     {"preview", nameOf(view.preview)}};
    if (view.filter.symmetry)
        json["symmetry"] = nameOf(*view.filter.symmetry);
    if (view.board) {
        QJsonArray columns;
        for (const Square queen : view.board->queens())
            columns.append(queen.column);
        json["board"] = columns;
    }
    return json;
}

SolutionsView solutionsViewFromJson(const QJsonObject& json)
{
    SolutionsView view;
    view.filter.unique = json["unique"].toBool();
    readChoice(json["symmetry"].toString(), allSymmetryClasses, view.filter.symmetry);
    view.columns = std::clamp(json["columns"].toInt(view.columns), SolutionsView::fewestColumns,
                              SolutionsView::mostColumns);
    readChoice(json["preview"].toString(), allTransforms, view.preview);
    view.atRandom = json["at_random"].toBool();
    view.heatMap = json["heat_map"].toBool();
    readFraction(json["gallery_share"], view.galleryShare);
    readFraction(json["board_share"], view.boardShare);
    view.firstRow = countFromJson(json["first_row"]).value_or(0);
    view.peeled = std::clamp(json["peeled"].toInt(), 0, ringCount(maxSize));

    std::vector<int> columns;
    for (const QJsonValue column : json["board"].toArray())
        columns.push_back(column.toInt());
    const auto isColumn = [&](int column) { return column >= 1 && column <= std::ssize(columns); };
    if (!columns.empty() && columns.size() <= maxSize && std::ranges::all_of(columns, isColumn)) {
        if (const Board board = Board::fromColumns(columns); conflicts(board.queens()).empty())
            view.board = board;
    }
    return view;
}

} // namespace queenscope
