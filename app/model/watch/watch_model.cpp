#include "app/model/watch/watch_model.h"

#include "app/model/wording/narrator.h"
#include "app/model/wording/question_words.h"
#include "app/model/wording/words.h"

#include <algorithm>

namespace queenscope {

namespace {

QString noticeText(Notice notice)
{
    switch (notice) {
    case Notice::None: break;
    case Notice::Stopped: return WatchModel::tr("Stopped here.");
    case Notice::PastTheEnd: return WatchModel::tr("The search ends before that.");
    case Notice::TooFar: return WatchModel::tr("That is more than 2⁶⁴ steps away, too far to go.");
    case Notice::NoEarlierSolution: return WatchModel::tr("There is no earlier solution.");
    case Notice::NotASolution: return WatchModel::tr("Only a solution can be turned: N goes to the next.");
    case Notice::NoEarlierBacktrack: return WatchModel::tr("There is no earlier backtrack.");
    }
    return {};
}

} // namespace

WatchModel::WatchModel(Player& player, SolutionIndex& solutions) : m_player(player), m_solutions(solutions)
{
    connect(&player, &Player::searchChanged, this, [this] {
        m_unspoilt = withoutSpoilers(m_player.snapshot());
        update([](WatchView& view) { view.forgetSearch(); });
        emit searchChanged();
    });
    connect(&player, &Player::moved, this, [this](bool byOneStep) {
        m_judgement.reset();
        if (m_view.hidesSpoilers())
            m_unspoilt = withoutSpoilers(m_player.snapshot());
        if (m_view.preview != Transform::Identity)
            update([](WatchView& view) { view.preview = Transform::Identity; });
        emit moved(byOneStep);
    });
    connect(&player, &Player::stateChanged, this, &WatchModel::refresh);
    connect(&player.totals(), &TotalsKeeper::changed, this, &WatchModel::changed);
    connect(&solutions, &SolutionIndex::changed, this, [this] {
        if (snapshot().event.kind == EventKind::Solution && !m_number)
            refresh();
    });
    connect(this, &WatchModel::viewChanged, this, &WatchModel::changed);
}

void WatchModel::refresh()
{
    const Snapshot& now = m_player.snapshot();
    m_number.reset();
    if (now.event.kind == EventKind::Solution && now.search.findsInDictionaryOrder()) {
        m_number = now.seen.solutions;
    } else if (now.event.kind == EventKind::Solution && stepMilliseconds() > 0) {
        m_solutions.open(now.search.problem, {});
        m_number = m_solutions.numbers({now.board()}).front();
    }
    emit changed();
}

QString WatchModel::sentence(bool hints) const
{
    const Snapshot& now = snapshot();
    if (m_player.notice() == Notice::NotASolution)
        return noticeText(m_player.notice());
    if (jump())
        return Narrator::goal(jump()->goal) + ' ' +
               tr("Now at step %1. Esc stops.").arg(grouped(jump()->reached));
    if (m_view.asking && m_player.cursor())
        return QuestionWords::question(*m_player.cursor(), m_judgement);
    if (m_editing && now.clashes.empty())
        return tr("Click to give a queen, right-click to block a square. Or move with the arrows, and press "
                  "Q or X.");
    if (m_view.preview != Transform::Identity)
        return Narrator::preview(now, m_view.preview);
    return QStringList{
        noticeText(m_player.notice()), Narrator::sentence(now, !m_view.hidesSpoilers(), m_number),
        hints && now.step == 0 && now.clashes.empty() ? tr("Space plays, → steps.") : QString()}
        .join(' ')
        .trimmed();
}

int WatchModel::stepMilliseconds() const
{
    const double speed = m_view.pace.stepsPerSecond();
    return !isPlaying() ? 280 : speed > 8 ? 0 : std::min(600, static_cast<int>(700 / speed));
}

bool WatchModel::offersContinuations() const
{
    return textOf(m_player.search().strategy).hasContinuations;
}

void WatchModel::setView(const WatchView& view)
{
    if (view == m_view)
        return;
    if (view.asking != m_view.asking) {
        m_judgement.reset();
        if (isPlaying())
            m_player.stop();
    }
    m_view = view;
    m_unspoilt = withoutSpoilers(m_player.snapshot());
    m_player.setPace(view.pace);
    emit viewChanged();
}

void WatchModel::setEditing(bool editing)
{
    if (std::exchange(m_editing, editing) == editing)
        return;
    m_player.stop();
    emit viewChanged();
}

bool WatchModel::endMode()
{
    if (isPlaying())
        m_player.stop();
    else if (m_editing)
        setEditing(false);
    else if (m_view.asking)
        update([](WatchView& view) { view.asking = false; });
    else if (m_view.preview != Transform::Identity)
        update([](WatchView& view) { view.preview = Transform::Identity; });
    else
        return false;
    return true;
}

void WatchModel::setSpeed(int speed)
{
    update([&](WatchView& view) { view.pace.speed = std::clamp(speed, 0, Pace::fastest); });
}

void WatchModel::turnPreview(Transform transform)
{
    if (m_player.snapshot().event.kind != EventKind::Solution)
        return m_player.report(Notice::NotASolution);
    m_player.stop();
    const Transform from = m_view.preview;
    update([&](WatchView& view) { view.preview = compose(from, transform); });
    emit previewTurned(from, transform);
}

void WatchModel::toggleNode(const NodeKey& key)
{
    update([&](WatchView& view) {
        if (view.openedNodes.erase(key) == 0)
            view.openedNodes.insert(key);
    });
}

void WatchModel::answer(Square square)
{
    if (!m_player.cursor() || !afterNextMove(*m_player.cursor()))
        return;
    const Judgement judgement = judgeAnswer(*m_player.cursor(), square);
    if (judgement.kind == Judgement::Kind::Right)
        reveal();
    m_judgement = judgement;
    emit viewChanged();
}

void WatchModel::reveal()
{
    if (const auto& cursor = m_player.cursor()) {
        const auto next = afterNextMove(*cursor);
        m_player.goTo(next ? Goal::step(next->step()) : Goal::end());
    }
}

} // namespace queenscope
