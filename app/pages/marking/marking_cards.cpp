#include "app/pages/marking/marking_cards.h"

#include "app/base/wording/homework_words.h"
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
    draw.label(middle - QPointF(0, 40), Painter::tr("Drop a class’s folder here to mark it"),
               type::figure.sized(26), theme.ink);
    draw.paragraph(
        {middle.x() - 320, middle.y() - 10, 640, 90}, Qt::AlignHCenter,
        Painter::tr("Or one program’s output, one board, or the results of an exercise. Grids, one "
                    "number per row and lists of squares are all read, "
                    "with their titles and totals."),
        type::sentence, theme.muted);
}

void paintSummaryCard(const Painter& draw, const QRectF& box, const Submission& shown)
{
    const Theme& theme = draw.theme();
    draw.card(box, {});
    QRectF line(box.left() + space::padding, box.top() + 8, box.width() - 2 * space::padding, 20);
    const qreal nameWidth = std::min(line.width() / 3, Painter::width(shown.name, type::strong));
    draw.text({line.topLeft(), QSizeF(nameWidth, line.height())}, Qt::AlignLeft, shown.name, type::strong,
              theme.ink);
    draw.text(line.adjusted(nameWidth + 14, 0, -130, 0), Qt::AlignLeft, MarkingWords::manner(shown),
              type::body, theme.muted);
    const QString diagnosis = MarkingWords::diagnosis(shown);
    draw.paragraph({line.left(), line.bottom() + 4, line.width(), diagnosis.isEmpty() ? 88.0 : 30.0},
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

ListRow rowOfStudent(const Submission& submission, Numbering numbering)
{
    using enum ListRow::Mark;
    const auto mistake = submission.homework && !submission.ran(ProgramRun::Verdict::Faulty)
                             ? submission.homework->marking.diagnosis()
                             : std::nullopt;
    return {submission.name,
            mistake ? Words::capitalised(HomeworkWords::diagnosis(*mistake).symptom)
                    : MarkingWords::summary(submission, numbering),
            {},
            // A score speaks for itself.
            submission.isSkipped || (submission.result && submission.isRight()) ? None
            : submission.needsLook()                                            ? Open
            : submission.isRight()                                              ? Good
                                                                                : Bad};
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
