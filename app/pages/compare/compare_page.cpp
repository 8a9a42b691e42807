#include "app/pages/compare/compare_page.h"

#include "app/pages/compare/compare_words.h"

namespace queenscope {
namespace {

auto painterOf(CompareChart chart)
{
    return pick(chart, paintRacers, paintRaceTotals, paintGrowth, paintProfiles, paintProbes, paintTimings,
                paintLanes, paintTasks);
}

} // namespace

const PageType ComparePage::pageType{
    .name = "compare",
    .title = QT_TRANSLATE_NOOP("Tabs", "&Compare"),
    .make = makePage<ComparePage>,
    .read = readView<ComparePage, CompareView>,
    .isTimed = [](const Slide& slide) { return slide.view.as<CompareView>().section == Section::Cores; }};

ComparePage::ComparePage(Session& session)
    : Page(pageType, session), race(session.scheduler), study(session.scheduler), timings(session.scheduler),
      cards(makeCards())
{
    // Before any card hears of it.
    connect(this, &Page::changed, this, &ComparePage::gather);
    connect(this, &Page::activeChanged, this, &ComparePage::followView);
    connect(&model, &CompareModel::changed, this, &ComparePage::followView);
    connect(&session.player, &Player::searchChanged, this, &ComparePage::followView);
    connect(&race, &Race::changed, this, &Page::changed);
    connect(&study, &SizeStudy::changed, this, &Page::changed);
    connect(&timings, &Timings::changed, this, &Page::changed);
    gather();
}

void ComparePage::gather()
{
    m_shown = {view(), problem(), display(), {}, {}, false, study.sizes(), timings.times()};
    for (const Race::Racer& racer : race.racers())
        m_shown.racers.push_back({racer.snapshot,
                                  race.takesPart(racer) ? grouped(race.distanceOf(racer)) : "–",
                                  CompareWords::standing(race, racer), race.placeOf(racer)});
    // In front of a class, the totals must not tell who wins.
    const bool spoilers = display().isDesk() && !display().hasLesson;
    m_shown.totals = CompareWords::totals(race, spoilers);
    m_shown.lacksTotals = !race.isCounted() && (spoilers || race.isOver());
}

QSizeF ComparePage::roomOf(CompareChart chart) const
{
    switch (chart) {
    case CompareChart::Racers: return {1200.0 / racerCount(), 400};
    case CompareChart::Totals: return {900, 168};
    case CompareChart::Timings: return {560, 110 + 34 * static_cast<qreal>(view().methods.size())};
    case CompareChart::Tasks: return {view().alone && m_shown.copiesBoards() ? 800.0 : 560.0, 300};
    default: return {560, 300};
    }
}

qreal ComparePage::phoneHeightOf(CompareChart chart) const
{
    switch (chart) {
    case CompareChart::Totals:
        return 40 + 17 * static_cast<qreal>(m_shown.totals.empty() ? 0
                                                                   : (std::ssize(m_shown.totals) - 1) *
                                                                         m_shown.totals.front().size());
    case CompareChart::Timings: return 120 + 64 * static_cast<qreal>(view().methods.size());
    case CompareChart::Tasks: return m_shown.copiesBoards() ? 520 : 400;
    case CompareChart::Ladder:
    case CompareChart::Profiles: return 420;
    default: return 250;
    }
}

ComparePage::Cards ComparePage::makeCards()
{
    using enum CompareChart;
    Cards all{{}, {}, {"race-controls"}};
    for (std::size_t i = 0; i < all.racers.size(); ++i) {

        all.racers.at(i) = {
            .name = std::array{"racer-1", "racer-2", "racer-3", "racer-4"}.at(i),
            .title = [this, i] { return cards.racers.at(i).description().section(':', 0, 0); },
            .scene = [this, i](const Painter& draw, const QRectF& box) { paintRacer(draw, box, m_shown, i); },
            .description =
                [this, i] {
                    return CompareWords::description(Racers, m_shown)
                        .split('\n', Qt::SkipEmptyParts)
                        .value(static_cast<qsizetype>(i), CompareWords::titleOf(Racers));
                },
            .room = [this] { return roomOf(Racers); },
            .sized =
                [this](QSizeF size) {
                    m_sizes[Racers] = {(size.width() + space::gap) * racerCount() - space::gap,
                                       size.height()};
                }};
    }
    for (const CompareChart chart : {Totals, Ladder, Profiles, Probes, Timings, Lanes, Tasks}) {
        all.charts[chart] = {.name = name(chart).data(),
                             .title = CompareWords::titleOf(chart),
                             .scene = sceneOf(painterOf(chart), m_shown),
                             .description =
                                 [=, this] {
                                     return view().shows(chart) ? CompareWords::description(chart, m_shown)
                                                                : QString();
                                 },
                             .room = [=, this] { return roomOf(chart); },
                             .widest = chart == Totals  ? 100
                                       : chart == Tasks ? 2.3
                                                        : 1.65,
                             .sized = [=, this](QSizeF size) { m_sizes[chart] = size; },
                             .phoneHeight = [=, this] { return phoneHeightOf(chart); }};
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
    const Layout racing(
        when(view().shows(Racers), withFoot(racersFrom(0), when(display().isDesk(), cards.raceControls), 40)),
        chart(Totals), [height = 168 * std::min(display().textScale, 1.4)](QSizeF room) {
            return Cut{Qt::Vertical, 1, -std::min(height, room.height() * 0.38)};
        });
    const Layout size = beside(chart(Ladder), above(chart(Profiles), chart(Probes), 0.5), 0.5);
    const Layout cores = beside(above(chart(Timings), chart(Lanes), 0.7), chart(Tasks), 0.71);
    return either(racing, either(size, cores));
}

QString ComparePage::sentence() const
{
    return view().section == Section::Race && (m_hasRun || race.isOver()) ? CompareWords::result(race)
                                                                          : QString();
}

void ComparePage::followView()
{
    const Search& search = session().player.search();
    const auto isShown = [&](Section section) { return isActive() && view().section == section; };
    race.setSpeed(speeds.at(view().speed));
    isShown(Section::Race) ? race.setUp({search.problem, search.order, view().strategies, view().unit,
                                         view().toTheEnd, search.by})
                           : race.stop();
    isShown(Section::Size) ? study.study(search.problem, search.order, view().strategies, view().probed)
                           : study.pause();
    timings.setProblem(search.problem);
    if (!isShown(Section::Cores))
        timings.cancel();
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
        now.raceSteps = race.steps();
    return slideOf(now);
}

void ComparePage::restore(const Slide& slide)
{
    const auto& own = slide.view.as<CompareView>();
    setView(own);
    // There is no race until then.
    setActive(true);
    race.goTo(own.section == Section::Race ? own.raceSteps : std::vector<Count>());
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
           (own.section != Section::Race || own.raceSteps.empty() || !race.isOver());
}

void ComparePage::next(const PreparedSlide& /*prepared*/)
{
    m_hasRun = true;
    switch (view().section) {
    case Section::Race: display().isPicture() ? race.skipToFinish() : race.play(); break;
    case Section::Size: study.toggleProbing(); break;
    case Section::Cores: timings.start(view().methods); break;
    }
    emit changed();
}

bool ComparePage::endMode()
{
    const bool playing = race.isPlaying();
    if (playing)
        race.stop();
    return playing;
}

std::vector<Exportable> ComparePage::exportables() const
{
    std::vector<Exportable> all;
    for (const auto& [chart, size] : m_sizes) {
        const auto paint = [scene = painterOf(chart), box = QRectF({}, size),
                            shown = m_shown](const Painter& draw) { scene(draw, box, shown); };
        if (view().shows(chart))
            all.push_back({CompareWords::titleOf(chart), nameOf(chart), fixedPicture({size, paint})});
    }
    return all;
}

} // namespace queenscope
