#pragma once

#include "app/page/stepping_page.h"
#include "app/widgets/cards/canvas.h"
#include "app/widgets/cards/tween.h"

namespace queenscope {

/// The card of a page's code, which can be scrolled, selected and copied.
class CodePanel : public Canvas {
    Q_OBJECT

public:
    CodePanel(const Styling& styling, SteppingPage& page);

    [[nodiscard]] CodeScene scene() const { return m_page.code(box()); }
    [[nodiscard]] int top() const { return m_page.viewport.top; }
    /// The mark stays on the lines that were passed for most of this time.
    void animateStep(int milliseconds) { m_stepping.run(milliseconds); }

    /// At the line that is being read, or else at the present one.
    void toggleBreakpoint();

protected:
    void paintScene(const Painter& draw) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* /*event*/) override { pointAt(std::nullopt); }
    void wheelEvent(QWheelEvent* event) override { scrollTo(top() - m_wheel.turn(*event, 40)); }
    void resizeEvent(QResizeEvent* /*event*/) override { keepInView(); }

private:
    [[nodiscard]] std::optional<int> lineAt(QPointF point) const;
    void pointAt(std::optional<int> line);
    void keepInView();
    void scrollTo(int line);

    SteppingPage& m_page;
    QStringList m_lines;
    bool m_dragsBar = false;
    WheelTurns m_wheel;
    Tween m_stepping;
};

} // namespace queenscope
