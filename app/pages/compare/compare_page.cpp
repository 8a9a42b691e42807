#include "app/pages/compare/compare_page.h"

#include "app/base/wording/strategy_text.h"
#include "app/pages/compare/compare_words.h"

namespace queenscope {

const PageType ComparePage::pageType{
    .name = "compare",
    .title = QT_TRANSLATE_NOOP("Tabs", "&Compare"),
    .make = makePage<ComparePage>,
    .read = readView<ComparePage, CompareView>,
    .isTimed = [](const Slide& slide) { return slide.view.as<CompareView>().section == Section::Cores; }};

ComparePage::ComparePage(Session& session)
    : Page(pageType, session), work(session.scheduler), cards(makeCards())
{
    connect(this, &Page::activeChanged, this, &ComparePage::followView);
    connect(&model, &CompareModel::changed, this, &ComparePage::followView);
    connect(&session.player, &Player::searchChanged, this, &ComparePage::followView);
    connect(&work.race, &Race::changed, this, &Page::changed);
    connect(&work.study, &SizeStudy::changed, this, &Page::changed);
    connect(&work.timings, &Timings::changed, this, &Page::changed);
}

ComparePage::Cards ComparePage::makeCards()
{
    using enum CompareChart;
    Cards all{{}, {}, {"race-controls"}};
    for (std::size_t i = 0; i < all.racers.size(); ++i) {
        const auto now = [this, i] { return racerCard(work.race, i, view().unit, style()); };
        all.racers.at(i) = {
            .name = std::array{"racer-1", "racer-2", "racer-3", "racer-4"}.at(i),
            .title =
                [this, i] {
                    const auto& racers = work.race.racers();
                    return i < racers.size() ? textOf(racers[i].snapshot.search.strategy).title
                                             : CompareWords::titleOf(Racers);
                },
            .scene = [now](const Painter& draw, const QRectF& box) { now().scene(draw, box); },
            .description = [now] { return now().description; },
            .room =
                [this] {
                    return QSizeF(roomOf(Racers, view()).width() / racerCount(),
                                  roomOf(Racers, view()).height());
                },
            .sized =
                [this](QSizeF size) {
                    m_sizes[Racers] = {(size.width() + space::gap) * racerCount() - space::gap,
                                       size.height()};
                }};
    }
    for (const CompareChart chart : {Totals, Ladder, Profiles, Probes, Timings, Lanes, Tasks}) {
        all.charts[chart] = {
            .name = name(chart).data(),
            .title = CompareWords::titleOf(chart),
            .scene = [=, this](const Painter& draw, const QRectF& box) { chartNow(chart).scene(draw, box); },
            .description = [=,
                            this] { return view().shows(chart) ? chartNow(chart).description : QString(); },
            .room = [=, this] { return roomOf(chart, view()); },
            .widest = chart == Totals  ? 100
                      : chart == Tasks ? 2.3
                                       : 1.65,
            .sized = [=, this](QSizeF size) { m_sizes[chart] = size; }};
    }
    return all;
}

Layout ComparePage::racersFrom(int first) const
{
    Layout racer = when(first < racerCount(), cards.racers.at(first));
    if (first + 1 == std::ssize(cards.racers))
        return racer;
    // The offset allows for the gaps between the others, so that all are of one width.
    const double count = std::max(2, racerCount() - first);
    return {racer, racersFrom(first + 1), [count](QSizeF) {
                return Cut{Qt::Horizontal, 1 / count, space::gap * (2 - count) / count};
            }};
}

Layout ComparePage::layout()
{
    using enum CompareChart;
    const auto chart = [this](CompareChart which) {
        return when(view().shows(which), cards.charts.at(which));
    };
    const Layout race(
        when(view().shows(Racers), withFoot(racersFrom(0), when(display().isDesk(), cards.raceControls), 40)),
        chart(Totals), [height = 168 * std::min(display().textScale, 1.4)](QSizeF room) {
            return Cut{Qt::Vertical, 1, -std::min(height, room.height() * 0.38)};
        });
    const Layout size = beside(chart(Ladder), above(chart(Profiles), chart(Probes), 0.5), 0.5);
    const Layout cores = beside(above(chart(Timings), chart(Lanes), 0.7), chart(Tasks), 0.71);
    return either(race, either(size, cores));
}

QString ComparePage::sentence() const
{
    return view().section == Section::Race && (m_hasRun || work.race.isOver())
               ? CompareWords::result(work.race)
               : QString();
}

void ComparePage::followView()
{
    const Search& search = session().player.search();
    const auto isShown = [&](Section section) { return isActive() && view().section == section; };
    work.race.setSpeed(speeds.at(view().speed));
    isShown(Section::Race)
        ? work.race.setUp({search.problem, search.order, view().strategies, view().unit, view().toTheEnd})
        : work.race.stop();
    isShown(Section::Size) ? work.study.study(search.problem, search.order, view().strategies, view().probed)
                           : work.study.pause();
    work.timings.setProblem(search.problem);
    if (!isShown(Section::Cores))
        work.timings.cancel();
    emit changed();
}

void ComparePage::setView(const CompareView& view)
{
    model.update([&](CompareView& own) {
        own = view;
        own.raceSteps.clear();
    });
}

Slide ComparePage::capture() const
{
    CompareView now = view();
    if (now.section == Section::Race)
        now.raceSteps = work.race.steps();
    return slideOf(now);
}

void ComparePage::restore(const Slide& slide)
{
    const auto& own = slide.view.as<CompareView>();
    setView(own);
    // There is no race until then.
    setActive(true);
    work.race.goTo(own.section == Section::Race ? own.raceSteps : std::vector<Count>());
}

PageView ComparePage::viewAsOf(const Slide& slide) const
{
    CompareView now = capture().view.as<CompareView>();
    if (m_hasRun)
        now.raceSteps = slide.view.as<CompareView>().raceSteps;
    return {type(), now};
}

bool ComparePage::hasNext(const Slide& slide) const
{
    const auto& own = slide.view.as<CompareView>();
    return !m_hasRun && own.waitsForRun() &&
           (own.section != Section::Race || own.raceSteps.empty() || !work.race.isOver());
}

void ComparePage::next(const PreparedSlide& /*prepared*/)
{
    m_hasRun = true;
    switch (view().section) {
    case Section::Race: display().isPicture() ? work.race.skipToFinish() : work.race.play(); break;
    case Section::Size: work.study.toggleProbing(); break;
    case Section::Cores: work.timings.start(view().methods); break;
    }
    emit changed();
}

bool ComparePage::endMode()
{
    const bool playing = work.race.isPlaying();
    if (playing)
        work.race.stop();
    return playing;
}

std::vector<Exportable> ComparePage::exportables() const
{
    std::vector<Exportable> all;
    for (const auto& [chart, size] : m_sizes) {
        const auto paint = [scene = chartNow(chart).scene, box = QRectF({}, size)](const Painter& draw) {
            scene(draw, box);
        };
        if (view().shows(chart))
            all.push_back({CompareWords::titleOf(chart), nameOf(chart), fixedPicture({size, paint})});
    }
    return all;
}

} // namespace queenscope
