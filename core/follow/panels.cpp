#include "core/follow/panels.h"

#include <map>

namespace queenscope {
namespace {

std::optional<Square> newQueenOf(const Recording& recording, int call)
{
    const std::vector<Square> added = recording.addedBy(call);
    return added.empty() ? std::nullopt : std::optional(added.back());
}

/// Among the calls from `first` up to `end`.
Count solutionsAmong(const RunSurvey& survey, int first, int end)
{
    return static_cast<Count>(std::ranges::lower_bound(survey.solutions, end) -
                              std::ranges::lower_bound(survey.solutions, first));
}

class RecordedTreeBuilder {
public:
    RecordedTreeBuilder(const Recording& recording, const RunSurvey& survey, int step)
        : m_recording(recording), m_survey(survey), m_step(step),
          m_present(recording.calls[recording.callAt(step)].owner),
          m_moved(step < recording.lastStep() ? recording.calls[recording.steps[step]].owner : m_present)
    {
    }

    RecordedTree build() &&
    {
        m_made.tree.height = m_recording.size;
        add(0, -1, 0);
        return std::move(m_made);
    }

private:
    void add(int call, int parent, int depth)
    {
        const RecordedCall& own = m_recording.calls[call];
        const int index = static_cast<int>(m_made.calls.size());
        TreeNode node;
        node.state =
            call <= m_present && m_present < own.end ? TreeNode::State::OnPath : TreeNode::State::Finished;
        node.square = node.onBoard = newQueenOf(m_recording, call).value_or(Square());
        node.parent = parent;
        node.depth = depth;
        node.current = call == m_moved;
        node.open = node.state == TreeNode::State::OnPath;
        node.verdict = solutionsAmong(m_survey, call, call + 1) > 0 ? Verdict::Solution : Verdict::None;
        if (!node.open)
            node.totals = {static_cast<Count>(own.end - call - 1), 0, 0,
                           solutionsAmong(m_survey, call, own.end)};
        m_made.tree.nodes.push_back(node);
        m_made.calls.push_back(call);
        if (!node.open || depth == maxSize)
            return;

        std::vector<int> branches = m_recording.branchesOf(call);
        std::erase_if(branches, [this](int branch) { return m_recording.calls[branch].enterStep > m_step; });
        const auto omitted = std::max<std::ptrdiff_t>(0, std::ssize(branches) - maxSize);
        if (omitted > 0) {
            add(branches.front(), index, depth + 1);
            m_made.tree.nodes.back().state = TreeNode::State::Omitted;
            m_made.tree.nodes.back().omitted = static_cast<int>(omitted);
        }
        for (const int branch : std::span(branches).subspan(omitted))
            add(branch, index, depth + 1);
    }

    const Recording& m_recording;
    const RunSurvey& m_survey;
    int m_step;
    int m_present;
    int m_moved;
    RecordedTree m_made;
};

} // namespace

Snapshot snapshotOf(const Recording& recording, const RunSurvey& survey, int step)
{
    const int size = std::max(recording.size, 1);
    const int present = recording.callAt(step);
    Snapshot snapshot;
    snapshot.search.problem = Problem(size);
    snapshot.step = step;
    snapshot.queens = recording.queensOf(present);
    std::erase_if(snapshot.queens, [size](Square queen) { return !queen.isOn(size); });
    snapshot.clashes = conflicts(snapshot.queens);
    snapshot.seen = {static_cast<Count>(recording.callsBy(step)), 0, 0,
                     solutionsAmong(survey, 0, recording.callsBy(step) + 1)};
    if (step == 0 || step == recording.lastStep())
        return snapshot;

    const int moved = recording.steps[step];
    if (moved == present && solutionsAmong(survey, moved, moved + 1) > 0) {
        snapshot.queens = completed(snapshot.queens, size).value_or(Board()).queens();
        snapshot.event.kind = EventKind::Solution;
    } else if (const auto queen = newQueenOf(recording, moved); queen && queen->isOn(size)) {
        snapshot.event = {moved == present ? EventKind::Place : EventKind::Backtrack, *queen};
    }
    return snapshot;
}

RecordedTree treeOf(const Recording& recording, const RunSurvey& survey, int step)
{
    return RecordedTreeBuilder(recording, survey, step).build();
}

Timeline timelineOf(const Recording& recording, const RunSurvey& survey, StepRange window, int resolution)
{
    Timeline timeline;
    timeline.window = window;
    timeline.knownUntil = recording.lastStep();
    // Where each call that is open ends.
    std::vector<int> ends;
    for (int call = 1; call <= recording.callCount();) {
        std::erase_if(ends, [call](int end) { return end <= call; });
        const RecordedCall& each = recording.calls[call];
        const StepRange steps{static_cast<Count>(each.enterStep),
                              static_cast<Count>(each.leaveStep > 0 ? each.leaveStep : recording.lastStep())};
        const bool isShown = steps.overlaps(window) && steps.length() * resolution >= window.length() &&
                             (recording.obstacle == Obstacle::None || std::ssize(ends) < maxSize);
        if (isShown && recording.obstacle != Obstacle::None) {
            ends.push_back(each.end);
            timeline.spans.push_back({steps, static_cast<int>(ends.size()), {}});
        }
        if (const auto queen = isShown ? newQueenOf(recording, call) : std::nullopt)
            timeline.spans.push_back({steps, std::clamp<int>(survey.nodes[call].queens, 1, maxSize), *queen});
        call = isShown ? call + 1 : each.end;
    }
    for (const int call : survey.solutions) {
        if (const auto step = static_cast<Count>(recording.calls[call].enterStep); window.contains(step))
            timeline.solutions.push_back(step);
    }
    return timeline;
}

std::vector<int> stepsAtLines(const Recording& recording, const std::set<int>& lines)
{
    static const std::vector<std::pair<int, int>> none;
    const auto& changes = recording.trace ? recording.trace->linesRun.changes : none;
    std::map<int, bool> hits;
    const auto hasAny = [&](int value) {
        const auto [known, isNew] = hits.try_emplace(value, false);
        for (const TracedValue& line :
             isNew ? recording.trace->value(value).items : std::vector<TracedValue>())
            known->second |= lines.contains(static_cast<int>(line.integer().value_or(0)));
        return known->second;
    };
    std::vector<int> steps;
    auto change = changes.begin();
    for (int step = 1; step < recording.lastStep() && !lines.empty(); ++step) {
        const RecordedCall& call = recording.calls[recording.steps[step]];
        bool stops = lines.contains(call.enterStep == step ? call.callLine : call.returnLine);
        for (; change != changes.end() && change->first <= recording.momentOf(step); ++change)
            stops = hasAny(change->second) || stops;
        if (stops)
            steps.push_back(step);
    }
    return steps;
}

} // namespace queenscope
