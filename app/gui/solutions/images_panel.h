#pragma once

#include "app/gui/widgets/canvas.h"
#include "app/model/gallery_model.h"

#include <QMouseEvent>

namespace queenscope {

/// The chosen solution's eight images, with their numbers. A click turns the board to one.
class ImagesPanel : public Canvas {
    Q_OBJECT

public:
    ImagesPanel(const Look& look, GalleryModel& model);

protected:
    void paintScene(const Easel& easel) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    GalleryModel& m_model;
};

} // namespace queenscope
