#include "app/gui/widgets/list_panel.h"

#include <algorithm>

namespace queenscope {
namespace {

constexpr qreal listRowHeight = 40;
constexpr qreal listTrackWidth = 12;

} // namespace

ListPanel::ListPanel(const Look& look, const char* name, std::function<Row(int)> rowAt)
    : Canvas(look), m_rowAt(std::move(rowAt))
{
    setObjectName(name);
    setFocusPolicy(Qt::StrongFocus);
    setToolTip(tr("The up and down arrows choose a row"));
    setOpaque();
}

void ListPanel::setRows(const QString& title, int count, int chosen)
{
    m_title = title;
    m_count = count;
    m_chosen = std::min(chosen, count - 1);
    setAccessibleName(title);
    const Row row = m_chosen < 0 ? Row() : m_rowAt(m_chosen);
    setAccessibleDescription(QStringList{row.tag, row.head, row.detail}.join('\n').trimmed());
    revealChosen();
}

int ListPanel::rowsInView() const
{
    return std::max(1, static_cast<int>(body().height() / listRowHeight));
}

QRectF ListPanel::rectOf(int row) const
{
    return {body().left(), body().top() + (row - m_first) * listRowHeight,
            body().width() - (m_count > rowsInView() ? listTrackWidth : 0), listRowHeight};
}

void ListPanel::scrollTo(int first)
{
    m_first = std::clamp(first, 0, std::max(0, m_count - rowsInView()));
    update();
}

void ListPanel::revealChosen()
{
    scrollTo(std::clamp(m_first, m_chosen - rowsInView() + 1, m_chosen));
}

void ListPanel::choose(int row)
{
    if (m_count == 0)
        return;
    setRows(m_title, m_count, std::max(row, 0));
    emit chosen(m_chosen);
}

void ListPanel::paintRow(const Easel& easel, int index) const
{
    const Theme& theme = easel.theme();
    const Row row = m_rowAt(index);
    const QRectF place = rectOf(index);
    if (index == m_chosen)
        easel.rounded(inset(place, 1), 5, theme.accentWash,
                      hasFocus() ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
    const QPointF markAt(place.left() + 14, place.center().y());
    if (row.mark == Row::Mark::Good)
        easel.diamond(markAt, 6, theme.success);
    else if (row.mark == Row::Mark::Bad)
        easel.cross(markAt, 4.5, theme.danger);
    const QRectF upper(QPointF(place.left() + (row.mark == Row::Mark::None ? 8 : 28), place.top() + 3),
                       QPointF(place.right() - 7, place.center().y() + 1));
    easel.text(upper, Qt::AlignRight, row.tag, type::caption, theme.muted);
    easel.text(upper.adjusted(0, 0, -Easel::width(row.tag, type::caption) - 4, 0), Qt::AlignLeft,
               row.head.left(200), type::strong, theme.ink);
    easel.text(upper.translated(0, 17), Qt::AlignLeft, row.detail.left(200), type::body.sized(12),
               theme.muted);
}

void ListPanel::paintScene(const Easel& easel)
{
    easel.card(box(), m_title);
    for (int index = m_first; index < std::min(m_count, m_first + rowsInView()); ++index)
        paintRow(easel, index);
    if (m_count > rowsInView()) {
        const qreal length = std::max(30.0, body().height() * rowsInView() / m_count);
        const qreal top = body().top() + (body().height() - length) * m_first / (m_count - rowsInView());
        easel.rounded({body().right() - 8, top, 8, length}, 4, easel.theme().faint);
    }
}

std::optional<int> ListPanel::targetOf(const QKeyEvent& event) const
{
    if ((event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return std::nullopt;
    switch (event.key()) {
    case Qt::Key_Up: return m_chosen - 1;
    case Qt::Key_Down: return m_chosen + 1;
    case Qt::Key_Home: return 0;
    case Qt::Key_End: return m_count - 1;
    default: return std::nullopt;
    }
}

bool ListPanel::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !targetOf(*static_cast<QKeyEvent*>(event)))
        return Canvas::event(event);
    event->accept();
    return true;
}

void ListPanel::keyPressEvent(QKeyEvent* event)
{
    if (const auto target = targetOf(*event))
        choose(*target);
    else if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp)
        choose(m_chosen + (event->key() == Qt::Key_PageDown ? rowsInView() : -rowsInView()));
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_chosen >= 0)
        emit activated(m_chosen);
    else
        Canvas::keyPressEvent(event);
}

void ListPanel::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = pointOf(event);
    m_scrolling = point.x() > rectOf(0).right() && m_count > rowsInView();
    const int row = qFloor((point.y() - body().top()) / listRowHeight);
    if (m_scrolling)
        mouseMoveEvent(event);
    else if (row >= 0 && row < std::min(rowsInView(), m_count - m_first))
        choose(m_first + row);
}

void ListPanel::mouseMoveEvent(QMouseEvent* event)
{
    if (m_scrolling)
        scrollTo(
            qRound(std::clamp((pointOf(event).y() - body().top()) / body().height(), 0.0, 1.0) * m_count) -
            rowsInView() / 2);
}

void ListPanel::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_chosen >= 0 && rectOf(m_chosen).contains(pointOf(event)))
        emit activated(m_chosen);
}

void ListPanel::wheelEvent(QWheelEvent* event)
{
    m_wheel += event->angleDelta().y();
    scrollTo(m_first - m_wheel / 40);
    m_wheel %= 40;
}

void ListPanel::resizeEvent(QResizeEvent* /*event*/)
{
    revealChosen();
}

} // namespace queenscope
