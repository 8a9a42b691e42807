#include "app/pages/practice/controls/hand_panel.h"

#include "app/base/wording/words.h"
#include "app/pages/practice/practice_cards.h"
#include "app/paint/icons.h"

#include <utility>

namespace queenscope {

HandPanel::HandPanel(const Shared& shared, HandPage& page)
    : BoardEditor(shared.styling, shared.history), m_page(page), m_hand(page.hand)
{

    setEditable(true);

    setReading([this] {
        return SceneReading::board(grid(), m_hand.problem(), m_hand.snapshot().queens, numbering());
    });
    connect(&page, &Page::changed, this, [this] { m_drag.reset(); });
}

void HandPanel::paintScene(const Painter& draw)
{
    const bool lifted = m_drag && grid().squareAt(m_drag->at) != m_drag->from;
    paintHandCard(draw, box(), m_hand, m_page.boardOptions(),
                  lifted ? std::optional(m_drag->from) : std::nullopt);
    paintPointers(draw);
    if (lifted)
        paintQueen(draw, centredOn(m_drag->at, grid().cell() * 1.1, grid().cell() * 1.1),
                   draw.theme().accent);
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
