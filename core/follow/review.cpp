#include "core/follow/review.h"

#include "core/board/symmetry.h"
#include "core/follow/avoided_squares.h"
#include "core/follow/lost_solutions.h"

namespace queenscope {
namespace {

class Reviewer {
public:
    Reviewer(const Recording& recording, const Claims& claims, Review& review)
        : m_recording(recording), m_claims(claims), m_review(review), m_survey(review.survey),
          m_size(recording.size)
    {
        for (const int call : m_survey.solutions) {
            if (const auto solution = completed(recording.queensOf(call), m_size);
                solution && !isDropped(call))
                m_reached.insert(*solution);
        }
        review.solutions = static_cast<int>(m_reached.size());
    }

    std::optional<Bug> firstBug()
    {
        std::optional<Bug> bug = firstBugAround({});
        if (!bug || bug->kind != BugKind::MissedSquare || m_recording.isOwnTrace)
            return bug;
        m_review.avoidsKnightsMoves = avoidsKnightsMoves();
        const std::vector<Square> avoided = avoidedSquares();
        if (m_review.avoidsKnightsMoves || avoided.empty() || firstBugAround(avoided))
            return bug;
        m_review.avoided = avoided;
        return std::nullopt;
    }

private:
    std::optional<Bug> firstBugAround(const std::vector<Square>& blocked)
    {
        std::optional<Bug> bug;
        for (int step = 1; step <= m_recording.lastStep() && !bug; ++step) {
            const int call = step < m_recording.lastStep() ? m_recording.steps[step] : 0;
            if (m_recording.calls[call].enterStep == step)
                bug = bugOnEntering(call);
            else if (m_recording.calls[call].leaveStep == step && m_recording.isOwner(call))
                bug = bugOnLeaving(call, blocked);
        }
        m_review.isPartial |= m_finder.hasGivenUp();
        return bug;
    }

    [[nodiscard]] std::vector<Square> avoidedSquares() const
    {
        std::set<Square> passedOver;
        std::set<Square> everTried;
        for (const Board& solution : m_reached)
            everTried.insert(solution.queens().begin(), solution.queens().end());
        for (int call = 0; call <= m_recording.callCount(); ++call) {
            if (!m_recording.isOwner(call) || !m_survey.nodes[call].atPeace ||
                m_survey.nodes[call].queens >= m_size)
                continue;
            const std::vector<Square> tried = triedBy(call);
            everTried.insert(tried.begin(), tried.end());
            for (const Square square : safeButNotTriedBy(call))
                passedOver.insert(square);
        }
        return squaresThatMayBeBlocked(passedOver, everTried, m_size, m_recording.fills,
                                       m_claims.mayBlockSquares);
    }

    [[nodiscard]] bool avoidsKnightsMoves() const
    {
        for (int call = 0; call <= m_recording.callCount(); ++call) {
            const RunSurvey::Node& node = m_survey.nodes[call];
            if (!m_recording.isOwner(call) || !node.atPeace)
                continue;
            const std::vector<Square> queens = m_recording.queensOf(call);
            const auto isAttacked = [&](Square square) {
                return std::ranges::any_of(queens, [square](Square queen) {
                    return std::abs((queen.row - square.row) * (queen.column - square.column)) == 2;
                });
            };
            if (std::ranges::any_of(queens, isAttacked)) {
                if (node.hasBranches || node.isReported)
                    return false;
            } else if (node.queens < m_size && !std::ranges::all_of(safeButNotTriedBy(call), isAttacked)) {
                return false;
            }
        }
        return true;
    }

    /// In the line that it fills. There are none once the search has what it wanted.
    [[nodiscard]] std::vector<Square> safeButNotTriedBy(int call) const
    {
        const std::vector<Square> queens = m_recording.queensOf(call);
        const std::vector<Square> tried = triedBy(call);
        const Line line = lineToFill(queens, tried);
        const Mask safe = hasStopped(call) ? 0 : firstBits(m_size) & ~Collisions(queens).crossing(line);
        std::vector<Square> squares;
        for (Mask left = safe; left != 0; left = withoutFirst(left)) {
            if (const Square square = line.at(firstPosition(left)); !contains(tried, square))
                squares.push_back(square);
        }
        return squares;
    }

    [[nodiscard]] std::vector<Square> triedBy(int call) const
    {
        std::vector<Square> tried;
        for (const int branch : m_recording.branchesOf(call)) {
            // A square has had no fair trial beside other new queens that spoil the board.
            if (const std::vector<Square> added = m_recording.addedBy(branch);
                added.size() == 1 || m_survey.nodes[branch].atPeace)
                tried.insert(tried.end(), added.begin(), added.end());
        }
        return tried;
    }

    /// The last queen had a safe square, but nothing came of it.
    [[nodiscard]] bool isDropped(int call) const
    {
        return m_survey.hidesLastQueen && m_survey.noticesSolutions && !m_survey.nodes[call].isReported &&
               m_recording.calls[call].leaveStep > 0;
    }

    [[nodiscard]] std::optional<Bug> bugOnEntering(int call) const
    {
        const RunSurvey::Node& node = m_survey.nodes[call];
        const int step = m_recording.calls[call].enterStep;
        if (call == m_survey.firstStaleCall)
            return Bug{BugKind::LeftStanding, step, call, m_recording.queensOf(call),
                       staleQueensOf(m_recording, call).back()};
        const bool reportsWrong = node.isReported && !std::ranges::binary_search(m_survey.solutions, call);
        if (!reportsWrong && (node.atPeace || m_survey.testsFullBoards ||
                              (!node.hasBranches && !asksToGoOn(m_recording, call))))
            return std::nullopt;
        Bug bug{BugKind::UnsafeQueen, step, call, m_recording.queensOf(call)};
        bug.isReport = reportsWrong;
        if (!node.atPeace)
            bug.decision = decisionToGoOn(m_recording, call);
        return bug;
    }

    std::optional<Bug> bugOnLeaving(int call, const std::vector<Square>& blocked)
    {
        if (!m_survey.nodes[call].atPeace)
            return std::nullopt;
        const std::vector<Square> queens = m_recording.queensOf(call);
        const std::vector<Square> tried = triedBy(call);
        if (call == 0 && startsWithGivens(m_recording.branchesOf(call)))
            return std::nullopt;

        const LostSolutionFinder::IsLost isLost = [&](const Board& solution) {
            return !m_reached.contains(solution) &&
                   std::ranges::find_first_of(solution.queens(), blocked) == solution.queens().end() &&
                   !isLeftToSymmetry(solution, queens, tried);
        };
        if (!m_finder.find(m_size, queens, tried, isLost))
            return std::nullopt;
        if (hasStopped(call)) {
            m_review.stopsEarly = true;
            return std::nullopt;
        }
        // The whole program is best shown as its last call, if that has the same empty board.
        const int last = m_recording.steps.back();
        const int shown = call == 0 && m_recording.calls[last].owner == 0 ? last : call;
        Bug bug{BugKind::MissedSquare, m_recording.calls[shown].leaveStep, shown, queens};
        const Line line = lineToFill(queens, tried);
        for (int position = 1; position <= m_size && !bug.lost; ++position) {
            std::vector<Square> more = queens;
            bug.square = more.emplace_back(line.at(position));
            if (areAtPeace(more, m_size) && !contains(tried, more.back()))
                bug.lost = m_finder.find(m_size, more, tried, isLost);
        }
        if (!bug.lost)
            return std::nullopt;
        bug.decision = decisionAgainst(m_recording, call, *bug.square);
        return bug;
    }

    /// Every search of the program begins with the same queens.
    bool startsWithGivens(const std::vector<int>& branches)
    {
        const auto isOwnStart = [&](int branch) {
            return m_recording.calls[branch].caller == 0 &&
                   m_recording.addedBy(branch) == m_recording.addedBy(branches.front());
        };
        if (m_recording.isLog || branches.empty() || !std::ranges::all_of(branches, isOwnStart))
            return false;
        // One in the corner, from whom nothing comes, may be the first turn of a loop that ends too soon.
        const std::vector<Square> givens = m_recording.queensOf(branches.front());
        if (m_reached.empty() && givens == std::vector<Square>{{1, 1}}) {
            m_review.avoided.clear();
            for (int position = 2; position <= m_size; ++position)
                m_review.avoided.push_back(Line{m_recording.fills, 1}.at(position));
        }
        m_review.givens = givens;
        return true;
    }

    /// Whether the search had found its last solution, and goes no further than one queen from here on. One
    /// that sets a flag may still make calls, which return at once.
    [[nodiscard]] bool hasStopped(int call) const
    {
        int search = m_recording.isLog ? 0 : call;
        while (m_recording.calls[search].caller > 0)
            search = m_recording.calls[search].caller;
        const int end = m_recording.calls[search].end;
        const auto after = std::ranges::lower_bound(m_survey.solutions, end);
        const int last = after == m_survey.solutions.begin() ? -1 : after[-1];
        return last >= search && last < m_recording.calls[call].end &&
               std::ranges::none_of(std::span(m_survey.nodes).subspan(last, end - last),
                                    &RunSurvey::Node::hasBranches);
    }

    /// A program may search half of a line of a symmetric board, or count families, unless its output shows
    /// that it has only the solutions that it reached.
    bool isLeftToSymmetry(const Board& solution, const std::vector<Square>& queens,
                          const std::vector<Square>& tried)
    {
        const bool multiplies = (m_claims.solutions > m_reached.size() && !m_claims.fallsShort) ||
                                m_recording.isOwnTrace ||
                                (m_survey.hidesLastQueen && std::ssize(queens) == m_size - 1);
        const Board board(m_size, queens);
        const bool triesHalf =
            std::set(tried.begin(), tried.end()).size() <= static_cast<std::size_t>(m_size + 1) / 2 &&
            m_claims.solutions != m_reached.size();
        const bool left = std::ranges::any_of(allTransforms, [&](Transform transform) {
            const bool mirrors =
                transform == Transform::ReflectColumns || transform == Transform::ReflectRows;
            return (multiplies || (triesHalf && mirrors && image(board, transform) == board)) &&
                   m_reached.contains(image(solution, transform));
        });
        m_review.usesSymmetry |= left;
        return left;
    }

    /// The one that the call was filling, or else the empty one next to the last queen's.
    [[nodiscard]] Line lineToFill(const std::vector<Square>& queens, const std::vector<Square>& tried) const
    {
        const Axis axis = m_recording.fills;
        const auto indexOf = [axis](Square square) { return axis == Axis::Row ? square.row : square.column; };
        const Mask empty = firstBits(m_size) & ~Collisions(queens).taken(axis);
        const int last = queens.empty() ? 0 : indexOf(queens.back());
        for (const int index : {tried.empty() ? 0 : indexOf(tried.front()), last + 1, last - 1}) {
            if (index >= 1 && index <= m_size && hasBit(empty, index))
                return {axis, index};
        }
        return {axis, firstPosition(empty)};
    }

    const Recording& m_recording;
    const Claims& m_claims;
    Review& m_review;
    const RunSurvey& m_survey;
    int m_size;
    std::set<Board> m_reached;
    LostSolutionFinder m_finder;
};

} // namespace

Review reviewRun(const Recording& recording, const Claims& claims)
{
    Review review;
    review.survey = surveyRun(recording, claims);
    const Ending ending = recording.ending;
    review.isPartial = ending != Ending::Finished;
    // A function that was meant to recurse, and gives up at once, has missed every square.
    const bool givesUp = recording.obstacle == Obstacle::NeverRecursed && ending == Ending::Finished &&
                         recording.size >= 4 && claims.solutions.value_or(0) == 0 && !claims.mayBlockSquares;
    const bool hasBoards = (recording.obstacle == Obstacle::None || givesUp) && recording.size > 0;
    const bool endless = ending == Ending::EndlessRecursion || ending == Ending::EndlessLoop;
    if (hasBoards)
        review.bug = Reviewer(recording, claims, review).firstBug();
    if (endless || (ending == Ending::Crash && !review.bug)) {
        const int call = recording.callAt(recording.lastStep());
        review.bug = Bug{endless ? BugKind::Endless : BugKind::Crash, recording.lastStep(), call,
                         recording.queensOf(call)};
    }
    review.isBlind = !hasBoards && !review.bug;
    // A log may end with queens on the board, because the program has what it wanted or because the rest is
    // missing.
    if (const int last = recording.callAt(recording.lastStep() - 1);
        recording.isLog && last != 0 && !review.isPartial) {
        const std::vector<int>& solutions = review.survey.solutions;
        review.stopsEarly |= !solutions.empty() && solutions.back() == recording.callCount();
        review.isCutShort = review.isPartial = !review.stopsEarly;
    }
    return review;
}

} // namespace queenscope
