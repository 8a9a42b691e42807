#include "app/gui/solutions/solutions_page.h"

#include "app/gui/solutions/gallery_panel.h"
#include "app/gui/solutions/heat_panel.h"
#include "app/gui/solutions/solution_panel.h"
#include "app/gui/top_bar.h"
#include "app/gui/widgets/button.h"
#include "app/gui/widgets/split.h"
#include "app/model/wording/solution_words.h"

#include <QHBoxLayout>
#include <QStackedWidget>

namespace queenscope {

SolutionsPage::SolutionsPage(const Shared& shared)
    : m_model(shared.player, shared.solutions), m_summary(m_model), m_actions(m_model, this),
      m_controls(new QWidget)
{
    const Look& look = shared.look;
    setBackdrop(this, look, &Theme::window);
    auto* gallery = new GalleryPanel(look, m_model, m_summary, m_actions);
    auto* heat = new HeatPanel(shared, m_model, m_summary, m_actions);
    auto* solution = new SolutionPanel(shared, m_model, m_actions);
    auto* left = new QStackedWidget;
    left->addWidget(gallery);
    left->addWidget(heat);
    left->setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(left);
    auto* right = new Split(look, Qt::Vertical, solution, new ImagesPanel(look, m_model));
    auto* all = new Split(look, Qt::Horizontal, left, right);
    look.follow(solution, [solution, &look] { solution->setMinimumSize(look.px(400), look.px(290)); });
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(all);
    setSpacing(layout, look, {12, space::gap, 12, 12}, 0);

    auto* filter = new Button(look, m_actions.filterMenu(), tr("Which solutions to show (Alt+1 to Alt+6)"));
    auto* controls = new QHBoxLayout(m_controls);
    controls->addWidget(makeCaption(look, tr("Show")));
    controls->addWidget(filter);
    controls->addWidget(new Button(look, m_actions["heat-map"], Button::Style::Labelled));
    controls->addWidget(makeToolChooser(look, {solution, heat}, tr("Pin")));
    setSpacing(controls, look, {}, 10);

    const auto refresh = [=, this] {
        filter->setText(SolutionWords::filterName(view().filter));
        left->setCurrentIndex(view().heatMap ? 1 : 0);
        all->setShare(view().galleryShare);
        right->setShare(view().boardShare);
    };
    connect(&m_model, &GalleryModel::changed, this, refresh);
    refresh();
    connect(all, &Split::dragged, this, [this](double share) {
        m_model.update([&](SolutionsView& view) { view.galleryShare = share; });
    });
    connect(right, &Split::dragged, this,
            [this](double share) { m_model.update([&](SolutionsView& view) { view.boardShare = share; }); });
    connect(m_actions["watch-found"], &QAction::triggered, this,
            [this] { emit watchRequested(view().board.value_or(Board())); });
    connect(m_actions["pin"], &QAction::triggered, this, [left, solution] {
        (solution->hasFocus() ? static_cast<QWidget*>(left) : solution)->setFocus();
    });
}

void SolutionsPage::showEvent(QShowEvent* /*event*/)
{
    m_model.setActive(true);
}

void SolutionsPage::hideEvent(QHideEvent* /*event*/)
{
    m_model.setActive(false);
}

} // namespace queenscope
