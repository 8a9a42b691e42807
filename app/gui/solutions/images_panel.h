#pragma once

#include "app/gui/widgets/canvas.h"
#include "app/model/solutions/gallery_model.h"

#include <QMouseEvent>

namespace queenscope {

/// The chosen solution's eight images, with their numbers. A click turns the board to one.
class ImagesPanel : public Canvas {
    Q_OBJECT

public:
    ImagesPanel(const Styling& styling, GalleryModel& model);

protected:
    void paintScene(const Painter& draw) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    GalleryModel& m_model;
};

} // namespace queenscope
