#include "app/pages/solutions/gallery_scene.h"

namespace queenscope {

// Boards shrink a little if that makes room for one more row.
GalleryLayout::GalleryLayout(const QRectF& box, int columns)
    : m_columns(columns),
      m_rows(std::max(1, static_cast<int>(box.height() / (box.width() / columns + thumbnailCaption) + 0.4))),
      m_pitch(box.width() / columns,
              std::min(box.height() / m_rows, box.width() / columns + thumbnailCaption + 10))
{
    const qreal side = std::max(8.0, std::min(m_pitch.width(), m_pitch.height() - thumbnailCaption + 4) - 2);
    m_first = {box.left() + (m_pitch.width() - side) / 2, box.top(), side, side + thumbnailCaption - 4};
}

GalleryLayout GalleryLayout::holding(const QRectF& box, int count, int columns)
{
    columns = std::min(columns, std::max(2, static_cast<int>(box.width() / 80)));
    while (GalleryLayout(box, columns).rows() * columns < count)
        ++columns;
    return {box, columns};
}

QRectF GalleryLayout::placeOf(int index) const
{
    const int row = index / m_columns;
    return m_first.translated(index % m_columns * m_pitch.width(), row * m_pitch.height());
}

std::optional<int> GalleryLayout::indexAt(QPointF point) const
{
    for (int index = 0; index < m_rows * m_columns; ++index) {
        if (placeOf(index).contains(point))
            return index;
    }
    return std::nullopt;
}

void paintGallery(const Painter& draw, const GalleryLayout& layout, std::span<const Thumbnail> thumbnails,
                  const Problem& problem)
{
    const Theme& theme = draw.theme();
    for (int i = 0; i < std::ssize(thumbnails); ++i) {
        const Thumbnail& thumbnail = thumbnails[i];
        const QRectF place = layout.placeOf(i);
        const qreal margin = place.width() > 100 ? 6 : 3;
        const Grid grid{{place.left() + margin, place.top() + margin, place.width() - 2 * margin,
                         place.width() - 2 * margin},
                        problem.size()};
        if (thumbnail.chosen)
            draw.rounded(inset(place, 0.5), 6, theme.accentWash, QPen(theme.accent, 2));
        paintThumbnail(draw, grid, thumbnail.board, theme.ink, &problem);

        const QRectF caption(grid.box.left(), grid.box.bottom(), grid.box.width(),
                             place.bottom() - grid.box.bottom() - 1);
        const Type numberType =
            draw.legible(Painter::fitting(thumbnail.number, type::strong.sized(12), caption.width(), 7));
        const QRectF rest = caption.adjusted(Painter::width(thumbnail.number, numberType) + 6, 0, 0, 0);
        const Type tagType =
            draw.legible(Painter::fitting(thumbnail.tag, type::body.sized(12), rest.width(), 10));
        // What makes it special says more than its number.
        const bool fits = Painter::width(thumbnail.tag, tagType) <= rest.width();
        const bool takesAll =
            !fits && thumbnail.special && Painter::width(thumbnail.tag, tagType) <= caption.width();
        draw.text(caption, Qt::AlignLeft, takesAll ? QString() : thumbnail.number, numberType, theme.ink);
        if (fits || takesAll)
            draw.text(caption, Qt::AlignRight, thumbnail.tag, tagType,
                      thumbnail.special ? theme.success : theme.muted);
        else if (thumbnail.special)
            draw.circle(grid.box.center(), std::max(4.0, grid.cell() * 0.7), Qt::transparent,
                        QPen(theme.success, 1.5));
    }
}

} // namespace queenscope
