#include "core/follow/confirmation.h"

#include "core/board/symmetry.h"

namespace queenscope {
namespace {

/// Whether the calls have the boards that are printed. A program may print rows as columns, or add mirror
/// images.
bool showsPrintedBoards(const Recording& recording, const Review& review, const Claims& claims)
{
    std::set<Board> shown;
    for (int call = 1; call <= recording.callCount(); ++call) {
        const auto onBoard = [&](Square queen) { return queen.isOn(recording.size); };
        if (!recording.isOwner(call) || review.survey.nodes[call].queens < recording.size - 1)
            continue;
        if (std::vector<Square> queens = recording.queensOf(call); std::ranges::all_of(queens, onBoard))
            shown.emplace(recording.size, std::move(queens));
    }
    const auto isShown = [&](const Board& board) {
        // The last call may print its queen without passing her on, at either end of the board.
        for (std::size_t unseen = 0; unseen < board.queens().size(); ++unseen) {
            std::vector<Square> others = board.queens();
            others.erase(others.begin() + static_cast<std::ptrdiff_t>(unseen));
            if (shown.contains({board.size(), std::move(others)}))
                return true;
        }
        return shown.contains(board);
    };
    const auto isAnyImageShown = [&](const Board& printed) {
        return std::ranges::any_of(allTransforms,
                                   [&](Transform way) { return isShown(image(printed, way)); });
    };
    // A wrong search may print boards that make no sense, but a right one must be wholly accounted for.
    return claims.printsOnlySolutions.value_or(false) ? std::ranges::all_of(claims.boards, isAnyImageShown)
                                                      : std::ranges::any_of(claims.boards, isAnyImageShown);
}

bool countsFullBoards(const Recording& recording, const Review& review, const Claims& claims)
{
    const auto& nodes = review.survey.nodes;
    const auto full =
        std::ranges::count_if(nodes, [&](const auto& node) { return node.queens >= recording.size; });
    const auto reported = std::ranges::count(nodes, true, &RunSurvey::Node::isReported);
    return std::ranges::any_of(std::array{full, reported}, [&](auto count) {
        return contains(claims.totals, static_cast<Count>(count));
    });
}

/// For a run that prints nothing to compare. Until its first return, a search has had no queen to take back,
/// so a true reading gains one at a time. And where a call fills a row, a call N deep has N queens, give or
/// take the calls at either end.
bool growsLikeABoard(const Recording& recording, const Review& review)
{
    for (int call = 2; call <= recording.callCount() && recording.calls[call].caller == call - 1; ++call) {
        if (!recording.calls[call].keepsBoard || recording.calls[call].queenCount > 1)
            return false;
    }
    std::vector<int> depths(recording.calls.size());
    for (int call = 1; call <= recording.callCount(); ++call)
        depths[call] = depths[recording.calls[call].caller] + 1;
    if (recording.depth > recording.size + 2)
        return true;
    for (int call = 1; call <= recording.callCount(); ++call) {
        if (review.survey.nodes[recording.calls[call].owner].queens < depths[call] - 2)
            return false;
    }
    return true;
}

/// A path through a maze comes back to a row or a column that it has been in, and a search for queens does
/// not.
bool fillsEachLineOnce(const Recording& recording)
{
    std::vector<Mask> filled(recording.calls.size());
    for (int call = 1; call <= recording.callCount(); ++call) {
        filled[call] = filled[recording.calls[call].caller];
        const std::vector<Square> added = recording.addedBy(call);
        if (added.size() != 1 || !added.front().isOn(recording.size))
            continue;
        const int line = recording.fills == Axis::Row ? added.front().row : added.front().column;
        if (hasBit(filled[call], line))
            return false;
        filled[call] |= bitAt(line);
    }
    return true;
}

/// For a run that prints neither boards nor a count. Only a mistake that would explain that is believed.
bool isBorneOutUnprinted(const Recording& recording, const Review& review, const Claims& claims)
{
    if (claims.mayBeRight || !growsLikeABoard(recording, review) || !fillsEachLineOnce(recording))
        return false;
    if (!review.bug || claims.solutions || recording.ending != Ending::Finished)
        return true;
    const auto isFull = [&](const RunSurvey::Node& node) { return node.queens == recording.size; };
    // A test that lets attacked queens through soon fills the board.
    if (review.bug->kind == BugKind::UnsafeQueen)
        return std::ranges::any_of(review.survey.nodes, isFull);
    // A call that places the last queen itself may have drawn the solution, or written it to a file.
    return review.bug->kind != BugKind::MissedSquare || review.solutions > 0 || review.bug->decision ||
           std::ssize(review.bug->queens) != recording.size - 1;
}

} // namespace

Obstacle doubtAbout(const Recording& recording, const Review& review, const Claims& claims, Evidence evidence)
{
    const bool findsSolutions = !review.bug && review.solutions > 0 && review.avoided.empty();
    // Nothing but a search for queens avoids every attack and loses no solution.
    if (recording.isLog || (findsSolutions && recording.size >= 4 && !review.survey.testsFullBoards))
        return Obstacle::None;
    const bool isQueens =
        evidence == Evidence::Strong ||
        (evidence == Evidence::Weak && (claims.isComplete || fillsEachLineOnce(recording))) ||
        (claims.printsOnlySolutions.value_or(false) && recording.size >= 4);
    if (!isQueens)
        return Obstacle::NotQueens;
    // Whatever the boards seem to do, a program whose whole answer is right has made no mistake at this size.
    // And without a stated size, several searches may be of several sizes.
    const bool accuses =
        review.bug && review.bug->kind != BugKind::Crash && review.bug->kind != BugKind::Endless;
    const auto searches = std::ranges::count(recording.calls, 0, &RecordedCall::caller) - 1;
    if (accuses && (claims.isComplete || (recording.isSizeGuessed && searches > 1)))
        return Obstacle::Unconfirmed;
    // One that starts afresh at each dead end leaves squares untried on purpose.
    const auto isFreshStart = [](const RecordedCall& call) { return call.caller == 0 && call.owner == 0; };
    if (accuses && claims.printsOnlySolutions.value_or(false) &&
        std::ranges::count_if(recording.calls, isFreshStart) > 2)
        return Obstacle::Unconfirmed;
    const bool isConfirmed = !claims.boards.empty()  ? showsPrintedBoards(recording, review, claims)
                             : claims.solutions > 0U ? countsFullBoards(recording, review, claims)
                                                     : isBorneOutUnprinted(recording, review, claims);
    return isConfirmed || findsSolutions ? Obstacle::None : Obstacle::Unconfirmed;
}

} // namespace queenscope
