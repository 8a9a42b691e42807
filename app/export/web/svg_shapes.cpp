#include "app/export/web/svg_shapes.h"

#include "core/base/lists.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <cmath>
#include <span>

namespace queenscope {

namespace {

QString svgNumber(qreal number, qreal steps = 10)
{
    return QString::number(std::round(number * steps) / steps + 0.0, 'g', 8);
}

QString svgPathOf(const QPainterPath& path)
{
    QString data;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        data += QStringView(u"MLC ").at(element.type) + svgNumber(element.x) + ' ' + svgNumber(element.y);
    }
    const bool isClosed = path.elementCount() > 2 && QPointF(path.elementAt(0)) == path.currentPosition();
    return isClosed ? data + 'Z' : data;
}

class ShapeEngine : public QPaintEngine {
public:
    ShapeEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*place*/, const QPixmap& /*picture*/, const QRectF& /*part*/) override {}

    void drawPath(const QPainterPath& path) override
    {
        add("path",
            R"( d=")" + svgPathOf(path) +
                (path.fillRule() == Qt::OddEvenFill ? R"(" fill-rule="evenodd")" : "\""),
            state->brush());
    }

    using QPaintEngine::drawRects;
    void drawRects(const QRectF* rects, int count) override
    {
        for (const QRectF& given : std::span(rects, count)) {
            const QRectF rect = given.normalized();
            add("rect",
                QString(R"( x="%1" y="%2" width="%3" height="%4")")
                    .arg(svgNumber(rect.x()), svgNumber(rect.y()), svgNumber(rect.width()),
                         svgNumber(rect.height())),
                state->brush());
        }
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        const std::span all(points, count);
        path.addPolygon(QList<QPointF>(all.begin(), all.end()));
        if (mode != PolylineMode)
            path.closeSubpath();
        add("path", R"( d=")" + svgPathOf(path) + '"', mode == PolylineMode ? QBrush() : state->brush());
    }

    void drawTextItem(const QPointF& place, const QTextItem& item) override
    {
        const QFont font = item.font();
        shapes.push_back(
            {"text",
             QString(R"( x="%1" y="%2" font-size="%3"%4%5%6>%7</text>)")
                 .arg(svgNumber(place.x()), svgNumber(place.y()), QString::number(font.pixelSize()),
                      font.weight() > QFont::Medium ? R"( font-weight="600")" : "",
                      font.family().contains("Mono") ? R"( font-family="monospace")" : "", transform(),
                      item.text().toHtmlEscaped()),
             seen(state->pen().color()),
             {}});
    }

    std::vector<SvgShape> shapes;

private:
    [[nodiscard]] QColor seen(QColor color) const
    {
        color.setAlphaF(color.alphaF() * static_cast<float>(state->opacity()));
        return color;
    }

    [[nodiscard]] QString transform() const
    {
        const QTransform matrix = state->transform();
        return matrix.isIdentity() ? QString()
                                   : QString(R"x( transform="matrix(%1 %2 %3 %4 %5 %6)")x")
                                         .arg(svgNumber(matrix.m11(), 1e4), svgNumber(matrix.m12(), 1e4),
                                              svgNumber(matrix.m21(), 1e4), svgNumber(matrix.m22(), 1e4),
                                              svgNumber(matrix.dx()), svgNumber(matrix.dy()));
    }

    void add(const QString& tag, QString attributes, const QBrush& brush)
    {
        const QPen pen = state->pen();
        const bool isStroked = pen.style() != Qt::NoPen;
        if (isStroked) {
            const qreal width = pen.widthF() > 0 ? pen.widthF() : 1;
            attributes += QString(R"( stroke-width="%1")").arg(svgNumber(width, 100));
            if (pen.capStyle() != Qt::RoundCap)
                attributes += pen.capStyle() == Qt::FlatCap ? R"( stroke-linecap="butt")"
                                                            : R"( stroke-linecap="square")";
            if (pen.style() != Qt::SolidLine)
                attributes += R"( stroke-dasharray=")" +
                              mapped<QStringList>(pen.dashPattern(),
                                                  [width](qreal dash) { return svgNumber(dash * width); })
                                  .join(' ') +
                              '"';
        }
        if (!state->renderHints().testFlag(QPainter::Antialiasing))
            attributes += R"( shape-rendering="crispEdges")";
        shapes.push_back({tag, attributes + transform() + "/>",
                          brush.style() == Qt::NoBrush ? QColor() : seen(brush.color()),
                          isStroked ? seen(pen.color()) : QColor()});
    }
};

class ShapeDevice : public QPaintDevice {
public:
    [[nodiscard]] QPaintEngine* paintEngine() const override { return &engine; }

    mutable ShapeEngine engine;

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override
    {
        switch (metric) {
        case PdmDepth: return 32;
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY: return 96;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return 10'000;
        }
    }
};

} // namespace

std::vector<SvgShape> svgShapesOf(const std::function<void(QPainter&)>& paint)
{
    ShapeDevice device;
    {
        QPainter painter(&device);
        paint(painter);
    }
    return std::move(device.engine.shapes);
}

} // namespace queenscope
