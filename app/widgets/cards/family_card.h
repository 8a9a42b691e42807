#pragma once

#include "app/paint/board/family_scene.h"
#include "app/widgets/cards/canvas.h"

namespace queenscope {

/// A card of a board's eight images, any of which can be clicked.
class FamilyCard : public Canvas {
public:
    /// `turn` is given the transform that leads from the `shown` image to the one that was clicked.
    FamilyCard(const Styling& styling, const Transform& shown, std::function<void(Transform)> turn)
        : Canvas(styling), m_shown(shown), m_turn(std::move(turn))
    {
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        if (const auto transform = FamilyScene::imageAt(cardBody(box()), pointOf(event));
            transform && *transform != m_shown)
            m_turn(compose(inverse(m_shown), *transform));
    }

private:
    const Transform& m_shown;
    std::function<void(Transform)> m_turn;
};

} // namespace queenscope
