#include "app/pages/program/program_cards.h"

#include "app/base/follow/follow_words.h"
#include "app/base/wording/homework_words.h"
#include "app/paint/board/board_scene.h"
#include "app/paint/icons.h"
#include "app/paint/listing_scene.h"

namespace queenscope {
namespace {

void paintBugMarks(const Painter& draw, const Grid& grid, const Bug& bug)
{
    const Theme& theme = draw.theme();
    const auto ring = [&](Square square, const QColor& color) {
        draw.rounded(inset(grid.rectOf(square), 1.5), 4, Qt::transparent,
                     QPen(color, std::clamp(grid.cell() / 16, 2.0, 5.0)));
    };
    if (bug.lost) {
        for (const Square queen : bug.lost->queens()) {
            if (!contains(bug.queens, queen))
                paintQueen(draw, inset(grid.rectOf(queen), grid.cell() * (queen == bug.square ? 0.04 : 0.16)),
                           theme.success);
        }
        ring(*bug.square, theme.success);
    } else if (const auto queen = bug.square           ? bug.square
                                  : bug.queens.empty() ? std::nullopt
                                                       : std::optional(bug.queens.back());
               queen && queen->isOn(grid.size) && bug.kind != BugKind::Crash &&
               bug.kind != BugKind::Endless) {
        draw.fill(inset(grid.rectOf(*queen), 2), theme.dangerWash);
        paintQueen(draw, grid.queenRect(*queen), theme.danger);
        ring(*queen, theme.danger);
    }
}

} // namespace

Banner Banner::of(const Replay& replay)
{
    const Followed& followed = replay.followed();
    const Tone tone = replay.view().hidesMistake ? Tone::Plain
                      : followed.hasFault()      ? Tone::Wrong
                      : followed.isRight()       ? Tone::Right
                                                 : Tone::Offer;
    return {tone, replay.headline(), replay.detail()};
}

void Banner::paint(const Painter& draw, const QRectF& box) const
{
    const Theme& theme = draw.theme();
    draw.fill(box, theme.window);
    const auto index = static_cast<std::size_t>(tone);
    draw.rounded(
        box, space::radius,
        std::array{theme.accentWash, mix(theme.card, theme.success, 0.12), theme.dangerWash, theme.markerWash}
            .at(index));
    const QRectF room = box.adjusted(16, 6, std::min(0.0, draw.titleEnd() - box.right()) - 12, -3);
    const qreal split = room.height() * 0.42;
    draw.text({room.topLeft(), QSizeF(room.width(), split)}, Qt::AlignLeft, headline,
              Painter::fitting(headline, type::strong.sized(19), room.width(), 12),
              std::array{theme.ink, theme.success, theme.danger, theme.ink}.at(index));
    draw.paragraph(room.adjusted(0, split, 0, 0), Qt::AlignVCenter, detail,
                   Painter::fitting(detail, type::body.sized(16), room.width() - 4, 13), theme.ink);
}

void paintProgramBoardCard(const Painter& draw, const QRectF& box, const Replay& replay, bool rays)
{
    draw.card(box, {});
    if (!replay.hasBoard()) {
        draw.paragraph(inset(box, 30), Qt::AlignCenter,
                       replay.hasRun() ? Painter::tr("No board was seen in this run.")
                                       : Painter::tr("The program’s own board will appear here."),
                       type::sentence, draw.theme().muted);
        return;
    }
    const Snapshot snapshot = replay.snapshot();
    const Grid grid = boardGrid(box, snapshot);
    paintBoard(draw, grid, snapshot, {rays && !replay.isAtBug(), false, false, false});
    if (replay.isAtBug())
        paintBugMarks(draw, grid, *replay.bug());
}

void paintProgramCallsCard(const Painter& draw, const QRectF& box, const Replay& replay)
{
    draw.card(box,
              replay.followed().recording.isLog ? Painter::tr("Queens placed") : Painter::tr("Call stack"));
    paintCalls(draw, cardBody(box), FollowWords::calls(replay.followed(), replay.presentCall()));
}

Listing sourceOf(const Replay& replay)
{
    Listing listing{replay.followed().lines, Listing::Kind::File};
    if (replay.line() > 0)
        listing.present = {replay.line() - 1};
    if (!replay.isAtBug())
        return listing;
    const auto& decision = replay.bug()->decision;
    const bool blamesHelper = decision && decision->line > 0;
    listing.blamed = (blamesHelper ? decision->line : replay.line()) - 1;
    listing.outcome = blamesHelper ? FollowWords::outcome(replay.followed(), *decision) : QString();
    return listing;
}

Listing outputOf(const Followed& followed)
{
    // A whole list of boards may be one line.
    constexpr qsizetype width = 64;
    Listing listing{{}, Listing::Kind::Output};
    for (const QString& line : followed.output.isEmpty() ? QStringList() : linesOf(followed.output)) {
        for (qsizetype from = 0; from == 0 || from < line.size(); from += width)
            listing.lines << line.mid(from, width);
    }
    return listing;
}

QString verdictOnOutput(const Followed& followed)
{
    return followed.output.trimmed().isEmpty() ? Painter::tr("It prints nothing.")
           : followed.recording.isOutputCut ? Painter::tr("It prints more than the limit. This is the start.")
           : followed.homework              ? HomeworkWords::summary(*followed.homework)
                                            : Painter::tr("It prints no boards to check.");
}

RecordedTreeScene::RecordedTreeScene(const Replay& replay, const QRectF& card)
    : box(treeBoxOn(card)), size(std::max(1, replay.followed().recording.size))
{
    const QSizeF room = box.size() - QSizeF(treeGutter, 0);
    recorded = treeOf(replay.followed().recording, replay.followed().review.survey, replay.view().step);
    layout = TreeLayout(recorded.tree, TreeLayout::Kind::Levels, room, size, replay.numbering());
    camera.aim(recorded.tree, layout, room, 1);
}

std::optional<int> RecordedTreeScene::callAt(QPointF point) const
{
    const auto node = layout.nodeAt(camera.toLayout(box, point));
    return node ? std::optional(recorded.calls[*node]) : std::nullopt;
}

void RecordedTreeScene::paint(const Painter& draw) const
{
    paintTree(draw, box, recorded.tree, layout, Problem(size), camera);
}

void paintProgramTimeline(const Painter& draw, const QRectF& box, const Replay& replay)
{
    const Followed& followed = replay.followed();
    const StepRange window = replay.window();
    TimelineScene{timelineOf(followed.recording, followed.review.survey, window, timelineResolution(box)),
                  static_cast<Count>(replay.view().step),
                  true,
                  Painter::tr("steps %1 to %2").arg(grouped(window.first), grouped(window.last)),
                  {}}
        .paint(draw, box);
    if (const Bug* bug = replay.bug(); bug != nullptr && window.contains(bug->step)) {
        const qreal x = StepAxis{window, box.left(), box.width()}.xOf(bug->step);
        const QString text = Painter::tr("first mistake");
        const qreal half = Painter::width(text, type::heading) / 2 + 12;
        draw.fill({x - 1.5, box.top() - 3, 3, box.height() - 9}, draw.theme().danger);
        draw.badge({x + (x + 2 * half < box.right() ? half : -half), box.bottom() - 21}, text,
                   draw.theme().danger);
    }
}

void paintProgramInvitation(const Painter& draw, const QRectF& box)
{
    const Theme& theme = draw.theme();
    draw.card(box, {});
    const qreal width = std::min(box.width() - 60, 1000.0);
    const QPointF middle = box.center();
    const auto band = [&](qreal top, qreal height) {
        return QRectF(middle.x() - width / 2, middle.y() + top, width, height);
    };
    paintThumbnail(draw, {centredOn(middle - QPointF(0, 205), 84, 84), 4},
                   Board::fromColumns(std::array{2, 4, 1, 3}), theme.ink);
    draw.label(middle - QPointF(0, 130), Painter::tr("Watch your own program, and find its first mistake"),
               type::figure.sized(26), theme.ink);
    draw.paragraph(band(-102, 66), Qt::AlignHCenter,
                   Painter::tr("Drop a Python file here, just as it is. It runs only when you press "
                               "Run.\nThat is no sandbox, so run only programs that you trust."),
                   type::sentence, theme.muted);

    draw.rounded(band(46, 226), space::radius, theme.chip);
    draw.paragraph(
        band(50, 36).adjusted(18, 0, -18, 0), Qt::AlignVCenter,
        Painter::tr("In any other language, print the size as “N = 8”, one line before the recursive "
                    "call and one after it. Then paste or drop what it prints."),
        type::strong.sized(13), theme.ink);
    const std::array<std::pair<const char*, const char*>, 4> languages{{
        {"Java", R"(System.out.println("%1 " + row + " " + col);)"},
        {"C", R"(printf("%1 %d %d\n", row, col);)"},
        {"C++", R"(std::cout << "%1 " << row << " " << col << "\n";)"},
        {"JavaScript", R"(console.log("%1", row, col);)"},
    }};
    for (int i = 0; i < std::ssize(languages); ++i) {
        const QRectF cell =
            QRectF(band(92 + (i < 2 ? 0 : 88), 24).topLeft() + QPointF(18 + (i % 2) * width / 2, 0),
                   QSizeF(width / 2 - 24, 24));
        const QString line = languages.at(i).second;
        draw.text(cell, Qt::AlignLeft, languages.at(i).first, type::strong, theme.accent);
        for (const int nth : {1, 2})
            draw.text(cell.translated(0, 24 * nth), Qt::AlignLeft, line.arg(nth == 1 ? "place" : "remove"),
                      Painter::fitting(line + "    ", type::code, cell.width()), theme.ink);
    }
}

} // namespace queenscope
