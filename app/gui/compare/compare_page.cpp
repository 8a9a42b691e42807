#include "app/gui/compare/compare_page.h"

#include "app/gui/widgets/button.h"

#include <QHBoxLayout>
#include <QStackedWidget>

namespace queenscope {

void addToHead(Canvas& card, const Look& look, const QList<QWidget*>& controls)
{
    auto* row = new QHBoxLayout(&card);
    row->setAlignment(Qt::AlignTop | Qt::AlignRight);
    for (QWidget* control : controls)
        row->addWidget(control);
    setSpacing(row, look, {0, 7, 8, 0}, 6);
}

ComparePage::ComparePage(const Shared& shared)
    : m_player(shared.player), m_actions(m_model, this), m_controls(new QWidget)
{
    setBackdrop(this, shared.look, &Theme::window);
    setFocusPolicy(Qt::ClickFocus);
    const SectionContext context{shared, m_model, m_actions};
    auto* sections = new QStackedWidget;
    sections->addWidget(makeRaceSection(context, m_race));
    sections->addWidget(makeSizeSection(context, m_study));
    sections->addWidget(makeCoresSection(context, m_timings));
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(sections);
    setSpacing(layout, shared.look, {12, space::gap, 12, 12}, 0);

    auto* controls = new QHBoxLayout(m_controls);
    for (const char* name : {"race-section", "size-section", "cores-section"})
        controls->addWidget(new Button(shared.look, m_actions[name], Button::Style::Labelled));
    setSpacing(controls, shared.look, {14, 0, 0, 0}, 5);

    connect(&m_model, &CompareModel::changed, this, [this, sections] {
        sections->setCurrentIndex(static_cast<int>(view().section));
        refresh();
    });
    connect(&m_player, &Player::searchChanged, this, &ComparePage::refresh);
    connect(&m_timings, &Timings::runningChanged, this, &ComparePage::timingChanged);
    connect(&m_timings, &Timings::runningChanged, &m_race, &Race::setSuspended);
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

void ComparePage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ComparePage::hideEvent(QHideEvent* /*event*/)
{
    refresh();
}

} // namespace queenscope
