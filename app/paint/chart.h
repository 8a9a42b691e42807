#pragma once

#include "app/paint/painter.h"
#include "core/search/strategy.h"

// Line charts. Each series has its own colour, dash and marker.
namespace queenscope {

struct Scale {
    double from = 0;
    double to = 1;
    bool logarithmic = false;

    /// From 0 to 1 within the range.
    [[nodiscard]] double shareOf(double value) const;
    /// Round values within the range, no more than `most`.
    [[nodiscard]] std::vector<double> ticks(int most) const;
    /// From 1 to the first power of ten that is at least `largest`.
    static Scale decadesTo(double largest);
};

struct Series {
    struct Point {
        double x = 0;
        double y = 0;
        bool estimated = false; // drawn hollow
    };

    std::vector<Point> points;
    int style = 0;
    bool marked = true;
};

/// In ink, for what is no strategy.
inline constexpr int plainStyle = 4;
/// A strategy looks the same in every chart, and like no other.
int styleOf(Strategy strategy);
QColor seriesColor(const Theme& theme, int style);
/// A short stretch of a series' line with its marker, for a legend.
void paintSwatch(const Painter& draw, QPointF left, int style);

class Chart {
public:
    /// `box` includes the labels of the axes.
    Chart(const QRectF& box, Scale x, Scale y);

    [[nodiscard]] const QRectF& plot() const { return m_plot; }
    /// Points beyond the ranges are held at the edge.
    [[nodiscard]] QPointF at(double x, double y) const;

    void paintAxes(const Painter& draw, const QString& xTitle) const;
    /// A logarithmic chart leaves out points at zero.
    void paintSeries(const Painter& draw, const Series& series) const;

private:
    QRectF m_plot;
    Scale m_x;
    Scale m_y;
};

} // namespace queenscope
