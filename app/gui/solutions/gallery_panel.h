#pragma once

#include "app/gui/solutions/solutions_actions.h"
#include "app/gui/widgets/cards/canvas.h"
#include "app/model/solutions/solution_summary.h"
#include "app/paint/solutions/gallery_scene.h"
#include "app/paint/solutions/solution_cards.h"

namespace queenscope {

/// The scrolling grid of boards. It has a scroll bar of its own, because Qt's is 32-bit.
class GalleryPanel : public Canvas {
    Q_OBJECT

public:
    GalleryPanel(const Styling& styling, GalleryModel& model, const SolutionSummary& summary,
                 const SolutionsActions& actions);

    [[nodiscard]] GalleryLayout galleryLayout() const { return {gridBox(), m_model.view().columns}; }
    [[nodiscard]] QRectF scrollTrack() const
    {
        return {box().right() - 15, gridBox().top(), 9, gridBox().height()};
    }

protected:
    void paintScene(const Painter& draw) override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] QRectF gridBox() const { return galleryBoxOn(box()); }
    [[nodiscard]] QRectF scrollThumb() const;
    [[nodiscard]] std::optional<Count> chosenOnScreen() const;
    void refresh();

    GalleryModel& m_model;
    const SolutionSummary& m_summary;
    std::optional<qreal> m_thumbGrip;
    int m_wheel = 0;
};

/// Lays the buttons that start and stop counting along the bottom of a card, and then `after`.
void addCountingButtons(Canvas& card, const Styling& styling, const SolutionsActions& actions,
                        const QList<QWidget*>& after);

} // namespace queenscope
