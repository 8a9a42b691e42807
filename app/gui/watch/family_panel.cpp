#include "app/gui/watch/family_panel.h"

#include "app/gui/widgets/button.h"
#include "app/paint/family_scene.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QMouseEvent>

namespace queenscope {

FamilyPanel::FamilyPanel(const Styling& styling, WatchModel& model, QAction* showTree)
    : Canvas(styling), m_model(model)
{
    setObjectName("family-panel");
    setOpaque();
    setNaturalSize([] { return QSizeF(500, 270); });
    setAccessibleName(tr("Rotations and reflections"));
    setToolTip(tr("Click an image, or press R or F, to preview it on the board"));
    addToHead(*this, styling, {new Button(styling, showTree, Button::Style::Small)});
    connect(&model, &WatchModel::changed, this, qOverload<>(&QWidget::update));
}

void FamilyPanel::paintScene(const Painter& draw)
{
    const Board board = m_model.snapshot().board();
    const int different = familySize(board, TransformSet::all());
    draw.card(box(), different == 1 ? tr("Rotations and reflections: all the same")
                                    : tr("Rotations and reflections: %1 different").arg(different));
    FamilyScene{board, m_model.view().preview, {}}.paint(draw, cardBody(box()));
}

void FamilyPanel::mousePressEvent(QMouseEvent* event)
{
    const Transform shown = m_model.view().preview;
    if (const auto wanted = FamilyScene::imageAt(cardBody(box()), pointOf(event)); wanted && *wanted != shown)
        m_model.turnPreview(compose(inverse(shown), *wanted));
}

} // namespace queenscope
