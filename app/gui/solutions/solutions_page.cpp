#include "app/gui/solutions/solutions_page.h"

#include "app/gui/solutions/gallery_panel.h"
#include "app/gui/solutions/heat_panel.h"
#include "app/gui/solutions/solution_panel.h"
#include "app/gui/widgets/cards/family_card.h"
#include "app/gui/widgets/controls/button.h"
#include "app/gui/widgets/look/arrangement.h"
#include "app/gui/widgets/look/split.h"
#include "app/model/solutions/solution_words.h"
#include "app/model/wording/keys.h"
#include "app/paint/solutions/solution_cards.h"

#include <QStackedWidget>

namespace queenscope {

namespace {

/// The chosen solution's rotations and reflections, with their numbers. A click turns the board to one.
Canvas* makeImagesPanel(const Styling& styling, GalleryModel& model, QAction* goThere)
{
    const auto paint = [&model](const Painter& draw, const QRectF& box) {
        paintImagesCard(draw, box, model);
    };
    auto* panel = new FamilyCard(styling, "images", paint, [&model](Transform transform) {
        if (transform != model.view().preview)
            model.turn(compose(inverse(model.view().preview), transform));
    });
    panel->setNaturalSize([] { return imagesRoom; });
    addToHead(*panel, styling, {new Button(styling, goThere, Button::Style::Small)});
    QObject::connect(&model, &GalleryModel::changed, panel, qOverload<>(&QWidget::update));
    return panel;
}

} // namespace

SolutionsPage::SolutionsPage(const Shared& shared)
    : m_model(shared.scheduler, shared.player, shared.solutions), m_summary(shared.scheduler, m_model),
      m_actions(m_model, this), m_controls(new QWidget)
{
    const Styling& styling = shared.styling;
    setBackdrop(this, styling, &Theme::window);
    auto* gallery = new GalleryPanel(styling, m_model, m_summary, m_actions);
    auto* heat = new HeatPanel(shared, m_model, m_summary, m_actions);
    auto* solution = new SolutionPanel(shared, m_model, m_actions);
    auto* left = new QStackedWidget;
    left->addWidget(gallery);
    left->addWidget(heat);
    left->setFocusPolicy(Qt::ClickFocus);
    setFocusTarget(left);
    auto* right =
        new Split(styling, Qt::Vertical, solution, makeImagesPanel(styling, m_model, m_actions.goToTurned));
    auto* all = new Split(styling, Qt::Horizontal, left, right);
    styling.follow(solution, [solution, &styling] {
        solution->setMinimumSize(styling.px(400), styling.px(styling.isPresenting() ? 170 : 290));
    });
    layOutRow(this, styling, {all}, 0, pageMargins);

    auto* filter =
        new Button(styling, m_actions.filterMenu(), withDigitKeys(tr("Which solutions to show"), Qt::ALT, 6));
    layOutRow(m_controls, styling,
              {makeCaption(styling, tr("Show")), filter, new Button(styling, m_actions.heatMap),
               makeToolChooser(styling, {solution, heat})},
              10);

    follow(&m_model, &GalleryModel::changed, this, [=, this] {
        filter->setText(SolutionWords::filterName(view().filter));
        left->setCurrentIndex(view().heatMap ? 1 : 0);
        const auto [galleryShare, boardShare] = view().sharesFor(m_model.problem().size());
        all->setShare(galleryShare);
        right->setShare(boardShare);
    });
    connect(all, &Split::dragged, this, [this](double share) {
        m_model.update([&](SolutionsView& view) { view.galleryShare = share; });
    });
    connect(right, &Split::dragged, this,
            [this](double share) { m_model.update([&](SolutionsView& view) { view.boardShare = share; }); });
    connect(m_actions.watchFound, &QAction::triggered, this,
            [this] { emit watchRequested(view().shownBoard().value_or(Board())); });
    connect(m_actions.give, &QAction::triggered, this, [left, solution] {
        (solution->hasFocus() ? static_cast<QWidget*>(left) : solution)->setFocus();
    });
}

// These are no shortcuts, because a lesson has the first claim to them.
void SolutionsPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp)
        (event->key() == Qt::Key_PageDown ? m_actions.screenDown : m_actions.screenUp)->trigger();
    else
        Page::keyPressEvent(event);
}

} // namespace queenscope
