#pragma once

#include "app/base/player/pace.h"

#include <QObject>

namespace queenscope {

/// A search that can be gone through in both directions.
class Run {
public:
    Run() = default;
    virtual ~Run() = default;
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    [[nodiscard]] virtual const Pace& pace() const = 0;
    /// It is playing, or on its way to a step.
    [[nodiscard]] virtual bool isRunning() const = 0;
    virtual void playOrPause() = 0;
    virtual void step() = 0;
    virtual void stepBack() = 0;
    virtual void goToStart() = 0;
    virtual void goToEnd() = 0;
};

/// The further moves of a run that has a tree: a strategy of ours, or a recording of someone's program.
class TreeMoves {
public:
    virtual ~TreeMoves() = default;

    /// From a place, to that queen's backtrack. Otherwise one step.
    virtual void stepOver() = 0;
    virtual void stepOut() = 0;
    virtual void nextBacktrack() = 0;
    virtual void previousBacktrack() = 0;
    virtual void nextSolution() = 0;
    virtual void previousSolution() = 0;
};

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
