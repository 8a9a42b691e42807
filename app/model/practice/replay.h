#pragma once

#include "app/model/player/pace.h"
#include "app/model/player/run.h"
#include "app/model/practice/practice_view.h"
#include "app/model/wording/words.h"
#include "core/follow/panels.h"

#include <QTimer>

namespace queenscope {

/// Moves through a recording of someone's program. All of its panels are functions of this.
class Replay : public QObject, public TreeRun {
    Q_OBJECT

public:
    Replay();

    /// With nothing open, one that has no name.
    [[nodiscard]] const Followed& followed() const { return *m_followed; }
    /// A program that is only open has its lines, and no run.
    [[nodiscard]] bool hasRun() const { return m_hasRun; }
    [[nodiscard]] bool hasBoard() const { return recording().size > 0 && !m_followed->review.isBlind; }
    [[nodiscard]] const ProgramView& view() const { return m_view; }
    [[nodiscard]] const Pace& pace() const { return m_pace; }
    [[nodiscard]] bool isPlaying() const { return m_clock.isActive(); }
    /// The steps that the timeline shows.
    [[nodiscard]] StepRange window() const { return m_window; }

    /// The first mistake, unless it is hidden.
    [[nodiscard]] const Bug* bug() const;
    [[nodiscard]] bool isAtBug() const { return bug() != nullptr && bug()->step == m_view.step; }
    /// At a missed square, that is the call which is just returning.
    [[nodiscard]] int presentCall() const;
    [[nodiscard]] Snapshot snapshot() const;
    /// From 1; 0 if there is none.
    [[nodiscard]] int line() const;
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString detail() const;
    [[nodiscard]] QString sentence() const;
    [[nodiscard]] Numbering numbering() const { return m_followed->numbering(); }

    void showSource(const QString& name, const QString& source);
    void showRun(FollowedPointer followed);
    /// Opens its famous bug, or nothing.
    void setView(const ProgramView& view);
    void showPanel(ProgramPanel panel);
    void setSpeed(int speed);
    /// Makes the timeline `factor` times as long, around the present step.
    void zoom(double factor);

    void goTo(int step);
    /// Reveals it, if it was hidden.
    void goToBug();
    void pause();

    void playOrPause() override;
    void step() override { goTo(m_view.step + 1); }
    void stepBack() override { goTo(m_view.step - 1); }
    void stepOver() override;
    void stepOut() override;
    void nextBacktrack() override { seek(1, &Replay::isBacktrack); }
    void previousBacktrack() override { seek(-1, &Replay::isBacktrack); }
    void nextSolution() override { seek(1, &Replay::isSolution); }
    void previousSolution() override { seek(-1, &Replay::isSolution); }
    void goToStart() override { goTo(0); }
    void goToEnd() override { goTo(recording().lastStep()); }

signals:
    /// `changed` follows.
    void opened();
    void changed();

private:
    [[nodiscard]] const Recording& recording() const { return m_followed->recording; }
    /// These take a step that enters or leaves a call.
    [[nodiscard]] bool isBacktrack(int step) const;
    [[nodiscard]] bool isSolution(int step) const;
    void open(FollowedPointer followed, bool hasRun, const ProgramView& view);
    void seek(int direction, bool (Replay::*isWanted)(int) const);
    void moveTo(int step);
    void tick();

    FollowedPointer m_followed;
    bool m_hasRun = false;
    ProgramView m_view;
    StepRange m_window;
    Pace m_pace;
    QTimer m_clock;
};

} // namespace queenscope
