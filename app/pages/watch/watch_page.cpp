#include "app/pages/watch/watch_page.h"

#include "app/base/code/variables.h"
#include "app/base/wording/spoken_words.h"
#include "app/pages/watch/watch_cards.h"
#include "app/pages/watch/watch_figures.h"
#include "app/paint/board/facts_scene.h"
#include "app/paint/board/family_scene.h"
#include "app/paint/listing_scene.h"
#include "app/paint/timeline_scene.h"

namespace queenscope {
namespace {

QString titleOfStep(const Slide& slide, const Snapshot& snapshot)
{
    if (snapshot.deadEnd)
        return WatchPage::tr("A dead end");
    if (snapshot.event.kind == EventKind::Solution)
        return WatchPage::tr("The %1 solution").arg(Words::ordinal(snapshot.seen.solutions));
    const QString square = numberingOf(slide.language)
                               .square(image(snapshot.event.square, slide.search.frame(), snapshot.size()));
    return pick(snapshot.event.kind, WatchPage::tr("The start"), WatchPage::tr("Place on %1").arg(square),
                WatchPage::tr("Reject %1").arg(square), WatchPage::tr("A board fails"), QString(),
                WatchPage::tr("Backtrack from %1").arg(square), WatchPage::tr("The end"));
}

/// With no other panel, a solution's images take what the board leaves of the room.
Cut roomForFamily(QSizeF room)
{
    const qreal spare = room.width() - room.height();
    return {spare >= 0 ? Qt::Horizontal : Qt::Vertical, 1,
            -std::clamp(std::abs(spare) - space::gap, 0.0, room.width() * 0.6)};
}

} // namespace

const PageType WatchPage::pageType{
    .name = "watch",
    .title = QT_TRANSLATE_NOOP("Tabs", "&Watch"),
    .make = makePage<WatchPage>,
    .read = readView<WatchPage, WatchView>,
    .place = PageType::Place::First,
    .steps = PageType::Steps::OfSearch,
    .subjectOf =
        [](const Slide& slide) {
            const QString strategy = textOf(slide.search.strategy).title;
            return slide.search.order == Order::Ascending ? strategy
                                                          : WatchPage::tr("%1, descending").arg(strategy);
        },
    .captionOf = titleOfStep,
    .check =
        [](const PreparedSlide& prepared, int number, const Progress&) {
            if (prepared.slide.view.as<WatchView>().preview != Transform::Identity &&
                prepared.start.kind() != EventKind::Solution)
                throw Refusal(
                    Words::tr(R"(slide %1: it has a "preview", but its step is not a solution)").arg(number));
        },
    .fewestNexts = [](const Slide& slide) -> Count {
        // No more than N rejects come in a row, and a first solution may end it early.
        const auto& view = slide.view.as<WatchView>();
        return view.pace.firstOnly
                   ? 0
                   : slide.steps().length() / (view.pace.skipRejects || view.asking ? maxSize + 1 : 1);
    }};

WatchPage::WatchPage(Session& session)
    : SteppingPage(pageType, session), model(session.player, session.solutions),
      tree(session.scheduler, session.player, model), timeline(session.scheduler, session.player, model),
      cards(makeCards())
{
    const auto outlineIfSeen = [this] { tree.setActive(isActive() && view().showTree); };
    connect(this, &Page::activeChanged, this, outlineIfSeen);
    connect(&model, &WatchModel::viewChanged, this, outlineIfSeen);
    connect(&model, &WatchModel::changed, this, &Page::changed);
    connect(&session.player.totals(), &TotalsKeeper::changed, this, &SteppingPage::progressed);
}

WatchPage::Cards WatchPage::makeCards()
{
    const auto paintExcerpt = [this](const Painter& draw, const QRectF& box) {
        draw.card(box, tr("Code"));
        paintCode(draw, box);
        const QString remark = substitution(model);
        const QRectF foot(space::padding, box.bottom() - 22, box.width() - 16, 18);
        draw.fitted(foot, Qt::AlignLeft, remark, type::body.sized(12), draw.theme().muted, 10);
    };
    const auto describeCode = [this] {
        const Listing listing = listingOf(model);
        QStringList lines;
        for (const int line : listing.passed + listing.present)
            lines << listing.lines[line].trimmed();
        return (lines << substitution(model)).join('\n').trimmed();
    };
    // Nobody can drag a picture, so a whole tree is shown whole. The window's panel has a camera of its own.
    const auto paintStillTree = [this](const Painter& draw, const QRectF& box) {
        const QSizeF room = treeBoxOn(box).size() - QSizeF(treeGutter, 0);
        const TreeLayout places(tree.tree(), layoutKindOf(tree.style()), room, queens(), numbering());
        TreeCamera camera;
        const qreal usual = tree.style() == TreeStyle::Path ? 1 : TreeCamera::fittingZoom(places, room);
        camera.aim(tree.tree(), places, room, view().treeZoom.value_or(usual), view().treeCentre);
        paintTreeCard(draw, box, model, tree, places, camera);
    };
    Cards all{
        {.name = "board",
         .title = tr("Board"),
         .scene = sceneOf(paintBoardCard, model),
         .description = [this] { return numbering().position(model.snapshot().board(), sentence()); },
         .widest = 1.2},
        {"family-panel", tr("Rotations and reflections"), sceneOf(paintFamilyCard, model),
         [this] { return familyInWords(onBoard(model.snapshot()).board(), numbering()); }, QSizeF(420, 270),
         QSizeF(0, 0)},
        {"code-panel", tr("Code"), paintExcerpt, describeCode},
        {"facts-panel", [this] { return textOf(model.snapshot().search.strategy).factsTitle; },
         sceneOf(paintWatchFactsCard, model),
         [this] { return numbering().worded(SpokenWords(numbering()).facts(model.snapshot()).join('\n')); },
         [this] { return factsRoom(model.snapshot()); }, QSizeF(190, 170)},
        {"tree-panel", tr("Search tree"), paintStillTree, [this] { return progress(); },
         [this] { return QSizeF(440, 76 + 27 * queens()); }},
        {"calls-panel", tr("Call stack"), sceneOf(paintCallsCard, model),
         [this] { return asLines(model.calls()).join('\n'); }, [this] { return callsRoom(model); }},
        {"timeline-panel", tr("Timeline"),
         [this](const Painter& draw, const QRectF& box) {
             draw.card(box, {});
             paintTimeline(draw, box.adjusted(12, 12, -12, -4));
         },
         [this] { return progress(); }}};
    all.board.board = [this] {
        return view().preview == Transform::Identity
                   ? std::optional(ShownBoard{model.shown(), boardOptionsOf(view())})
                   : std::nullopt;
    };
    all.code.listing = [this] { return listingOf(model); };
    all.calls.listing = [this] {
        Listing listing = model.calls().empty() ? Listing{{Painter::tr("Every call has returned.")}}
                                                : listingOfCalls(model.calls());
        if (model.program())
            listing.lines << "" << queensOf(model.snapshot());
        return listing;
    };
    all.family.phoneHeight = 560.0;
    all.facts.phoneHeight = [this] { return factsRoom(model.snapshot()).height() + 24; };
    all.tree.phoneHeight = [this] {
        return model.snapshot().event.kind == EventKind::Done && tree.style() == TreeStyle::Path
                   ? 120
                   : 96.0 + 27 * std::min(queens(), 12);
    };
    all.timeline.phoneHeight = 80.0;
    return all;
}

Layout WatchPage::layout()
{
    const WatchView& view = model.view();
    // Racing past a solution, its images would only flash.
    const bool showsFamily = view.showFamily && model.snapshot().event.kind == EventKind::Solution &&
                             model.snapshot().phase == Phase::Event && !model.isEditing() &&
                             (!model.isPlaying() || view.pace.stepsPerSecond() <= 2);
    // They join the call stack, so that the code stays put, or else take the place of the lists. The board
    // keeps its room. In a hall they need all the rest.
    const bool isAlone =
        showsFamily && !display().isDesk() && (view.showCode || view.showTree) && !view.showFacts;
    const bool isLower = (view.showCode || view.showFacts) && !view.showTree;
    const bool isUpper = !isLower && view.hasSidePanels();
    const Layout family = when(showsFamily, cards.family);
    const auto with = [&](bool isHere, const Layout& other, double share) {
        return isHere ? beside(family, other, share) : other;
    };
    const Layout facts = when(view.showFacts && !(isUpper && showsFamily && view.showCode), cards.facts);
    const Layout upper = beside(when(view.showCode && !isAlone, cards.code), with(isUpper, facts, 0.55),
                                view.codeShare, draggedInto(model, &WatchView::codeShare));
    const Layout lower = with(isLower,
                              beside(when(view.showTree && !isAlone, cards.tree),
                                     when(view.showCalls && !isAlone, cards.calls), view.treeShare,
                                     draggedInto(model, &WatchView::treeShare)),
                              0.64);
    const double topShare = showsFamily && isLower                             ? std::min(view.topShare, 0.48)
                            : showsFamily && !view.showCode && !view.showFacts ? 0.45
                                                                               : view.topShare;
    const Layout board =
        view.hasSidePanels() ? Layout(cards.board) : Layout(cards.board, family, roomForFamily);
    const Layout all = beside(when(view.showsBoard() || model.isEditing(), board),
                              above(upper, lower, topShare, draggedInto(model, &WatchView::topShare)),
                              view.boardShare, draggedInto(model, &WatchView::boardShare));
    // A picture has no footer to hold the timeline.
    return display().isPicture() ? withFoot(all, when(view.showTimeline, cards.timeline), 68) : all;
}

bool WatchPage::isCrowded() const
{
    const WatchView& view = model.view();
    return (view.showCode || view.showFacts) && (view.showTree || view.showCalls) &&
           std::ranges::count(std::array{view.showCode, view.showFacts, view.showTree, view.showCalls,
                                         view.showTimeline, view.showsBoard()},
                              true) > 3;
}

SteppingPage::Footer WatchPage::footer() const
{
    // In a hall, the transport has nothing but the counters.
    return {true, view().showTimeline, display().isDesk() || view().showDetails,
            !model.snapshot().clashes.empty(), model.jump()};
}

QString WatchPage::progress() const
{
    return progressOf(model);
}

CodeScene WatchPage::code(const QRectF& card) const
{
    Listing listing = listingOf(model);
    if (display().isPicture())
        listing.breakpoints.reset();
    return typeset(std::move(listing),
                   cardBody(card).adjusted(0, 2, 0, substitution(model).isEmpty() ? 2 : -16));
}

void WatchPage::paintTimeline(const Painter& draw, const QRectF& chart) const
{
    if (model.snapshot().clashes.empty())
        TimelineScene{timeline.timeline(), step(), !view().hidesSpoilers(), timeline.caption(), m_slides}
            .paint(draw, chart);
}

void WatchPage::setSlides(std::vector<std::pair<int, StepRange>> slides)
{
    m_slides = std::move(slides);
    emit timeline.changed();
}

void WatchPage::setView(const WatchView& view)
{
    model.setEditing(false);
    model.setView(view);
}

Slide WatchPage::capture() const
{
    Slide slide = slideOf(view());
    slide.moment = session().player.moment();
    return slide;
}

void WatchPage::restore(const Slide& slide)
{
    model.setLanguage(slide.language);
    setView(slide.view.as<WatchView>());
}

PageView WatchPage::viewAsOf(const Slide& slide) const
{
    WatchView now = view();
    if (const auto& own = slide.view.as<WatchView>(); step() != slide.step) {
        now.asking = own.asking;
        now.preview = own.preview;
        now.timelineWindow = own.timelineWindow;
    }
    return {type(), now};
}

bool WatchPage::hasNext(const Slide& slide) const
{
    return isWalking(slide) && (view().asking || (slide.to && session().player.isBefore(*slide.to)));
}

void WatchPage::next(const PreparedSlide& prepared)
{
    if (view().asking) {
        model.update([](WatchView& view) { view.asking = false; });
        return model.reveal();
    }
    run().step();
    // Passing over rejects can pass the end of the walk.
    if (!prepared.secondsAway && step() > prepared.end.step())
        session().player.open({prepared.slide.search, prepared.end});
}

void WatchPage::pause()
{
    if (model.isPlaying())
        session().player.stop();
}

std::vector<Exportable> WatchPage::exportables() const
{
    const Player& player = session().player;
    std::vector all{asBoard(fixedPicture(boardPicture(model.shown(), boardOptionsOf(view()))))};
    if (!player.cursor())
        return all;
    const Film film{*player.cursor(), player.totals().table(), view()};
    all.push_back({tr("Search &Tree"), "tree", [film, numbering = numbering()](const Progress& progress) {
                       return treePicture(film.cursor, film.view, numbering, film.table, progress);
                   }});
    if (film.cursor.kind() == EventKind::Solution)
        all.push_back({tr("&Rotations and Reflections"), "family",
                       fixedPicture(familyPicture(onBoard(model.snapshot()).board()))});
    const Count last = player.totals().size().steps.value_or(Cursor::lastStep);
    const StepRange coming{step(), std::min(last, saturatingSum(step(), 40))};
    const auto animation = [&](const Film& of) {
        return StepsFile{coming, tr("Animated GIF (*.gif)"), std::bind_front(encodeFilm, of)};
    };
    all.push_back({tr("Steps as an &Animation"), "steps", animation(film)});
    all.push_back({tr("The Tree as an A&nimation"), "tree-steps",
                   animation({film.cursor, film.table, film.view, true})});
    all.push_back({tr("Trace as &CSV"), "trace",
                   StepsFile{last <= mostTraceSteps ? StepRange{1, last} : coming, tr("CSV table (*.csv)"),
                             [film](StepRange steps, const ExportStyle&, const Progress& progress) {
                                 return encodeTrace(film.cursor, film.table, steps, progress);
                             }}});
    return all;
}

} // namespace queenscope
