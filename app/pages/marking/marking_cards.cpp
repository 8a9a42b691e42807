#include "app/pages/marking/marking_cards.h"

#include "app/base/wording/words.h"
#include "app/pages/marking/marking_words.h"
#include "app/paint/board/board_scene.h"
#include "core/teach/advice.h"

namespace queenscope {

void paintInvitationCard(const Painter& draw, const QRectF& box)
{
    const Theme& theme = draw.theme();
    draw.card(box, {});
    draw.rounded(inset(box, 22), 12, Qt::transparent, QPen(theme.faint, 2, Qt::DashLine));
    const QPointF middle = box.center();
    paintThumbnail(draw, {centredOn(middle - QPointF(0, 125), 104, 104), 4},
                   Board::fromColumns(std::array{2, 4, 1, 3}), theme.ink);
    draw.label(middle - QPointF(0, 40), Painter::tr("Drop your course site’s download here"),
               type::figure.sized(26), theme.ink);
    draw.paragraph({middle.x() - 320, middle.y() - 10, 640, 90}, Qt::AlignHCenter,
                   Painter::tr("The ZIP from Moodle, Canvas or Gradescope, as it came. A folder will do too, "
                               "or one program’s output."),
                   type::sentence, theme.muted);
}

void paintSummaryCard(const Painter& draw, const QRectF& box, const QString& heading, const Submission& shown,
                      const QString& diagnosis)
{
    const Theme& theme = draw.theme();
    draw.card(box, {});
    QRectF line(box.left() + space::padding, box.top() + 8, box.width() - 2 * space::padding, 20);
    const qreal nameWidth = std::min(line.width() / 2, Painter::width(heading, type::strong));
    draw.text({line.topLeft(), QSizeF(nameWidth, line.height())}, Qt::AlignLeft, heading, type::strong,
              theme.ink);
    draw.text(QRectF(QPointF(line.left() + nameWidth + 14, line.top()),
                     QPointF(std::min(line.right(), draw.titleEnd() - 8), line.bottom())),
              Qt::AlignLeft, MarkingWords::manner(shown), type::body, theme.muted);

    draw.paragraph({line.left(), line.bottom() + 7, line.width(), diagnosis.isEmpty() ? 88.0 : 30.0},
                   Qt::AlignTop, MarkingWords::summary(shown, draw.numbering()), type::figure.sized(21),
                   shown.isSkipped     ? theme.muted
                   : shown.needsLook() ? theme.ink
                   : !shown.isRight()  ? theme.danger
                   : shown.result      ? theme.ink
                                       : theme.success);
    if (!diagnosis.isEmpty()) {
        const QRectF note(line.left(), line.bottom() + 40, line.width(), 54);
        draw.rounded(note, 6, theme.markerWash);
        draw.paragraph(note.adjusted(10, 2, -10, -2), Qt::AlignVCenter, diagnosis, type::body.sized(16),
                       theme.ink);
    }
}

void paintFindingCard(const Painter& draw, const QRectF& box, const Submission::Finding& finding,
                      bool numbers)
{
    const auto& [board, place, verdict, good, excerpt] = finding;
    draw.card(box, {});
    draw.paragraph({box.left() + 20, box.top() + 30, box.width() - 40, box.height() / 2 - 70},
                   Qt::AlignHCenter | Qt::AlignBottom, excerpt, type::code.sized(18), draw.theme().danger);
    if (board) {
        const Snapshot snapshot = snapshotByHand(Problem(board->size()), board->queens());
        paintBoard(draw, boardGrid(box.adjusted(0, 0, 0, -44), snapshot), snapshot,
                   {false, numbers, false, false});
    }
    draw.paragraph(board ? QRectF(box.left() + 10, box.bottom() - 52, box.width() - 20, 48) : inset(box, 30),
                   Qt::AlignCenter, Words::capitalised(verdict), type::body.sized(board ? 15 : 18),
                   good ? draw.theme().success : draw.theme().ink);
}

void paintPictureCard(const Painter& draw, const QRectF& box, const QImage& picture)
{
    draw.card(box, Painter::tr("The file"));
    const QRectF body = cardBody(box).adjusted(0, 6, 0, 0);
    if (picture.isNull()) {
        draw.paragraph(body, Qt::AlignCenter, Painter::tr("There is nothing that can be shown here."),
                       type::sentence, draw.theme().muted);
        return;
    }
    const QSizeF size =
        QSizeF(picture.size()).scaled(body.size().boundedTo(picture.size()), Qt::KeepAspectRatio);
    draw.painter().drawImage(
        centredOn(body.center(), size.width(), size.height()),
        picture.scaled((size * draw.density()).toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

namespace {

std::array<std::pair<int, QString>, 3> groupsOfClass(const ClassSummary& summary)
{
    return {{{summary.right, Painter::tr("with full marks")},
             {summary.wrong, Painter::tr("below full marks")},
             {summary.unmarked, Painter::tr("for you to look at")}}};
}

} // namespace

void paintOverviewCard(const Painter& draw, const QRectF& box, const ClassSummary& summary)
{
    const Theme& theme = draw.theme();
    draw.card(box, Painter::tr("The class"));
    const QRectF body = cardBody(box).adjusted(4, 0, -4, 0);
    const std::array colors{theme.success, theme.danger, theme.accent};
    const int all = std::max(1, summary.right + summary.wrong + summary.unmarked);
    QRectF place(body.left(), body.top(), body.width() / 3, 46);
    QRectF share(body.left(), body.top() + 82, 0, 16);
    for (std::size_t i = 0; i < colors.size(); ++i, place.translate(place.width(), 0)) {
        const auto [count, words] = groupsOfClass(summary).at(i);
        draw.text(place, Qt::AlignLeft, QLocale().toString(count), type::figure.sized(38),
                  count > 0 ? colors.at(i) : theme.muted);
        draw.fitted({place.left(), place.bottom(), place.width() - 8, 22}, Qt::AlignLeft, words,
                    type::body.sized(15), theme.ink);
        share = {share.right(), share.top(), body.width() * count / all, share.height()};
        if (count > 0)
            draw.rounded(share.adjusted(0, 0, share.width() > 8 ? -3 : 0, 0), 4, colors.at(i));
    }
}

QString overviewInWords(const ClassSummary& summary)
{
    return mapped<QStringList>(
               groupsOfClass(summary),
               [](const auto& part) { return QLocale().toString(part.first) + ' ' + part.second; })
        .join('\n');
}

QString titleOfMistake(const ClassSummary::CommonMistake& mistake)
{
    return mistake.students == 0 ? Painter::tr("Mistakes")
                                 : Painter::tr("%Ln student(s)", nullptr, mistake.students);
}

void paintMistakeCard(const Painter& draw, const QRectF& box, const ClassSummary::CommonMistake& mistake)
{
    const Theme& theme = draw.theme();
    draw.card(box, titleOfMistake(mistake));
    QRectF body = cardBody(box).adjusted(0, 0, 0, -space::controlHeight - 14);
    if (mistake.students == 0) {
        draw.paragraph(body, Qt::AlignCenter, Painter::tr("No mistake has been found."), type::sentence,
                       theme.muted);
        return;
    }
    draw.paragraph({body.topLeft(), QSizeF(body.width(), 44)}, Qt::AlignTop, mistake.words, type::figure,
                   theme.ink);
    body.setTop(body.top() + 48);
    if (mistake.board) {
        const Snapshot snapshot = snapshotByHand(Problem(mistake.board->size()), mistake.board->queens());
        const Grid grid = boardGrid(body.adjusted(0, 0, 0, -36), snapshot);
        paintBoard(draw.counting(mistake.numbering), grid, snapshot, {false, false, false, false});
        draw.paragraph({body.left(), body.bottom() - 38, body.width(), 38}, Qt::AlignCenter,
                       Words::capitalised(mistake.caption), type::body, theme.muted);
    } else {
        draw.paragraph(body, Qt::AlignTop, mistake.advice, type::body.sized(15), theme.muted);
    }
}

ListRow rowOfFinding(const Submission::Finding& finding, Numbering numbering)
{
    return {finding.board ? numbering.board(*finding.board) : finding.excerpt, finding.verdict, finding.place,
            finding.good ? ListRow::Mark::Good : ListRow::Mark::Bad};
}

void paintListCard(const Painter& draw, const QRectF& box, const QString& title, int count, int chosen,
                   const std::function<ListRow(int)>& rowAt)
{
    draw.card(box, title);
    const QRectF body = cardBody(box).adjusted(-6, 2, 6, 0);
    const int room = std::min(count, qFloor(body.height() / ListRow::height));
    const int first = std::clamp(chosen - room / 2, 0, count - room);
    for (int row = first; row < first + room; ++row) {
        const QRectF place(body.left(), body.top() + (row - first) * ListRow::height, body.width(),
                           ListRow::height);
        if (row == chosen)
            draw.rounded(inset(place, 1), 5, draw.theme().accentWash);
        rowAt(row).paint(draw, place);
    }
}

} // namespace queenscope
