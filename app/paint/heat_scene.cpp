#include "app/paint/heat_scene.h"

#include "core/notation/number.h"

#include <algorithm>

namespace queenscope {

QColor heatColor(const Theme& theme, double share)
{
    return mix(theme.card, theme.accent, 0.03 + share * (theme.card.lightness() < 128 ? 0.47 : 0.64));
}

void paintHeatMap(const Easel& easel, const Grid& grid, const HeatMap& map, const Problem& problem)
{
    const Theme& theme = easel.theme();
    const auto [least, most] = std::ranges::minmax(map.counts);
    const qreal room = grid.cell() * 0.85;
    const bool exact = Easel::width(QString::fromUtf8(grouped(most)), type::body.sized(9)) <= room;
    const auto textOf = [&](Count count) {
        return QString::fromUtf8(exact ? grouped(count) : compact(count));
    };
    const Type type = Easel::fitting(textOf(most) + (exact ? "" : "."),
                                     type::body.sized(std::min(18.0, grid.cell() * 0.4)), room);
    for (int row = 1; row <= grid.size; ++row) {
        for (int column = 1; column <= grid.size; ++column) {
            const Square square{row, column};
            const QRectF cell = grid.rectOf(square).adjusted(0, 0, -1, -1);
            const double share = most == least ? 0
                                               : static_cast<double>(map.at(square) - least) /
                                                     static_cast<double>(most - least);
            easel.fill(cell, heatColor(theme, share));
            const QString text = textOf(map.at(square));
            if (problem.isBlocked(square))
                paintBlocked(easel, grid, square);
            else if (Easel::width(text, type) <= room + 3 && grid.cell() >= 12)
                easel.label(cell.center(), text, type, map.at(square) == 0 ? theme.muted : theme.ink);
            if (problem.isGiven(square))
                easel.frame(cell, std::clamp(grid.cell() * 0.08, 1.5, 4.0), theme.accent);
        }
    }
}

void paintHeatLegend(const Easel& easel, const QRectF& box, const HeatMap& map)
{
    constexpr int bands = 20;
    const auto [least, most] = std::ranges::minmax(map.counts);
    const QRectF bar = centredOn(box.center(), 16, std::min(box.height() - 50, 260.0));
    for (int i = 0; i < bands; ++i)
        easel.fill(
            {bar.left(), bar.bottom() - (i + 1) * bar.height() / bands, bar.width(), bar.height() / bands},
            heatColor(easel.theme(), (i + 0.5) / bands));
    easel.frame(bar, 1, easel.theme().border);
    for (const auto& [count, y] : {std::pair{most, bar.top() - 11}, {least, bar.bottom() + 11}}) {
        const QString text = QString::fromUtf8(grouped(count));
        easel.label({bar.center().x(), y}, text, Easel::fitting(text, type::body.sized(12), box.width()),
                    easel.theme().ink);
    }
}

} // namespace queenscope
