#include "app/pages/solutions/solutions_view.h"

#include "core/local/local_search.h"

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

void SolutionsView::fitTo(const Problem& /*problem*/, int size)
{
    if (board && board->size() != size)
        board.reset();
    peeled = std::min(peeled, ringCount(size));
}

Fields fieldsOf(SolutionsView& view)
{
    using namespace codec;
    const auto columns = listOf<std::vector<int>>(whole(1, maxSize)).where([](const std::vector<int>& all) {
        return !all.empty() && all.size() <= maxSize && std::ranges::max(all) <= std::ssize(all) &&
               isSolution(Board::fromColumns(all));
    });
    const Codec<Board> solution{
        Words::tr("a solution of the slide's size, which is %1, as a list of columns"),
        [columns](const Board& board) { return columns.write(columnsByRow(board)); },
        [columns](const QJsonValue& json) {
            const auto all = columns.read(json);
            return all ? std::optional(Board::fromColumns(*all)) : std::nullopt;
        }};
    return {
        {"unique", view.filter.unique},
        {"symmetry", view.filter.symmetry, oneOf(allSymmetryClasses).optional()},
        {"columns", view.columns, whole(SolutionsView::fewestColumns, SolutionsView::mostColumns)},
        {"heat_map", view.heatMap},
        {"at_random", view.atRandom},
        {"gallery_share", view.galleryShare, share()},
        {"board_share", view.boardShare, share()},
        {"first_row", view.firstRow, count()},
        {"board", view.board, solution.optional()},
        {"peeled", view.peeled,
         whole(0, ringCount(maxSize)).describedAs(Words::tr("a number of rings that the board has"))},
        {"preview", view.preview, oneOf(allTransforms)},
    };
}

} // namespace queenscope
