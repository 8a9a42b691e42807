#pragma once

#include "app/widgets/accessibility/scene_reading.h"
#include "app/widgets/controls/actions.h"
#include "app/widgets/look/styling.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QWidget>

namespace queenscope {

class Page;
struct Card;

/// A widget that shows a scene, in the scene's units at any zoom.
class Canvas : public QWidget {
    Q_OBJECT
public:
    explicit Canvas(const Styling& styling, Scene scene = {}, QWidget* parent = nullptr);

    [[nodiscard]] QRectF box() const { return {QPointF(), QSizeF(size()) / scale()}; }
    [[nodiscard]] QPoint toWidget(QPointF point) const { return (point * scale()).toPoint(); }

    /// Takes its scene, names and description from a card, as the page changes.
    void showCard(const Page& page, const Card& card);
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

signals:
    /// The keyboard has come to a part, or has left.
    void partRead(std::optional<int> part);

protected:
    /// Where its buttons begin, in the scene's units.
    [[nodiscard]] qreal controlsLeft() const
    {
        return childrenRect().isEmpty() ? box().right() : childrenRect().left() * box().width() / width();
    }
    void readPart(int part);
    [[nodiscard]] bool isTabbedTo() const { return m_tabbedTo; }
    /// That of its page.
    [[nodiscard]] Numbering numbering() const;
    [[nodiscard]] const Styling& styling() const { return m_styling; }
    [[nodiscard]] QPointF pointOf(const QSinglePointEvent* event) const;

    virtual void paintScene(const Painter& draw) { m_scene(draw, box()); }
    void paintEvent(QPaintEvent* event) final;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// Pixels per unit of the scene.
    [[nodiscard]] qreal scale() const;
    const Styling& m_styling;
    Scene m_scene;
    const Page* m_page = nullptr;
    const Card* m_card = nullptr;
    bool m_tabbedTo = false;
    std::function<SceneReading()> m_reading;
    std::optional<int> m_partBeingRead;
    bool m_announcesChanges = false;
};

} // namespace queenscope
