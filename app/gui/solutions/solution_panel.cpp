#include "app/gui/solutions/solution_panel.h"

#include "app/gui/widgets/controls/button.h"
#include "app/gui/widgets/look/arrangement.h"
#include "app/model/solutions/solution_words.h"
#include "app/model/wording/keys.h"
#include "app/model/wording/words.h"
#include "app/paint/board_scene.h"
#include "app/paint/solutions/solution_cards.h"
#include "core/notation/write.h"

#include <QGridLayout>

namespace queenscope {
namespace {

constexpr int sideWidth = 204;
constexpr int buttonsHeight = 4 * (space::controlHeight + 5);

} // namespace

SolutionPanel::SolutionPanel(const Shared& shared, const GalleryModel& model, const SolutionsActions& actions)
    : BoardEditor(shared.styling, shared.history), m_model(model),
      m_turning(shared.styling, this, QEasingCurve::InOutCubic)
{
    setObjectName("solution");
    // After a click on the board, the arrows still browse the gallery.
    setFocusPolicy(Qt::TabFocus);
    setEditable(true);
    setOpaque();
    addButtons(shared, actions);
    setReading([this] {
        const auto board = m_model.view().shownBoard();
        return SceneReading::board(grid(), m_model.problem(),
                                   board ? m_model.view().shownPart(*board).queens()
                                         : m_model.problem().givens(),
                                   this->styling().numbering());
    });
    announceChanges();
    connect(&model, &GalleryModel::changed, this, [this, peeled = 0]() mutable {
        const auto board = m_model.view().shownBoard();
        if (std::exchange(peeled, m_model.view().peeled) != m_model.view().peeled || !board ||
            *board != image(m_turnedFrom, m_turnedBy)) {
            m_turning.run(0);
            m_turnedBy = Transform::Identity;
        }
        setDescription(QStringList{SolutionWords::title(m_model),
                                   board ? this->styling().numbering().board(*board) : QString(),
                                   SolutionWords::symmetry(m_model).replace('\n', ' ')}
                           .join('\n'));
        update();
    });
    connect(&model, &GalleryModel::turned, this, [this](const Board& from, Transform by) {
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
    styling().follow(side, [side, this] { side->setFixedWidth(styling().px(sideWidth)); });

    auto* layout = new QHBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(side, 0, Qt::AlignBottom | Qt::AlignRight);
    setSpacing(layout, styling(), {0, 0, space::padding, space::padding}, 0);
}

Grid SolutionPanel::grid() const
{
    return Grid::within(box().adjusted(30, space::titleHeight + 18, -sideWidth - 2 * space::padding, -24),
                        m_model.problem().size());
}

void SolutionPanel::paintWords(const Painter& draw) const
{
    const Theme& theme = draw.theme();
    const QRectF side(box().right() - space::padding - sideWidth, space::titleHeight + 2, sideWidth,
                      box().height() - space::titleHeight - (styling().isPresenting() ? 0 : buttonsHeight) -
                          16);
    if (const auto board = m_model.view().shownBoard()) {
        const qreal used = draw.paragraph(
            side.adjusted(0, 0, 0, -76), Qt::AlignTop, this->styling().numbering().board(*board),
            Painter::fitting(this->styling().numbering().board(*board),
                             type::codeStrong.sized(18 * styling().textScale()), sideWidth - 2, 14),
            theme.ink);
        draw.paragraph(side.adjusted(0, used + 9, 0, 0), Qt::AlignTop, SolutionWords::symmetry(m_model),
                       type::body.sized(type::body.size * styling().textScale()), theme.ink);
    }
    QString hint = styling().isPresenting() ? QString() : tr("Click to give a queen, right-click to block");
    if (const auto square = pointedSquare()) {
        hint = Words::capitalised(this->styling().numbering().square(*square));
        if (canWrite(BoardFormat::Chess, grid().size))
            hint += " · " + QString::fromUtf8(toText(Board(grid().size, {*square}), BoardFormat::Chess));
    }
    draw.text({grid().box.left() - 20, grid().box.bottom() + 3, grid().box.width() + 30, 18},
              Qt::AlignHCenter, hint, Painter::fitting(hint, type::caption, grid().box.width() + 30),
              theme.muted);
}

void SolutionPanel::paintScene(const Painter& draw)
{
    draw.card(box(), SolutionWords::title(m_model));
    if (m_turning.isRunning()) {
        paintLabels(draw, grid());
        paintTurning(draw, grid(), m_model.view().shownPart(m_turnedFrom),
                     {m_turnedBy, m_turning.progress()});
    } else {
        paintChosenBoard(
            draw, grid(), m_model,
            {styling().showsRays(), styling().showsNumbers(), false, false, {}, pointedSquare()});
        if (m_turnedBy != Transform::Identity)
            paintPivot(draw, grid(), m_turnedBy);
        paintPointers(draw);
    }
    paintWords(draw);
}

} // namespace queenscope
