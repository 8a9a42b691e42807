#include "app/pages/practice/hand_board.h"

#include "core/base/fork_join.h"
#include "core/count/count_plan.h"

namespace queenscope {
namespace {

/// In seconds. The question was whether a board can be completed, so nobody waits longer to hear in how many
/// ways.
constexpr double longestCount = 3600;

} // namespace

HandBoard::HandBoard(Scheduler& scheduler, const Player& player, History& history)
    : m_history(history), m_problem(player.search().problem), m_job(scheduler)
{
    connect(&player, &Player::searchChanged, this, [this, &player] {
        if (m_problem == player.search().problem)
            return;
        if (!m_queens.empty() || !m_crosses.empty())
            m_earlier.emplace_front(m_problem, std::exchange(m_queens, {}), std::exchange(m_crosses, {}));
        m_problem = player.search().problem;
        if (const auto known = std::ranges::find(
                m_earlier, m_problem, [](const auto& board) -> const Problem& { return std::get<0>(board); });
            known != m_earlier.end()) {
            std::tie(std::ignore, m_queens, m_crosses) = *known;
            m_earlier.erase(known);
        }
        m_earlier.resize(std::min<std::size_t>(m_earlier.size(), 50));
        forgetHelp();
    });
}

bool HandBoard::isFree(Square square) const
{
    return square.isOn(m_problem.size()) &&
           hasBit(m_problem.vacant({Axis::Row, square.row}), square.column) && !holds(square);
}

void HandBoard::setQueens(const std::vector<Square>& queens)
{
    std::vector<Square> before = std::exchange(m_queens, fittingQueens(m_problem, queens));
    if (before == m_queens)
        return;
    m_history.record([this, other = std::move(before)]() mutable {
        other = std::exchange(m_queens, fittingQueens(m_problem, other));
        forgetHelp();
        emit restored();
    });
    forgetHelp();
}

void HandBoard::toggle(Square square)
{
    std::vector<Square> queens = m_queens;
    if (std::erase(queens, square) == 0)
        queens.push_back(square);
    setQueens(queens);
}

void HandBoard::setCrosses(const std::set<Square>& crosses)
{
    if (crosses == m_crosses)
        return;
    m_history.record([this, other = std::exchange(m_crosses, crosses)]() mutable {
        std::swap(m_crosses, other);
        emit changed();
        emit restored();
    });
    emit changed();
}

void HandBoard::toggleCross(Square square)
{
    std::set<Square> crosses = m_crosses;
    if (crosses.erase(square) == 0 && isFree(square))
        crosses.insert(square);
    setCrosses(crosses);
}

void HandBoard::move(Square from, Square to)
{
    if (!holds(from) || !isFree(to))
        return;
    std::vector<Square> queens = m_queens;
    std::erase(queens, from);
    queens.push_back(to);
    setQueens(queens);
}

std::optional<Square> HandBoard::hint() const
{
    if (!m_help || m_help->request != HelpRequest::Hint || !m_help->outlook || !m_help->outlook->completion ||
        isFull())
        return std::nullopt;
    return hintFrom(withQueens(m_problem, m_queens), *m_help->outlook->completion);
}

std::optional<Square> HandBoard::blamed() const
{
    if (!m_help || m_help->request == HelpRequest::Completions || !m_help->outlook ||
        m_help->outlook->completion || m_help->outlook->doomedAfter.value_or(0) == 0)
        return std::nullopt;
    return m_queens[*m_help->outlook->doomedAfter - 1];
}

void HandBoard::ask(HelpRequest request)
{
    m_help = Help{request};
    const auto work = [request, problem = m_problem, queens = m_queens](JobContext<Help>& context) {
        Help help{request};
        help.outlook = {completionOf(problem, queens, context.stop())};
        context.report(help);
        if (!help.outlook->completion && (request != HelpRequest::Completions || queens.empty())) {
            help.expectedSeconds = guessSecondsToBlame(problem, queens);
            context.report(help);
            help.outlook = outlookOf(problem, queens, context.stop());
        }
        if (request != HelpRequest::Completions || !help.outlook->completion)
            return help;
        const CountRequest all{withQueens(problem, queens), Method::Fast, false, {}};
        help.expectedSeconds = guessSeconds(all) / workerCount();
        if (help.expectedSeconds > longestCount)
            return Help{help.request, help.outlook};
        context.report(help);
        const CountPlan plan(all, context.stop());
        const CountState state = runCount(plan, workerCount(), {}, context.stop(),
                                          [&](const CountState& sofar, const TaskReport&) {
                                              help.fractionCounted = plan.fractionOf(sofar.tasksDone);
                                              if (context.isReportDue())
                                                  context.report(help);
                                          });
        return Help{help.request, help.outlook, state.sum.allSolutions()};
    };
    m_job.start<Help>(
        {JobKind::Interactive,
         request == HelpRequest::Completions ? tr("Completing the board…") : tr("Examining the board…"),
         [this] { stop(); },
         {},
         request == HelpRequest::Completions ? tr("With more queens placed it is far quicker.")
                                             : tr("Take queens off until it can be completed.")},
        work, [this](const Help& help) {
            m_help = help;
            m_job.expect(help.expectedSeconds);
            m_job.setFraction(help.fractionCounted);
            emit changed();
        });
    emit changed();
}

void HandBoard::stop()
{
    m_job.cancel();
    if (m_help && !m_help->outlook)
        m_help.reset();
    emit changed();
}

void HandBoard::forgetHelp()
{
    m_help.reset();
    stop();
}

} // namespace queenscope
