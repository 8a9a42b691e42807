#include "app/base/wording/keys.h"
#include "app/pages/solutions/controls/gallery_panel.h"
#include "app/pages/solutions/controls/heat_panel.h"
#include "app/pages/solutions/controls/solution_panel.h"
#include "app/pages/solutions/solution_words.h"
#include "app/widgets/cards/family_card.h"

namespace queenscope {

namespace {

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
        auto* filter = new Button(styling(), m_actions.filterMenu(),
                                  withDigitKeys(SolutionsPage::tr("Which solutions to show"), Qt::ALT, 6));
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
