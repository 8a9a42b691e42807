#include "app/widgets/cards/board_editor.h"

#include "app/widgets/accessibility/accessible_canvas.h"
#include "app/widgets/look/arrangement.h"

#include <QShortcut>

namespace queenscope {
namespace {

// What Q and X are on a Russian keyboard that has no Latin layout to fall back on.
constexpr auto russianQ = static_cast<Qt::Key>(u'Й');
constexpr auto russianX = static_cast<Qt::Key>(u'Ч');
const Keys editingKeys =
    arrowKeys + Keys{Qt::Key_Space, russianQ, russianX, Qt::Key_Delete, Qt::Key_Backspace};

} // namespace

BoardEditor::BoardEditor(const Styling& styling, History& history) : Canvas(styling), m_history(history)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);

    // As shortcuts, since only those fall back to a key's Latin letter on a keyboard of another script.
    for (const SquareEdit tool : {SquareEdit::Give, SquareEdit::Block}) {
        const auto use = [this, tool] {
            if (!m_editable)
                return;
            m_moved = true;
            apply(tool, keyboardSquare());
            update();
        };
        new QShortcut(tool == SquareEdit::Give ? Qt::Key_Q : Qt::Key_X, this, this, use, Qt::WidgetShortcut);
    }
}

void BoardEditor::setEditable(bool editable)
{
    if (std::exchange(m_editable, editable) == editable)
        return;
    m_moved = false;
    m_hovered.reset();
    update();
}

Square BoardEditor::keyboardSquare() const
{
    return {std::clamp(m_square.row, 1, grid().size), std::clamp(m_square.column, 1, grid().size)};
}

void BoardEditor::setKeyboardSquare(Square square)
{
    m_square = square;
    m_square = keyboardSquare();
    readPart((m_square.row - 1) * grid().size + m_square.column - 1);
}

void BoardEditor::apply(SquareEdit tool, Square square)
{
    m_history.edit(square, tool);
    if (const SceneReading now = reading(); now.role == QAccessible::Table)
        announce(*this, now.nameOf((square.row - 1) * now.columns + square.column - 1));
}

void BoardEditor::paintScene(const Painter& draw)
{
    Canvas::paintScene(draw);
    paintPointers(draw);
}

void BoardEditor::paintPointers(const Painter& draw) const
{
    if (m_editable && m_hovered && m_hovered->isOn(grid().size))
        draw.fill(grid().rectOf(*m_hovered), faded(draw.theme().accent, 0.16));
    // In front of a class, a frame that nobody has moved would look like a hint.
    if (m_editable && hasFocus() && (m_moved || !styling().isPresenting()))
        paintFocusSquare(draw, grid(), keyboardSquare());
}

std::optional<Square> BoardEditor::pointedSquare() const
{
    if (m_hovered && m_hovered->isOn(grid().size))
        return m_hovered;
    return hasFocus() ? std::optional(keyboardSquare()) : std::nullopt;
}

bool BoardEditor::event(QEvent* event)
{
    return (m_editable && claimsKeys(event, editingKeys)) || Canvas::event(event);
}

void BoardEditor::keyPressEvent(QKeyEvent* event)
{
    if (!m_editable || !isOneOf(*event, editingKeys))
        return Canvas::keyPressEvent(event);
    m_square = keyboardSquare();
    m_moved = true;
    switch (event->key()) {
    case Qt::Key_Left: --m_square.column; break;
    case Qt::Key_Right: ++m_square.column; break;
    case Qt::Key_Up: --m_square.row; break;
    case Qt::Key_Down: ++m_square.row; break;
    case Qt::Key_Space: apply(m_tool, m_square); break;

    case russianQ: apply(SquareEdit::Give, m_square); break;
    case russianX: apply(SquareEdit::Block, m_square); break;
    default: apply(SquareEdit::Vacate, m_square); break;
    }
    setKeyboardSquare(m_square);
    update();
}

void BoardEditor::mousePressEvent(QMouseEvent* event)
{
    if (const auto square = grid().squareAt(pointOf(event)); square && m_editable) {
        m_square = *square;
        apply(event->button() == Qt::RightButton ? SquareEdit::Block : m_tool, *square);
        update();
    }
}

void BoardEditor::mouseMoveEvent(QMouseEvent* event)
{
    const auto square = grid().squareAt(pointOf(event));
    if (m_editable && std::exchange(m_hovered, square) != square)
        update();
}

void BoardEditor::leaveEvent(QEvent* /*event*/)
{
    m_hovered.reset();
    update();
}

QWidget* makeToolChooser(const Styling& styling, const QList<BoardEditor*>& editors)
{
    auto* chooser = new QWidget;
    const auto add = [&](SquareEdit tool, const QString& text, const QString& tip) {
        auto* action = new QAction(text, chooser);
        action->setObjectName(tool == SquareEdit::Give ? "queen-tool" : "block-tool");
        action->setToolTip(tip);
        action->setCheckable(true);
        action->setChecked(tool == SquareEdit::Give);
        for (BoardEditor* editor : editors)
            QObject::connect(action, &QAction::triggered, editor, [editor, tool] { editor->setTool(tool); });

        return action;
    };
    const QList tools{
        add(SquareEdit::Give, BoardEditor::tr("Give"), BoardEditor::tr("A click gives a queen (Q)")),
        add(SquareEdit::Block, BoardEditor::tr("Block"), BoardEditor::tr("A click blocks a square (X)"))};
    makeExclusive(tools);
    layOutRow(chooser, styling, {makeSegments(styling, tools)});
    chooser->findChild<Button*>("queen-tool")->setGlyph(Icon::Queen);
    chooser->findChild<Button*>("block-tool")->setGlyph(Icon::Block);
    return chooser;
}

} // namespace queenscope
