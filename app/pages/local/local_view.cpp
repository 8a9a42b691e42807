#include "app/pages/local/local_view.h"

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

Fields fieldsOf(LocalView& view)
{
    using namespace codec;
    const QString start = Words::tr(
        "a column for each row, with every given queen and none on a blocked square, up to size 64");
    const QString centre =
        Words::tr("two fractions that keep the zoomed picture on the board, as in [0.5, 0.5]");
    return {
        {"method", view.method, oneOf(allLocalMethods)},
        {"seed", view.seed,
         whole(0, LocalView::mostSeed).describedAs(Words::tr("a whole number from 0 to 999999999"))},
        {"sideways", view.sideways,
         whole(0, mostSideways).describedAs(Words::tr("a whole number from 0 to 10000"))},
        {"start", view.start, listOf<std::vector<int>>(whole(1, maxSize), start)},
        {"costs", view.costs},
        {"trials", view.trials},
        {"zoom", view.zoom, number().describedAs(Words::tr("from 1 to a twelfth of the size"))},
        {"centre", view.centre, point().describedAs(centre)},
    };
}

} // namespace queenscope
