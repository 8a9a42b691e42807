#pragma once

#include "app/gui/widgets/actions.h"
#include "app/gui/widgets/scene_reading.h"
#include "app/gui/widgets/styling.h"
#include "app/paint/painter.h"

#include <QBoxLayout>
#include <QLayout>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QWidget>

#include <functional>

namespace queenscope {

/// A widget that shows a scene, in the scene's units at any zoom.
class Canvas : public QWidget {
    Q_OBJECT
public:
    explicit Canvas(const Styling& styling, Scene scene = {}, QWidget* parent = nullptr);

    [[nodiscard]] QRectF box() const { return {QPointF(), QSizeF(size()) / scale()}; }
    [[nodiscard]] QPoint toWidget(QPointF point) const { return (point * scale()).toPoint(); }

    /// Such a scene follows the text size, and is magnified where it has more room than this.
    void setNaturalSize(std::function<QSizeF()> size) { m_naturalSize = std::move(size); }
    /// The first name is for tests and tools, and the second for people.
    void setNames(const char* name, const QString& title);
    /// For a scene that paints every pixel, as a card does: nothing beneath it is painted.
    void setOpaque() { setAttribute(Qt::WA_OpaquePaintEvent); }

    /// What it shows, in words.
    void setDescription(const QString& text);
    /// From now on, a screen reader says each line of the description that is new.
    void announceChanges() { m_announcesChanges = true; }
    /// Tab then reaches it, and Shift with the arrows goes through its parts.
    void setReading(std::function<SceneReading()> reading);
    /// The lines of its description.
    void readAsList();
    [[nodiscard]] SceneReading reading() const { return m_reading ? m_reading() : SceneReading(); }
    [[nodiscard]] std::optional<int> partBeingRead() const { return m_partBeingRead; }

protected:
    void readPart(int part);
    [[nodiscard]] const Styling& styling() const { return m_styling; }
    [[nodiscard]] QPointF pointOf(const QSinglePointEvent* event) const;

    virtual void paintScene(const Painter& draw) { m_scene(draw, box()); }
    void paintEvent(QPaintEvent* event) final;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// Pixels per unit of the scene.
    [[nodiscard]] qreal scale() const;
    const Styling& m_styling;
    Scene m_scene;
    std::function<QSizeF()> m_naturalSize;
    bool m_tabbedTo = false;
    std::function<SceneReading()> m_reading;
    std::optional<int> m_partBeingRead;
    bool m_announcesChanges = false;
};

/// Buttons that exclude each other, joined as one control.
QWidget* makeSegments(const Styling& styling, const QList<QWidget*>& buttons);
/// Gives a view thin scroll bars in the theme's colours. The upright one leaves out `top` and `edge`.
void styleScrollBars(QWidget* view, const Styling& styling, int top = 0, int edge = 0);
/// A grey word in front of a control.
QWidget* makeCaption(const Styling& styling, const QString& text);
/// Fills a widget's background with a colour of the theme.
void setBackdrop(QWidget* widget, const Styling& styling, QColor Theme::*color);

/// Gives a widget's layout these margins and this spacing, at every zoom.
void setSpacing(QLayout* layout, const Styling& styling, QMargins margins, int spacing);

/// Lays widgets out in a row, at every zoom. Without a parent, the row is for another layout.
QHBoxLayout* layOutRow(QWidget* parent, const Styling& styling, const QList<QWidget*>& widgets,
                       int spacing = 0, QMargins margins = {});
/// The same, in a widget of its own.
QWidget* makeRow(const Styling& styling, const QList<QWidget*>& widgets, int spacing, QMargins margins = {});
/// One card at the left, and two above each other beside it, whose heights are as `upper` to `lower`.
void layOutBeside(QWidget* parent, const Styling& styling, const std::array<QWidget*, 3>& cards, int upper,
                  int lower);
/// The strip along the bottom of a page, with these rows.
QWidget* makeFooterFor(const Styling& styling, const QList<QWidget*>& rows);
/// The margins of a page.
inline constexpr QMargins pageMargins{12, space::gap, 12, 12};
/// Puts controls in a row at a card's top right, or along its bottom.
void addToHead(QWidget& card, const Styling& styling, const QList<QWidget*>& controls);
void addToFoot(Canvas& card, const Styling& styling, const QList<QWidget*>& controls);

} // namespace queenscope
