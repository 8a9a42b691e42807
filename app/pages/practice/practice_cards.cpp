#include "app/pages/practice/practice_cards.h"

#include "app/base/wording/keys.h"
#include "app/pages/practice/practice_words.h"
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
    draw.paragraph(body.adjusted(0, 46, 0, instructions ? -108 : 0), Qt::AlignTop,
                   PracticeWords::standing(hand, draw.numbering()), type::sentence.sized(22),
                   snapshot.clashes.empty() ? theme.ink : theme.danger);
    if (instructions)
        paintTable(
            draw, {body.left(), body.bottom() - 104, body.width(), 104},
            std::array{QStringList{{}, Painter::tr("with the mouse"), Painter::tr("with the keyboard")},
                       QStringList{Painter::tr("Place or remove"), Painter::tr("click"),
                                   Painter::tr("arrows, then %1").arg(keyName(Qt::Key_Space))},
                       QStringList{Painter::tr("Move"), Painter::tr("drag"),
                                   Painter::tr("%1 and an arrow").arg(keyName(Qt::Key_Shift))},
                       QStringList{Painter::tr("Cross out"), Painter::tr("right-click"),
                                   Painter::tr("arrows, then %1").arg(keyName(Qt::Key_X))}});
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

void paintHandCard(const Painter& draw, const QRectF& box, const HandBoard& hand, const BoardOptions& options,
                   std::optional<Square> lifted)
{
    const Theme& theme = draw.theme();
    std::vector<Square> standing = hand.queens();
    std::erase(standing, lifted);
    const Snapshot snapshot = snapshotByHand(hand.problem(), standing);
    const Grid squares = boardGrid(box, snapshot);
    draw.card(box, {});
    paintBoard(draw, squares, snapshot, options);
    for (const Square square : hand.crosses()) {
        if (square.isOn(squares.size) && !hand.holds(square))
            draw.cross(squares.centreOf(square), squares.cell() * 0.17, theme.muted);
    }
    for (int i = 0; i < std::ssize(standing) && squares.cell() >= 30; ++i) {
        const QPointF corner = squares.rectOf(standing[i]).topRight() + QPointF(-10, 10);
        draw.circle(corner, 8, theme.muted);
        draw.label(corner, QString::number(i + 1), type::heading, theme.onAccent);
    }
    if (const auto hint = hand.hint()) {
        draw.rounded(inset(squares.rectOf(*hint), 1), 4, theme.card, QPen(theme.success, 3, Qt::DashLine));
        paintQueen(draw, squares.queenRect(*hint), theme.success);
    }
    if (const auto blamed = hand.blamed())
        draw.circle(squares.centreOf(*blamed), squares.cell() * 0.62, Qt::transparent,
                    QPen(theme.danger, 3.5));
}

void paintQuizCard(const Painter& draw, const QRectF& box, const Quiz& quiz, const Problem& shown,
                   Display::Medium medium)
{
    const bool instructions = medium == Display::Medium::Desk;
    const Theme& theme = draw.theme();
    const Exercise& exercise = quiz.exercise();
    draw.card(box, Painter::tr("Be the solver"));
    const QRectF body = cardBody(box).adjusted(0, 2, 0, instructions ? -44 : 0);
    const QRectF head(body.topLeft(), QSizeF(body.width(), 36));
    draw.fitted(head, Qt::AlignLeft, PracticeWords::progress(quiz), type::figure.sized(26),
                quiz.score() == Exercise::length ? theme.success : theme.ink);

    draw.fitted({body.left() + 100, box.top() + 5, body.width() - 100, 26}, Qt::AlignRight,
                Painter::tr("Exercise %1").arg(QString::fromUtf8(exercise.code())),
                type::codeStrong.sized(16), theme.accent);
    // A web page keeps the score itself, and has these words as its sentence.
    if (medium != Display::Medium::Picture) {
        paintResults(draw, head, quiz);
        draw.paragraph(body.adjusted(0, 46, 0, instructions ? -76 : -52), Qt::AlignTop,
                       PracticeWords::feedback(quiz, draw.numbering()), type::sentence.sized(22),
                       quiz.slip() ? theme.danger : theme.ink);
    }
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

} // namespace queenscope
