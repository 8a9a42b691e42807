#pragma once

#include "app/base/player/clock.h"
#include "app/base/player/run.h"

#include <QObject>

namespace queenscope {

/// A run whose steps are all known, so that going to any of them costs nothing.
class RecordedRun : public QObject, public Run {
    Q_OBJECT

public:
    RecordedRun();

    [[nodiscard]] const Pace& pace() const override { return m_pace; }
    [[nodiscard]] bool isRunning() const override { return m_clock.isRunning(); }
    void setSpeed(int speed);

    void goTo(int step);
    void pause() { goTo(position()); }
    void playOrPause() override;
    void step() override { goTo(position() + 1); }
    void stepBack() override { goTo(position() - 1); }
    void goToStart() override { goTo(0); }
    void goToEnd() override { goTo(pastAnyEnd); }

signals:
    void changed();

protected:
    /// It leaves room for one more step.
    static constexpr int pastAnyEnd = std::numeric_limits<int>::max() - 1;

    [[nodiscard]] virtual int position() const = 0;
    /// Where playing from here would stop. At the end, that is here.
    [[nodiscard]] virtual int nextStop() const = 0;
    /// To the nearest step that there is.
    virtual void moveTo(int step) = 0;
    void stopClock() { m_clock.stop(); }

private:
    Pace m_pace;
    Clock m_clock;
};

} // namespace queenscope
