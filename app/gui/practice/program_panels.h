#pragma once

#include "app/gui/widgets/cards/canvas.h"
#include "app/paint/practice/program_cards.h"

namespace queenscope {

/// The program's source, its tree or its output. The wheel and the arrows scroll the text, and a click goes
/// to a node.
class ProgramPanelCard : public Canvas {
    Q_OBJECT

public:
    ProgramPanelCard(const Styling& styling, Replay& replay);

    /// The first line in view, from 0.
    [[nodiscard]] int top() const { return m_top; }

protected:
    void paintScene(const Painter& draw) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    [[nodiscard]] SourceScene text() const;
    [[nodiscard]] QRectF textBox() const;
    [[nodiscard]] QString verdictOnOutput() const;
    void scrollTo(int top);
    void refresh();

    Replay& m_replay;
    QStringList m_output;
    ProgramPanel m_panel = ProgramPanel::Code;
    int m_top = 0;
    int m_wheel = 0;
};

/// The whole run over its steps. Dragging moves through it, and the wheel zooms.
class ProgramTimeline : public Canvas {
    Q_OBJECT

public:
    ProgramTimeline(const Styling& styling, Replay& replay);

protected:
    void paintScene(const Painter& draw) override { paintProgramTimeline(draw, chartBox(), m_replay); }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] QRectF chartBox() const { return box().adjusted(6, 6, -6, 0); }

    Replay& m_replay;
};

} // namespace queenscope
