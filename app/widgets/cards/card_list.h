#pragma once

#include "app/paint/listing_scene.h"
#include "app/widgets/look/styling.h"

#include <QListView>

namespace queenscope {

/// A card with a list of two-line rows, of which one is chosen. Rows are asked for only as they are shown.
class CardList : public QListView {
    Q_OBJECT

public:
    /// At the largest zoom and text size, Qt's views can measure no more than this in their ints.
    static constexpr int mostRows = 5'000'000;

    using Row = ListRow;

    CardList(const Styling& styling, std::function<Row(int)> rowAt);

    /// Gives each row a picture, with its head below. `pictureAt` may give a null one for the time being.
    void setPictures(QSizeF size, std::function<QImage(int)> pictureAt);
    /// `chosen` is −1 for none.
    void setRows(const QString& title, int count, int chosen);
    [[nodiscard]] int chosenRow() const { return currentIndex().row(); }

signals:
    /// By the user.
    void chosen(int row);
    /// By Enter or a double click.
    void opened();

protected:
    bool event(QEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    /// A drag chooses nothing.
    void mouseMoveEvent(QMouseEvent* /*event*/) override {}
    void resizeEvent(QResizeEvent* event) override;

private:
    class Rows;
    class Delegate;

    const Styling& m_styling;
    Rows* m_rows;
    QSizeF m_pictureSize{0, 0};
    std::function<QImage(int)> m_pictureAt;
};

} // namespace queenscope
