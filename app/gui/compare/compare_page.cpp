#include "app/gui/compare/compare_page.h"

#include "app/gui/widgets/button.h"

namespace queenscope {

ComparePage::ComparePage(const Shared& shared)
    : m_player(shared.player), m_actions(m_model, this), m_race(shared.scheduler), m_study(shared.scheduler),
      m_timings(shared.scheduler), m_controls(new QWidget), m_sections(new QStackedWidget)
{
    setBackdrop(this, shared.styling, &Theme::window);
    setFocusPolicy(Qt::ClickFocus);
    const SectionContext context{shared, m_model, m_actions};

    m_sections->addWidget(makeRaceSection(context, m_race));
    m_sections->addWidget(makeSizeSection(context, m_study));
    m_sections->addWidget(makeCoresSection(context, m_timings));
    layOutRow(this, shared.styling, {m_sections}, 0, pageMargins);

    QList<QWidget*> sections;
    for (const char* name : {"race-section", "size-section", "cores-section"})
        sections << new Button(shared.styling, m_actions[name]);
    layOutRow(m_controls, shared.styling, {makeSegments(shared.styling, sections)}, 0, {14, 0, 0, 0});

    connect(&m_model, &CompareModel::changed, this, [this] {
        m_sections->setCurrentIndex(static_cast<int>(view().section));
        refresh();
    });
    connect(&m_player, &Player::searchChanged, this, &ComparePage::refresh);
}

void ComparePage::setView(const CompareView& view)
{
    m_model.update([&](CompareView& own) { own = view; });
}

void ComparePage::refresh()
{
    const Search& search = m_player.search();
    const auto isShown = [this](Section section) { return isVisible() && view().section == section; };
    if (isShown(Section::Race))
        m_race.setUp({search.problem, search.order, view().strategies, view().unit, view().toTheEnd});
    else
        m_race.stop();
    if (isShown(Section::Size))
        m_study.study(search.problem, search.order, view().strategies, view().probed);
    else
        m_study.pause();
    m_timings.setProblem(search.problem);
    if (!isShown(Section::Cores))
        m_timings.cancel();
}

std::vector<Exportable> ComparePage::exportables() const
{
    std::vector<Exportable> all;
    for (const Canvas* canvas : m_sections->currentWidget()->findChildren<Canvas*>()) {
        if (const auto* card = dynamic_cast<const Card*>(canvas))
            all.push_back({card->accessibleName(), card->objectName(), fixedPicture(card->picture())});
    }
    return all;
}

bool ComparePage::endMode()
{
    const bool playing = m_race.isPlaying();
    if (playing)
        m_race.stop();
    return playing;
}

void ComparePage::run()
{
    if (view().section == Section::Race)
        m_race.play();
    else if (view().section == Section::Cores)
        m_timings.start(view().methods);
}

} // namespace queenscope
