#include "core/teach/prediction.h"

namespace queenscope {

std::optional<Cursor> afterNextMove(Cursor cursor)
{
    while (cursor.forward()) {
        if (cursor.kind() == EventKind::Place || cursor.kind() == EventKind::Backtrack)
            return cursor;
    }
    return std::nullopt;
}

namespace {

Judgement::Kind faultOf(const Cursor& cursor, Square answer, bool attacked)
{
    using Kind = Judgement::Kind;
    const Path& path = cursor.path();
    const Square own = path.onBoard(answer);
    if (path.problem().isBlocked(own))
        return Kind::Blocked;
    if (path.problem().isGiven(own))
        return Kind::Given;
    if (cursor.board().holds(answer))
        return own == path.queen(path.depth()) ? Kind::TooSoon : Kind::NotTheLast;
    const auto children = path.children(path.depth());
    if (contains(children, own))
        return path.choicesUpTo(path.depth(), own) <= path.choicesUpTo(path.depth(), cursor.lastTried())
                   ? Kind::TriedAlready
               : path.jumpsAfter(path.depth(), cursor.lastTried()) ? Kind::GivenUp
                                                                   : Kind::NotTheFirst;
    const Line line = path.node().line;
    const bool elsewhere = path.node().verdict == Verdict::None && line.at(line.positionOf(own)) != own;
    if (attacked && !elsewhere && path.rules().idea != Idea::TestFullBoards)
        return Kind::Attacked;
    return path.node().verdict == Verdict::None ? Kind::OtherLine : Kind::GivenUp;
}

} // namespace

Judgement judgeAnswer(const Cursor& cursor, Square answer)
{
    Judgement judgement;
    judgement.answer = answer;
    judgement.first = afterNextMove(cursor).value_or(cursor).event().square;
    if (answer == judgement.first)
        return judgement;

    const Path& path = cursor.path();
    const std::vector<Attack> attacks = attacksOn(answer, cursor.board().queens());
    judgement.kind = faultOf(cursor, answer, !attacks.empty());
    if (judgement.kind == Judgement::Kind::Attacked)
        judgement.attacks = attacks;
    if (const Line line = path.node().line; line.index > 0 && !path.node().spansRows()) {
        const Square own = path.onBoard(answer);
        judgement.line = path.onBoard(line);
        judgement.open = bitCount(path.open(line));
        if (hasBit(path.emptyLines(Axis::Row), own.row))
            judgement.openInOwn = bitCount(path.open({Axis::Row, own.row}));
    }
    return judgement;
}

Snapshot withSlip(Snapshot snapshot, const Judgement& slip)
{
    snapshot.event = {EventKind::Reject, slip.answer};
    snapshot.attacks = slip.attacks;
    return snapshot;
}

Cursor randomStretch(const Search& search, int moves, Random& random)
{
    constexpr std::size_t mostMoves = 3000;
    std::vector<bool> places;
    for (auto cursor = afterNextMove(Cursor(search)); cursor && places.size() < mostMoves;
         cursor = afterNextMove(std::move(*cursor)))
        places.push_back(cursor->kind() == EventKind::Place);
    std::vector<int> starts;
    for (int i = 0; i + moves <= std::ssize(places); ++i) {
        if (const auto count = std::count(places.begin() + i, places.begin() + i + moves, true);
            count >= moves / 2 && count <= moves - 2)
            starts.push_back(i);
    }
    Cursor cursor(search);
    for (int skipped = starts.empty() ? 0 : starts[random.below(starts.size())]; skipped > 0; --skipped)
        cursor = afterNextMove(cursor).value_or(cursor);
    return cursor;
}

} // namespace queenscope
