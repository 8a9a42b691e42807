#include "app/pages/program/program_page.h"

#include "app/base/follow/follow_words.h"
#include "app/base/wording/keys.h"
#include "app/paint/listing_scene.h"

namespace queenscope {

const PageType ProgramPage::pageType{.name = "practice",
                                     .title = QT_TRANSLATE_NOOP("Tabs", "&Your program"),
                                     .make = makePage<ProgramPage>,
                                     .read = readView<ProgramPage, ProgramView>,
                                     .activity = "program",
                                     .activityTitle = QT_TRANSLATE_NOOP("Tabs", "&Your program"),
                                     .place = PageType::Place::Second,
                                     .captionOf = [](const Slide& slide, const Snapshot&) {
                                         const auto& view = slide.view.as<ProgramView>();
                                         return !view.bug           ? slide.page().subjectOf(slide)
                                                : view.hidesMistake ? ProgramPage::tr("Find the bug")
                                                                    : titleOf(*view.bug);
                                     }};

ProgramPage::ProgramPage(Session& session)
    : SteppingPage(pageType, session), runner(session.scheduler, replay), cards(makeCards())
{
    connect(&replay, &Replay::opened, this, [this] { m_output = outputOf(replay.followed()); });
    connect(&replay, &Replay::changed, this, &Page::changed);
    connect(&runner, &ProgramRunner::changed, this, &Page::changed);

    // The window's number of queens and that of the recording are kept the same.
    const auto takeItsSize = [this] {
        if (const int own = replay.followed().recording.size; own > 0 && isActive())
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
                   ? verdictOnOutput(replay.followed())
                   : replay.followed().lines.value(replay.line() - 1).left(200);
    };
    return {{"program-invitation", tr("Drop or open a Python file, or paste a log of place and remove lines"),
             paintProgramInvitation},
            {"program-banner", tr("Verdict"),
             [this](const Painter& draw, const QRectF& box) { banner().paint(draw, box); },
             [this] { return banner().headline + ' ' + banner().detail; }},
            {"program-board", tr("Board"),
             [this](const Painter& draw, const QRectF& box) {
                 paintProgramBoardCard(draw, box, replay, display().rays);
             }},
            {"program-panel", tr("Code, tree or output"),
             [this](const Painter& draw, const QRectF& box) { paintPanel(draw, box); }, describePanel,
             [this] { return replay.view().panel == ProgramPanel::Tree ? QSizeF(540, 440) : QSizeF(); }},
            {"program-calls", tr("Call stack"), sceneOf(paintProgramCallsCard, replay),
             [this] {
                 return replay.hasRun()
                            ? asLines(FollowWords::calls(replay.followed(), replay.presentCall())).join('\n')
                            : QString();
             },
             QSizeF(230, 300)},
            {"program-timeline", tr("Timeline"), [this](const Painter& draw, const QRectF& box) {
                 draw.card(box, {});
                 paintProgramTimeline(draw, box.adjusted(12, 10, -12, -2), replay);
             }}};
}

Layout ProgramPage::layout()
{
    // A picture has the verdict as its sentence, which leaves room for all of the code.
    const Layout following = withHead(when(!display().isPicture(), cards.banner), 66,
                                      beside(cards.board, beside(cards.panel, cards.calls, 0.7), 0.345));
    return either(
        when(!isOpen() && !display().isPicture(), cards.invitation),
        when(isOpen(), display().isPicture() ? withFoot(following, cards.timeline, 58) : following));
}

void ProgramPage::paintPanel(const Painter& draw, const QRectF& box) const
{
    const Followed& followed = replay.followed();
    const Theme& theme = draw.theme();
    draw.card(box, {});
    // The name keeps its capitals, and clear of the buttons.
    draw.text(
        {space::padding, 4, std::max(0.0, std::min(box.width(), draw.titleEnd()) - 2 * space::padding), 26},
        Qt::AlignLeft, followed.name, type::strong.sized(12), theme.muted);
    if (replay.view().panel == ProgramPanel::Tree)
        return RecordedTreeScene(replay, box).paint(draw);
    paintCode(draw, box);
    if (replay.view().panel == ProgramPanel::Output)
        draw.text({cardBody(box).topLeft(), QSizeF(cardBody(box).width(), 26)}, Qt::AlignLeft,
                  verdictOnOutput(followed), type::strong,
                  !followed.homework || followed.output.isEmpty() ? theme.ink
                  : followed.homework->marking.faultless          ? theme.success
                                                                  : theme.danger);
}

CodeScene ProgramPage::code(const QRectF& card) const
{
    const bool isOutput = replay.view().panel == ProgramPanel::Output;
    return typeset(isOutput ? m_output : sourceOf(replay),
                   cardBody(card).adjusted(0, isOutput ? 30 : 4, 0, 4));
}

Banner ProgramPage::banner() const
{
    const QString name = replay.followed().name;
    if (runner.isRunning())
        return {Banner::Tone::Plain, tr("Following %1…").arg(name),
                tr("%1 stops it.").arg(keyName(Qt::Key_Escape))};
    if (!runner.failure().isEmpty())
        return {Banner::Tone::Offer, tr("%1 cannot be followed.").arg(name),
                Words::capitalised(runner.failure()) + '.'};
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
    return display().isPicture() &&
                   (replay.isAtBug() || replay.view().step == 0 || replay.view().hidesMistake)
               ? cards.banner.description()
               : replay.sentence();
}

QString ProgramPage::progress() const
{
    const Recording& recording = replay.followed().recording;
    return (recording.isLog ? tr("queen %1 of %2") : tr("call %1 of %2"))
        .arg(grouped(recording.callsBy(replay.view().step)), grouped(recording.callCount()));
}

void ProgramPage::setView(const ProgramView& view)
{
    runner.close();
    replay.setView(view);
}

bool ProgramPage::endMode()
{
    const bool playing = replay.isRunning();
    replay.pause();
    return playing;
}

std::optional<Board> ProgramPage::board() const
{
    return canStep() && replay.hasBoard() ? std::optional(replay.snapshot().board()) : std::nullopt;
}

} // namespace queenscope
