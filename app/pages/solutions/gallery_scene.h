#pragma once

#include "app/paint/board/grid.h"

namespace queenscope {

/// How many boards go into a box, and where.
class GalleryLayout {
public:
    GalleryLayout(const QRectF& box, int columns);

    /// With room for all of `count`. It has that many `columns` if that suits the box.
    static GalleryLayout holding(const QRectF& box, int count, int columns);

    [[nodiscard]] int rows() const { return m_rows; }
    /// The place of a board, with its caption.
    [[nodiscard]] QRectF placeOf(int index) const;
    [[nodiscard]] std::optional<int> indexAt(QPointF point) const;

private:
    int m_columns;
    int m_rows;
    QRectF m_first;
    QSizeF m_pitch;
};

inline constexpr qreal thumbnailCaption = 19;

struct Thumbnail {
    Board board;
    QString number;
    QString tag;
    bool special = false; // the tag stands out
    bool chosen = false;
};

void paintGallery(const Painter& draw, const GalleryLayout& layout, std::span<const Thumbnail> thumbnails,
                  const Problem& problem);

} // namespace queenscope
