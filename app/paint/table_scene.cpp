#include "app/paint/table_scene.h"

#include <numeric>

namespace queenscope {

void paintTable(const Painter& draw, const QRectF& box, std::span<const QStringList> rows)
{
    const Theme& theme = draw.theme();
    const qreal height = std::min(box.height() / static_cast<qreal>(rows.size()), 28.0);
    qreal size = 15;
    const auto typeOf = [&](std::size_t row, qsizetype column) {
        return row == 0 ? type::caption.sized(size - 2)
                        : (column == 0 ? type::strong : type::body).sized(size);
    };
    std::vector<qreal> widths;
    qreal spare = -1;
    while (spare < 0 && --size >= 9) {
        widths.assign(rows.front().size(), 0);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (qsizetype column = 0; column < rows[row].size(); ++column)
                widths[column] =
                    std::max(widths[column], Painter::width(rows[row][column], typeOf(row, column)) + 14);
        }
        spare = box.width() - std::accumulate(widths.begin(), widths.end(), 0.0);
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        QRectF cell(box.left(), box.top() + static_cast<qreal>(row) * height, 0, height);
        if (row > 0)
            draw.fill({box.left(), cell.top(), box.width(), 1}, row == 1 ? theme.faint : theme.chip);
        for (qsizetype column = 0; column < rows[row].size(); ++column) {
            cell = {cell.right(), cell.top(), widths[column] + spare / static_cast<qreal>(widths.size()),
                    height};
            draw.text(cell, column == 0 ? Qt::AlignLeft : Qt::AlignRight, rows[row][column],
                      typeOf(row, column), row == 0 ? theme.muted : theme.ink);
        }
    }
}

} // namespace queenscope
