#include "app/gui/solutions/solutions_page.h"

#include "app/export/figures.h"
#include "app/gui/solutions/gallery_panel.h"
#include "app/gui/solutions/heat_panel.h"
#include "app/gui/solutions/images_panel.h"
#include "app/gui/solutions/solution_panel.h"
#include "app/gui/top_bar.h"
#include "app/gui/widgets/button.h"
#include "app/gui/widgets/split.h"
#include "app/model/wording/solution_words.h"

#include <QBoxLayout>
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
    setFocusTarget(left);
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

std::vector<Exportable> SolutionsPage::exportables() const
{
    const Problem& problem = m_model.problem();
    std::vector<Exportable> all;
    if (const auto& board = view().board) {
        all.push_back({tr("&Board"), "board",
                       fixedPicture(solutionPicture(
                           problem, view().peeled > 0 ? outerRings(*board, view().peeled) : *board))});
        all.push_back({tr("&Rotations and Reflections"), "family", fixedPicture(familyPicture(*board))});
    }
    if (const auto& screen = m_model.screen(); !screen.empty()) {
        const auto gallery = [&](Count from, std::optional<Count> limit) {
            return [request =
                        GalleryRequest{problem, view().filter, from, limit, m_model.list().totals().table()}](
                       const Progress& progress) { return galleryPicture(request, progress); };
        };
        all.push_back(
            {tr("This &Screen of the Gallery"), "gallery", gallery(screen.front().position, screen.size())});
        all.push_back({tr("The &Whole Gallery"), "whole-gallery", gallery(1, std::nullopt)});
    }
    if (view().heatMap && m_summary.heatMap())
        all.push_back(
            {tr("&Heat Map"), "heat-map", fixedPicture(heatPicture(*m_summary.heatMap(), problem))});
    return all;
}

// These are no shortcuts, because a lesson has the first claim to them.
void SolutionsPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp)
        m_actions[event->key() == Qt::Key_PageDown ? "screen-down" : "screen-up"]->trigger();
    else
        Page::keyPressEvent(event);
}

} // namespace queenscope
