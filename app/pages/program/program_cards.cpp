#include "app/pages/program/program_cards.h"

#include "app/base/follow/call_words.h"
#include "app/base/follow/follow_words.h"
#include "app/base/wording/homework_words.h"
#include "app/paint/board/board_scene.h"
#include "app/paint/icons.h"
#include "app/paint/listing_scene.h"

#include <QRegularExpression>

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

/// As Watch has it: the line that is being filled is lit, and rays run only into those still to come.
Snapshot asFillingLines(Snapshot snapshot, Axis fills)
{
    if (fills == Axis::Column) {
        for (Square& queen : snapshot.queens)
            std::swap(queen.row, queen.column);
        std::swap(snapshot.event.square.row, snapshot.event.square.column);
        snapshot.clashes = conflicts(snapshot.queens);
        snapshot.search.by = Axis::Column;
    }
    if (Call& present = snapshot.calls.emplace_back(); snapshot.event.hasSquare())
        present.line = {Axis::Row, snapshot.event.square.row};
    return snapshot;
}

} // namespace

Banner Banner::of(const Replay& replay)
{
    const Followed& followed = replay.followed();
    const Tone tone = replay.view().hidesMistake                                ? Tone::Plain
                      : followed.hasFault()                                     ? Tone::Wrong
                      : followed.isRight()                                      ? Tone::Right
                      : followed.isPlainRecursion() && followed.remarks.empty() ? Tone::Plain
                                                                                : Tone::Offer;
    // A compiler goes on to quote the line, which is in view already.
    const QStringList lines = replay.detail().split('\n');
    return {tone, replay.headline(), lines.filter("error").value(0, lines.first())};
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
    if (!replay.hasBoard())
        return;
    const Snapshot snapshot = replay.isAtBug()
                                  ? replay.snapshot()
                                  : asFillingLines(replay.snapshot(), replay.followed().recording.fills);
    const Grid grid = boardGrid(box, snapshot);
    paintBoard(draw, grid, snapshot, {rays && !replay.isAtBug(), false, false, false});
    if (replay.isAtBug())
        paintBugMarks(draw, grid, *replay.bug());
}

std::vector<CallText> stackOf(const Replay& replay)
{
    return CallWords(replay.followed()).stack(replay.presentCall(), replay.isReturning());
}

void paintProgramCallsCard(const Painter& draw, const QRectF& box, const Replay& replay)
{
    draw.card(box,
              replay.followed().recording.isLog ? Painter::tr("Queens placed") : Painter::tr("Call stack"));
    paintCalls(draw, cardBody(box), stackOf(replay));
}

int fileShownBy(const Replay& replay)
{
    const Recording& recording = replay.followed().recording;
    // Before the first step, that of the recursion.
    const int line =
        replay.line() > 0 || recording.callCount() == 0 ? replay.line() : recording.calls.back().callLine;
    return line / linesPerFile < std::ssize(replay.followed().files) ? line / linesPerFile : 0;
}

Listing sourceOf(const Replay& replay)
{
    const Followed& followed = replay.followed();
    const int file = fileShownBy(replay);
    Listing listing{followed.files[file].lines, Listing::Kind::File};
    const auto indicesOf = [file](const auto& lines) {
        QList<int> indices;
        for (const int line : lines)
            indices +=
                line > 0 && line / linesPerFile == file ? QList{line % linesPerFile - 1} : QList<int>();
        return indices;
    };
    listing.present = indicesOf(std::array{replay.line()});
    const QRegularExpression heading(
        R"(.*\b)" + QRegularExpression::escape(QString::fromStdString(followed.recording.function)) +
        R"(\s*\(.*[:{)]\s*)");
    listing.opening = followed.recording.function.empty()
                          ? 0
                          : static_cast<int>(std::max<qsizetype>(0, listing.lines.indexOf(heading)));
    if (followed.recording.callCount() > 0)
        listing.breakpoints = indicesOf(replay.breakpoints());
    if (followed.recording.ending == Ending::SyntaxError && !listing.present.isEmpty()) {
        listing.blamed = listing.present.first();
        listing.outcome = QString::fromStdString(followed.recording.trace->endMessage)
                              .section('\n', 0, 0)
                              .section("rror: ", -1);
    } else if (replay.isAtBug()) {
        const auto& decision = replay.bug()->decision;
        const QList<int> helper = indicesOf(std::array{decision ? decision->line : 0});
        listing.blamed = helper.value(0, listing.present.value(0, -1));
        listing.outcome = helper.isEmpty() ? QString() : FollowWords::outcome(*decision);
    }
    return listing;
}

Listing outputOf(const Followed& followed)
{
    // A whole list of boards may be one line.
    constexpr qsizetype width = 64;
    Listing listing{{}, Listing::Kind::Output};
    const QString text = followed.recording.ending == Ending::SyntaxError
                             ? QString::fromStdString(followed.recording.trace->endMessage)
                             : followed.output;
    for (const QString& line : text.isEmpty() ? QStringList() : linesOf(text)) {
        for (qsizetype from = 0; from == 0 || from < line.size(); from += width)
            listing.lines << line.mid(from, width);
    }
    return listing;
}

QString verdictOnOutput(const Replay& replay)
{
    const Followed& followed = replay.followed();
    if (!replay.hasRun() || followed.recording.ending == Ending::SyntaxError)
        return Painter::tr("It was not run.");
    return followed.output.trimmed().isEmpty() ? Painter::tr("It prints nothing.")
           : followed.recording.isOutputCut()
               ? Painter::tr("It prints more than the limit. This is the start.")
           : followed.homework ? HomeworkWords::summary(*followed.homework)
                               : Painter::tr("What it prints:");
}

RecordedTreeScene::RecordedTreeScene(const Replay& replay, const QRectF& card)
    : box(treeBoxOn(card)), size(std::max(1, replay.followed().recording.size))
{
    const QSizeF room = box.size() - QSizeF(treeGutter, 0);
    recorded = treeOf(replay.followed().recording, replay.followed().review.survey, replay.position());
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
                  static_cast<Count>(replay.position()),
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
    draw.label(middle - QPointF(0, 130), Painter::tr("Step through any recursive program"),
               type::figure.sized(26), theme.ink);
    draw.paragraph(band(-102, 66), Qt::AlignHCenter,
                   Painter::tr("Drop a file of Python, Java, C or C++ here, just as it is. It runs only when "
                               "you press Run.\nThat is no sandbox, so run only programs that you trust."),
                   type::sentence, theme.muted);

    draw.paragraph(band(44, 70), Qt::AlignHCenter,
                   Painter::tr("For N-Queens in any other language, print “N = 8” first, “place 1 3” before "
                               "the recursive call and "
                               "“remove 1 3” after it.\nThen paste or drop what it prints."),
                   type::body.sized(15), theme.muted);
}

} // namespace queenscope
