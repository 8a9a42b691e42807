#pragma once

#include "app/gui/widgets/canvas.h"

#include <QEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QResizeEvent>
#include <QWheelEvent>

namespace queenscope {

/// A card with a list of two-line rows, of which one is chosen. It holds none of them, so there can be
/// millions.
class ListPanel : public Canvas {
    Q_OBJECT

public:
    struct Row {
        QString head;
        QString detail;
        /// At the right of the head.
        QString tag = {};
        enum class Mark : std::uint8_t { None, Good, Bad } mark = Mark::None;
    };

    ListPanel(const Look& look, const char* name, std::function<Row(int)> rowAt);

    /// `chosen` is −1 for none.
    void setRows(const QString& title, int count, int chosen);
    [[nodiscard]] int chosenRow() const { return m_chosen; }
    [[nodiscard]] QRectF rectOf(int row) const;

signals:
    void chosen(int row);
    /// By Enter or a double click.
    void activated(int row);

protected:
    void paintScene(const Easel& easel) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QRectF body() const { return box().adjusted(6, space::titleHeight + 2, -6, -6); }
    [[nodiscard]] int rowsInView() const;
    [[nodiscard]] std::optional<int> targetOf(const QKeyEvent& event) const;
    void paintRow(const Easel& easel, int index) const;
    void choose(int row);
    void scrollTo(int first);
    void revealChosen();

    std::function<Row(int)> m_rowAt;
    QString m_title;
    int m_count = 0;
    int m_chosen = -1;
    int m_first = 0;
    int m_wheel = 0;
    bool m_scrolling = false;
};

} // namespace queenscope
