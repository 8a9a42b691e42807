#pragma once

#include <QFontInfo>
#include <QPaintEngine>
#include <QWidget>

namespace queenscope::test {

/// The pieces of text that a widget and its children paint.
class PaintedText : public QPaintDevice {
public:
    struct Piece {
        QString text;
        bool isCode = false;
        /// It is shortened, or part of it lies outside its room.
        bool isCut = false;
        /// Around its small letters.
        QRectF place;
    };

    explicit PaintedText(QWidget& widget) : m_size(widget.size())
    {
        QPainter painter(this);
        widget.render(&painter);
    }

    [[nodiscard]] const std::vector<Piece>& pieces() const { return m_engine.pieces; }
    [[nodiscard]] QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override
    {
        switch (which) {
        case PdmWidth: return m_size.width();
        case PdmHeight: return m_size.height();
        case PdmDepth: return 32;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return 96;
        }
    }

private:
    struct Engine : QPaintEngine {
        Engine() : QPaintEngine(AllFeatures) {}
        bool begin(QPaintDevice* /*device*/) override { return true; }
        bool end() override { return true; }
        [[nodiscard]] Type type() const override { return User; }
        void updateState(const QPaintEngineState& /*state*/) override {}
        void drawPath(const QPainterPath& /*path*/) override {}
        using QPaintEngine::drawPolygon;
        void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
        void drawPixmap(const QRectF& /*box*/, const QPixmap& /*picture*/, const QRectF& /*part*/) override {}
        void drawTextItem(const QPointF& at, const QTextItem& item) override
        {
            const QRectF room = painter()->clipBoundingRect().adjusted(-2, -2, 4, 2);
            const bool isInside =
                room.contains(at) && room.contains(at + QPointF(item.width() - item.descent(), 0));
            pieces.push_back({item.text(), QFontInfo(item.font()).fixedPitch(),
                              item.text().indexOf(u'…', 1) > 0 || (painter()->hasClipping() && !isInside),
                              painter()->deviceTransform().mapRect(QRectF(at.x(), at.y() - item.ascent() / 2,
                                                                          item.width(), item.ascent() / 2))});
        }

        std::vector<Piece> pieces;
    };

    QSize m_size;
    mutable Engine m_engine;
};

} // namespace queenscope::test
