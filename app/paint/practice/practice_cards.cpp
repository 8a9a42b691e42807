#include "app/paint/practice/practice_cards.h"

#include "app/model/practice/practice_words.h"
#include "app/model/wording/keys.h"
#include "app/model/wording/strategy_text.h"
#include "app/model/wording/words.h"
#include "app/paint/board_scene.h"
#include "app/paint/icons.h"
#include "app/paint/listing_scene.h"

namespace queenscope {
namespace {

/// A shape per move: a diamond for right first time, a ring for right after a slip, and a dash for revealed.
void paintResults(const Painter& draw, const QRectF& box, const Quiz& quiz)
{
    const Theme& theme = draw.theme();
    for (int i = 0; i < Exercise::length; ++i) {
        const QPointF at(box.right() - (Exercise::length - i - 0.5) * 24, box.center().y());
        if (i >= std::ssize(quiz.results()))
            draw.circle(at, i == std::ssize(quiz.results()) ? 6 : 3.5,
                        i == std::ssize(quiz.results()) ? theme.accent : theme.faint);
        else if (quiz.results()[i] == Quiz::Result::FirstTime)
            draw.diamond(at, 9, theme.success);
        else if (quiz.results()[i] == Quiz::Result::Retried)
            draw.circle(at, 6.5, theme.card, QPen(theme.marker, 3));
        else
            draw.fill(centredOn(at, 12, 3), theme.muted);
    }
}

} // namespace

void paintStandingCard(const Painter& draw, const QRectF& box, const HandBoard& hand, bool instructions)
{
    const Theme& theme = draw.theme();
    const Snapshot snapshot = hand.snapshot();
    const bool solved = snapshot.event.kind == EventKind::Solution;
    draw.card(box, Painter::tr("Solve it by hand"));
    const QRectF body = cardBody(box).adjusted(0, 2, 0, instructions ? -46 : 0);
    const QRectF head(body.topLeft(), QSizeF(body.width(), 36));
    draw.text(head, Qt::AlignLeft, PracticeWords::tally(hand), type::figure.sized(26),
              solved ? theme.success : theme.ink);
    const qreal side = std::min(34.0, (body.width() - 230) / snapshot.size());
    for (int i = 0; i < snapshot.size(); ++i)
        paintQueen(
            draw,
            centredOn({head.right() - (snapshot.size() - i - 0.5) * side, head.center().y()}, side, side),
            i >= std::ssize(snapshot.queens) ? theme.border
            : solved                         ? theme.success
                                             : theme.ink);
    draw.paragraph(body.adjusted(0, 46, 0, instructions ? -84 : 0), Qt::AlignTop,
                   PracticeWords::standing(hand, draw.numbering()), type::sentence.sized(22),
                   snapshot.clashes.empty() ? theme.ink : theme.danger);
    if (instructions)
        paintTable(
            draw, {body.left(), body.bottom() - 80, body.width(), 80},
            std::array{QStringList{{}, Painter::tr("with the mouse"), Painter::tr("with the keyboard")},
                       QStringList{Painter::tr("Place or remove"), Painter::tr("click"),
                                   Painter::tr("arrows, then %1").arg(keyName(Qt::Key_Space))},
                       QStringList{Painter::tr("Move"), Painter::tr("drag"),
                                   Painter::tr("%1 and an arrow").arg(keyName(Qt::Key_Shift))}});
}

void paintHelpCard(const Painter& draw, const QRectF& box, const HandBoard& hand)
{
    const auto& help = hand.help();
    draw.card(box, Painter::tr("Help"));
    const QRectF body = cardBody(box).adjusted(0, 6, 0, -48);
    draw.paragraph(body, Qt::AlignTop, PracticeWords::help(hand, draw.numbering()), type::sentence.sized(22),
                   help ? draw.theme().ink : draw.theme().muted);
    if (hand.isWorking() && help)
        draw.progress({body.left(), body.bottom(), body.width(), 4}, help->fractionCounted);
}

void paintHelpMarks(const Painter& draw, const Grid& squares, const HandBoard& hand)
{
    const Theme& theme = draw.theme();
    if (const auto hint = hand.hint()) {
        draw.rounded(inset(squares.rectOf(*hint), 1), 4, theme.card, QPen(theme.success, 3, Qt::DashLine));
        paintQueen(draw, squares.queenRect(*hint), theme.success);
    }
    if (const auto blamed = hand.blamed())
        draw.circle(squares.centreOf(*blamed), squares.cell() * 0.62, Qt::transparent,
                    QPen(theme.danger, 3.5));
}

void paintQuizCard(const Painter& draw, const QRectF& box, const Quiz& quiz, const Problem& shown,
                   bool instructions)
{
    const Theme& theme = draw.theme();
    const Exercise& exercise = quiz.exercise();
    draw.card(box, Painter::tr("Be the solver"));
    const QRectF body = cardBody(box).adjusted(0, 2, 0, instructions ? -44 : 0);
    const QRectF head(body.topLeft(), QSizeF(body.width(), 36));
    draw.text(head, Qt::AlignLeft, PracticeWords::progress(quiz), type::figure.sized(26),
              quiz.score() == Exercise::length ? theme.success : theme.ink);
    paintResults(draw, head, quiz);
    draw.text({body.left(), box.top() + 5, body.width(), 26}, Qt::AlignRight,
              Painter::tr("Exercise %1").arg(QString::fromUtf8(exercise.code())), type::codeStrong.sized(16),
              theme.accent);
    draw.paragraph(body.adjusted(0, 46, 0, instructions ? -76 : -52), Qt::AlignTop,
                   PracticeWords::feedback(quiz, draw.numbering()), type::sentence.sized(22),
                   quiz.slip() ? theme.danger : theme.ink);
    QString rule = textOf(exercise.strategy).rule;
    if (instructions)
        rule += ' ' + Painter::tr("Click the square or the queen, or use the arrows and %1.")
                          .arg(keyName(Qt::Key_Space));
    if (instructions && shown.size() != exercise.size && shown.size() >= Exercise::smallest &&
        shown.size() <= Exercise::largest)
        rule += ' ' + Painter::tr("New starts an exercise of %1 queens.").arg(shown.size());
    else if (instructions && shown != Problem(exercise.size))
        rule += ' ' + Painter::tr("Exercises use a plain board of %1 to %2 queens.")
                          .arg(Exercise::smallest)
                          .arg(Exercise::largest);
    draw.paragraph({body.left(), body.bottom() - 72, body.width(), 70}, Qt::AlignBottom, rule,
                   type::body.sized(14), theme.muted);
}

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
    draw.text(line.adjusted(nameWidth + 14, 0, -130, 0), Qt::AlignLeft, PracticeWords::manner(shown),
              type::body, theme.muted);
    const QString diagnosis = PracticeWords::diagnosis(shown);
    draw.paragraph({line.left(), line.bottom() + 4, line.width(), diagnosis.isEmpty() ? 88.0 : 30.0},
                   Qt::AlignTop, PracticeWords::summary(shown, draw.numbering()), type::figure.sized(21),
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

} // namespace queenscope
