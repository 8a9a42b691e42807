#pragma once

#include "app/gui/widgets/look/styling.h"

#include <QAbstractSlider>
#include <QMouseEvent>
#include <QPaintEvent>

namespace queenscope {

/// A slider over a few steps, with its value in words below it.
class Slider : public QAbstractSlider {
public:
    Slider(const Styling& styling, int maximum);

    void setCaption(const QString& caption);
    [[nodiscard]] QSize sizeHint() const override
    {
        return m_styling.isPresenting() ? QSize(0, 0) : QSize(m_styling.px(132), m_styling.px(38));
    }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF track() const { return {11, 9.5, width() / m_styling.zoom() - 22, 4}; }

    const Styling& m_styling;
    QString m_caption;
};

} // namespace queenscope
