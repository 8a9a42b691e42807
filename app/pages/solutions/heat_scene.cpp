#include "app/pages/solutions/solution_cards.h"

namespace queenscope {

QColor heatColor(const Theme& theme, double share)
{
    return mix(theme.card, theme.accent, 0.03 + share * (theme.card.lightness() < 128 ? 0.47 : 0.64));
}

void paintHeatMap(const Painter& draw, const Grid& grid, const HeatMap& map, const Problem& problem)
{
    const Theme& theme = draw.theme();
    const auto [least, most] = std::ranges::minmax(map.counts);
    const qreal room = grid.cell() * 0.85;
    const bool exact = Painter::width(grouped(most), draw.legible(type::body.sized(9))) <= room;
    const auto textOf = [&](Count count) { return exact ? grouped(count) : compact(count); };
    const Type type = Painter::fitting(textOf(most) + (exact ? "" : "."),
                                       type::body.sized(std::min(18.0, grid.cell() * 0.4)), room);
    for (int row = 1; row <= grid.size; ++row) {
        for (int column = 1; column <= grid.size; ++column) {
            const Square square{row, column};
            const QRectF cell = grid.rectOf(square).adjusted(0, 0, -1, -1);
            const double share = most == least ? 0
                                               : static_cast<double>(map.at(square) - least) /
                                                     static_cast<double>(most - least);
            draw.fill(cell, heatColor(theme, share));
            const QString text = textOf(map.at(square));
            if (problem.isBlocked(square))
                paintBlocked(draw, grid, square);
            else if (Painter::width(text, type) <= room + 3 && grid.cell() >= 12)
                draw.label(cell.center(), text, type, map.at(square) == 0 ? theme.muted : theme.ink);
            if (problem.isGiven(square))
                draw.frame(cell, std::clamp(grid.cell() * 0.08, 1.5, 4.0), theme.accent);
        }
    }
}

void paintHeatLegend(const Painter& draw, const Grid& grid, const HeatMap& map)
{
    const QRectF box(grid.box.right() + 6, grid.box.top(), 74, grid.box.height());
    constexpr int bands = 20;
    const auto [least, most] = std::ranges::minmax(map.counts);
    const QRectF bar = centredOn(box.center(), 16, std::min(box.height() - 50, 260.0));
    for (int i = 0; i < bands; ++i)
        draw.fill(
            {bar.left(), bar.bottom() - (i + 1) * bar.height() / bands, bar.width(), bar.height() / bands},
            heatColor(draw.theme(), (i + 0.5) / bands));
    draw.frame(bar, 1, draw.theme().border);
    for (const auto& [count, y] : {std::pair{most, bar.top() - 11}, {least, bar.bottom() + 11}}) {
        const QString text = grouped(count);
        draw.label({bar.center().x(), y}, text, Painter::fitting(text, type::body.sized(12), box.width()),
                   draw.theme().ink);
    }
}

} // namespace queenscope
