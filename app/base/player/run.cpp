#include "app/base/player/run.h"

namespace queenscope {

RecordedRun::RecordedRun()
    : m_clock([this](int steps) {
          steps >= nextStop() - position() ? goTo(nextStop()) : moveTo(position() + steps);
      })
{
}

void RecordedRun::setSpeed(int speed)
{
    m_pace.speed = speed;
    if (isRunning())
        m_clock.start(m_pace.stepsPerSecond());
    emit changed();
}

void RecordedRun::goTo(int step)
{
    m_clock.stop();
    moveTo(step);
}

void RecordedRun::playOrPause()
{
    if (isRunning())
        return pause();
    m_clock.start(m_pace.stepsPerSecond());
    moveTo(position() == nextStop() ? 0 : position());
}

} // namespace queenscope
