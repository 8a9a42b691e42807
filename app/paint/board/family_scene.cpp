#include "app/paint/board/family_scene.h"

namespace queenscope {
namespace {

constexpr qreal captionHeight = 19;

/// The place of one image, with its caption: in two rows of four, or whatever gives larger boards.
QRectF placeOf(const QRectF& box, Transform transform)
{
    const auto sideWith = [&](int columns) {
        const int rows = 8 / columns;
        return std::min(box.width() / columns - 12, box.height() / rows - captionHeight - 3);
    };
    const int columns = std::max({4, 8, 2}, [&](int a, int b) { return sideWith(a) < sideWith(b); });
    const int rows = 8 / columns;
    const int column = static_cast<int>(transform) % columns;
    const int row = static_cast<int>(transform) / columns;
    const QSizeF cell(box.width() / columns,
                      std::min(box.height() / rows, sideWith(columns) + captionHeight + 10));
    const qreal top = box.center().y() - cell.height() * rows / 2;
    return {QPointF(box.left() + column * cell.width(), top + row * cell.height()), cell};
}

} // namespace

QString shortName(Transform transform)
{
    return pick(transform, Painter::tr("as it is"), Painter::tr("90° right"), Painter::tr("180°"),
                Painter::tr("90° left"), Painter::tr("left–right"), Painter::tr("top–bottom"),
                Painter::tr("diagonal \\"), Painter::tr("diagonal /"));
}

QString familyInWords(const Board& board, Numbering numbering)
{
    return mapped<QStringList>(allTransforms,
                               [&](Transform transform) {
                                   return Painter::tr("%1: %2").arg(shortName(transform),
                                                                    numbering.board(image(board, transform)));
                               })
        .join('\n');
}

void FamilyScene::paint(const Painter& draw, const QRectF& box) const
{
    const Theme& theme = draw.theme();
    for (const Transform transform : allTransforms) {
        const QRectF place = placeOf(box, transform);
        const Transform twin = firstEqualImage(board, transform);
        const bool repeat = twin != transform;
        const Grid grid = Grid::within(place.adjusted(6, 3, -6, -captionHeight), board.size());
        if (selected == transform)
            draw.rounded(inset(grid.box, -2.5), 3, theme.accentWash, QPen(theme.accent, 2));
        paintThumbnail(draw, grid, image(board, transform), repeat ? theme.faint : theme.ink);

        const QString& number = tags.at(static_cast<std::size_t>(twin));
        const QString tag = repeat ? "= " + (number.startsWith('#') ? number : shortName(twin)) : number;
        const QString name = shortName(transform);
        const QRectF caption = centredOn({place.center().x(), grid.box.bottom() + captionHeight / 2 + 1.5},
                                         place.width() - 2, captionHeight);
        // Where there is no room to say which board this repeats, its faint queens must do.
        if (tag.contains('#') &&
            Painter::width(name + ' ' + tag, draw.legible(type::heading.sized(8))) > caption.width()) {
            draw.fitted(caption, Qt::AlignHCenter, tag, type::heading, theme.ink);
        } else if (tag.isEmpty() || (!tag.contains('#') &&
                                     Painter::width(name + ' ' + tag, type::heading) > caption.width())) {
            if (const Type type = draw.legible(Painter::fitting(name, type::caption, caption.width()));
                Painter::width(name, type) <= caption.width())
                draw.text(caption, Qt::AlignHCenter, name, type, theme.muted);
        } else {
            const Type type =
                draw.legible(Painter::fitting(name + ' ' + tag, type::heading, caption.width()));
            const Type nameType = type::caption.sized(type.size);
            const QRectF both = centredOn(
                caption.center(),
                std::min(caption.width(), Painter::width(name, nameType) + 6 + Painter::width(tag, type)),
                captionHeight);
            draw.text(both.adjusted(0, 0, -Painter::width(tag, type) - 3, 0), Qt::AlignLeft, name, nameType,
                      theme.muted);
            draw.text(both, Qt::AlignRight, tag, type, theme.ink);
        }
    }
}

std::optional<Transform> FamilyScene::imageAt(const QRectF& box, QPointF point)
{
    for (const Transform transform : allTransforms) {
        if (placeOf(box, transform).contains(point))
            return transform;
    }
    return std::nullopt;
}

} // namespace queenscope
