#pragma once

#include "app/gui/widgets/styling.h"
#include "app/paint/painter.h"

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
    using Scene = std::function<void(const Painter&, const QRectF&)>;

    explicit Canvas(const Styling& styling, Scene scene = {}, QWidget* parent = nullptr);

    [[nodiscard]] QRectF box() const { return {QPointF(), QSizeF(size()) / scale()}; }
    [[nodiscard]] QPoint toWidget(QPointF point) const { return (point * scale()).toPoint(); }

    /// While presenting, a scene with much more room than this is magnified.
    void setNaturalSize(std::function<QSizeF()> size) { m_naturalSize = std::move(size); }
    /// For a scene that paints every pixel, as a card does: nothing beneath it is painted.
    void setOpaque() { setAttribute(Qt::WA_OpaquePaintEvent); }

protected:
    [[nodiscard]] const Styling& styling() const { return m_styling; }
    [[nodiscard]] QPointF pointOf(const QSinglePointEvent* event) const;

    virtual void paintScene(const Painter& draw);
    void paintEvent(QPaintEvent* event) final;
    void focusInEvent(QFocusEvent* event) override;

private:
    /// Pixels per unit of the scene.
    [[nodiscard]] qreal scale() const;
    const Styling& m_styling;
    Scene m_scene;
    std::function<QSizeF()> m_naturalSize;
    bool m_tabbedTo = false;
};

/// A grey word in front of a control.
QWidget* makeCaption(const Styling& styling, const QString& text);
/// Fills a widget's background with a colour of the theme.
void setBackdrop(QWidget* widget, const Styling& styling, QColor Theme::*color);

/// Gives a widget's layout these margins and this spacing, at every zoom.
void setSpacing(QLayout* layout, const Styling& styling, QMargins margins, int spacing);

/// Puts controls in a row at a card's top right, and rows of them along its bottom.
void addToHead(QWidget& card, const Styling& styling, const QList<QWidget*>& controls);
void addToFoot(Canvas& card, const Styling& styling, const QList<QList<QWidget*>>& rows);

} // namespace queenscope
