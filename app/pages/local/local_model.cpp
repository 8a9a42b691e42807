#include "app/pages/local/local_model.h"

namespace queenscope {

LocalModel::LocalModel(Scheduler& scheduler, const Player& player)
    : m_player(player), m_problem(player.search().problem), m_running(scheduler), m_trying(scheduler)
{

    connect(&player, &Player::searchChanged, this, [this] {
        if (std::exchange(m_problem, m_player.search().problem) == m_player.search().problem)
            return;
        update([](LocalView& view) {
            view.largeSize.reset();
            view.trials = false;
            view.zoom = 1;
        });
    });
    setView(m_view);
}

void LocalModel::setView(const LocalView& wanted)
{
    LocalView view = wanted;
    view.fitTo(m_problem);
    m_view = view;
    auto task = view.taskFor(m_problem);
    if (auto before = std::exchange(m_task, task); before != task) {
        const bool goesOn = before && task && before->sideways < task->sideways;
        if (goesOn)
            before->sideways = task->sideways;
        m_movesMade = before == task ? m_movesMade : 0;
        startRun();
    }
    // Each trial makes its own start.
    view.start.clear();
    task = view.trials ? view.taskFor(m_problem) : std::nullopt;
    if (std::exchange(m_tried, task) != task)
        startTrials();
    emit changed();
}

void LocalModel::show(const LocalView& view, int moves)
{
    setView(view);
    goTo(moves);
    // The move has drawn the picture after it.
    setView(view);
}

void LocalModel::startRun()
{
    stopClock();
    m_running.cancel();
    m_run.reset();
    if (!m_task)
        return;
    const auto make = [this, task = *m_task](const Progress& progress) {
        return [this, run = std::make_shared<LocalRun>(task, progress)] {
            m_run = run;
            m_run->goTo(m_movesMade);
            m_movesMade = m_run->movesMade();
            emit changed();
        };
    };
    // Annealing makes far more moves than the others, and so does a long walk on a plateau.
    const bool isQuick =
        size() <= (m_view.method == LocalMethod::Annealing ? 12 : maxSize) && m_task->sideways <= 100;
    if (isQuick)
        return make({})();
    m_running.run({JobKind::Interactive, tr("Placing %1 queens").arg(grouped(static_cast<Count>(size()))),
                   [this] { emit changed(); }},
                  make);
}

void LocalModel::startTrials()
{
    m_trying.cancel();
    m_trials = {};
    if (!m_tried)
        return;
    m_trying.start<Trials>(
        {JobKind::Interactive, tr("Running a thousand trials")},
        [task = *m_tried, trials = Trials()](JobContext<Trials>& job) mutable {
            while (trials.runs < trialCount) {
                trials.add(task, 0, [&job](double) { return !job.isStopped(); });
                if (job.isReportDue())
                    job.report(trials);
            }
            return trials;
        },
        [this](const Trials& trials) {
            m_trials = trials;
            m_trying.setFraction(static_cast<double>(trials.runs) / trialCount);
            emit changed();
        });
}

void LocalModel::centreOn(Square square)
{
    m_view.centre = QPointF(square.column - 0.5, square.row - 0.5) / size();
    m_view.fitTo(m_problem);
}

void LocalModel::showNextAttacked()
{
    const std::vector<Square> queens = m_run ? m_run->attackedQueens() : std::vector<Square>();
    if (queens.empty())
        return;
    const QPointF before = m_view.centre;
    m_view.zoom = size() / 16.0;
    const auto present = std::ranges::find_if(queens.rbegin(), queens.rend(), [&](Square queen) {
        centreOn(queen);
        return m_view.centre == before;
    });
    centreOn(present == queens.rend() || present == queens.rbegin() ? queens.front() : *present.base());
    emit changed();
}

void LocalModel::moveTo(int moves)
{
    if (!m_run)
        stopClock();
    m_movesMade = m_task ? std::clamp(moves, 0, pastAnyEnd) : 0;
    if (m_run) {
        m_run->goTo(moves);
        m_movesMade = m_run->movesMade();
        if (const auto move = m_run->lastMove())
            centreOn(move->to);
    } else if (!isWorking()) {
        startRun();
    }
    emit changed();
}

} // namespace queenscope
