#include "app/model/timeline_model.h"

#include <algorithm>
#include <cmath>

namespace queenscope {
namespace {

constexpr double shortestWindow = 20;

/// The first of 100, 200, 500, 1,000 and so on that leaves some room after a step.
Count roundHorizon(Count step)
{
    const Count wanted = saturatingSum(step, step / 5);
    for (Count power = 100; power <= tooMany / 10; power *= 10) {
        for (const Count factor : {1U, 2U, 5U}) {
            if (power * factor >= wanted)
                return power * factor;
        }
    }
    return Cursor::lastStep;
}

Count atMost(double value, Count most)
{
    return value >= static_cast<double>(most) ? most : static_cast<Count>(std::round(std::max(0.0, value)));
}

} // namespace

TimelineModel::TimelineModel(Player& player, WatchModel& model, Surveyor& surveyor)
    : m_player(player), m_model(model), m_surveyor(surveyor)
{
    connect(&player, &Player::searchChanged, this, [this] {
        m_furthest = 0;
        m_held = false;
        refresh(true);
    });
    connect(&player, &Player::moved, this, [this] {
        refresh(m_player.snapshot().step > m_timeline.knownUntil);
        keepCursorInView();
    });
    connect(&model, &WatchModel::changed, this, [this] { refresh(false); });
    connect(&player.totals(), &TotalsKeeper::changed, this, [this] { refresh(true); });
    connect(&surveyor, &Surveyor::timelineRefined, this, [this] { refresh(true); });
    refresh(true);
}

StepRange TimelineModel::window() const
{
    const auto& chosen = m_model.view().timelineWindow;
    return chosen && chosen->first < m_horizon ? StepRange{chosen->first, std::min(chosen->last, m_horizon)}
                                               : extent();
}

void TimelineModel::refresh(bool force)
{
    const Count step = m_player.snapshot().step;
    m_furthest = std::max(m_furthest, step);
    const TotalsKeeper& totals = m_player.totals();
    if (!m_held && m_model.view().hidesSpoilers()) {
        m_horizon = roundHorizon(m_furthest);
    } else if (!m_held) {
        const Count counted = totals.table().totals().steps();
        m_horizon = totals.size().steps.value_or(roundHorizon(std::max(m_furthest, counted)));
    }
    if (force || window() != m_timeline.window)
        m_timeline = m_surveyor.timeline({window(), m_resolution, step});
    emit changed();
}

void TimelineModel::keepCursorInView()
{
    const Count step = m_player.snapshot().step;
    const StepRange shown = window();
    if (!m_held && !shown.contains(step)) {
        const auto length = static_cast<double>(shown.length());
        setWindow(step, length * (step < shown.first ? 0.8 : 0.2), length);
    }
}

/// Shows `length` steps, `before` of them before `anchor`. Only distances pass through doubles.
void TimelineModel::setWindow(Count anchor, double before, double length)
{
    const Count steps = atMost(std::max(length, shortestWindow), m_horizon);
    const Count wanted =
        before >= 0 ? anchor - atMost(before, anchor) : saturatingSum(anchor, atMost(-before, m_horizon));
    const Count first = std::min(wanted, m_horizon - steps);
    m_model.update([&](WatchView& view) {
        view.timelineWindow =
            steps == m_horizon ? std::nullopt : std::optional(StepRange{first, first + steps});
    });
}

void TimelineModel::zoom(double factor, Count anchor)
{
    const StepRange shown = window();
    const auto length = static_cast<double>(shown.length());
    factor = std::max(factor, shortestWindow / length);
    anchor = std::clamp(anchor, shown.first, shown.last);
    setWindow(anchor, static_cast<double>(anchor - shown.first) * factor, length * factor);
}

void TimelineModel::pan(double windows)
{
    const auto length = static_cast<double>(window().length());
    setWindow(window().first, -windows * length, length);
}

void TimelineModel::showAll()
{
    m_model.update([](WatchView& view) { view.timelineWindow.reset(); });
}

void TimelineModel::setHeld(bool held)
{
    m_held = held;
    refresh(false);
}

void TimelineModel::setResolution(int resolution)
{
    refresh(std::exchange(m_resolution, resolution) != resolution);
}

} // namespace queenscope
