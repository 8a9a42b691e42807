#pragma once

#include "app/page/session.h"
#include "app/pages/solutions/solution_summary.h"
#include "app/paint/board/board_scene.h"
#include "app/paint/files/encoding.h"

namespace queenscope {

// What the cards of Solutions show.

/// Where the gallery and the heat map have their heading.
inline QRectF headOf(const QRectF& card)
{
    return {space::padding + 2, 6, card.width() - 2 * space::padding - 4, 26};
}
inline QRectF galleryBoxOn(const QRectF& card)
{
    return card.adjusted(8, 36, -20, -34);
}
void paintGalleryCard(const Painter& draw, const QRectF& box, const GalleryModel& model,
                      const SolutionSummary& summary, const Display& display);

inline Grid heatGridOn(const QRectF& card, int size)
{
    return Grid::within(card.adjusted(34, 58, -84, -36), size);
}
QString heatOf(const HeatMap& map, Square square, Numbering numbering);
QString whyNoHeatMap(const GalleryModel& model, Numbering numbering);
/// All but the line at its foot.
void paintHeatCard(const Painter& draw, const QRectF& box, const GalleryModel& model,
                   const SolutionSummary& summary);

/// Of the words and buttons beside the chosen solution.
inline constexpr int solutionSideWidth = 204;
Grid solutionGridOn(const QRectF& card, int size);
/// The card and its words, without the board.
void paintSolutionWords(const Painter& draw, const QRectF& box, const GalleryModel& model,
                        const Display& display);
/// The chosen solution, or else the problem.
void paintChosenBoard(const Painter& draw, const Grid& grid, const GalleryModel& model,
                      const Display& display, std::optional<Square> pointed = {});

/// Its rotations and reflections, with their numbers.
void paintImagesCard(const Painter& draw, const QRectF& box, const GalleryModel& model);

/// For a share of the range of counts. Never so strong that the text on it fades.
QColor heatColor(const Theme& theme, double share);
/// Each square tinted by its count, and with the count written in it where that fits.
void paintHeatMap(const Painter& draw, const Grid& grid, const HeatMap& map, const Problem& problem);

/// A vertical scale from the map's smallest count to its largest, at the right of the grid.
void paintHeatLegend(const Painter& draw, const Grid& grid, const HeatMap& map);

inline constexpr Count mostGalleryBoards = 400;

struct GalleryRequest {
    Problem problem;
    Filter filter;
    /// A place in the filtered list.
    Count from = 1;
    std::optional<Count> limit;
    TotalsTable index;
};

Picture heatPicture(const HeatMap& map, const Problem& problem);
Picture galleryPicture(const GalleryRequest& request, const Progress& progress);
/// Of solutions that have no number. There must be one.
Picture samplesPicture(const Problem& problem, const std::vector<Board>& boards);

} // namespace queenscope
