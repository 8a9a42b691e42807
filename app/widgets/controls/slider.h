#pragma once

#include "app/widgets/look/styling.h"

#include <QAbstractSlider>
#include <QMenu>
#include <QMouseEvent>

namespace queenscope {

/// Chooses one of `speeds`, which it gives in words below it.
class Slider : public QAbstractSlider {
    Q_OBJECT

public:
    /// Adds the actions for faster and slower to a menu, under names that begin with a prefix.
    Slider(const Styling& styling, int maximum, const QString& prefix, QMenu* menu);

    void showSpeed(int speed, const QString& caption);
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
