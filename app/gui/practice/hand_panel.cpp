#include "app/gui/practice/hand_panel.h"

#include "app/model/practice/practice_words.h"
#include "app/model/wording/words.h"
#include "app/paint/icons.h"
#include "app/paint/practice/practice_cards.h"

#include <utility>

namespace queenscope {

HandPanel::HandPanel(const Shared& shared, HandBoard& hand)
    : BoardEditor(shared.styling, shared.history), m_hand(hand)
{
    setObjectName("hand-board");
    setEditable(true);
    setOpaque();
    setReading([this] {
        return SceneReading::board(grid(), m_hand.problem(), m_hand.snapshot().queens,
                                   this->styling().numbering());
    });
    follow(&hand, &HandBoard::changed, this, [this] {
        m_drag.reset();
        setDescription(this->styling().numbering().position(
            m_hand.snapshot().board(), PracticeWords::standing(m_hand, this->styling().numbering())));
        update();
    });
}

void HandPanel::setAids(bool shown)
{
    m_aids = shown;
    update();
}

void HandPanel::paintScene(const Painter& draw)
{
    const Theme& theme = draw.theme();
    const Grid squares = grid();
    std::vector<Square> standing = m_hand.queens();
    const bool lifted = m_drag && squares.squareAt(m_drag->at) != m_drag->from;
    if (lifted)
        std::erase(standing, m_drag->from);
    draw.card(box(), {});
    paintBoard(draw, squares, snapshotByHand(m_hand.problem(), standing),
               {m_aids && styling().showsRays(), m_aids && styling().showsNumbers(), m_aids, false});
    paintHelpMarks(draw, squares, m_hand);
    for (int i = 0; i < std::ssize(standing) && squares.cell() >= 30; ++i) {
        const QPointF corner = squares.rectOf(standing[i]).topRight() + QPointF(-10, 10);
        draw.circle(corner, 8, theme.muted);
        draw.label(corner, QString::number(i + 1), type::heading, theme.onAccent);
    }
    paintPointers(draw);
    if (lifted)
        paintQueen(draw, centredOn(m_drag->at, squares.cell() * 1.1, squares.cell() * 1.1), theme.accent);
}

void HandPanel::apply(SquareEdit tool, Square square)
{
    if (tool == SquareEdit::Give || m_hand.holds(square))
        m_hand.toggle(square);
}

void HandPanel::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (!event->modifiers().testFlag(Qt::ShiftModifier) || key < Qt::Key_Left || key > Qt::Key_Down)
        return BoardEditor::keyPressEvent(event);
    // The queen goes to the next free square in that direction.
    const Square from = keyboardSquare();
    Square to = from;
    do {
        (key == Qt::Key_Left || key == Qt::Key_Right ? to.column : to.row) +=
            key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    } while (to.isOn(grid().size) && !m_hand.isFree(to));
    if (m_hand.holds(from) && m_hand.isFree(to)) {
        setKeyboardSquare(to);
        m_hand.move(from, to);
    }
}

void HandPanel::mousePressEvent(QMouseEvent* event)
{
    if (const auto square = grid().squareAt(pointOf(event));
        square && event->button() == Qt::LeftButton && m_hand.holds(*square))
        m_drag = {*square, pointOf(event)};
    else
        BoardEditor::mousePressEvent(event);
}

void HandPanel::mouseMoveEvent(QMouseEvent* event)
{
    BoardEditor::mouseMoveEvent(event);
    if (m_drag) {
        m_drag->at = pointOf(event);
        update();
    }
}

void HandPanel::mouseReleaseEvent(QMouseEvent* event)
{
    const auto drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    const Square to = grid().squareAt(pointOf(event)).value_or(drag->from);
    setKeyboardSquare(to);
    if (to == drag->from)
        m_hand.toggle(to);
    else
        m_hand.move(drag->from, to);
    update();
}

} // namespace queenscope
