#include "app/gui/watch/family_panel.h"

#include "app/gui/widgets/button.h"
#include "app/paint/family_scene.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QMouseEvent>

namespace queenscope {

FamilyPanel::FamilyPanel(const Shared& shared, WatchModel& model, QAction* showTree)
    : Canvas(shared.look), m_player(shared.player), m_model(model)
{
    setObjectName("family-panel");
    setOpaque();
    setNaturalSize([] { return QSizeF(500, 270); });
    setAccessibleName(tr("Rotations and reflections"));
    setToolTip(tr("Click an image, or press R or F, to preview it on the board"));
    addToHead(*this, look(), {new Button(look(), showTree, Button::Style::Small)});
    connect(&m_player, &Player::moved, this, qOverload<>(&QWidget::update));
    connect(&model, &WatchModel::changed, this, qOverload<>(&QWidget::update));
}

void FamilyPanel::paintScene(const Easel& easel)
{
    const Board board = m_player.snapshot().board();
    const int different = familySize(board, TransformSet::all());
    easel.card(box(), different == 1 ? tr("Rotations and reflections: all the same")
                                     : tr("Rotations and reflections: %1 different").arg(different));
    FamilyScene{board, m_model.view().preview, {}}.paint(easel, cardBody(box()));
}

void FamilyPanel::mousePressEvent(QMouseEvent* event)
{
    const Transform shown = m_model.view().preview;
    if (const auto wanted = FamilyScene::imageAt(cardBody(box()), pointOf(event)); wanted && *wanted != shown)
        m_model.turnPreview(compose(inverse(shown), *wanted));
}

} // namespace queenscope
