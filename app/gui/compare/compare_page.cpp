#include "app/gui/compare/compare_page.h"

#include "app/gui/widgets/controls/button.h"
#include "app/gui/widgets/look/arrangement.h"

namespace queenscope {

ComparePage::ComparePage(const Shared& shared)
    : m_player(shared.player), m_actions(m_model, this), m_work(shared.scheduler), m_controls(new QWidget),
      m_sections(new QStackedWidget)
{
    setBackdrop(this, shared.styling, &Theme::window);
    setFocusPolicy(Qt::ClickFocus);
    const SectionContext context{shared, m_model, m_actions, m_work};

    m_sections->addWidget(makeRaceSection(context));
    m_sections->addWidget(makeSizeSection(context));
    m_sections->addWidget(makeCoresSection(context));
    layOutRow(this, shared.styling, {m_sections}, 0, pageMargins);

    QList<QWidget*> sections;
    for (QAction* section : m_actions.sections())
        sections << new Button(shared.styling, section);
    layOutRow(m_controls, shared.styling,
              {makeSegments(shared.styling, sections),
               makeChooser(shared.styling, m_model, m_actions.choosers().charts, tr("Show"))},
              14, {14, 0, 0, 0});

    connect(&m_model, &CompareModel::changed, this, [this] {
        m_sections->setCurrentIndex(static_cast<int>(view().section));
        refresh();
    });
    connect(&m_player, &Player::searchChanged, this, &ComparePage::refresh);
}

void ComparePage::setView(const CompareView& view)
{
    m_model.update([&](CompareView& own) {
        own = view;
        own.raceSteps.clear();
    });
}

CompareView ComparePage::capture() const
{
    CompareView slide = view();
    if (slide.section == Section::Race)
        slide.raceSteps = m_work.race.steps();
    return slide;
}

void ComparePage::restore(const CompareView& slide)
{
    setView(slide);
    m_work.race.goTo(slide.section == Section::Race ? slide.raceSteps : std::vector<Count>());
}

void ComparePage::refresh()
{
    m_work.follow(m_player.search(), view(), isVisible());
}

std::vector<Exportable> ComparePage::exportables() const
{
    std::vector<Exportable> all;
    for (const Canvas* canvas : m_sections->currentWidget()->findChildren<Canvas*>()) {
        if (const auto* card = dynamic_cast<const Card*>(canvas); card != nullptr && !card->isHidden())
            all.push_back({card->accessibleName(), card->objectName(), fixedPicture(card->picture())});
    }
    return all;
}

bool ComparePage::endMode()
{
    const bool playing = m_work.race.isPlaying();
    if (playing)
        m_work.race.stop();
    return playing;
}

} // namespace queenscope
