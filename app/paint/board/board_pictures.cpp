#include "app/paint/board/board_scene.h"
#include "app/paint/board/family_scene.h"
#include "app/paint/board/strategy_marks.h"
#include "core/teach/advice.h"

namespace queenscope {

Picture boardPicture(const Snapshot& snapshot, const BoardOptions& options, Motion motion)
{
    const QSizeF size = boardFigure.grownBy(strategyMargins(snapshot));
    return {size, [=](const Painter& draw) {
                paintBoard(draw, boardGrid({{}, size}, snapshot), snapshot, options, motion);
            }};
}

Picture solutionPicture(const Problem& problem, const Board& board)
{
    return {boardFigure, [=](const Painter& draw) {
                const Grid grid = boardGrid({{}, boardFigure}, snapshotByHand(problem, {}));
                paintLabels(draw, grid);
                paintThumbnail(draw, grid, board, draw.theme().ink, &problem);
            }};
}

Picture familyPicture(const Board& board)
{
    const QRectF box(0, 0, 760, 420);
    return {box.size(), [=](const Painter& draw) { FamilyScene{board, {}, {}}.paint(draw, inset(box, 8)); }};
}

} // namespace queenscope
