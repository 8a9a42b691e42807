#pragma once

#include "app/pages/solutions/controls/solutions_actions.h"
#include "app/pages/solutions/gallery_scene.h"
#include "app/pages/solutions/solution_cards.h"

namespace queenscope {

/// The scrolling grid of boards. It has a scroll bar of its own, because Qt's is 32-bit.
class GalleryPanel : public Canvas {
    Q_OBJECT

public:
    GalleryPanel(const Styling& styling, GalleryModel& model, const SolutionsActions& actions);

    [[nodiscard]] GalleryLayout galleryLayout() const { return {gridBox(), m_model.view().columns}; }
    [[nodiscard]] QRectF scrollTrack() const
    {
        return {box().right() - 15, gridBox().top(), 9, gridBox().height()};
    }

protected:
    void paintScene(const Painter& draw) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] QRectF gridBox() const { return galleryBoxOn(box()); }
    [[nodiscard]] QRectF scrollThumb() const;

    GalleryModel& m_model;

    std::optional<qreal> m_thumbGrip;
    WheelTurns m_wheel;
};

/// Lays the buttons that start and stop counting along the bottom of a card, and then `after`.
void addCountingButtons(Canvas& card, const Styling& styling, const SolutionsActions& actions,
                        const QList<QWidget*>& after);

} // namespace queenscope
