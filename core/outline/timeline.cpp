#include "core/outline/timeline.h"

#include "core/seek/seeker.h"

namespace queenscope {
namespace {

constexpr Count mostMarks = 120;

class TimelineBuilder {
public:
    TimelineBuilder(const Search& search, const TimelineRequest& request, Count reached, EffortBudget& budget)
        : m_path(search), m_shortest(request.window.length() / static_cast<Count>(request.resolution)),
          m_reached(reached), m_budget(budget)
    {
        m_timeline.window = request.window;
    }

    Timeline build(TotalsTable& table)
    {
        pass(table);
        // Few enough solutions are each worth following down to their own step.
        Count inView = m_timeline.solutions.size();
        for (const Timeline::Cluster& cluster : m_timeline.clusters)
            inView = saturatingSum(inView, cluster.solutions);
        if (!m_timeline.clusters.empty() && inView <= mostMarks) {
            m_markEach = true;
            pass(table);
        }
        table = table.trimmed();
        return std::move(m_timeline);
    }

private:
    void pass(TotalsTable& table)
    {
        m_timeline = {m_timeline.window, 0, {}, {}, {}};
        const Count end = descend(table, 0);
        m_timeline.knownUntil =
            std::max(m_reached, table.isComplete() ? saturatingSum(table.totals().steps(), 1) : end);
    }

    /// Lays out the node at the end of the path, which began at `step`. Returns the last step known in it.
    Count descend(TotalsTable& table, Count step)
    {
        const int depth = m_path.depth();
        const Node node = m_path.node();
        if (node.verdict == Verdict::Solution && m_timeline.window.contains(step + 1))
            m_timeline.solutions.push_back(step + 1);
        if (node.verdict != Verdict::None)
            return step + 1;

        std::vector<TotalsTable> children(table.children().begin(), table.children().end());
        std::size_t index = 0;
        for (Square square = m_path.choiceAfter({}); square != Square{} && step < m_timeline.window.last;
             square = m_path.choiceAfter(square)) {
            ++step;
            if (!node.accepts(square)) {
                if (m_shortest == 0 && m_timeline.window.contains(step))
                    m_timeline.spans.push_back({{step, step}, depth + 1, m_path.onBoard(square), true});
                continue;
            }
            children.resize(std::max(children.size(), ++index));
            TotalsTable& child = children[index - 1];
            step = visit(square, child, step, table.isComplete());
            if (!child.isComplete())
                break;
        }
        table = withChildTables(m_path, depth, table, std::move(children));
        return step;
    }

    /// The same for one child, placed at `step`.
    Count visit(Square square, TotalsTable& table, Count step, bool withinKnown)
    {
        m_path.push(square);
        if (withinKnown)
            table = countTable(m_path, table, m_budget);
        StepRange steps{step, saturatingSum(saturatingSum(step, table.totals().steps()), 1)};
        if (!table.isComplete()) {
            steps.last = withinKnown
                             ? step
                             : std::max(m_reached, table.children().empty() ? step : descend(table, step));
        } else if (steps.overlaps(m_timeline.window)) {
            const Count solutions = table.totals().solutions;
            if (steps.length() >= 3 * m_shortest || (m_markEach && solutions > 0) || m_path.queensLeft() == 0)
                descend(table, step);
            else if (solutions > 0)
                m_timeline.clusters.push_back({steps, solutions});
        }
        if (steps.length() >= m_shortest && steps.overlaps(m_timeline.window))
            m_timeline.spans.push_back({steps, m_path.depth(), m_path.onBoard(square), false});
        m_path.pop();
        return steps.last;
    }

    Path m_path;
    Count m_shortest;
    Count m_reached;
    EffortBudget& m_budget;
    bool m_markEach = false;
    Timeline m_timeline;
};

} // namespace

Timeline outlineTimeline(const Search& search, const TimelineRequest& request, TotalsTable& table,
                         EffortBudget& budget)
{
    Count reached = 0;
    if (!table.isComplete()) {
        Seeker seeker(Cursor(search), Goal::step(std::min(request.reach, Cursor::lastStep)), table);
        seeker.advance(budget);
        table = seeker.table();
        reached = seeker.cursor().step();
    }
    return TimelineBuilder(search, request, reached, budget).build(table);
}

} // namespace queenscope
