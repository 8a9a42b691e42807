#pragma once

#include "app/gui/look.h"
#include "app/paint/easel.h"

#include <QLayout>
#include <QPaintEvent>
#include <QWidget>

#include <functional>

class QSinglePointEvent;

namespace queenscope {

/// A widget that shows a scene, in the scene's units at any zoom.
class Canvas : public QWidget {
    Q_OBJECT
public:
    using Scene = std::function<void(const Easel&, const QRectF&)>;

    explicit Canvas(const Look& look, Scene scene = {}, QWidget* parent = nullptr);

    [[nodiscard]] QRectF box() const { return {QPointF(), QSizeF(size()) / scale()}; }
    [[nodiscard]] QPoint toWidget(QPointF point) const { return (point * scale()).toPoint(); }

    /// While presenting, a scene with much more room than this is magnified.
    void setNaturalSize(std::function<QSizeF()> size) { m_naturalSize = std::move(size); }
    /// For a scene that paints every pixel, as a card does: nothing beneath it is painted.
    void setOpaque() { setAttribute(Qt::WA_OpaquePaintEvent); }

protected:
    [[nodiscard]] const Look& look() const { return m_look; }
    [[nodiscard]] QPointF pointOf(const QSinglePointEvent* event) const;

    virtual void paintScene(const Easel& easel);
    void paintEvent(QPaintEvent* event) final;
    void focusInEvent(QFocusEvent* event) override;

private:
    /// Pixels per unit of the scene.
    [[nodiscard]] qreal scale() const;
    const Look& m_look;
    Scene m_scene;
    std::function<QSizeF()> m_naturalSize;
    bool m_tabbedTo = false;
};

/// Fills a widget's background with a colour of the theme.
void setBackdrop(QWidget* widget, const Look& look, QColor Theme::*color);

/// Gives a widget's layout these margins and this spacing, at every zoom.
void setSpacing(QLayout* layout, const Look& look, QMargins margins, int spacing);

/// Puts controls in a row at a card's top right, and rows of them along its bottom.
void addToHead(Canvas& card, const Look& look, const QList<QWidget*>& controls);
void addToFoot(Canvas& card, const Look& look, const QList<QList<QWidget*>>& rows);

} // namespace queenscope
