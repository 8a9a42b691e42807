#include "app/gui/watch/board_panel.h"

#include "app/export/figures.h"
#include "app/model/wording/words.h"

#include <QEasingCurve>

namespace queenscope {

BoardPanel::BoardPanel(const Styling& styling, History& history, WatchModel& model)
    : BoardEditor(styling, history), m_model(model), m_queensBefore(m_model.snapshot().queens),
      m_stepping(styling, this, QEasingCurve::OutCubic), m_turning(styling, this, QEasingCurve::InOutCubic)
{
    setObjectName("board");
    setOpaque();
    setReading([this] {
        const Snapshot seen = m_model.isEditing() ? problemAlone(m_model.snapshot()) : m_model.previewed();
        return SceneReading::board(grid(), seen.search.problem, seen.queens, m_model.numbering());
    });
    connect(&model, &WatchModel::moved, this, &BoardPanel::animate);
    connect(&model, &WatchModel::viewChanged, this, [this] {
        if (const bool editable = m_model.isEditing() || m_model.view().asking; editable != isEditable()) {
            setEditable(editable);
            setFocus();
        }
        update();
    });
    follow(&model, &WatchModel::changed, this, [this] {
        setDescription(m_model.numbering().position(m_model.snapshot().board(), m_model.sentence()));
    });
    connect(&model, &WatchModel::previewTurned, this, [this](Transform from, Transform by) {
        m_turnedFrom = from;
        m_turnedBy = by;
        m_turning.run(550);
    });
}

void BoardPanel::animate(bool byOneStep)
{
    const std::vector<Square>& queens = m_model.snapshot().queens;
    m_motion = {};
    if (byOneStep && queens.size() != m_queensBefore.size()) {
        const bool arriving = queens.size() > m_queensBefore.size();
        m_motion = {(arriving ? queens : m_queensBefore).back(), arriving};
    }
    m_queensBefore = queens;
    m_stepping.run(m_motion.square ? m_model.stepMilliseconds() : 0);
    m_turning.run(0);
    update();
}

void BoardPanel::paintScene(const Painter& draw)
{
    const Theme& theme = draw.theme();
    const WatchView& view = m_model.view();
    const Snapshot& snapshot = m_model.snapshot();
    const QPointF badge(grid().box.center().x(), box().bottom() - 11);
    draw.card(box(), {});
    if (m_turning.isRunning()) {
        paintLabels(draw, grid());
        paintTurning(draw, grid(), image(snapshot.board(), m_turnedFrom), {m_turnedBy, m_turning.progress()});
        return;
    }

    m_motion.progress = m_stepping.progress();
    BoardOptions options = boardOptionsOf(view);
    options.motion = m_motion;
    if (view.asking) {
        const auto& judgement = m_model.judgement();
        const bool wrong = judgement && judgement->kind != Judgement::Kind::Right;
        paintBoard(draw, grid(), wrong ? withSlip(snapshot, *judgement) : snapshot, options);
        paintPointers(draw);

    } else if (m_model.isEditing()) {
        paintBoard(draw, grid(), problemAlone(snapshot), options);
        paintPointers(draw);
        draw.rounded(inset(box(), 1.5), space::radius, Qt::transparent, QPen(theme.accent, 3, Qt::DashLine));
        draw.badge(badge, tr("Editing the problem"), theme.accent);
    } else if (view.preview != Transform::Identity) {
        paintBoard(draw, grid(), imageOf(snapshot, view.preview), options);
        paintPivot(draw, grid(), view.preview);
        draw.badge(badge, tr("Preview: %1").arg(Words::moved(view.preview)), theme.success);
    } else {
        paintBoard(draw, grid(), snapshot, options);
    }
}

void BoardPanel::apply(SquareEdit tool, Square square)
{
    if (m_model.view().asking)
        m_model.answer(square);
    else
        BoardEditor::apply(tool, square);
}

} // namespace queenscope
