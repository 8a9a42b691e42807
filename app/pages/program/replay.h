#pragma once

#include "app/base/follow/famous_bugs.h"
#include "app/base/player/run.h"
#include "core/follow/panels.h"

namespace queenscope {

/// What stands beside the board of someone's program.
enum class ProgramPanel : std::uint8_t { Code, Tree, Output };
inline constexpr auto allProgramPanels = allUpTo<ProgramPanel::Output>();

constexpr std::string_view name(ProgramPanel panel)
{
    return pick(panel, "code", "tree", "output");
}

/// Only a famous bug can be stored: a lesson never holds a program to run.
struct ProgramView {
    std::optional<FamousBug> bug = std::nullopt;
    int step = 0;
    /// The mistake is for the class to find.
    bool hidesMistake = false;
    ProgramPanel panel = ProgramPanel::Code;

    friend bool operator==(const ProgramView&, const ProgramView&) = default;
};

Fields fieldsOf(ProgramView& view);

/// Moves through a recording of someone's program. All of its panels are functions of this.
class Replay : public RecordedRun, public TreeMoves {
    Q_OBJECT

public:
    Replay();

    /// With nothing open, one that has no name.
    [[nodiscard]] const Followed& followed() const { return *m_followed; }
    /// A program that is only open has its lines, and no run.
    [[nodiscard]] bool hasRun() const { return m_hasRun; }
    [[nodiscard]] bool hasBoard() const { return recording().size > 0 && !m_followed->review.isBlind; }
    [[nodiscard]] const ProgramView& view() const { return m_view; }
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
    void open(FollowedPointer followed, bool hasRun, const ProgramView& view);
    void seek(int direction, bool (Replay::*isWanted)(int) const);
    [[nodiscard]] int position() const override { return m_view.step; }
    [[nodiscard]] int nextStop() const override;
    void moveTo(int step) override;

    FollowedPointer m_followed;
    bool m_hasRun = false;
    ProgramView m_view;
    StepRange m_window;
};

} // namespace queenscope
