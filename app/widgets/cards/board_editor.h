#pragma once

#include "app/base/player/history.h"
#include "app/widgets/cards/canvas.h"

#include <QEvent>

namespace queenscope {

/// A board whose squares are chosen by mouse or keyboard. Unless `apply` is overridden, that sets given
/// queens and blocked squares.
class BoardEditor : public Canvas {
    Q_OBJECT

public:
    BoardEditor(const Styling& styling, History& history);

    /// What a left click and Space do. A right click always blocks.
    void setTool(SquareEdit tool) { m_tool = tool; }
    void setEditable(bool editable);
    [[nodiscard]] bool isEditable() const { return m_editable; }
    [[nodiscard]] virtual Grid grid() const = 0;

protected:
    void paintScene(const Painter& draw) override;
    /// Marks the square that the keyboard is on, and the one under the mouse.
    void paintPointers(const Painter& draw) const;

    /// The square under the mouse, or else the keyboard's.
    [[nodiscard]] std::optional<Square> pointedSquare() const;

    [[nodiscard]] Square keyboardSquare() const;
    void setKeyboardSquare(Square square);
    virtual void apply(SquareEdit tool, Square square);

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    History& m_history;
    SquareEdit m_tool = SquareEdit::Give;
    bool m_editable = false;
    bool m_moved = false;
    Square m_square{1, 1};
    std::optional<Square> m_hovered;
};

/// Two buttons that choose what a click on the board does.
QWidget* makeToolChooser(const Styling& styling, const QList<BoardEditor*>& editors);

} // namespace queenscope
