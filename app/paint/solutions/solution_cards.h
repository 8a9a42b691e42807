#pragma once

#include "app/model/solutions/solution_summary.h"
#include "app/paint/board_scene.h"

namespace queenscope {

// What the Solutions page and an exported slide share. Each `…Room` is the size that a card is laid out for.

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
                      const SolutionSummary& summary);
inline constexpr QSizeF galleryRoom(680, 600);

/// The chosen solution, or else the problem.
void paintChosenBoard(const Painter& draw, const Grid& grid, const GalleryModel& model, BoardOptions options);

/// Its rotations and reflections, with their numbers.
void paintImagesCard(const Painter& draw, const QRectF& box, const GalleryModel& model);
inline constexpr QSizeF imagesRoom(520, 260);

} // namespace queenscope
