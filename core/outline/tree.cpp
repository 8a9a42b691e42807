#include "core/outline/tree.h"

namespace queenscope {
namespace {

using State = TreeNode::State;

class TreeBuilder {
public:
    TreeBuilder(const Cursor& cursor, const Unfolding& unfolding, EffortBudget& budget)
        : m_cursor(cursor), m_opened(unfolding.opened), m_showUntried(unfolding.untried),
          m_whole(unfolding.whole && cursor.seen().tested() <= Unfolding::wholeLimit), m_budget(budget),
          m_path(cursor.path().root())
    {
    }

    Tree build(TotalsTable& table)
    {
        m_tree.nodes.emplace_back();
        m_tree.height = m_path.queensLeft();
        table = openNode(0, table).trimmed();
        return std::move(m_tree);
    }

private:
    /// Where the search stands in the call at the end of the path.
    struct Position {
        Square at;           // nothing after it has been tried
        bool inside = false; // the cursor is below `at`
        bool here = false;   // the cursor is in this very call
    };

    [[nodiscard]] Position positionIn(const TreeNode& node) const
    {
        if (node.state == State::Finished)
            return {m_path.choiceBefore({})};
        if (node.depth < m_cursor.path().depth())
            return {m_cursor.path().queen(node.depth + 1), true};
        return {m_cursor.lastTried(), false, true};
    }

    int add(int parent, State state, Square square)
    {
        TreeNode& node = m_tree.nodes.emplace_back();
        node.state = state;
        node.square = square;
        node.onBoard = m_path.onBoard(square);
        node.parent = parent;
        node.depth = m_path.depth() + 1;
        return static_cast<int>(m_tree.nodes.size()) - 1;
    }

    void omit(int parent, Square first, std::ptrdiff_t count)
    {
        if (count > 0)
            m_tree.nodes[add(parent, State::Omitted, first)].omitted = static_cast<int>(count);
    }

    TotalsTable openNode(int index, const TotalsTable& known)
    {
        const int depth = m_path.depth();
        const Position position = positionIn(m_tree.nodes[index]);
        const EventKind kind = m_cursor.kind();
        const bool atChild = kind == EventKind::Reject || kind == EventKind::Backtrack;
        m_tree.nodes[index].open = true;
        if (position.here) {
            m_tree.nodes[index].current = !atChild;
            if (kind != EventKind::Place && kind != EventKind::Start)
                m_tree.nodes[index].verdict = m_path.node().verdict;
        }

        // Only any-squares has more choices than a line has squares.
        const std::vector<Square> choices = m_path.choices(depth);
        const std::ptrdiff_t count = std::ssize(choices);
        const std::ptrdiff_t middle = m_path.choicesUpTo(depth, position.at);
        const std::ptrdiff_t first =
            std::max<std::ptrdiff_t>(0, std::min(middle - maxSize / 2, count - maxSize));
        const std::ptrdiff_t last = std::min(count, first + maxSize);

        const bool skipsRest = !position.inside && m_path.jumpsAfter(depth, position.at);

        std::vector<TotalsTable> children(known.children().begin(), known.children().end());
        omit(index, first > 0 ? choices.front() : Square{}, first);
        for (std::ptrdiff_t i = first; i < last; ++i) {
            const Square square = choices[i];
            const State state = i >= middle                                ? State::Untried
                                : !m_path.node().accepts(square)           ? State::Rejected
                                : position.inside && square == position.at ? State::OnPath
                                                                           : State::Finished;
            if (state == State::Untried && (!m_showUntried || skipsRest))
                break;
            const int child = add(index, state, square);
            m_tree.nodes[child].current = position.here && atChild && square == position.at;
            if (state == State::OnPath || state == State::Finished) {
                const auto number = static_cast<std::size_t>(m_path.childrenUpTo(depth, square));
                children.resize(std::max(children.size(), number));
                children[number - 1] = visit(child, children[number - 1]);
            }
        }
        omit(index, last < count ? choices[last] : Square{}, count - last);
        return withChildTables(m_path, depth, known, std::move(children));
    }

    TotalsTable visit(int index, TotalsTable table)
    {
        m_path.push(m_tree.nodes[index].square);
        m_key.push_back(m_tree.nodes[index].square);
        if (m_tree.nodes[index].state == State::OnPath) {
            table = openNode(index, table);
        } else {
            const bool open = m_whole || m_opened.contains(m_key);
            if (open)
                table = openNode(index, table);
            table = countTable(m_path, table, m_budget);
            m_tree.nodes[index].verdict = m_path.node().verdict;
            if (table.isComplete())
                m_tree.nodes[index].totals = table.totals();
        }
        m_key.pop_back();
        m_path.pop();
        return table;
    }

    const Cursor& m_cursor;
    const std::set<NodeKey>& m_opened;
    bool m_showUntried;
    bool m_whole;
    EffortBudget& m_budget;
    Path m_path;
    NodeKey m_key;
    Tree m_tree;
};

} // namespace

NodeKey Tree::keyOf(int index) const
{
    NodeKey key;
    for (; index > 0; index = nodes[index].parent)
        key.push_back(nodes[index].square);
    std::ranges::reverse(key);
    return key;
}

Tree outlineTree(const Cursor& cursor, const Unfolding& unfolding, TotalsTable& table, EffortBudget& budget)
{
    return TreeBuilder(cursor, unfolding, budget).build(table);
}

} // namespace queenscope
