#include "app/gui/watch/board_panel.h"

#include "app/export/figures.h"
#include "app/model/wording/words.h"

#include <QEasingCurve>

namespace queenscope {

int stepAnimationMilliseconds(const Player& player)
{
    if (!player.isPlaying())
        return 280;
    const double speed = player.pace().stepsPerSecond();
    return speed > 8 ? 0 : std::min(600, static_cast<int>(700 / speed));
}

BoardPanel::BoardPanel(const Shared& shared, WatchModel& model)
    : BoardEditor(shared.look, shared.history), m_player(shared.player), m_model(model),
      m_queensBefore(m_player.snapshot().queens), m_stepping(shared.look, this, QEasingCurve::OutCubic),
      m_turning(shared.look, this, QEasingCurve::InOutCubic)
{
    setObjectName("board");
    setOpaque();
    connect(&m_player, &Player::moved, this, &BoardPanel::follow);
    connect(&model, &WatchModel::changed, this, qOverload<>(&QWidget::update));
    connect(&model, &WatchModel::previewTurned, this, [this](Transform from, Transform by) {
        m_turnedFrom = from;
        m_turnedBy = by;
        m_turning.run(550);
    });
}

Grid BoardPanel::grid() const
{
    return boardGrid(box(), m_player.snapshot());
}

void BoardPanel::follow(bool byOneStep)
{
    const std::vector<Square>& queens = m_player.snapshot().queens;
    m_motion = {};
    if (byOneStep && queens.size() != m_queensBefore.size()) {
        const bool arriving = queens.size() > m_queensBefore.size();
        m_motion = {(arriving ? queens : m_queensBefore).back(), arriving};
    }
    m_queensBefore = queens;
    m_stepping.run(m_motion.square ? stepAnimationMilliseconds(m_player) : 0);
    m_turning.run(0);
    update();
}

void BoardPanel::paintScene(const Easel& easel)
{
    const Theme& theme = easel.theme();
    const WatchView& view = m_model.view();
    const Snapshot& snapshot = m_model.snapshot();
    const QPointF badge(grid().box.center().x(), box().bottom() - 11);
    easel.card(box(), {});
    if (m_turning.isRunning()) {
        paintLabels(easel, grid());
        paintTurning(easel, grid(), image(snapshot.board(), m_turnedFrom),
                     {m_turnedBy, m_turning.progress()});
        return;
    }

    m_motion.progress = m_stepping.progress();
    BoardOptions options = boardOptionsOf(view);
    options.motion = m_motion;
    if (view.asking) {
        const auto& judgement = m_model.judgement();
        const bool wrong = judgement && judgement->kind != Judgement::Kind::Right;
        paintBoard(easel, grid(), wrong ? withSlip(snapshot, *judgement) : snapshot, options);
        paintPointers(easel);

    } else if (isEditable()) {
        paintBoard(easel, grid(), problemAlone(snapshot), options);
        paintPointers(easel);
        easel.rounded(inset(box(), 1.5), space::radius, Qt::transparent, QPen(theme.accent, 3, Qt::DashLine));
        easel.badge(badge, tr("Editing the problem"), theme.accent);
    } else if (view.preview != Transform::Identity) {
        paintBoard(easel, grid(), imageOf(snapshot, view.preview), options);
        paintPivot(easel, grid(), view.preview);
        easel.badge(badge, tr("Preview: %1").arg(Words::moved(view.preview)), theme.success);
    } else {
        paintBoard(easel, grid(), snapshot, options);
    }
}

void BoardPanel::apply(Tool tool, Square square)
{
    if (m_model.view().asking)
        m_model.answer(square);
    else
        BoardEditor::apply(tool, square);
}

} // namespace queenscope
