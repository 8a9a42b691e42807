#pragma once

#include "app/gui/widgets/cards/canvas.h"
#include "app/paint/family_scene.h"

#include <QMouseEvent>

namespace queenscope {

/// A card of a board's eight images, any of which can be clicked.
class FamilyCard : public Canvas {
public:
    FamilyCard(const Styling& styling, const char* name, Scene scene, std::function<void(Transform)> choose)
        : Canvas(styling, std::move(scene)), m_choose(std::move(choose))
    {
        setNames(name, Canvas::tr("Rotations and reflections"));
        setOpaque();
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        if (const auto transform = FamilyScene::imageAt(cardBody(box()), pointOf(event)))
            m_choose(*transform);
    }

private:
    std::function<void(Transform)> m_choose;
};

} // namespace queenscope
