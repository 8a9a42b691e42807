#pragma once

#include "app/base/player/player.h"
#include "app/page/viewed.h"
#include "app/pages/local/local_view.h"
#include "core/local/local_run.h"

namespace queenscope {

/// Moves through a local search of the player's problem, and tries it many times. All of its panels are
/// functions of this.
class LocalModel : public RecordedRun, public Viewed<LocalView> {
    Q_OBJECT

public:
    static constexpr Count trialCount = 1000;

    LocalModel(Scheduler& scheduler, const Player& player);

    [[nodiscard]] const Problem& problem() const { return m_problem; }
    [[nodiscard]] int size() const { return m_view.sizeFor(m_problem); }
    /// Null while it is being made or that was stopped, and if the problem has no room for one.
    [[nodiscard]] const LocalRun* run() const { return m_run.get(); }
    [[nodiscard]] bool isWorking() const { return m_running.isRunning(); }
    /// Without a run, where it is to begin.
    [[nodiscard]] int movesMade() const { return m_movesMade; }
    /// As far as they have come.
    [[nodiscard]] const Trials& trials() const { return m_trials; }
    /// The givens and blocked squares, with no search.
    [[nodiscard]] Snapshot problemSnapshot() const { return problemAlone(m_player.snapshot()); }

    /// Another run begins at its start, unless it only allows more sideways moves.
    void setView(const LocalView& wanted) override;
    /// Just as a slide has it.
    void show(const LocalView& view, int moves);
    /// Zooms in on the attacked queen after the one that is in the middle.
    void showNextAttacked();

private:
    [[nodiscard]] int position() const override { return m_movesMade; }
    [[nodiscard]] int nextStop() const override { return m_run ? m_run->length() : m_movesMade; }
    void moveTo(int moves) override;
    void startRun();
    void startTrials();
    void centreOn(Square square);

    const Player& m_player;
    Problem m_problem;

    std::optional<LocalTask> m_task;
    std::shared_ptr<LocalRun> m_run;
    int m_movesMade = 0;
    /// What the trials are of, if they are shown.
    std::optional<LocalTask> m_tried;
    Trials m_trials;

    Job m_running;
    Job m_trying;
};

} // namespace queenscope
