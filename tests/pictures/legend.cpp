#include "tests/pictures/legend.h"

#include "app/base/wording/words.h"
#include "app/paint/board/board_scene.h"
#include "tests/support/searches.h"

namespace queenscope::test {
namespace {

Snapshot stepWithEveryMark()
{
    for (const Cursor& cursor : everyStep({problemWith(6, {"6,2"}, {"5,6"})})) {
        Snapshot snapshot = snapshotOf(cursor);
        if (cursor.kind() == EventKind::Reject && !snapshot.exhausted.empty() &&
            snapshot.rejected.size() > 1 && snapshot.queens.size() == 3)
            return snapshot;
    }
    qFatal("no step has every mark");
}

} // namespace

QImage legendPicture()
{
    const Theme theme = Theme::light();
    const Snapshot snapshot = stepWithEveryMark();
    QImage picture(1280, 640, QImage::Format_RGB32);
    picture.fill(theme.card);
    QPainter painter(&picture);
    const Painter draw = Painter(painter, theme).counting({.first = 0});
    const Grid grid = boardGrid({10, 10, 620, 620}, snapshot);
    paintBoard(draw, grid, snapshot, {.numbers = false, .shading = false});

    const std::vector<std::pair<Square, QString>> entries{
        {snapshot.queens.back(), "A queen. Her lines show which squares she attacks."},
        {snapshot.event.square, "The queen on trial. A red line joins her to her attacker."},
        {snapshot.rejected.front(), "A square of this row that was found under attack."},
        {snapshot.exhausted.front(),
         "A queen stood here. Everything below her was tried, and she was taken back."},
        {{snapshot.event.square.row, 6}, "The gold row is the one that is being filled."},
        {snapshot.queens.front(), "A given queen, who never moves."},
        {snapshot.search.problem.blocked().front(), "A blocked square, which no queen may use."}};
    QRectF key(665, 34, 72, 72);
    for (const auto& [square, meaning] : entries) {
        painter.drawImage(key,
                          picture.copy(grid.rectOf(square).toRect())
                              .scaled(key.size().toSize(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
        draw.frame(key, 1, theme.faint);
        draw.paragraph({key.right() + 18, key.top(), 505, key.height() + 4}, Qt::AlignVCenter, meaning,
                       type::body.sized(20), theme.ink);
        key.translate(0, 85);
    }
    painter.end();
    return picture;
}

} // namespace queenscope::test
