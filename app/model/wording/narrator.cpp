#include "app/model/wording/narrator.h"

#include "app/model/wording/words.h"
#include "core/notation/write.h"

namespace queenscope {
namespace {

QString pair(Square square)
{
    return QString::fromUtf8(toText(square));
}

/// `2, 4–8`
QString ranges(const Call& call, Line line)
{
    QStringList parts;
    const auto at = [&](std::size_t i) { return line.positionOf(call.next[i]); };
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

QString Narrator::sentence(const Snapshot& snapshot, bool spoilers, std::optional<Count> number)
{
    if (!snapshot.clashes.empty())
        return clash(snapshot);
    const StrategyText text = textOf(snapshot.search.strategy);
    const EventKind kind = snapshot.event.kind;
    QStringList parts;
    switch (kind) {
    case EventKind::Start: parts << start(snapshot); break;
    case EventKind::Place: parts << place(snapshot); break;
    case EventKind::Reject: parts << reject(snapshot); break;
    case EventKind::Fail:
        parts << text.failure(snapshot);
        if (const auto queen = snapshot.lastPlaced(); queen && spoilers && snapshot.closedLine)
            parts << tr("The queen in row %1 must move.").arg(queen->row);
        break;
    case EventKind::Solution: parts << solution(snapshot, number); break;
    case EventKind::Backtrack: parts << backtrack(snapshot); break;
    case EventKind::Done: parts << done(snapshot); break;
    }
    if (kind == EventKind::Solution && text.solved != nullptr)
        parts << text.solved(snapshot);
    if (kind == EventKind::Place && text.outlook != nullptr)
        parts << text.outlook(snapshot, spoilers);
    if (snapshot.deadEnd)
        parts << deadEnd(snapshot, spoilers);
    parts.removeAll(QString());
    return parts.join(' ');
}

QString Narrator::start(const Snapshot& snapshot)
{
    const int left = snapshot.size() - static_cast<int>(snapshot.queens.size());
    const QString task = left == 0 ? tr("Every queen is given.") : tr("%n queen(s) to place.", nullptr, left);
    return task + ' ' + textOf(snapshot.search.strategy).summary;
}

QString Narrator::place(const Snapshot& snapshot)
{
    const Square square = snapshot.event.square;
    if (rulesOf(snapshot.search.strategy).testsEverySquare)
        return tr("%1 is safe: its column and both diagonals are free, so a queen goes there.")
            .arg(Words::capitalised(Words::square(square)));
    return tr("A queen goes on %1.").arg(Words::square(square));
}

QString Narrator::reject(const Snapshot& snapshot)
{
    const QString square = Words::capitalised(Words::square(snapshot.event.square));
    if (const Attack& only = snapshot.attacks.front(); snapshot.attacks.size() == 1 && !snapshot.deadEnd)
        return tr("%1 is under attack: it shares %2 with the queen on %3.")
            .arg(square, Words::sharedLine(only), Words::square(only.queen));
    QStringList attackers;
    for (const Attack& attack : snapshot.attacks)
        attackers << tr("row %1 (%2)")
                         .arg(attack.queen.row)
                         .arg(attack.along == Along::Column ? tr("same column") : Words::sharedLine(attack));
    return tr("%1 is attacked from %2.").arg(square, Words::list(attackers));
}

QString Narrator::deadEnd(const Snapshot& snapshot, bool spoilers)
{
    const auto queen = spoilers ? snapshot.lastPlaced() : std::nullopt;
    if (!snapshot.closedLine)
        return queen
                   ? tr("Dead end: there is no room for the other queens, so the queen in row %1 must move.")
                         .arg(queen->row)
                   : tr("Dead end: there is no room for the other queens.");
    const QString line = Words::line(*snapshot.closedLine);
    return queen ? tr("Dead end: %1 has no safe square, so the queen in row %2 must move.")
                       .arg(line)
                       .arg(queen->row)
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

QString Narrator::backtrack(const Snapshot& snapshot)
{
    const QString queen = Words::square(snapshot.event.square);
    const auto& line = snapshot.returnedFrom;
    switch (snapshot.cause) {
    case BacktrackCause::DeadEnd:
        return line ? tr("Backtrack: %1 was a dead end, so the queen on %2 is taken back.")
                          .arg(Words::line(*line), queen)
                    : tr("Backtrack: no room was left, so the queen on %1 is taken back.").arg(queen);
    case BacktrackCause::Failed:
        return tr("Backtrack: that board failed, so the queen on %1 is taken back.").arg(queen);
    case BacktrackCause::Solution:
        return tr("Backtrack: that solution is reported and there may be more, so the queen on %1 is taken "
                  "back.")
            .arg(queen);
    case BacktrackCause::Exhausted: break;
    }
    return line ? tr("Backtrack: %1 has nothing left to try, so the queen on %2 is taken back.")
                      .arg(Words::line(*line), queen)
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

QString Narrator::clash(const Snapshot& snapshot)
{
    const Attack& first = snapshot.clashes.front();
    return tr("No search can start: the given queens on %1 and %2 attack each other along %3.")
        .arg(Words::square(first.queen), Words::square(first.target), Words::sharedLine(first));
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
    switch (snapshot.event.kind) {
    case EventKind::Start: return {Role::Other, Role::Entry};
    case EventKind::Place: return {Role::Place, Role::Call};
    case EventKind::Reject: return {Role::Other, Role::Reject};
    case EventKind::Fail: return {Role::Other, Role::Fail};
    case EventKind::Solution: return {Role::Other, Role::Report};
    case EventKind::Backtrack:
        if (snapshot.cause == BacktrackCause::Solution)
            return {Role::Report, Role::Remove};
        return {snapshot.cause == BacktrackCause::Failed ? Role::Fail : Role::Return, Role::Remove};
    case EventKind::Done: break;
    }
    return {Role::Other, Role::Return};
}

QString Narrator::rest(const Call& call)
{
    if (call.left < 0)
        return tr("then …");
    if (call.left == 0)
        return tr("then return");
    const QString squares = call.line       ? ranges(call, *call.line)
                            : call.left > 1 ? tr("%1 more").arg(grouped(static_cast<Count>(call.left)))
                                            : pair(call.next.front());
    return (call.at ? tr("then %1") : tr("to try %1")).arg(squares);
}

std::vector<CallText> Narrator::calls(const Snapshot& snapshot)
{
    const CallNames names = textOf(snapshot.search.strategy).callNames;
    const int pastLastRow = snapshot.search.order == Order::Ascending ? snapshot.size() + 1 : 0;
    std::vector<CallText> texts;
    for (const Call& call : snapshot.calls) {
        CallText text{{}, {}, rest(call)};
        if (names == CallNames::Solve)
            text.name = QString("solve(%1)").arg(call.line ? call.line->index : pastLastRow);
        else if (call.line)
            text.name = (call.line->axis == Axis::Row ? tr("row %1") : tr("col %1")).arg(call.line->index);
        else
            text.name = names == CallNames::Queen && call.verdict == Verdict::None
                            ? tr("queen %1").arg(texts.size() + 1)
                            : tr("new call");
        if (call.at)
            text.at = tr("at %1").arg(call.line ? QString::number(call.line->positionOf(*call.at))
                                                : pair(*call.at));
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
    case Goal::Kind::End: break;
    }
    return tr("Going to the end…");
}

} // namespace queenscope
