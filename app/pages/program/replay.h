#pragma once

#include "app/base/player/run.h"
#include "app/pages/program/program_view.h"
#include "core/follow/panels.h"

#include <set>

namespace queenscope {

/// Moves through a recording of someone's program. All of its panels are functions of this.
class Replay : public RecordedRun, public TreeMoves {
    Q_OBJECT

public:
    /// With nothing open, one that has no name.
    [[nodiscard]] const Followed& followed() const { return *m_followed; }
    /// A program that is only open has its lines, and no run.
    [[nodiscard]] bool hasRun() const { return m_hasRun; }
    [[nodiscard]] bool hasBoard() const { return m_followed->hasBoard(); }
    [[nodiscard]] const ProgramView& view() const { return m_view; }
    /// The steps that the timeline shows.
    [[nodiscard]] StepRange window() const { return m_window; }

    /// The first mistake, unless it is hidden.
    [[nodiscard]] const Bug* bug() const;
    [[nodiscard]] bool isAtBug() const { return bug() != nullptr && bug()->step == m_step; }
    [[nodiscard]] int position() const override { return m_step; }
    /// The step leaves a call, which is still shown.
    [[nodiscard]] bool isReturning() const;
    /// The one that is running or returning. At a missed square, that is the call which is just returning.
    [[nodiscard]] int presentCall() const;
    [[nodiscard]] Snapshot snapshot() const;
    /// From 1; 0 if there is none.
    [[nodiscard]] int line() const;
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString detail() const;
    [[nodiscard]] QString sentence() const;
    [[nodiscard]] Numbering numbering() const { return m_followed->numbering(); }

    void showSource(const StudentProgram& program);
    void close() { open(std::make_shared<const Followed>(), false, {}); }
    void showRun(FollowedPointer followed);
    /// Opens what it names, or nothing.
    void setView(const ProgramView& view, CodeLanguage language);
    void setAsking(bool asking);
    [[nodiscard]] const std::set<int>& breakpoints() const { return m_breakpoints; }
    /// At this line or, if no step can tell that it has run, at the next.
    void toggleBreakpoint(int line);
    /// The one at this step or the next after it, going round; null if there is none.
    [[nodiscard]] const RunRemark* remark() const;
    void goToNextRemark();
    void showPanel(ProgramPanel panel);
    /// Makes the timeline `factor` times as long, around the present step.
    void zoom(double factor);

    /// Reveals it, if it was hidden.
    void goToBug();

    void stepOver() override;
    void stepOut() override;
    void nextBacktrack() override { seek(1, &Replay::isBacktrack); }
    void previousBacktrack() override { seek(-1, &Replay::isBacktrack); }
    void nextSolution() override { seek(1, &Replay::isSolution); }
    void previousSolution() override { seek(-1, &Replay::isSolution); }

signals:
    /// `changed` follows.
    void opened();

private:
    [[nodiscard]] const Recording& recording() const { return m_followed->recording; }
    /// These take a step that enters or leaves a call.
    [[nodiscard]] bool isBacktrack(int step) const;
    [[nodiscard]] bool isSolution(int step) const;
    void findStops();
    void open(FollowedPointer followed, bool hasRun, const ProgramView& view);
    void seek(int direction, bool (Replay::*isWanted)(int) const);

    [[nodiscard]] int nextStop() const override;
    void moveTo(int step) override;

    FollowedPointer m_followed = std::make_shared<const Followed>();
    bool m_hasRun = false;
    ProgramView m_view;
    int m_step = 0;
    StepRange m_window;
    std::set<int> m_breakpoints;
    /// The steps before which they have run, in order.
    std::vector<int> m_stops;
};

} // namespace queenscope
