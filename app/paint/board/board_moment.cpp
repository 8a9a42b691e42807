#include "app/paint/board/board_moment.h"

namespace queenscope {

namespace {

int lengthOf(const Attack& attack)
{
    return std::max(std::abs(attack.queen.row - attack.target.row),
                    std::abs(attack.queen.column - attack.target.column));
}

/// Queens in one line attack in every pair; joining neighbours shows the same with far less ink.
std::vector<Attack> betweenNeighbours(std::span<const Attack> clashes)
{
    std::vector<Attack> kept;
    for (auto attack = clashes.begin(); attack != clashes.end(); ++attack) {
        const auto end = std::find_if(attack, clashes.end(),
                                      [&](const Attack& other) { return other.target != attack->target; });
        const auto isNearer = [&](const Attack& other) {
            return other.along == attack->along &&
                   (other.queen < attack->target) == (attack->queen < attack->target) &&
                   lengthOf(other) < lengthOf(*attack);
        };
        if (std::none_of(attack + 1, end, isNearer))
            kept.push_back(*attack);
    }
    return kept;
}

} // namespace

BoardMoment::BoardMoment(const Snapshot& shown, const BoardOptions& options)
    : snapshot(shown), pointed(options.pointed), isSolved(shown.event.kind == EventKind::Solution),
      band(shown.closedLine ? shown.closedLine : shown.workingLine()), crosses(shown.rejected)
{
    const Event event = shown.event;
    if (isSolved)
        band.reset();
    // A search that tests each square has not looked at the next row yet.
    else if (event.kind == EventKind::Place && band && !shown.closedLine &&
             rulesOf(shown.search.strategy).testsEverySquare)
        band = {Axis::Row, event.square.row};

    if (shown.phase == Phase::Returning)
        mustMove = event.square;
    else if (event.hasSquare())
        actor = event.square;
    if (shown.closedLine && options.spoilers && !mustMove)
        mustMove = shown.nextToMove();
    for (const Attack& attack : shown.closedBy) {
        if (!contains(crosses, attack.target))
            crosses.push_back(attack.target);
    }
    if (event.kind == EventKind::Reject && !shown.closedLine)
        std::erase(crosses, event.square);

    if (pointed) {
        links = stands(*pointed) ? std::vector<Attack>() : attacksOn(*pointed, shown.queens);
        mustMove.reset();
    } else if (shown.closedLine) {
        links = shown.closedBy;
    } else {
        links = shown.attacks.empty() ? betweenNeighbours(shown.clashingPairs()) : shown.attacks;
        if (!links.empty() && shown.clashes.empty()) {
            const auto nearest = std::ranges::min_element(links, {}, lengthOf);
            collision = *nearest;
            links.erase(nearest);
        }
    }
}

Pose BoardMoment::poseAt(Square square, const Theme& theme) const
{
    const auto joins = [square](const Attack& attack) {
        return attack.queen == square || attack.target == square;
    };
    const bool isLinked =
        (collision && joins(*collision)) || (!snapshot.closedLine && std::ranges::any_of(links, joins));
    const EventKind kind = snapshot.event.kind;
    if (!stands(square) && actor != square)
        return {theme.ink, theme.card, 0, 0};
    if (actor == square && kind == EventKind::Backtrack)
        return {takenBackColor(theme), theme.card, 1, 0.7};
    // At a dead end, the last square tried is one cross among the others.
    if (actor == square && kind == EventKind::Reject)
        return {theme.danger, pointed ? theme.card : theme.danger, 0, snapshot.closedLine ? 0.0 : 1.0};
    if (pointed && (pointed == square || std::ranges::any_of(links, joins)))
        return {isSolved ? theme.success : theme.ink, theme.accent};
    if (isSolved)
        return {theme.success, theme.card};
    if (mustMove == square)
        return {takenBackColor(theme), theme.marker, 0.3};
    if (actor == square)
        return {theme.success, pointed ? theme.card : theme.success, stands(square) ? 0.0 : 0.5};
    return {theme.ink, isLinked ? theme.danger : theme.card};
}

} // namespace queenscope
