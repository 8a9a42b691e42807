#include "app/widgets/cards/card_list.h"

#include "app/widgets/look/arrangement.h"

#include <QAbstractItemDelegate>

namespace queenscope {

class CardList::Rows : public QAbstractListModel {
public:
    Rows(std::function<Row(int)> rowAt, QObject* parent) : QAbstractListModel(parent), at(std::move(rowAt)) {}

    void resize(int count)
    {
        beginResetModel();
        m_count = count;
        endResetModel();
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : m_count;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        return role == Qt::AccessibleTextRole ? at(index.row()).text() : QVariant();
    }

    std::function<Row(int)> at;

private:
    int m_count = 0;
};

class CardList::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(CardList* list) : QAbstractItemDelegate(list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override
    {
        return {0, m_list->m_styling.px(
                       (m_list->m_pictureAt ? m_list->m_pictureSize.height() + 44 : ListRow::height) *
                       m_list->m_styling.textScale())};
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const qreal zoom = m_list->m_styling.zoom() * m_list->m_styling.textScale();
        const Theme& theme = m_list->m_styling.theme();
        const PainterScope scope(*painter);
        painter->translate(option.rect.topLeft());
        painter->scale(zoom, zoom);
        const Painter draw(*painter, theme);
        const QRectF place({}, QSizeF(option.rect.size()) / zoom);

        if (index == m_list->currentIndex())
            draw.rounded(inset(place, 1), 5, theme.accentWash,
                         m_list->hasFocus() ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
        QRectF words = place;
        if (m_list->m_pictureAt) {
            const QRectF frame(
                {5, 5}, m_list->m_pictureSize.scaled(place.size() - QSizeF(10, 44), Qt::KeepAspectRatio));
            draw.fill(frame, theme.chip);
            if (QImage picture = m_list->m_pictureAt(index.row()); !picture.isNull())
                painter->drawImage(frame, picture.scaled((frame.size() * draw.density()).toSize(),
                                                         Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            draw.frame(frame, 1, theme.faint);
            words.adjust(-3, frame.bottom(), 5, 0);
        }
        m_list->m_rows->at(index.row()).paint(draw, words);
    }

private:
    const CardList* m_list;
};

CardList::CardList(const Styling& styling, std::function<Row(int)> rowAt)
    : m_styling(styling), m_rows(new Rows(std::move(rowAt), this))
{

    setToolTip(tr("The up and down arrows choose a row"));
    setModel(m_rows);
    setItemDelegate(new Delegate(this));
    setUniformItemSizes(true);
    setLayoutMode(Batched);
    setBatchSize(400'000); // all the solutions of 14 queens at once
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    connect(this, &QListView::doubleClicked, this, &CardList::opened);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        if (chosenRow() >= 0)
            emit chosen(chosenRow());
    });
    styling.follow(this, [this, &styling] {
        setViewportMargins(QMargins(6, space::titleHeight + 2, 6, 6) * styling.zoom());
        styleScrollBars(this, styling, 32, 6);
        scheduleDelayedItemsLayout();
    });
}

void CardList::setPictures(QSizeF size, std::function<QImage(int)> pictureAt)
{
    m_pictureSize = size;
    m_pictureAt = std::move(pictureAt);
}

void CardList::setRows(const QString& title, int count, int chosen)
{
    const QSignalBlocker quiet(this);
    setAccessibleName(count > mostRows ? tr("%1: the first %L2").arg(title).arg(mostRows) : title);
    if (count = std::min(count, mostRows); count != m_rows->rowCount({}))
        m_rows->resize(count);
    setCurrentIndex(m_rows->index(std::min(chosen, count - 1)));
    update();
    viewport()->update();
}

bool CardList::event(QEvent* event)
{
    if (event->type() == QEvent::Paint) {
        QPainter painter(this);
        painter.scale(m_styling.zoom(), m_styling.zoom());
        const Painter draw(painter, m_styling.theme());
        const QRectF box({}, QSizeF(size()) / m_styling.zoom());
        draw.card(box, accessibleName());
        if (hasFocus() && chosenRow() < 0)
            draw.rounded(inset(box, 1.5), space::radius, Qt::transparent, QPen(draw.theme().accent, 2));
    } else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        update();
    }
    return claimsKeys(event, {Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End}) ||
           QListView::event(event);
}

void CardList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    // QListView would draw a screen reader here, even if the list is hidden.
    hasFocus() ? QListView::currentChanged(current, previous)
               : QAbstractItemView::currentChanged(current, previous); // NOLINT(bugprone-parent-virtual-call)
}

void CardList::resizeEvent(QResizeEvent* event)
{
    QListView::resizeEvent(event);
    scrollTo(currentIndex());
}

void CardList::keyPressEvent(QKeyEvent* event)
{
    if (isOneOf(*event, {Qt::Key_Return, Qt::Key_Enter}) && chosenRow() >= 0)
        emit opened();
    else
        QListView::keyPressEvent(event);
}

void CardList::mousePressEvent(QMouseEvent* event)
{
    if (chosenRow() >= 0 && indexAt(event->position().toPoint()) == currentIndex())
        emit chosen(chosenRow());
    QListView::mousePressEvent(event);
}

} // namespace queenscope
