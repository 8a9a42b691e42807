#pragma once

#include "app/widgets/look/styling.h"

#include <QVariantAnimation>
#include <QWidget>

namespace queenscope {

/// A progress from 0 to 1 that repaints a widget as it goes. At rest, and with animation off, it is 1.
class Tween {
public:
    Tween(const Styling& styling, QWidget* widget, QEasingCurve::Type easing) : m_styling(styling)
    {
        m_animation.setStartValue(0.0);
        m_animation.setEndValue(1.0);
        m_animation.setEasingCurve(easing);
        QObject::connect(&m_animation, &QVariantAnimation::valueChanged, widget,
                         qOverload<>(&QWidget::update));
        QObject::connect(&m_animation, &QVariantAnimation::finished, widget, qOverload<>(&QWidget::update));
    }

    /// With no time, it only stops.
    void run(int milliseconds)
    {
        m_animation.stop();
        if (milliseconds > 0 && m_styling.animates()) {
            m_animation.setDuration(milliseconds);
            m_animation.start();
        }
    }

    [[nodiscard]] bool isRunning() const { return m_animation.state() == QAbstractAnimation::Running; }
    [[nodiscard]] qreal progress() const { return isRunning() ? m_animation.currentValue().toReal() : 1; }

private:
    const Styling& m_styling;
    QVariantAnimation m_animation;
};

} // namespace queenscope
