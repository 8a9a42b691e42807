#include "app/pages/watch/controls/watch_actions.h"
#include "app/pages/watch/watch_cards.h"
#include "app/widgets/cards/tween.h"

#include <QEasingCurve>

namespace queenscope {
namespace {

class BoardPanel : public BoardEditor {
public:
    BoardPanel(const Styling& styling, History& history, WatchModel& model)
        : BoardEditor(styling, history), m_model(model), m_queensBefore(m_model.snapshot().queens),
          m_stepping(styling, this, QEasingCurve::OutCubic),
          m_turning(styling, this, QEasingCurve::InOutCubic)
    {
        setReading([this] {
            const Snapshot seen =
                m_model.isEditing() ? problemAlone(m_model.snapshot()) : m_model.previewed();
            return SceneReading::board(grid(), seen.search.problem, seen.queens, m_model.numbering());
        });
        connect(&model, &WatchModel::moved, this, &BoardPanel::animate);
        connect(&model, &WatchModel::viewChanged, this, [this] {
            if (const bool editable = m_model.isEditing() || m_model.view().asking;
                editable != isEditable()) {
                setEditable(editable);
                if (isVisible())
                    setFocus();
            }
        });
        connect(&model, &WatchModel::previewTurned, this, [this](Transform from, Transform by) {
            m_turnedFrom = from;
            m_turnedBy = by;
            m_turning.run(550);
        });
    }

    [[nodiscard]] Grid grid() const override { return boardGrid(box(), m_model.snapshot()); }

protected:
    void paintScene(const Painter& draw) override
    {
        if (m_turning.isRunning()) {
            draw.card(box(), {});
            paintLabels(draw, grid());
            return paintTurning(draw, grid(), image(m_model.snapshot().board(), m_turnedFrom),
                                {m_turnedBy, m_turning.progress()});
        }
        m_motion.progress = m_stepping.progress();
        paintBoardCard(draw, box(), m_model, m_motion);
        paintPointers(draw);
    }

    void apply(SquareEdit tool, Square square) override
    {
        if (m_model.view().asking)
            m_model.answer(square);
        else
            BoardEditor::apply(tool, square);
    }

private:
    void animate(bool byOneStep)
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
    }

    WatchModel& m_model;
    /// Only to tell which queen has come or gone.
    std::vector<Square> m_queensBefore;
    QueenMotion m_motion;
    Tween m_stepping;
    Transform m_turnedFrom = Transform::Identity;
    Transform m_turnedBy = Transform::Identity;
    Tween m_turning;
};

} // namespace

BoardEditor* makeBoardPanel(const Styling& styling, History& history, WatchModel& model)
{
    return new BoardPanel(styling, history, model);
}

} // namespace queenscope
