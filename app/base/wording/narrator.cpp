#include "app/base/wording/narrator.h"

#include "app/base/wording/words.h"

namespace queenscope {
namespace {

/// `2, 4–8`
QString ranges(const Call& call, Line line, Numbering numbering)
{
    QStringList parts;
    const auto at = [&](std::size_t i) { return numbering.of(line.positionOf(call.next[i])); };
    for (std::size_t first = 0; first < call.next.size();) {
        std::size_t last = first;
        while (last + 1 < call.next.size() && std::abs(at(last + 1) - at(last)) == 1)
            ++last;
        if (last < first + 2)
            last = first;
        parts << (last == first ? QString::number(at(first)) : QString("%1–%2").arg(at(first)).arg(at(last)));
        first = last + 1;
    }
    return parts.join(", ");
}

} // namespace

QString Narrator::sentence(const Snapshot& snapshot, bool spoilers, std::optional<Count> number) const
{
    if (!snapshot.clashes.empty())
        return m_numbering.worded(clash(snapshot));
    if (snapshot.phase != Phase::Event)
        return m_numbering.worded(withinStep(snapshot));
    const StrategyText text = textOf(snapshot.search.strategy);
    const EventKind kind = snapshot.event.kind;
    QStringList parts;
    switch (kind) {
    case EventKind::Start: parts << start(snapshot); break;
    case EventKind::Place: parts << place(snapshot); break;
    case EventKind::Reject: parts << reject(snapshot); break;
    case EventKind::Fail:
        parts << text.failure(snapshot, m_numbering);
        if (const auto queen = snapshot.lastPlaced(); queen && spoilers && snapshot.closedLine)
            parts << tr("The queen in row %1 must move.").arg(m_numbering.of(queen->row));
        break;
    case EventKind::Solution: parts << solution(snapshot, number); break;
    case EventKind::Backtrack: parts << backtrack(snapshot); break;
    case EventKind::Done: parts << done(snapshot); break;
    }
    if (kind == EventKind::Solution && text.solved != nullptr)
        parts << text.solved(snapshot);
    if (kind == EventKind::Place && text.outlook != nullptr)
        parts << text.outlook(snapshot, spoilers, m_numbering);
    if (snapshot.deadEnd)
        parts << deadEnd(snapshot, spoilers);
    parts.removeAll(QString());
    return m_numbering.worded(parts.join(' '));
}

QString Narrator::puzzle(int size)
{
    return tr(
        "Put %n (queen on the board|queens on the board so that no two share a row, a column or a diagonal).",
        nullptr, size);
}

QString Narrator::withinStep(const Snapshot& snapshot) const
{
    const QString square = m_numbering.square(snapshot.event.square);
    const auto line = snapshot.workingLine();
    switch (snapshot.phase) {
    case Phase::Event:
    case Phase::Testing: break;
    case Phase::Placing: return tr("A queen goes on %1.").arg(square);
    case Phase::Pruning:
        return tr("A queen goes on %1, and all that she attacks leaves the domains. Now they are revised.")
            .arg(square);
    case Phase::Revising: return revision(snapshot);
    case Phase::Returning:
        if (snapshot.cause == BacktrackCause::Jumped && line)
            return tr("%1 is not to blame, so this call returns at once.")
                .arg(Words::capitalised(m_numbering.line(*line)));
        if (snapshot.cause == BacktrackCause::Solution)
            return tr("The solution is reported, so this call returns.");
        return line ? tr("%1 has nothing left to try, so this call returns.")
                          .arg(Words::capitalised(m_numbering.line(*line)))
                    : tr("This board is given up, so this call returns.");
    case Phase::Unwinding:
        if (!line)
            return tr("One solution is enough, so this call returns true.");
        return snapshot.calls.size() > 1
                   ? tr("The call for %1 hears true, so it keeps its queen and returns true.")
                         .arg(m_numbering.line(*line))
                   : tr("The first call returns true too. The search is over, and every queen stays.");
    }
    return tr("The test: %1 is safe, since its column and both diagonals are free.").arg(square);
}

QString Narrator::revision(const Snapshot& snapshot) const
{
    const auto [square, starvedRow] = std::get<OpeningFacts>(snapshot.facts).revisions.back();
    return tr("%1 goes: a queen there would attack all that row %2 has left.")
        .arg(Words::capitalised(m_numbering.square(square)))
        .arg(m_numbering.of(starvedRow));
}

QString Narrator::call(const Snapshot& snapshot) const
{
    const auto line = snapshot.workingLine();
    return line ? m_numbering.worded(tr("A new call begins, to fill %1.").arg(m_numbering.line(*line)))
                : tr("A new call begins, with that queen on the board.");
}

QString Narrator::start(const Snapshot& snapshot)
{
    const QString task = std::ssize(snapshot.queens) == snapshot.size() ? tr("Every queen is given.")
                                                                        : puzzle(snapshot.size());
    return task + ' ' + textOf(snapshot.search.strategy).summary;
}

QString Narrator::place(const Snapshot& snapshot) const
{
    const Square square = snapshot.event.square;
    if (rulesOf(snapshot.search.strategy).testsEverySquare)
        return tr("%1 is safe: its column and both diagonals are free, so a queen goes there.")
            .arg(Words::capitalised(m_numbering.square(square)));
    return tr("A queen goes on %1.").arg(m_numbering.square(square));
}

QStringList asLines(const std::vector<CallText>& calls)
{
    return mapped<QStringList>(calls, [&](const CallText& call) {
        return (call.name + ' ' + call.at + ' ' + call.rest).simplified();
    });
}

QString Narrator::reject(const Snapshot& snapshot) const
{
    const QString square = Words::capitalised(m_numbering.square(snapshot.event.square));
    if (const Attack& only = snapshot.attacks.front(); snapshot.attacks.size() == 1 && !snapshot.deadEnd)
        return tr("%1 is under attack: it shares %2 with the queen on %3.")
            .arg(square, m_numbering.sharedLine(only), m_numbering.square(only.queen));
    return attackedFrom(square, snapshot.attacks);
}

QString Narrator::pointedAt(const Snapshot& snapshot, Square square) const
{
    const QString place = Words::capitalised(m_numbering.square(square));
    const bool stands = contains(snapshot.queens, square);
    const std::vector<Attack> attacks = stands ? std::vector<Attack>() : attacksOn(square, snapshot.queens);
    return m_numbering.worded(stands ? tr("%1 has a queen. Her lines show what she attacks.").arg(place)
                              : snapshot.search.problem.isBlocked(square) ? tr("%1 is blocked.").arg(place)
                              : attacks.empty() ? tr("%1 is not attacked.").arg(place)
                                                : attackedFrom(place, attacks));
}

QString Narrator::attackedFrom(const QString& square, const std::vector<Attack>& attacks) const
{
    QStringList attackers;
    for (const Attack& attack : attacks)
        attackers << tr("row %1 (%2)")
                         .arg(m_numbering.of(attack.queen.row))
                         .arg(attack.along == Along::Column ? tr("same column")
                              : attack.along == Along::Row  ? tr("same row")
                              : m_numbering.namesDiagonals  ? m_numbering.sharedLine(attack)
                                                            : tr("same diagonal"));
    return tr("%1 is attacked from %2.").arg(square, Words::list(attackers));
}

QString Narrator::deadEnd(const Snapshot& snapshot, bool spoilers) const
{
    const auto queen = snapshot.nextToMove();
    if (!snapshot.closedLine)
        return queen && spoilers
                   ? tr("Dead end: there is no room for the other queens, so the queen in row %1 must move.")
                         .arg(m_numbering.of(queen->row))
                   : tr("Dead end: there is no room for the other queens.");
    const QString line = m_numbering.line(*snapshot.closedLine);
    return queen && spoilers ? tr("Dead end: %1 has no safe square, so the queen in row %2 must move.")
                                   .arg(line)
                                   .arg(m_numbering.of(queen->row))
                             : tr("Dead end: %1 has no safe square.").arg(line);
}

QString Narrator::solution(const Snapshot& snapshot, std::optional<Count> number)
{
    const QString ordinal = Words::ordinal(snapshot.seen.solutions);
    const QString tag =
        number ? tr("%1 found · #%2").arg(ordinal, grouped(*number)) : tr("%1 found").arg(ordinal);
    return snapshot.size() == 1
               ? tr("A solution (%1): one queen has nobody to attack.").arg(tag)
               : tr("A solution (%1): no two of the %n queens share a row, column or diagonal.", nullptr,
                    snapshot.size())
                     .arg(tag);
}

QString Narrator::backtrack(const Snapshot& snapshot) const
{
    if (const auto own = textOf(snapshot.search.strategy).takenBack;
        own != nullptr && !own(snapshot, m_numbering).isEmpty())
        return own(snapshot, m_numbering);
    const QString queen = m_numbering.square(snapshot.event.square);
    const auto& line = snapshot.returnedFrom;
    switch (snapshot.cause) {
    case BacktrackCause::DeadEnd:
        return line ? tr("Backtrack: %1 was a dead end, so the queen on %2 is taken back.")
                          .arg(m_numbering.line(*line), queen)
                    : tr("Backtrack: no room was left, so the queen on %1 is taken back.").arg(queen);
    case BacktrackCause::Failed:
        return tr("Backtrack: that board failed, so the queen on %1 is taken back.").arg(queen);
    case BacktrackCause::Solution:
        return tr("Backtrack: that solution is reported and there may be more, so the queen on %1 is taken "
                  "back.")
            .arg(queen);
    case BacktrackCause::Jumped:
    case BacktrackCause::Exhausted: break;
    }
    return line ? tr("Backtrack: %1 has nothing left to try, so the queen on %2 is taken back.")
                      .arg(m_numbering.line(*line), queen)
                : tr("Backtrack: every way to go on has been tried, so the queen on %1 is taken back.")
                      .arg(queen);
}

QString Narrator::done(const Snapshot& snapshot)
{
    const Count found = snapshot.seen.solutions;
    if (found > 0)
        return tr("Everything has been tried: there are no more solutions. The search found %1.")
            .arg(rulesOf(snapshot.search.strategy).findsFamilies ? Words::families(found)
                                                                 : Words::solutions(found));
    if (!snapshot.search.problem.isPlain())
        return tr("Everything has been tried: there are no solutions with these given and blocked squares.");
    return tr("Everything has been tried: there are no solutions for %n queen(s).", nullptr, snapshot.size());
}

QString Narrator::clash(const Snapshot& snapshot) const
{
    const Attack& first = snapshot.clashes.front();
    return tr("No search can start: the given queens on %1 and %2 attack each other along %3.")
        .arg(m_numbering.square(first.queen), m_numbering.square(first.target),
             m_numbering.sharedLine(first));
}

QString Narrator::preview(const Snapshot& solution, Transform transform)
{
    const Board turned = image(solution.board(), transform);
    const QString sentence =
        turned == solution.board() ? tr("Preview: %1, it is the very same board.")
        : solution.search.problem.admits(turned)
            ? tr("Preview: %1, it is another solution.")
            : tr("Preview: %1, it is still at peace, but no longer fits the given and blocked squares.");
    return sentence.arg(Words::moved(transform)) + ' ' + tr("The next step goes back to the search.");
}

Phases Narrator::phases(const Snapshot& snapshot)
{
    if (!snapshot.clashes.empty())
        return {};
    const Role returning =
        pick(snapshot.cause, Role::Return, Role::Fail, Role::Leave, Role::Return, Role::Jump);
    switch (snapshot.phase) {
    case Phase::Event: break;
    case Phase::Testing: return {Role::Other, Role::Test};
    case Phase::Placing:
    case Phase::Pruning: return {Role::Other, Role::Place};
    case Phase::Revising: return {Role::Other, Role::Revise};
    case Phase::Returning: return {Role::Other, returning};
    case Phase::Unwinding: return {Role::Other, snapshot.workingLine() ? Role::Unwind : Role::Leave};
    }
    switch (snapshot.event.kind) {
    case EventKind::Start: return {Role::Other, Role::Entry};
    case EventKind::Place: return {Role::Place, Role::Call};
    case EventKind::Reject: return {Role::Other, Role::Test};
    case EventKind::Fail: return {Role::Other, Role::Fail};
    case EventKind::Solution: return {Role::Other, Role::Report};
    case EventKind::Backtrack: return {returning, Role::Remove};
    case EventKind::Done: break;
    }
    return {Role::Other, Role::Return};
}

CallText Narrator::restOf(const Call& call) const
{
    if (call.left < 0)
        return {{}, {}, tr("still to try: …"), tr("then …")};
    if (call.left == 0)
        return call.verdict == Verdict::None ? CallText{{}, {}, tr("nothing left to try"), tr("then return")}
                                             : CallText();
    const QString squares = call.line       ? ranges(call, *call.line, m_numbering)
                            : call.left > 1 ? tr("%1 more").arg(grouped(static_cast<Count>(call.left)))
                                            : m_numbering.pair(call.next.front());
    return {{}, {}, tr("still to try: %1").arg(squares), tr("then %1").arg(squares)};
}

std::vector<CallText> Narrator::calls(const Snapshot& snapshot) const
{
    const CallNames names = textOf(snapshot.search.strategy).callNames;
    const int pastLastRow = snapshot.search.order == Order::Ascending ? snapshot.size() + 1 : 0;
    std::vector<CallText> texts;
    for (const Call& call : snapshot.calls) {
        CallText text = restOf(call);
        if (names == CallNames::Solve)
            text.name = QString("solve(%1)").arg(m_numbering.of(call.line ? call.line->index : pastLastRow));
        else if (call.line)
            text.name = (call.line->axis == Axis::Row ? tr("row %1") : tr("col %1"))
                            .arg(m_numbering.of(call.line->index));
        else
            text.name = names == CallNames::Queen && call.verdict == Verdict::None
                            ? tr("queen %1").arg(texts.size() + 1)
                            : tr("new call");
        if (call.at)
            text.at =
                tr("at %1").arg(call.line ? QString::number(m_numbering.of(call.line->positionOf(*call.at)))
                                          : m_numbering.pair(*call.at));
        texts.push_back(text);
    }
    return texts;
}

QString Narrator::goal(const Goal& goal)
{
    switch (goal.kind) {
    case Goal::Kind::Step: return tr("Going to step %1…").arg(grouped(goal.value));
    case Goal::Kind::Solution: return tr("Looking for the %1 solution…").arg(Words::ordinal(goal.value));
    case Goal::Kind::Return: return tr("Finishing this call…");
    case Goal::Kind::Node: return tr("Going to that node…");
    case Goal::Kind::Verdict: return tr("Going to where that solution is found…");
    case Goal::Kind::Trial: return tr("Running to that square…");
    case Goal::Kind::End: break;
    }
    return tr("Going to the end…");
}

} // namespace queenscope
