#pragma once

#include "app/gui/look.h"

#include <QAbstractSlider>
#include <QMouseEvent>
#include <QPaintEvent>

namespace queenscope {

/// A slider over a few steps, with its value in words below it.
class Slider : public QAbstractSlider {
public:
    Slider(const Look& look, int maximum);

    void setCaption(const QString& caption);
    [[nodiscard]] QSize sizeHint() const override
    {
        return m_look.isPresenting() ? QSize(0, 0) : QSize(m_look.px(132), m_look.px(38));
    }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF track() const;

    const Look& m_look;
    QString m_caption;
};

} // namespace queenscope
