#include "app/base/wording/keys.h"
#include "app/pages/solutions/controls/gallery_panel.h"
#include "app/pages/solutions/solution_words.h"
#include "app/widgets/cards/board_editor.h"
#include "app/widgets/cards/family_card.h"
#include "app/widgets/cards/tween.h"
#include "core/notation/write.h"

#include <QGridLayout>

namespace queenscope {
namespace {

/// The chosen solution, large, with its text form and its symmetry. A click on it gives a queen or blocks a
/// square.
class SolutionPanel : public BoardEditor {
    Q_DECLARE_TR_FUNCTIONS(SolutionPanel)

public:
    SolutionPanel(const Shared& shared, const SolutionsPage& page, const SolutionsActions& actions)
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

    [[nodiscard]] Grid grid() const override { return solutionGridOn(box(), m_model.problem().size()); }

protected:
    void paintScene(const Painter& draw) override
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
        QString hint =
            styling().isPresenting() ? QString() : tr("Click to give a queen, right-click to block");
        if (const auto square = pointedSquare()) {
            hint = Words::capitalised(numbering().square(*square));
            if (canWrite(BoardFormat::Chess, grid().size))
                hint += " · " + QString::fromUtf8(toText(Board(grid().size, {*square}), BoardFormat::Chess));
        }
        const QRectF foot(grid().box.left() - 20, grid().box.bottom() + 3, grid().box.width() + 30, 18);
        draw.fitted(foot, Qt::AlignHCenter, hint, type::caption, draw.theme().muted);
    }

private:
    void addButtons(const Shared& shared, const SolutionsActions& actions)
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
            new Button(styling(), shared.copyMenu,
                       {{}, withKey(tr("Copy the board as text"), Qt::CTRL | Qt::Key_C), {}, tr("Copy as")});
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

    const Display& m_display;
    const GalleryModel& m_model;
    Board m_turnedFrom;
    Transform m_turnedBy = Transform::Identity;
    Tween m_turning;
};

/// The heat map, on which squares can be given and blocked as on the board.
class HeatPanel : public BoardEditor {
    Q_DECLARE_TR_FUNCTIONS(HeatPanel)

public:
    HeatPanel(const Shared& shared, const GalleryModel& model, const SolutionSummary& summary,
              const SolutionsActions& actions)
        : BoardEditor(shared.styling, shared.history), m_model(model), m_summary(summary)
    {
        setFocusPolicy(Qt::TabFocus);
        setEditable(true);

        setReading([this] {
            SceneReading reading =
                SceneReading::board(grid(), m_model.problem(), m_model.problem().givens(), numbering());
            if (m_summary.heatMap())
                reading.nameOf = [this](int part) {
                    return heatOf(m_summary.heatMap().value(), squareOfPart(part, grid().size), numbering());
                };
            return reading;
        });
        announceChanges();
        addCountingButtons(*this, styling(), actions, {});
    }

    [[nodiscard]] Grid grid() const override { return heatGridOn(box(), m_model.problem().size()); }

protected:
    void paintScene(const Painter& draw) override
    {
        BoardEditor::paintScene(draw);
        const auto& map = m_summary.heatMap();
        QString foot =
            styling().isPresenting()
                ? QString()
                : tr("Click a square to give a queen, which frames it, or right-click to block it.");
        if (!map)
            foot = whyNoHeatMap(m_model, numbering());
        else if (const auto square = pointedSquare())
            foot = heatOf(*map, *square, numbering());
        const QRectF head = headOf(box());
        draw.paragraph(
            {head.left(), box().bottom() - 34, head.width() - (box().right() - controlsLeft()), 31},
            Qt::AlignLeft | Qt::AlignVCenter, foot, type::body, draw.theme().muted);
    }

private:
    const GalleryModel& m_model;
    const SolutionSummary& m_summary;
};

class SolutionsScreen : public Screen {
public:
    SolutionsScreen(SolutionsPage& page, const Shared& shared) : Screen(page, shared), m_actions(page, *this)
    {
        GalleryModel& model = page.model;
        add(page.cards.gallery, new GalleryPanel(styling(), model, m_actions));
        auto* heat = add(page.cards.heat, new HeatPanel(shared, model, page.summary, m_actions));
        auto* solution = add(page.cards.solution, new SolutionPanel(shared, page, m_actions));
        auto* images = add(page.cards.images, new FamilyCard(styling(), page.view().preview,
                                                             [&model](Transform by) { model.turn(by); }));
        addToHead(*images, styling(), {button(m_actions.goToTurned, Button::Style::Small)});
        auto* filter =
            new Button(styling(), m_actions.filterMenu(),
                       {{}, withDigitKeys(SolutionsPage::tr("Which solutions to show"), Qt::ALT, 6)});
        onChange([filter, &page] { filter->setText(SolutionWords::filterName(page.view().filter)); });
        addControls({makeCaption(styling(), SolutionsPage::tr("Show")), filter, button(m_actions.heatMap),
                     makeToolChooser(styling(), {solution, heat})});
        connect(m_actions.give, &QAction::triggered, this,
                [this, solution] { solution->hasFocus() ? setFocus() : solution->setFocus(); });
    }

protected:
    // These are no shortcuts, because a lesson has the first claim to them.
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp)
            (event->key() == Qt::Key_PageDown ? m_actions.screenDown : m_actions.screenUp)->trigger();
        else
            Screen::keyPressEvent(event);
    }

private:
    SolutionsActions m_actions;
};

} // namespace

Screen* SolutionsPage::makeScreen(const Shared& shared)
{
    return new SolutionsScreen(*this, shared);
}

} // namespace queenscope
