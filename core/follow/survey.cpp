#include "core/follow/survey.h"

#include "core/board/collisions.h"

#include <algorithm>
#include <map>
#include <utility>

namespace queenscope {
namespace {

using Signs = std::uint32_t;

/// The signs by which a program reports a board are those that all its solutions share, and that no dead end
/// has.
class RunSurveyor {
public:
    RunSurveyor(const Recording& recording, const Claims& claims)
        : m_recording(recording), m_claims(claims), m_size(recording.size), m_signs(recording.calls.size())
    {
    }

    RunSurvey survey() &&
    {
        describeNodes();
        findSolutions();
        findReports();
        findDroppedResults();
        findStaleQueens();
        return std::move(m_survey);
    }

private:
    void describeNodes()
    {
        m_survey.nodes.resize(m_recording.calls.size());
        for (int call = 1; call <= m_recording.callCount(); ++call) {
            const RecordedCall& each = m_recording.calls[call];
            if (each.end == call + 1 || m_recording.isLog)
                m_signs[each.owner] |= each.signs;
            if (!m_recording.isOwner(call))
                continue;
            const std::vector<Square> queens = m_recording.queensOf(call);
            m_survey.nodes[call] = {static_cast<std::uint8_t>(std::min<std::size_t>(queens.size(), 255)),
                                    areAtPeace(queens, m_size)};
            m_survey.nodes[m_recording.calls[each.caller].owner].hasBranches = true;
        }
        Signs noise = 0;
        for (const int call : ownersWith(0, m_size - 2))
            noise |= m_survey.nodes[call].hasBranches ? 0 : m_signs[call];
        for (Signs& signs : m_signs)
            signs &= ~noise;
    }

    [[nodiscard]] std::vector<int> ownersWith(int least, int most) const
    {
        std::vector<int> owners;
        for (int call = 0; call <= m_recording.callCount(); ++call) {
            if (const int queens = m_survey.nodes[call].queens;
                m_recording.isOwner(call) && queens >= least && queens <= most)
                owners.push_back(call);
        }
        return owners;
    }

    [[nodiscard]] bool solves(int call) const
    {
        return m_survey.nodes[call].atPeace && completed(m_recording.queensOf(call), m_size);
    }

    void findSolutions()
    {
        m_last = ownersWith(m_size, m_size);
        const auto hasSigns = [this](int call) { return m_signs[call] != 0; };
        if (m_last.empty() && !m_recording.isLog) {
            std::vector<int> before = ownersWith(m_size - 1, m_size - 1);
            m_survey.hidesLastQueen = std::ranges::any_of(before, [&](int call) {
                return solves(call) && (hasSigns(call) || m_claims.solutions > 0U);
            });
            if (m_survey.hidesLastQueen)
                m_last = std::move(before);
        }
        std::ranges::copy_if(m_last, std::back_inserter(m_survey.solutions),
                             [this](int call) { return solves(call); });
        m_survey.noticesSolutions = std::ranges::any_of(m_survey.solutions, hasSigns);
    }

    void findReports()
    {
        Signs shared = m_survey.noticesSolutions ? ~Signs{0} : 0;
        for (const int call : m_survey.solutions)
            shared &= m_signs[call] != 0 ? m_signs[call] : shared;
        // With no solution to learn from, a sign may be a mere count of the boards that were tested.
        const bool trustsSigns =
            m_last.size() == 1 || m_claims.printsOnlySolutions.has_value() || m_claims.solutions > 0U;
        int wrong = 0;
        int reported = 0;
        bool rejectsOldAttacks = false;
        for (const int call : m_last) {
            RunSurvey::Node& node = m_survey.nodes[call];
            node.isReported = m_survey.solutions.empty() ? trustsSigns && m_signs[call] != 0
                                                         : shared != 0 && (m_signs[call] & shared) == shared;
            if (std::ranges::binary_search(m_survey.solutions, call) ||
                (m_survey.hidesLastQueen && node.atPeace))
                continue;
            ++wrong;
            reported += node.isReported ? 1 : 0;
            // A test on entry looks at the newest queen alone.
            if (const std::vector<Square> queens = m_recording.queensOf(call);
                !node.isReported && !m_survey.hidesLastQueen)
                rejectsOldAttacks |=
                    attacksOn(queens.back(), std::span(queens).first(queens.size() - 1)).empty();
        }
        const bool reportsAreSeen =
            m_survey.noticesSolutions || (m_survey.solutions.empty() && !m_recording.isLog);
        const bool outputIsRight = m_claims.printsOnlySolutions.value_or(
            m_claims.solutions == m_survey.solutions.size() && m_claims.solutions > 0U);
        m_survey.testsFullBoards =
            m_recording.isOwnTrace ||
            (wrong > 0 && (reportsAreSeen ? reported == 0 || rejectsOldAttacks : outputIsRight));
    }

    void findDroppedResults()
    {
        const auto onlyAnswers = [this](int call) { return m_signs[call] == RecordedCall::answered; };
        const auto answersForAll = [](const RecordedCall& call) {
            return call.caller == 0 && (call.signs & RecordedCall::answered) != 0;
        };
        m_survey.dropsResults = !m_recording.isLog && m_size > 1 && m_survey.noticesSolutions &&
                                std::ranges::all_of(m_survey.solutions, onlyAnswers) &&
                                std::ranges::none_of(m_recording.calls, answersForAll);
    }

    void findStaleQueens()
    {
        std::map<Square, int> lastAddedBy;
        // Some call adds several new queens, as one does that puts down all who are forced.
        bool placesSeveral = false;
        for (int call = 1; call <= m_recording.callCount(); ++call) {
            const std::vector<Square> added = m_recording.addedBy(call);
            const int caller = m_recording.calls[m_recording.calls[call].caller].owner;
            const bool repeats =
                std::ranges::any_of(added, [&](Square queen) { return lastAddedBy[queen] > 0; });
            const auto fresh = std::ranges::count_if(
                added, [&](Square queen) { return std::exchange(lastAddedBy[queen], call) <= caller; });
            if (added.size() < 2 || m_survey.firstStaleCall > 0)
                continue;
            if (fresh >= 2 && (m_survey.nodes[call].atPeace || !repeats))
                placesSeveral = true;
            else if (!placesSeveral)
                m_survey.firstStaleCall = call;
        }
    }

    const Recording& m_recording;
    const Claims& m_claims;
    int m_size;
    /// Of each owner, with those of the calls that share its board.
    std::vector<Signs> m_signs;
    /// The calls that have to say whether their board is a solution.
    std::vector<int> m_last;
    RunSurvey m_survey;
};

} // namespace

RunSurvey surveyRun(const Recording& recording, const Claims& claims)
{
    return RunSurveyor(recording, claims).survey();
}

std::optional<Board> completed(std::vector<Square> queens, int size)
{
    if (std::ssize(queens) == size - 1) {
        const Collisions taken(queens);
        queens.push_back({firstPosition(~taken.taken(Axis::Row)), firstPosition(~taken.taken(Axis::Column))});
    }
    return std::ssize(queens) == size && areAtPeace(queens, size) ? std::optional(Board(size, queens))
                                                                  : std::nullopt;
}

std::vector<Square> staleQueensOf(const Recording& recording, int call)
{
    std::vector<Square> added = recording.addedBy(call);
    std::vector<Square> stale;
    // The latest first, since the call's own queen may stand where one stood long ago.
    for (int earlier = call - 1; earlier > recording.calls[recording.calls[call].caller].owner; --earlier) {
        for (const Square queen : recording.addedBy(earlier)) {
            if (added.size() > 1 && std::erase(added, queen) > 0)
                stale.push_back(queen);
        }
    }
    // She may be older than the caller, if the board is read only as far as the caller's row.
    return stale.empty() && !added.empty() ? std::vector{added.front()} : stale;
}

} // namespace queenscope
