#include "app/gui/practice/program_panels.h"

#include "app/model/wording/homework_words.h"

#include <QKeyEvent>

namespace queenscope {
namespace {

const Keys scrollingKeys{Qt::Key_Up, Qt::Key_Down};

/// A whole list of boards may be one line.
QStringList folded(const QString& output)
{
    constexpr qsizetype width = 64;
    QStringList lines;
    for (const QString& line : output.isEmpty() ? QStringList() : linesOf(output)) {
        for (qsizetype from = 0; from == 0 || from < line.size(); from += width)
            lines << line.mid(from, width);
    }
    return lines;
}

} // namespace

ProgramPanelCard::ProgramPanelCard(const Styling& styling, Replay& replay) : Canvas(styling), m_replay(replay)
{
    setNames("program-panel", tr("Code, tree or output"));
    setOpaque();
    setReading([this] {
        const bool marksLine = text().isCode && m_replay.line() > 0;
        return SceneReading::list(text().lines,
                                  marksLine ? std::optional<Count>(m_replay.line() - 1) : std::nullopt);
    });
    setNaturalSize([] { return QSizeF(540, 440); });
    connect(&replay, &Replay::opened, this, [this] {
        m_output = folded(m_replay.followed().output);
        m_top = 0;
    });
    connect(&replay, &Replay::changed, this, &ProgramPanelCard::refresh);
}

SourceScene ProgramPanelCard::text() const
{
    const bool isCode = m_panel != ProgramPanel::Output;
    return {m_replay, isCode ? m_replay.followed().lines : m_output, isCode};
}

QRectF ProgramPanelCard::textBox() const
{
    return cardBody(box()).adjusted(0, m_panel == ProgramPanel::Output ? 30 : 4, 0, 4);
}

void ProgramPanelCard::refresh()
{
    if (std::exchange(m_panel, m_replay.view().panel) != m_replay.view().panel)
        m_top = 0;
    scrollTo(text().topFor(textBox(), m_top));
    setDescription(m_panel == ProgramPanel::Output
                       ? verdictOnOutput()
                       : m_replay.followed().lines.value(m_replay.line() - 1).left(200));
}

void ProgramPanelCard::scrollTo(int top)
{
    m_top = std::clamp(top, 0,
                       std::max(0, static_cast<int>(text().lines.size()) - SourceScene::linesIn(textBox())));
    update();
}

QString ProgramPanelCard::verdictOnOutput() const
{
    const Followed& followed = m_replay.followed();
    return followed.output.trimmed().isEmpty() ? tr("It prints nothing.")
           : followed.recording.isOutputCut    ? tr("It prints more than the limit. This is the start.")
           : followed.homework                 ? HomeworkWords::summary(*followed.homework)
                                               : tr("It prints no boards to check.");
}

void ProgramPanelCard::paintScene(const Painter& draw)
{
    const Followed& followed = m_replay.followed();
    draw.card(box(), {});
    // The name keeps its capitals, and clear of the buttons.
    draw.text({space::padding, 4, std::max(0.0, controlsLeft() - 2 * space::padding), 26}, Qt::AlignLeft,
              followed.name, type::strong.sized(12), draw.theme().muted);
    if (m_panel == ProgramPanel::Tree)
        return RecordedTreeScene(m_replay, box()).paint(draw);
    text().paint(draw, textBox(), m_top);
    if (m_panel == ProgramPanel::Output)
        draw.text({cardBody(box()).topLeft(), QSizeF(textBox().width(), 26)}, Qt::AlignLeft,
                  verdictOnOutput(), type::strong,
                  !followed.homework || followed.output.isEmpty() ? draw.theme().ink
                  : followed.homework->marking.faultless          ? draw.theme().success
                                                                  : draw.theme().danger);
}

bool ProgramPanelCard::event(QEvent* event)
{
    return claimsKeys(event, scrollingKeys) || Canvas::event(event);
}

void ProgramPanelCard::keyPressEvent(QKeyEvent* event)
{
    isOneOf(*event, scrollingKeys) ? scrollTo(m_top + (event->key() == Qt::Key_Up ? -3 : 3))
                                   : Canvas::keyPressEvent(event);
}

void ProgramPanelCard::mousePressEvent(QMouseEvent* event)
{
    if (m_panel != ProgramPanel::Tree)
        return mouseMoveEvent(event);
    if (const auto call = RecordedTreeScene(m_replay, box()).callAt(pointOf(event)))
        m_replay.goTo(m_replay.followed().recording.calls[*call].enterStep);
}

// The bar at the right edge can be dragged.
void ProgramPanelCard::mouseMoveEvent(QMouseEvent* event)
{
    const QRectF room = textBox();
    if (const QPointF point = pointOf(event); point.x() > room.right() - 30)
        scrollTo(qRound(std::clamp((point.y() - room.top()) / room.height(), 0.0, 1.0) *
                        static_cast<qreal>(text().lines.size())) -
                 SourceScene::linesIn(room) / 2);
}

void ProgramPanelCard::wheelEvent(QWheelEvent* event)
{
    constexpr int perLine = 40;
    m_wheel += event->angleDelta().y();
    scrollTo(m_top - m_wheel / perLine);
    m_wheel %= perLine;
}

ProgramTimeline::ProgramTimeline(const Styling& styling, Replay& replay) : Canvas(styling), m_replay(replay)
{
    setNames("program-timeline", tr("Timeline"));
    setReading([this] {
        return SceneReading::slider(m_replay.view().step, m_replay.followed().recording.lastStep(),
                                    [this](Count step) { m_replay.goTo(static_cast<int>(step)); });
    });
    styling.follow(this, [this, &styling] { setFixedHeight(styling.px(58)); });
    connect(&replay, &Replay::changed, this, qOverload<>(&QWidget::update));
}

void ProgramTimeline::mouseMoveEvent(QMouseEvent* event)
{
    m_replay.goTo(static_cast<int>(
        StepAxis{m_replay.window(), chartBox().left(), chartBox().width()}.stepAt(pointOf(event).x())));
}

void ProgramTimeline::wheelEvent(QWheelEvent* event)
{
    m_replay.zoom(std::pow(0.5, event->angleDelta().y() / 120.0));
}

} // namespace queenscope
