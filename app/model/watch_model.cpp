#include "app/model/watch_model.h"

#include <algorithm>

namespace queenscope {

WatchModel::WatchModel(Player& player) : m_player(player)
{
    connect(&player, &Player::searchChanged, this,
            [this] { update([](WatchView& view) { view.forgetSearch(); }); });
    connect(&player, &Player::moved, this, [this] {
        m_judgement.reset();
        if (m_view.hidesSpoilers())
            m_unspoilt = withoutSpoilers(m_player.snapshot());
        if (m_view.preview != Transform::Identity)
            update([](WatchView& view) { view.preview = Transform::Identity; });
    });
}

void WatchModel::setView(const WatchView& view)
{
    if (view == m_view)
        return;
    if (view.asking != m_view.asking)
        m_judgement.reset();
    m_view = view;
    m_unspoilt = withoutSpoilers(m_player.snapshot());
    m_player.setPace(view.pace);
    emit changed();
}

SearchSize WatchModel::shownSize() const
{
    return m_view.hidesSpoilers() ? SearchSize() : m_player.totals().size();
}

void WatchModel::setSpeed(int speed)
{
    update([&](WatchView& view) { view.pace.speed = std::clamp(speed, 0, Pace::fastest); });
}

void WatchModel::turnPreview(Transform transform)
{
    if (m_player.snapshot().event.kind != EventKind::Solution) {
        m_player.report(Notice::NotASolution);
        return;
    }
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
    emit changed();
}

void WatchModel::reveal()
{
    if (const auto& cursor = m_player.cursor()) {
        const auto next = afterNextMove(*cursor);
        m_player.goTo(next ? Goal::step(next->step()) : Goal::end());
    }
}

} // namespace queenscope
