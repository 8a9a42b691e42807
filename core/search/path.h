#pragma once

#include "core/search/event.h"
#include "core/search/search.h"

#include <memory>

namespace queenscope {

/// The way from the root of a search to one of its nodes: the queens placed, and what each call does.
///
/// A path always runs in ascending order, on the turned problem if the search descends. `onBoard` converts
/// between its coordinates and the board's, in either direction.
class Path {
public:
    /// The problem must be sound.
    explicit Path(const Search& search);
    /// With rules of the caller's own in place of the strategy's.
    Path(const Search& search, std::shared_ptr<const Rules> rules);

    /// `square` must be one that the last node accepts.
    void push(Square square);
    void pop() { --m_depth; }
    [[nodiscard]] Path child(Square square) const;
    [[nodiscard]] Path root() const;

    [[nodiscard]] const Search& search() const { return m_setup->search; }
    [[nodiscard]] const Rules& rules() const { return *m_setup->rules; }
    [[nodiscard]] const Problem& problem() const { return m_setup->turned; }
    [[nodiscard]] int size() const { return problem().size(); }
    /// The problem's symmetries.
    [[nodiscard]] TransformSet group() const { return m_setup->group; }
    /// Whether the root's children pair off from both ends as each other's reflections.
    [[nodiscard]] bool hasMirroredTree() const
    {
        return rules().mirrors && group().contains(Transform::ReflectColumns);
    }

    /// The number of queens placed, not counting the givens.
    [[nodiscard]] int depth() const { return m_depth; }
    [[nodiscard]] int queensLeft() const { return static_cast<int>(m_frames.size()) - 1 - m_depth; }
    /// The queen whose placing led to `depth`, from 1.
    [[nodiscard]] Square queen(int depth) const { return m_frames[depth].queen; }
    /// The givens, then the others as they were placed.
    [[nodiscard]] std::vector<Square> queens() const;
    [[nodiscard]] const Node& node(int depth) const { return m_frames[depth].node; }
    [[nodiscard]] const Node& node() const { return node(m_depth); }
    [[nodiscard]] const Collisions& collisions() const { return m_frames[m_depth].collisions; }
    [[nodiscard]] const Collisions& collisions(int depth) const { return m_frames[depth].collisions; }
    [[nodiscard]] bool isPeaceful() const { return m_frames[m_depth].peaceful; }

    [[nodiscard]] Mask emptyLines(Axis axis) const { return firstBits(size()) & ~collisions().taken(axis); }
    [[nodiscard]] Line firstEmptyRow() const { return {Axis::Row, firstPosition(emptyLines(Axis::Row))}; }
    /// The squares of an empty line that are neither blocked nor attacked.
    [[nodiscard]] Mask open(Line line) const { return open(m_depth, line); }
    [[nodiscard]] Mask open(int depth, Line line) const
    {
        return problem().vacant(line) & ~collisions(depth).crossing(line);
    }

    /// The squares that the last node tries, one by one. An empty square, `{}`, is "before the first" and
    /// "after the last", both as argument and as result.
    [[nodiscard]] Square choiceAfter(Square square) const;
    [[nodiscard]] Square choiceBefore(Square square) const;

    /// The squares that the node at `depth` tries unless it jumps, and those of them that get a queen.
    [[nodiscard]] std::vector<Square> choices(int depth) const;
    [[nodiscard]] std::vector<Square> children(int depth) const;
    /// How many of each come no later than `square`.
    [[nodiscard]] int choicesUpTo(int depth, Square square) const;
    [[nodiscard]] int childrenUpTo(int depth, Square square) const;
    /// The events of the node at `depth` itself, without those below its children.
    [[nodiscard]] Totals ownTotals(int depth) const;
    /// The same for a node that jumps after its child `last`.
    [[nodiscard]] Totals ownTotalsUpTo(int depth, Square last) const;
    /// See `Rules::jumpsAfter`. It is false for a square that gets no queen.
    [[nodiscard]] bool jumpsAfter(int depth, Square square) const;

    [[nodiscard]] Square onBoard(Square square) const;
    [[nodiscard]] Line onBoard(Line line) const;
    [[nodiscard]] std::vector<Square> onBoard(std::vector<Square> squares) const;

private:
    struct Setup {
        Search search;
        Problem turned;
        std::shared_ptr<const Rules> rules;
        TransformSet group;
    };
    struct Frame {
        Square queen;
        bool peaceful = true;
        Collisions collisions;
        Node node;
    };

    [[nodiscard]] Mask triedInRow(const Node& node, int row) const;
    [[nodiscard]] Square unusualChoiceAfter(Square square) const;
    [[nodiscard]] Square unusualChoiceBefore(Square square) const;

    std::shared_ptr<const Setup> m_setup;
    std::vector<Frame> m_frames; // one for each possible depth
    int m_depth = 0;
    /// Its nodes have an order of their own, or may jump.
    bool m_isUnusual = false;
};

inline Square Path::choiceAfter(Square square) const
{
    const Node& last = node();
    if (last.spansRows() || m_isUnusual) [[unlikely]]
        return unusualChoiceAfter(square);
    const Mask later = last.tried & ~firstBits(last.line.positionOf(square));
    return later == 0 ? Square{} : last.line.at(firstPosition(later));
}

} // namespace queenscope
