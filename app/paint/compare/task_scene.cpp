#include "app/paint/compare/task_scene.h"

#include "app/paint/compare/keeping_scene.h"
#include "app/paint/listing_scene.h"

namespace queenscope {

void paintWaysToKeep(const Painter& draw, const QRectF& box)
{
    draw.card(box, Painter::tr("Three ways to hold the same boards"));
    const QRectF body = cardBody(box);
    draw.paragraph({body.topLeft(), QSizeF(body.width(), 52)}, Qt::AlignLeft | Qt::AlignTop,
                   Painter::tr("Queens stand in columns 1 and 4. Three tasks go on from there at once, with "
                               "columns 2, 7 and 8. An outline is one allocation."),
                   type::body, draw.theme().ink);
    paintKeepings(draw, body.adjusted(0, 56, 0, 0));
}

void paintSpawning(const Painter& draw, const QRectF& box)
{
    constexpr auto lit = ListingLine::Light::Current;
    const std::array<ListingLine, 8> code{{{"count(board):"},
                                           {"  if full: return 1"},
                                           {"  sum = reducer(+, 0)", lit},
                                           {"  for each open square:"},
                                           {"    spawn sum +=", lit},
                                           {"      count(board + queen)", lit},
                                           {"  sync", lit},
                                           {"  return sum"}}};
    draw.card(box, Painter::tr("Spawn, sync and a reducer"));
    const QRectF listing(box.left() + 1, box.top() + space::titleHeight, box.width() - 2,
                         std::min(256.0, box.height() * 0.5));
    paintListing(draw, listing, code);
    draw.paragraph(
        QRectF(listing.bottomLeft(), box.bottomRight()).adjusted(space::padding, 12, -space::padding, -8),
        Qt::AlignTop,
        Painter::tr(
            "Spawn offers a call to any idle worker, and goes on.\n\nSync waits for all that were "
            "spawned.\n\nThe reducer gives each worker a sum of its own, and adds them up at the sync."),
        type::body.sized(16), draw.theme().ink);
}

} // namespace queenscope
