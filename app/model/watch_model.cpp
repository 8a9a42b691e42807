#include "app/model/watch_model.h"

namespace queenscope {

WatchModel::WatchModel(Player& player) : m_player(player)
{
    connect(&player, &Player::searchChanged, this,
            [this] { update([](WatchView& view) { view.forgetSearch(); }); });
    connect(&player, &Player::moved, this, [this] {
        if (m_view.noSpoilers)
            m_unspoilt = withoutSpoilers(m_player.snapshot());
        if (m_view.preview != Transform::Identity)
            update([](WatchView& view) { view.preview = Transform::Identity; });
    });
}

void WatchModel::setView(const WatchView& view)
{
    if (view == m_view)
        return;
    m_view = view;
    m_unspoilt = withoutSpoilers(m_player.snapshot());
    m_player.setPace(view.pace);
    emit changed();
}

SearchSize WatchModel::shownSize() const
{
    return m_view.noSpoilers ? SearchSize() : m_player.totals().size();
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

} // namespace queenscope
