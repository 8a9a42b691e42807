#pragma once

#include "app/pages/watch/watch_model.h"

namespace queenscope {

/// Decides which steps the timeline shows, and keeps its outline of them up to date.
class TimelineModel : public QObject {
    Q_OBJECT

public:
    TimelineModel(Scheduler& scheduler, Player& player, WatchModel& model);

    [[nodiscard]] const Timeline& timeline() const { return m_timeline; }
    /// All that can be shown: the whole search, or while its end is unknown or hidden, a stretch past the
    /// cursor.
    [[nodiscard]] StepRange extent() const { return {0, m_horizon}; }
    [[nodiscard]] StepRange window() const;
    /// `steps 0 to 100 of ≈ 18,000`
    [[nodiscard]] QString caption() const;

    /// Only a step that is known, and no spoiler, can be hovered over.
    void hover(std::optional<Count> step);
    [[nodiscard]] std::optional<Count> hovered() const { return m_hovered; }
    /// That step. Nothing while it is being counted.
    [[nodiscard]] const std::optional<Snapshot>& glimpse() const { return m_glimpse; }

    /// Makes the window `factor` times as long, keeping `anchor` where it is.
    void zoom(double factor, Count anchor);
    void pan(double windows);
    void showAll();
    /// While the marker is held, the scale does not change under it.
    void setHeld(bool held);
    void setResolution(int resolution);

signals:
    void changed();
    void hoverChanged();

private:
    void setWindow(Count anchor, double before, double length);
    void refresh(bool force);
    void keepCursorInView();

    Player& m_player;
    WatchModel& m_model;
    Timeline m_timeline;
    Count m_horizon = 1;
    Count m_furthest = 0;
    /// Where a program for the first solution ends, once that is near enough to find.
    std::optional<Count> m_firstSolution;
    int m_resolution = 400;
    bool m_held = false;
    std::optional<Count> m_hovered;
    std::optional<Snapshot> m_glimpse;
    Job m_outlining;
    Job m_glimpsing;
};

} // namespace queenscope
