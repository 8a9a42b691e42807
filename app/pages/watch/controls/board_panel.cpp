#include "app/pages/watch/controls/watch_actions.h"
#include "app/pages/watch/watch_cards.h"
#include "app/widgets/cards/tween.h"

#include <QKeyEvent>

namespace queenscope {
namespace {

class BoardPanel : public BoardEditor {
    Q_DECLARE_TR_FUNCTIONS(BoardPanel)

public:
    BoardPanel(const Styling& styling, History& history, WatchModel& model)
        : BoardEditor(styling, history), m_model(model), m_now(model.snapshot()),
          m_position(model.position()), m_stepping(styling, this, QEasingCurve::Linear),
          m_turning(styling, this, QEasingCurve::InOutCubic), m_menu(new QMenu(this))
    {
        setReading([this] {
            const Snapshot seen = m_model.shown();
            Numbering numbering = m_model.numbering();
            numbering.byColumns = false;
            return SceneReading::board(grid().upright(), onBoard(seen).search.problem, onBoard(seen).queens,
                                       numbering);
        });
        m_menu->setObjectName("square-menu");
        addCommand(m_menu, {"run-to-here", tr("Run to Here")}, [this] { m_model.runTo(m_offered); });
        connect(this, &Canvas::partRead, this, [this](std::optional<int> part) {
            m_model.point(part ? std::optional(squareOf(*part)) : std::nullopt);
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

    /// As the board lies, whichever lines the search fills.
    [[nodiscard]] Grid grid() const override { return boardGrid(box(), m_model.shown()).upright(); }

protected:
    void paintScene(const Painter& draw) override
    {
        if (m_turning.isRunning()) {
            draw.card(box(), {});
            paintLabels(draw, grid());
            return paintTurning(draw, grid(), image(onBoard(m_model.snapshot()).board(), m_turnedFrom),
                                {m_turnedBy, m_turning.progress()});
        }
        if (m_stepping.isRunning() && !m_model.pointed() && !m_model.isEditing()) {
            const qreal time = m_stepping.progress();
            draw.card(box(), {});
            paintBoard(draw, boardGrid(box(), m_now), m_wentBack ? m_before : m_now,
                       boardOptionsOf(m_model.view()),
                       m_wentBack ? Motion{&m_now, 1 - time} : Motion{&m_before, time});
        } else {
            paintBoardCard(draw, box(), m_model);
        }
        paintPointers(draw);
    }

    void apply(SquareEdit tool, Square square) override
    {
        if (m_model.view().asking)
            m_model.answer(inOwnFrame(square));
        else
            BoardEditor::apply(tool, square);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        BoardEditor::mouseMoveEvent(event);
        // A hand that only rests on the mouse must not hide the step.
        const auto square = grid().squareAt(pointOf(event));
        if (std::exchange(m_hovered, square) != square)
            m_model.point(square ? std::optional(inOwnFrame(*square)) : std::nullopt);
    }

    void leaveEvent(QEvent* event) override
    {
        BoardEditor::leaveEvent(event);
        m_hovered.reset();
        if (!m_menu->isVisible())
            m_model.point(std::nullopt);
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (const auto square = grid().squareAt(pointOf(event));
            square && !std::exchange(m_wasEditable, false))
            offerRunTo(inOwnFrame(*square), event->globalPosition().toPoint());
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        m_wasEditable = isEditable();
        BoardEditor::mousePressEvent(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (const auto part = partBeingRead();
            part && !isEditable() && isOneOf(*event, {Qt::Key_Return, Qt::Key_Enter}))
            m_model.runTo(squareOf(*part));
        else
            BoardEditor::keyPressEvent(event);
    }

private:
    [[nodiscard]] Square inOwnFrame(Square square) const
    {
        return image(square, m_now.search.frame(), m_now.size());
    }
    [[nodiscard]] Square squareOf(int part) const { return inOwnFrame(squareOfPart(part, m_now.size())); }

    void offerRunTo(Square square, QPoint onScreen)
    {
        if (isEditable() || m_model.view().preview != Transform::Identity || !m_now.clashes.empty())
            return;
        m_offered = square;
        m_model.point(square);
        m_menu->popup(onScreen);
        m_menu->setActiveAction(m_menu->actions().first());
    }

    void animate(bool byOneStep)
    {
        m_before = std::exchange(m_now, m_model.snapshot());
        m_wentBack = std::exchange(m_position, m_model.position()) > m_model.position();
        const bool isNear = byOneStep && m_before.search == m_now.search &&
                            std::abs(std::ssize(m_before.queens) - std::ssize(m_now.queens)) <= 1;
        m_stepping.run(isNear ? m_model.stepMilliseconds() : 0);
        m_turning.run(0);
    }

    WatchModel& m_model;
    Snapshot m_now;
    Snapshot m_before;
    std::pair<Count, int> m_position;
    bool m_wentBack = false;
    Tween m_stepping;
    Transform m_turnedFrom = Transform::Identity;
    Transform m_turnedBy = Transform::Identity;
    Tween m_turning;
    std::optional<Square> m_hovered;
    bool m_wasEditable = false;
    Square m_offered;
    QMenu* m_menu;
};

} // namespace

BoardEditor* makeBoardPanel(const Styling& styling, History& history, WatchModel& model)
{
    return new BoardPanel(styling, history, model);
}

} // namespace queenscope
