#include "app/base/wording/question_words.h"

#include "app/base/wording/words.h"

namespace queenscope {

QString QuestionWords::otherLine(const Search& search, const Judgement& judgement) const
{
    if (!judgement.line)
        return tr("The search does not try that square here.");
    const QString line = m_numbering.line(*judgement.line);
    if (!judgement.openInOwn && judgement.line->axis == Axis::Row)
        return tr("Row %1 has its queen already. The search is filling %2.")
            .arg(m_numbering.of(judgement.answer.row))
            .arg(line);
    if (judgement.line->at(judgement.line->positionOf(judgement.answer)) == judgement.answer)
        return tr("The search does not try that square here.");
    if (!rulesOf(search.strategy).fillsTightestRow)
        return tr("Not there: the search is filling %1.").arg(line);
    if (judgement.open == judgement.openInOwn)
        return tr("That row has as few open squares as %1, but on a tie that one comes first.").arg(line);
    return tr("That row has %n open square(s), but %1 has only %2.", nullptr, judgement.openInOwn.value_or(0))
        .arg(line)
        .arg(judgement.open);
}

QString QuestionWords::slip(const Search& search, const Judgement& judgement) const
{
    using Kind = Judgement::Kind;
    switch (judgement.kind) {
    case Kind::Right: break;
    case Kind::Blocked: return tr("That square is blocked.");
    case Kind::Given: return tr("That queen is given, so she never moves.");
    case Kind::NotTheLast: return tr("That queen stays for now: only the last one placed can be taken back.");
    case Kind::TooSoon:
        return judgement.line
                   ? tr("Not yet: %1 still has a square to try.").arg(m_numbering.line(*judgement.line))
                   : tr("Not yet: there is still a square to try.");
    case Kind::Attacked: {
        const Attack& attack = judgement.attacks.front();
        return attack.along == Along::Row
                   ? tr("Row %1 has its queen already.").arg(m_numbering.of(attack.queen.row))
                   : tr("That square shares %1 with row %2.")
                         .arg(m_numbering.sharedLine(attack))
                         .arg(m_numbering.of(attack.queen.row));
    }
    case Kind::GivenUp:
        return judgement.line
                   ? tr("That one is free, but %1 has no open square left, so nothing more is placed.")
                         .arg(m_numbering.line(*judgement.line))
                   : tr("Nothing more is placed on this board.");
    case Kind::OtherLine: return otherLine(search, judgement);
    case Kind::TriedAlready: return tr("That square has been tried already, with all that follows from it.");
    case Kind::NotTheFirst:
        return tr("That one is free, but %1 is tried first.")
            .arg(judgement.first.row == judgement.answer.row
                     ? m_numbering.line({Axis::Column, judgement.first.column})
                     : m_numbering.square(judgement.first));
    }
    return {};
}

QString QuestionWords::lastMove(const Cursor& cursor) const
{
    const Event event = cursor.event();
    if (event.kind == EventKind::Backtrack)
        return tr("The queen on %1 was taken back.").arg(m_numbering.square(event.square));
    if (event.kind != EventKind::Place)
        return {};
    return (cursor.path().node().verdict == Verdict::Solution ? tr("A queen went on %1: a solution.")
                                                              : tr("A queen went on %1."))
        .arg(m_numbering.square(event.square));
}

QString QuestionWords::question(const Cursor& cursor, const std::optional<Judgement>& judgement) const
{
    if (judgement && judgement->kind != Judgement::Kind::Right)
        return (slip(cursor.search(), *judgement) + ' ' + tr("Try again.") + ' ' +
                (lastMove(cursor).isEmpty() ? QString() : tr("(%1)").arg(lastMove(cursor))))
            .trimmed();
    const QString next = afterNextMove(cursor) ? tr("Where does the next queen go, or which is taken back?")
                                               : tr("No move is left: the search is over.");
    return QStringList{judgement ? tr("Right!") : QString(), lastMove(cursor), next}.join(' ').simplified();
}

} // namespace queenscope
