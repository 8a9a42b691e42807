#include "app/gui/practice/practice_cards.h"

#include "app/model/wording/practice_words.h"
#include "app/model/wording/words.h"
#include "app/paint/board_scene.h"
#include "app/paint/table_scene.h"

namespace queenscope {
namespace {

/// A shape per move: a diamond for right first time, a ring for right after a slip, and a dash for revealed.
void paintResults(const Easel& easel, const QRectF& box, const Quiz& quiz)
{
    const Theme& theme = easel.theme();
    for (int i = 0; i < Exercise::length; ++i) {
        const QPointF at(box.right() - (Exercise::length - i - 0.5) * 24, box.center().y());
        if (i >= std::ssize(quiz.results()))
            easel.circle(at, i == std::ssize(quiz.results()) ? 6 : 3.5,
                         i == std::ssize(quiz.results()) ? theme.accent : theme.faint);
        else if (quiz.results()[i] == Quiz::Result::FirstTime)
            easel.diamond(at, 9, theme.success);
        else if (quiz.results()[i] == Quiz::Result::Retried)
            easel.circle(at, 6.5, theme.card, QPen(theme.marker, 3));
        else
            easel.fill(centredOn(at, 12, 3), theme.muted);
    }
}

} // namespace

void paintStandingCard(const Easel& easel, const QRectF& box, const HandBoard& hand)
{
    const Theme& theme = easel.theme();
    const Snapshot snapshot = hand.snapshot();
    const bool solved = snapshot.event.kind == EventKind::Solution;
    easel.card(box, Easel::tr("Solve it by hand"));
    const QRectF body = cardBody(box).adjusted(0, 2, 0, -46);
    const QRectF head(body.topLeft(), QSizeF(body.width(), 36));
    easel.text(head, Qt::AlignLeft, PracticeWords::tally(hand), type::figure.sized(26),
               solved ? theme.success : theme.ink);
    const qreal side = std::min(34.0, (body.width() - 230) / snapshot.size());
    for (int i = 0; i < snapshot.size(); ++i) {
        paintQueen(
            easel,
            centredOn({head.right() - (snapshot.size() - i - 0.5) * side, head.center().y()}, side, side),
            i >= std::ssize(snapshot.queens) ? theme.border
            : solved                         ? theme.success
                                             : theme.ink);
    }
    easel.paragraph(body.adjusted(0, 46, 0, -84), Qt::AlignTop, PracticeWords::standing(hand),
                    type::sentence.sized(22), snapshot.clashes.empty() ? theme.ink : theme.danger);
    paintTable(
        easel, {body.left(), body.bottom() - 80, body.width(), 80},
        std::array{
            QStringList{{}, Easel::tr("with the mouse"), Easel::tr("with the keyboard")},
            QStringList{Easel::tr("Place or remove"), Easel::tr("click"), Easel::tr("arrows, then Space")},
            QStringList{Easel::tr("Move"), Easel::tr("drag"), Easel::tr("Shift and an arrow")}});
}

void paintHelpCard(const Easel& easel, const QRectF& box, const HandBoard& hand)
{
    const auto& help = hand.help();
    easel.card(box, Easel::tr("Help"));
    const QRectF body = cardBody(box).adjusted(0, 6, 0, -48);
    easel.paragraph(body, Qt::AlignTop, PracticeWords::help(hand), type::sentence.sized(22),
                    help ? easel.theme().ink : easel.theme().muted);
    if (hand.isWorking() && help)
        easel.progress({body.left(), body.bottom(), body.width(), 4}, help->fractionCounted);
}

void paintQuizCard(const Easel& easel, const QRectF& box, const Quiz& quiz, const Problem& shown)
{
    const Theme& theme = easel.theme();
    const Exercise& exercise = quiz.exercise();
    easel.card(box, Easel::tr("Be the solver"));
    const QRectF body = cardBody(box).adjusted(0, 2, 0, -44);
    const QRectF head(body.topLeft(), QSizeF(body.width(), 36));
    easel.text(head, Qt::AlignLeft, PracticeWords::progress(quiz), type::figure.sized(26),
               quiz.score() == Exercise::length ? theme.success : theme.ink);
    paintResults(easel, head, quiz);
    easel.text({body.left(), box.top() + 5, body.width(), 26}, Qt::AlignRight,
               Easel::tr("Exercise %1").arg(QString::fromUtf8(exercise.code())), type::codeStrong.sized(16),
               theme.accent);
    easel.paragraph(body.adjusted(0, 46, 0, -76), Qt::AlignTop, PracticeWords::feedback(quiz),
                    type::sentence.sized(22), quiz.slip() ? theme.danger : theme.ink);
    QString rule = PracticeWords::rule(exercise.strategy) + ' ' +
                   Easel::tr("Click the square or the queen, or use the arrows and Space.");
    if (shown != Problem(exercise.size))
        rule += ' ' + Easel::tr("Exercises use a plain board of %1 to %2 queens.")
                          .arg(Exercise::smallest)
                          .arg(Exercise::largest);
    easel.paragraph({body.left(), body.bottom() - 72, body.width(), 70}, Qt::AlignBottom, rule,
                    type::body.sized(14), theme.muted);
}

void paintInvitationCard(const Easel& easel, const QRectF& box)
{
    const Theme& theme = easel.theme();
    easel.card(box, {});
    easel.rounded(inset(box, 22), 12, Qt::transparent, QPen(theme.faint, 2, Qt::DashLine));
    const QPointF middle = box.center();
    paintThumbnail(easel, {centredOn(middle - QPointF(0, 125), 104, 104), 4},
                   Board::fromColumns(std::array{2, 4, 1, 3}), theme.ink);
    easel.label(middle - QPointF(0, 40), Easel::tr("Drop boards here to check them"), type::figure.sized(26),
                theme.ink);
    easel.paragraph({middle.x() - 320, middle.y() - 10, 640, 90}, Qt::AlignHCenter,
                    Easel::tr("One board, a program’s whole output, or a file from each student. Grids, one "
                              "number per row and lists of squares are all read, "
                              "with their titles and totals."),
                    type::sentence, theme.muted);
}

void paintSummaryCard(const Easel& easel, const QRectF& box, const Submission& shown)
{
    const Theme& theme = easel.theme();
    easel.card(box, {});
    QRectF line(box.left() + space::padding, box.top() + 8, box.width() - 2 * space::padding, 20);
    const qreal nameWidth = std::min(line.width() / 3, Easel::width(shown.name, type::strong));
    easel.text({line.topLeft(), QSizeF(nameWidth, line.height())}, Qt::AlignLeft, shown.name, type::strong,
               theme.ink);
    easel.text(line.adjusted(nameWidth + 14, 0, 0, 0), Qt::AlignLeft, PracticeWords::manner(shown),
               type::body, theme.muted);
    const bool right = shown.marking && shown.marking->faultless;
    const QString diagnosis = PracticeWords::diagnosis(shown);
    easel.paragraph({line.left(), line.bottom() + 4, line.width(), diagnosis.isEmpty() ? 88.0 : 30.0},
                    Qt::AlignTop, PracticeWords::summary(shown), type::figure.sized(21),
                    right ? theme.success : theme.danger);
    if (!diagnosis.isEmpty()) {
        const QRectF note(line.left(), line.bottom() + 40, line.width(), 54);
        easel.rounded(note, 6, theme.markerWash);
        easel.paragraph(note.adjusted(10, 2, -10, -2), Qt::AlignVCenter, diagnosis, type::body.sized(16),
                        theme.ink);
    }
}

void paintFindingCard(const Easel& easel, const QRectF& box, const Submission::Finding& finding)
{
    const auto& [board, place, verdict, good, excerpt] = finding;
    easel.card(box, {});
    easel.paragraph({box.left() + 20, box.top() + 30, box.width() - 40, box.height() / 2 - 70},
                    Qt::AlignHCenter | Qt::AlignBottom, excerpt, type::code.sized(18), easel.theme().danger);
    if (board) {
        const Snapshot snapshot = snapshotByHand(Problem(board->size()), board->queens());
        paintBoard(easel, boardGrid(box.adjusted(0, 0, 0, -44), snapshot), snapshot,
                   {false, true, false, false, {}});
    }
    easel.paragraph(board ? QRectF(box.left() + 10, box.bottom() - 52, box.width() - 20, 48) : inset(box, 30),
                    Qt::AlignCenter, Words::capitalised(verdict), type::body.sized(board ? 15 : 18),
                    good ? easel.theme().success : easel.theme().ink);
}

} // namespace queenscope
