#pragma once

#include "app/pages/program/program_page.h"
#include "app/widgets/cards/code_panel.h"

#include <QMouseEvent>

namespace queenscope {

/// The program's source, its output, or its tree, in which a click goes to a node.
class ProgramCodePanel : public CodePanel {
public:
    ProgramCodePanel(const Styling& styling, ProgramPage& page)
        : CodePanel(styling, page), m_replay(page.replay)
    {
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        if (m_replay.view().panel != ProgramPanel::Tree)
            return CodePanel::mousePressEvent(event);
        if (const auto call = RecordedTreeScene(m_replay, box()).callAt(pointOf(event)))
            m_replay.goTo(m_replay.followed().recording.calls[*call].enterStep);
    }

private:
    Replay& m_replay;
};

/// The whole run over its steps. Dragging moves through it, and the wheel zooms.
class ProgramTimeline : public Canvas {
public:
    ProgramTimeline(const Styling& styling, ProgramPage& page) : Canvas(styling), m_replay(page.replay)
    {
        showCard(page, page.cards.timeline);
        setReading([this] {
            return SceneReading::slider(m_replay.view().step, m_replay.followed().recording.lastStep(),
                                        [this](Count step) { m_replay.goTo(static_cast<int>(step)); });
        });
        styling.follow(this, [this, &styling] { setFixedHeight(styling.px(58)); });
    }

protected:
    void paintScene(const Painter& draw) override { paintProgramTimeline(draw, chartBox(), m_replay); }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override
    {
        m_replay.goTo(static_cast<int>(
            StepAxis{m_replay.window(), chartBox().left(), chartBox().width()}.stepAt(pointOf(event).x())));
    }
    void wheelEvent(QWheelEvent* event) override
    {
        m_replay.zoom(std::pow(0.5, event->angleDelta().y() / 120.0));
    }

private:
    [[nodiscard]] QRectF chartBox() const { return box().adjusted(6, 6, -6, 0); }

    Replay& m_replay;
};

} // namespace queenscope
