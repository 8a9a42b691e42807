#include "app/pages/program/program_page.h"

#include "app/base/follow/call_words.h"
#include "app/base/follow/follow_words.h"
#include "app/base/wording/keys.h"
#include "app/pages/program/call_tree.h"
#include "app/pages/program/holdings.h"
#include "app/paint/listing_scene.h"

namespace queenscope {

namespace {

QString titleOfRun(const Slide& slide)
{
    const auto& view = slide.view.as<ProgramView>();
    return view.hidesMistake ? ProgramPage::tr("Find the bug")
           : view.bug        ? titleOf(*view.bug)
           : view.example    ? titleOf(*view.example)
           : view.recording  ? view.recording->program.files.front().name
                             : slide.page().tabTitle().remove('&');
}

} // namespace

const PageType ProgramPage::pageType{
    .name = "practice",
    .title = QT_TRANSLATE_NOOP("Tabs", "&Your program"),
    .make = makePage<ProgramPage>,
    .read = readView<ProgramPage, ProgramView>,
    .activity = "program",
    .activityTitle = QT_TRANSLATE_NOOP("Tabs", "&Your program"),
    .place = PageType::Place::Second,
    .steps = PageType::Steps::Own,
    .isOfQueens = false,
    .subjectOf = titleOfRun,
    .codeIn =
        [](const Slide& slide) {
            return slide.view.as<ProgramView>().recording ? titleOfRun(slide) : QString();
        },
    .check =
        [](const PreparedSlide& prepared, int number, const Progress&) {
            const Slide& slide = prepared.slide;
            if (const FollowedPointer run = slide.view.as<ProgramView>().follow(slide.language);
                run && slide.steps().last > static_cast<Count>(run->recording.lastStep()))
                throw Refusal(Words::tr("slide %1: step %2 is past the end: its recording has %3 steps")
                                  .arg(number)
                                  .arg(slide.steps().last)
                                  .arg(run->recording.lastStep()));
        }};

ProgramPage::ProgramPage(Session& session)
    : SteppingPage(pageType, session), runner(session.scheduler, replay), cards(makeCards())
{
    connect(&replay, &Replay::opened, this, [this] { m_output = outputOf(replay.followed()); });
    connect(&replay, &Replay::changed, this, &Page::changed);
    connect(&session, &Session::displayChanged, this, [this] {
        // An example follows the language of the code.
        if (const ProgramView view = replay.view();
            std::exchange(m_language, display().language) != display().language &&
            (view.bug || view.example) && !runner.hasProgram()) {
            const int step = replay.position();
            setView(view);
            replay.goTo(step);
        }
    });
    connect(&runner, &ProgramRunner::changed, this, [this] {
        m_isEditing = m_isEditing && runner.hasProgram();
        emit changed();
    });

    // The window's number of queens and that of the recording are kept the same.
    const auto takeItsSize = [this] {
        if (const int own = replay.followed().recording.size; own > 0 && isActive() && takesSize())
            setQueens(own);
    };
    connect(&replay, &Replay::opened, this, takeItsSize, Qt::QueuedConnection);
    connect(&session.player, &Player::searchChanged, this, [this] {
        if (const Recording& recording = replay.followed().recording;
            isActive() && recording.isLog && queens() != recording.size)
            runner.resizeLog(queens());
        emit changed();
    });
}

ProgramPage::Cards ProgramPage::makeCards()
{
    const auto describePanel = [this] {
        return replay.view().panel == ProgramPanel::Output
                   ? verdictOnOutput(replay)
                   : replay.followed()
                         .fileOf(replay.line())
                         .lines.value(replay.line() % linesPerFile - 1)
                         .left(200);
    };
    Cards all{{"program-invitation", tr("Drop or open a program, or paste a log of place and remove lines"),
               paintProgramInvitation},
              {"program-banner", tr("Verdict"),
               [this](const Painter& draw, const QRectF& box) { banner().paint(draw, box); },
               [this] { return banner().headline + ' ' + banner().detail; }},
              {"program-board", tr("Board"),
               [this](const Painter& draw, const QRectF& box) {
                   paintProgramBoardCard(draw, box, replay, display().rays);
               },
               [this] { return board() ? numbering().position(*board(), {}) : QString(); }},
              {"program-panel",
               [this] {
                   return replay.view().panel == ProgramPanel::Output ? tr("Output")
                          : showsTreeOfQueens()                       ? tr("Calls")
                                                                      : tr("Code");
               },
               [this](const Painter& draw, const QRectF& box) { paintPanel(draw, box); }, describePanel,
               [this] { return showsTreeOfQueens() ? QSizeF(540, 440) : QSizeF(); }},
              {"program-holdings", tr("What it holds"), sceneOf(paintHoldingsCard, replay),
               [this] { return asWords(holdingsOf(replay)); }, QSizeF(280, 120)},
              {"program-calls", tr("Call stack"), sceneOf(paintProgramCallsCard, replay),
               [this] { return asLines(stackOf(replay)).join('\n'); },
               [this] { return replay.hasBoard() ? QSizeF(230, 300) : QSizeF(310, 120); }},
              {"program-call-tree", tr("Calls"),
               [this](const Painter& draw, const QRectF& box) { CallTreeScene(replay, box).paint(draw); },
               [this] { return sentence(); }, QSizeF(420, 150)},
              {"program-timeline", tr("Timeline"),
               [this](const Painter& draw, const QRectF& box) {
                   draw.card(box, {});
                   paintProgramTimeline(draw, box.adjusted(12, 10, -12, -2), replay);
               },
               [this] { return progress(); }}};
    all.panel.listing = [this] {
        return showsTreeOfQueens()
                   ? std::nullopt
                   : std::optional(replay.view().panel == ProgramPanel::Output ? m_output : sourceOf(replay));
    };
    all.calls.listing = [this] { return listingOfCalls(stackOf(replay)); };
    all.holdings.phoneHeight = [this] { return holdsATable(replay.followed().recording) ? 250.0 : 170.0; };
    all.tree.phoneHeight = [this] {
        const Recording& recording = replay.followed().recording;
        return recording.callCount() <= 20 ? 40 + CallTreeScene::outlinePitch * recording.callCount()
                                           : std::clamp(50.0 + 34 * recording.depth, 120.0, 300.0);
    };
    all.timeline.phoneHeight = 70.0;
    return all;
}

bool ProgramPage::hasBanner() const
{
    // A picture has the verdict as its sentence, which leaves room for all of the code.
    const Followed& followed = replay.followed();
    const bool isQuiet = followed.isPlainRecursion() && !followed.review.isPartial &&
                         (followed.remarks.empty() || !display().isDesk()) && !runner.isRunning() &&
                         !runner.isStale() && !runner.isEdited() && runner.failure().isEmpty();
    return !display().isPicture() && !isQuiet;
}

Layout ProgramPage::layout()
{
    const ProgramPanel panel = m_isEditing ? ProgramPanel::Code : replay.view().panel;
    const bool hasBoard = replay.hasBoard();
    const bool hasCalls = !hasBoard && replay.followed().recording.callCount() > 0;
    const bool isAll = hasCalls && panel == ProgramPanel::Everything;
    const bool isTree = hasCalls && panel == ProgramPanel::Tree;
    const Layout holdings = when(hasCalls, cards.holdings);
    // Where the type is large, the open calls are left to the tree.
    const bool isLarge = isAll && !display().isDesk();
    const Layout calls = when(canStep() && !isLarge, cards.calls);
    const Layout tree = when(isAll || isTree, cards.tree);
    const Layout board = when(hasBoard, cards.board);
    const Layout side =
        isAll || isTree ? beside(holdings, calls, isTree ? 0.6 : 0.48) : above(holdings, calls, 0.55);
    const Layout text =
        beside(when(!isTree, cards.panel),
               isLarge ? above(side, tree, holdsATable(replay.followed().recording) ? 0.56 : 0.42) : side,
               hasBoard  ? 0.7
               : isLarge ? 0.5
               : isAll   ? 0.44
                         : 0.6);
    const Layout run =
        isLarge ? beside(board, text, 0.5) : above(beside(board, text, 0.345), tree, isTree ? 0.36 : 0.58);
    return either(when(!isOpen() && !display().isPicture(), cards.invitation),
                  when(isOpen(), withFoot(withHead(when(hasBanner(), cards.banner), 66, run),
                                          when(display().isPicture() && hasBoard, cards.timeline), 58)));
}

SteppingPage::Footer ProgramPage::footer() const
{
    const bool steps = canStep() && !m_isEditing;
    // Where the tree has all the calls, it says all that a timeline could.
    const bool isSmall = !replay.hasBoard() && replay.view().panel == ProgramPanel::Everything &&
                         replay.followed().recording.callCount() <= 40;
    return {steps, steps && !replay.view().asking && !isSmall && (display().isDesk() || replay.hasBoard()),
            steps && display().isDesk()};
}

void ProgramPage::paintPanel(const Painter& draw, const QRectF& box) const
{
    const Followed& followed = replay.followed();
    const Theme& theme = draw.theme();
    draw.card(box, {});
    // The name keeps its capitals, and clear of the buttons.
    draw.text(
        {space::padding, 4, std::max(0.0, std::min(box.width(), draw.titleEnd()) - 2 * space::padding), 26},
        Qt::AlignLeft, followed.files[fileShownBy(replay)].name, type::code.sized(type::caption.size),
        theme.muted);
    if (m_isEditing)
        return;
    if (showsTreeOfQueens())
        return RecordedTreeScene(replay, box).paint(draw);
    paintCode(draw, box);
    if (replay.view().panel == ProgramPanel::Output)
        draw.text({cardBody(box).topLeft(), QSizeF(cardBody(box).width(), 26)}, Qt::AlignLeft,
                  verdictOnOutput(replay), type::strong,
                  !followed.homework || followed.output.isEmpty() ? theme.ink
                  : followed.homework->marking.faultless          ? theme.success
                                                                  : theme.danger);
}

CodeScene ProgramPage::code(const QRectF& card) const
{
    const bool isOutput = replay.view().panel == ProgramPanel::Output;
    Listing listing = isOutput ? m_output : sourceOf(replay);
    if (display().isPicture())
        listing.breakpoints.reset();
    return typeset(std::move(listing), cardBody(card).adjusted(0, isOutput ? 30 : 4, 0, 4));
}

Banner ProgramPage::banner() const
{
    const QString name = replay.followed().name();
    if (runner.isRunning())
        return {Banner::Tone::Plain, tr("Following %1…").arg(name),
                tr("%1 stops it.").arg(keyName(Qt::Key_Escape))};
    if (!runner.failure().isEmpty())
        return {Banner::Tone::Offer, tr("%1 cannot be followed.").arg(name),
                Words::capitalised(runner.failure()) + '.'};
    if (runner.isEdited() && (m_isEditing || runner.isStale() || !replay.hasRun()))
        return {Banner::Tone::Offer, tr("You have edited %1.").arg(name),
                tr("Run follows your edits. The file changes only when you save, and until then they are "
                   "kept here.")};
    if (runner.isStale())
        return {Banner::Tone::Offer, tr("%1 has been saved with changes. Run it again?").arg(name),
                tr("What you see is the run from before.")};
    if (!replay.hasRun())
        return {Banner::Tone::Plain, tr("Press Run to follow %1.").arg(name),
                tr("If it asks for N, it gets %1. This is no sandbox: the program can do all that you can, "
                   "so run only what you trust.")
                    .arg(queens())};
    return Banner::of(replay);
}

QString ProgramPage::sentence() const
{
    if (display().isPicture() && !replay.hasRun())
        return tr("This slide follows a program of your own, which needs Queenscope itself.");
    return display().isPicture() && (replay.isAtBug() || (replay.position() == 0 && replay.hasBoard()) ||
                                     replay.view().hidesMistake)
               ? cards.banner.description()
               : replay.sentence();
}

QString ProgramPage::progress() const
{
    const Recording& recording = replay.followed().recording;
    return (recording.isLog ? tr("queen %1 of %2") : tr("call %1 of %2"))
        .arg(grouped(recording.callsBy(replay.position())), grouped(recording.callCount()));
}

void ProgramPage::setView(const ProgramView& view)
{
    runner.close();
    replay.setView(view, m_language = display().language);
}

void ProgramPage::setEditing(bool editing)
{
    runner.takeUpExample();
    m_isEditing = editing && runner.hasProgram();
    // The run that is shown is of other code.
    if (!editing && runner.isEdited() && runner.isStale())
        replay.showSource(runner.program());
    replay.pause();
}

void ProgramPage::runProgram()
{
    m_isEditing = false;
    runner.run(queens());
}

void ProgramPage::toggleBreakpoint(int line)
{
    if (canStep() && replay.view().panel != ProgramPanel::Output && !showsTreeOfQueens())
        replay.toggleBreakpoint(fileShownBy(replay) * linesPerFile + line + 1);
}

QString ProgramPage::obstacleToSlide() const
{
    return !isOpen() || !replay.view().hasRunOf({}) ? QString()
           : !replay.hasRun()                       ? tr("Run the program first.")
           : replay.followed().recording.isLog
               ? tr("A slide cannot hold a log.")
               : tr("Its recording is too long for a slide. Try a smaller case.");
}

void ProgramPage::restore(const Slide& slide)
{
    setView(slide.view.as<ProgramView>());
    replay.goTo(static_cast<int>(std::min<Count>(slide.step, INT_MAX)));
}

PageView ProgramPage::viewAsOf(const Slide& slide) const
{
    ProgramView now = replay.view();
    now.asking = step() != slide.step ? slide.view.as<ProgramView>().asking : now.asking;
    return {type(), now};
}

bool ProgramPage::hasNext(const Slide& slide) const
{
    return replay.view().hidesMistake ||
           (isWalking(slide) &&
            (replay.view().asking ||
             (canStep() && slide.to > step() && replay.position() < replay.followed().recording.lastStep())));
}

void ProgramPage::next(const PreparedSlide& /*prepared*/)
{
    if (replay.view().hidesMistake)
        return replay.goToBug();
    replay.setAsking(false);
    replay.step();
}

Page::Choices ProgramPage::choices() const
{
    const CallWords words(replay.followed());
    return mapped(
        replay.view().asking ? words.choices(replay.position()) : QStringList(),
        [&](const QString& text) { return std::pair(text, words.isAnswer(replay.position(), text)); });
}

bool ProgramPage::endMode()
{
    if (replay.isRunning())
        replay.pause();
    else if (m_isEditing)
        setEditing(false);
    else if (replay.view().asking)
        replay.setAsking(false);
    else
        return false;
    return true;
}

std::optional<Board> ProgramPage::board() const
{
    return canStep() && replay.hasBoard() ? std::optional(replay.snapshot().board()) : std::nullopt;
}

} // namespace queenscope
