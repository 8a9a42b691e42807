#include "app/model/local/local_model.h"

#include "app/model/wording/language.h"

namespace queenscope {

LocalModel::LocalModel(Scheduler& scheduler, const Player& player)
    : m_player(player), m_problem(player.search().problem), m_running(scheduler), m_trying(scheduler)
{
    connect(&m_clock, &QTimer::timeout, this, &LocalModel::tick);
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

void LocalModel::setView(LocalView view)
{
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
    using Pointer = std::shared_ptr<LocalRun>;
    m_clock.stop();
    m_running.cancel();
    m_run.reset();
    if (!m_task)
        return;
    const auto receive = [this](const Pointer& run) {
        m_run = run;
        if (m_run) {
            m_run->goTo(m_movesMade);
            m_movesMade = m_run->movesMade();
        }
    };
    // Annealing makes far more moves than the others, and so does a long walk on a plateau.
    const bool isQuick =
        size() <= (m_view.method == LocalMethod::Annealing ? 12 : maxSize) && m_task->sideways <= 100;
    if (isQuick)
        return receive(std::make_shared<LocalRun>(*m_task));
    m_running.start<Pointer>(
        {JobKind::Interactive, tr("Placing %1 queens").arg(grouped(static_cast<Count>(size()))),
         [this] { emit changed(); }},
        [task = *m_task](JobContext<Pointer>& job) -> Pointer {
            try {
                return std::make_shared<LocalRun>(task, [&job](double) { return !job.isStopped(); });
            } catch (const Stopped&) {
                return nullptr;
            }
        },
        [this, receive](const Pointer& run) {
            receive(run);
            emit changed();
        });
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
            try {
                while (trials.runs < trialCount) {
                    trials.add(task, 0, [&job](double) { return !job.isStopped(); });
                    if (job.isReportDue())
                        job.report(trials);
                }
                return trials;
            } catch (const Stopped&) {
                return trials;
            }
        },
        [this](const Trials& trials) {
            m_trials = trials;
            m_trying.setFraction(static_cast<double>(trials.runs) / trialCount);
            emit changed();
        });
}

void LocalModel::setSpeed(int speed)
{
    m_pace.speed = std::clamp(speed, 0, Pace::fastest);
    m_clock.setInterval(m_pace.tickMilliseconds());
    emit changed();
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

void LocalModel::goTo(int moves)
{
    m_clock.stop();
    moveTo(moves);
}

void LocalModel::playOrPause()
{
    if (isPlaying() || !m_run)
        return goTo(m_movesMade);
    m_clock.start(m_pace.tickMilliseconds());
    moveTo(m_run->isOver() ? 0 : m_movesMade);
}

void LocalModel::tick()
{
    const int moves = m_movesMade + m_pace.stepsPerTick();
    moves >= m_run->length() ? goTo(moves) : moveTo(moves);
}

} // namespace queenscope
