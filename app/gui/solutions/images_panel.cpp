#include "app/gui/solutions/images_panel.h"

#include "app/model/wording/words.h"
#include "app/paint/family_scene.h"
#include "core/board/symmetry.h"

#include <QMouseEvent>

namespace queenscope {

ImagesPanel::ImagesPanel(const Styling& styling, GalleryModel& model) : Canvas(styling), m_model(model)
{
    setObjectName("images");
    setAccessibleName(tr("Rotations and reflections"));
    setOpaque();
    connect(&model, &GalleryModel::changed, this, qOverload<>(&QWidget::update));
}

void ImagesPanel::paintScene(const Painter& draw)
{
    draw.card(box(), tr("Its rotations and reflections"));
    const auto& board = m_model.view().board;
    if (!board)
        return;
    FamilyScene scene{*board, {}, {}};
    for (const Transform transform : allTransforms) {
        const auto number = m_model.numberOf(transform);
        scene.tags.at(static_cast<std::size_t>(transform)) =
            number                                               ? '#' + grouped(*number)
            : m_model.problem().admits(image(*board, transform)) ? QString()
                                                                 : tr("no fit");
    }
    scene.paint(draw, cardBody(box()));
}

void ImagesPanel::mousePressEvent(QMouseEvent* event)
{
    if (const auto transform = FamilyScene::imageAt(cardBody(box()), pointOf(event));
        transform && transform != Transform::Identity)
        m_model.turn(*transform);
}

} // namespace queenscope
