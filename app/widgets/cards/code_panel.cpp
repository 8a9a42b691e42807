#include "app/widgets/cards/code_panel.h"

#include <QApplication>
#include <QClipboard>

namespace queenscope {
namespace {

const Keys scrollingKeys{Qt::Key_Up, Qt::Key_Down};

} // namespace

CodePanel::CodePanel(const Styling& styling, SteppingPage& page)
    : Canvas(styling), m_page(page), m_stepping(styling, this, QEasingCurve::Linear)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(this, &Canvas::partRead, this, &CodePanel::pointAt);
    setReading([this] {
        Listing listing = scene().listing();
        for (const int line : listing.breakpoints.value_or(QList<int>()))
            listing.lines[line] = tr("Breakpoint: %1").arg(listing.lines[line].trimmed());
        return SceneReading::list(listing.lines, listing.present.isEmpty()
                                                     ? std::nullopt
                                                     : std::optional<Count>(listing.present.last()));
    });
    connect(&page, &Page::changed, this, &CodePanel::keepInView);
    connect(&styling, &Styling::changed, this, &CodePanel::keepInView);
}

void CodePanel::keepInView()
{
    const CodeScene now = scene();
    if (std::exchange(m_lines, now.listing().lines) != now.listing().lines)
        m_page.viewport = {now.listing().firstTop()};
    m_page.viewport.top = now.topFor(top());
}

void CodePanel::scrollTo(int line)
{
    m_page.viewport.top = std::clamp(line, 0, scene().lastTop());
    update();
}

void CodePanel::paintScene(const Painter& draw)
{
    m_page.viewport.lags = m_stepping.progress() < 0.8;
    Canvas::paintScene(draw);
}

// After a click the arrows still step, and without a selection Copy still copies the board.
bool CodePanel::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return Canvas::event(event);
    event->setAccepted(static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy) &&
                       m_page.viewport.from != m_page.viewport.to);
    return (isTabbedTo() && scene().lastTop() > 0 && claimsKeys(event, scrollingKeys)) || event->isAccepted();
}

void CodePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        QApplication::clipboard()->setText(scene().selection(m_page.viewport));
    else if (isOneOf(*event, scrollingKeys))
        scrollTo(top() + (event->key() == Qt::Key_Up ? -3 : 3));
    else
        Canvas::keyPressEvent(event);
}

void CodePanel::mousePressEvent(QMouseEvent* event)
{
    m_dragsBar = pointOf(event).x() > scene().body().right() - 4;
    m_page.viewport.from = m_page.viewport.to = scene().placeAt(pointOf(event), top());
    mouseMoveEvent(event);
}

std::optional<int> CodePanel::lineAt(QPointF point) const
{
    for (const CodeScene::Row& row : scene().rowsFrom(top())) {
        if (point.y() >= row.place.top() && point.y() < row.place.bottom())
            return row.line;
    }
    return std::nullopt;
}

void CodePanel::pointAt(std::optional<int> line)
{
    if (std::exchange(m_page.viewport.pointed, line) != line)
        update();
}

void CodePanel::toggleBreakpoint()
{
    const QList<int> present = scene().listing().present;
    m_page.toggleBreakpoint((hasFocus() ? partBeingRead() : std::nullopt).value_or(present.value(0)));
}

void CodePanel::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto line = lineAt(pointOf(event)); line && event->button() == Qt::LeftButton && !m_dragsBar &&
                                                  m_page.viewport.from == m_page.viewport.to)
        m_page.toggleBreakpoint(*line);
}

void CodePanel::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton)
        return pointAt(lineAt(pointOf(event)));
    const CodeScene now = scene();
    const qreal share = (pointOf(event).y() - now.body().top()) / std::max(1.0, now.body().height());
    if (m_dragsBar)
        return scrollTo(qRound(std::clamp(share, 0.0, 1.0) * now.lastTop()));
    // A selection that is dragged past an edge scrolls.
    scrollTo(top() + (share > 1 ? 1 : 0) - (share < 0 ? 1 : 0));
    m_page.viewport.to = now.placeAt(pointOf(event), top());
}

} // namespace queenscope
