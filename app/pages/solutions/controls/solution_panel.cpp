#include "app/pages/solutions/controls/solution_panel.h"

#include "app/base/wording/keys.h"
#include "app/base/wording/words.h"
#include "app/paint/board/board_scene.h"
#include "app/widgets/controls/button.h"
#include "app/widgets/look/arrangement.h"
#include "core/notation/write.h"

#include <QGridLayout>

namespace queenscope {
SolutionPanel::SolutionPanel(const Shared& shared, const SolutionsPage& page, const SolutionsActions& actions)
    : BoardEditor(shared.styling, shared.history), m_display(page.display()), m_model(page.model),
      m_turning(shared.styling, this, QEasingCurve::InOutCubic)
{

    // After a click on the board, the arrows still browse the gallery.
    setFocusPolicy(Qt::TabFocus);
    setEditable(true);

    addButtons(shared, actions);
    setReading([this] {
        const auto board = m_model.view().shownBoard();
        return SceneReading::board(
            grid(), m_model.problem(),
            board ? m_model.view().shownPart(*board).queens() : m_model.problem().givens(), numbering());
    });
    announceChanges();
    connect(&m_model, &GalleryModel::changed, this, [this, peeled = 0]() mutable {
        const auto board = m_model.view().shownBoard();
        if (std::exchange(peeled, m_model.view().peeled) != m_model.view().peeled || !board ||
            *board != image(m_turnedFrom, m_turnedBy)) {
            m_turning.run(0);
            m_turnedBy = Transform::Identity;
        }
    });
    connect(&m_model, &GalleryModel::turned, this, [this](const Board& from, Transform by) {
        m_turnedFrom = from;
        m_turnedBy = by;
        m_turning.run(650);
    });
}

void SolutionPanel::addButtons(const Shared& shared, const SolutionsActions& actions)
{
    auto* side = new QWidget;
    auto* cells = new QGridLayout(side);
    setSpacing(cells, styling(), {}, 5);
    const auto add = [&](Button* button, int row, int column, int span) {
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        cells->addWidget(button, row, column, 1, span);
    };
    const auto labelled = [&](QAction* action, Icon icon) {
        return new Button(styling(), action, Button::Style::Labelled, icon);
    };
    auto* copy =
        new Button(styling(), shared.copyMenu, withKey(tr("Copy the board as text"), Qt::CTRL | Qt::Key_C));
    copy->setText(tr("Copy as"));
    add(labelled(actions.turnLeft, Icon::RotateLeft), 0, 0, 1);
    add(labelled(actions.turnRight, Icon::RotateRight), 0, 1, 1);
    add(labelled(actions.flip, Icon::Reflect), 1, 0, 1);
    add(labelled(actions.peel, Icon::None), 1, 1, 1);
    add(labelled(actions.watchFound, Icon::None), 2, 0, 2);
    add(copy, 3, 0, 2);
    styling().follow(side, [side, this] { side->setFixedWidth(styling().px(solutionSideWidth)); });

    layOutRow(this, styling(), {}, 0, {0, 0, space::padding, space::padding})
        ->addWidget(side, 0, Qt::AlignBottom | Qt::AlignRight);
}

void SolutionPanel::paintScene(const Painter& draw)
{
    paintSolutionWords(draw, box(), m_model, m_display);
    if (m_turning.isRunning()) {
        paintLabels(draw, grid());
        paintTurning(draw, grid(), m_model.view().shownPart(m_turnedFrom),
                     {m_turnedBy, m_turning.progress()});
    } else {
        paintChosenBoard(draw, grid(), m_model, m_display, pointedSquare());
        if (m_turnedBy != Transform::Identity)
            paintPivot(draw, grid(), m_turnedBy);
        paintPointers(draw);
    }
    QString hint = styling().isPresenting() ? QString() : tr("Click to give a queen, right-click to block");
    if (const auto square = pointedSquare()) {
        hint = Words::capitalised(numbering().square(*square));
        if (canWrite(BoardFormat::Chess, grid().size))
            hint += " · " + QString::fromUtf8(toText(Board(grid().size, {*square}), BoardFormat::Chess));
    }
    const QRectF foot(grid().box.left() - 20, grid().box.bottom() + 3, grid().box.width() + 30, 18);
    draw.fitted(foot, Qt::AlignHCenter, hint, type::caption, draw.theme().muted);
}

} // namespace queenscope
