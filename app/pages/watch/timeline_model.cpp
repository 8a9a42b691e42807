#include "app/pages/watch/timeline_model.h"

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

TimelineModel::TimelineModel(Scheduler& scheduler, Player& player, WatchModel& model)
    : m_player(player), m_model(model), m_outlining(scheduler), m_glimpsing(scheduler)
{
    connect(&player, &Player::searchChanged, this, [this] {
        m_outlining.cancel();
        m_glimpsing.cancel();
        hover(std::nullopt);
        m_furthest = 0;
        m_firstSolution.reset();
        m_held = false;
        refresh(true);
    });
    connect(&player, &Player::moved, this, [this] {
        refresh(m_player.snapshot().step > m_timeline.knownUntil);
        keepCursorInView();
    });
    connect(&model, &WatchModel::viewChanged, this, [this] { refresh(false); });
    connect(&player.totals(), &TotalsKeeper::changed, this, [this] { refresh(true); });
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
    if (m_player.pace().firstOnly && !m_firstSolution && m_player.cursor()) {
        Seeker seeker(*m_player.cursor(), Goal::solution(1), totals.table());
        if (seeker.advance(instantEffort / 8) == SeekStatus::Arrived)
            m_firstSolution = seeker.cursor().step();
    }
    if (!m_held && m_model.view().hidesSpoilers()) {
        m_horizon = roundHorizon(m_furthest);
    } else if (!m_held && m_player.pace().firstOnly && m_firstSolution) {
        m_horizon = *m_firstSolution;
    } else if (!m_held) {
        const Count counted = totals.table().totals().steps();
        m_horizon = totals.size().steps.value_or(roundHorizon(std::max(m_furthest, counted)));
    }
    const auto outline = [search = m_player.search().inOwnFrame(),
                          request = TimelineRequest{window(), m_resolution, step}](TotalsTable& table,
                                                                                   EffortBudget& budget) {
        return outlineTimeline(search, request, table, budget);
    };
    if (!m_player.cursor()) {
        m_timeline = {window(), 0, {}, {}, {}};
    } else if (force || window() != m_timeline.window) {
        m_timeline =
            m_player.totals().answer(m_outlining, instantEffort / 2, outline, [this] { refresh(true); });
    }
    emit changed();
}

QString TimelineModel::caption() const
{
    const SearchSize size = m_model.size();
    const QString first = grouped(window().first);
    const QString last = grouped(window().last);
    if (size.steps ? *size.steps == window().last : size.roughSteps <= 0)
        return tr("steps %1 to %2").arg(first, last);
    return tr("steps %1 to %2 of %3")
        .arg(first, last, size.steps ? grouped(*size.steps) : "≈ " + roughly(size.roughSteps));
}

void TimelineModel::hover(std::optional<Count> step)
{
    const Count limit = m_model.view().hidesSpoilers() ? m_player.snapshot().step : m_timeline.knownUntil;
    m_hovered = step <= limit && m_player.cursor() ? step : std::nullopt;
    if (m_hovered) {
        const auto seek = [search = m_player.search().inOwnFrame(),
                           goal = Goal::step(*step)](TotalsTable& table, EffortBudget& budget) {
            Seeker seeker(Cursor(search), goal, table);
            const bool arrived = seeker.advance(budget) == SeekStatus::Arrived;
            table = seeker.table();
            return arrived ? std::optional(snapshotOf(seeker.cursor())) : std::nullopt;
        };
        m_glimpse =
            m_player.totals().answer(m_glimpsing, instantEffort / 2, seek, [this] { hover(m_hovered); });
    }
    emit hoverChanged();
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
