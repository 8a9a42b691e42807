#include "core/count/prefix.h"

#include "core/board/collisions.h"

namespace queenscope {
namespace {

class RingFinder {
public:
    RingFinder(const Problem& problem, std::stop_token stop)
        : m_problem(problem), m_stop(std::move(stop)), m_size(problem.size()), m_group(symmetries(problem)),
          m_sides{{{Axis::Row, 1}, {Axis::Column, m_size}, {Axis::Row, m_size}, {Axis::Column, 1}}}
    {
    }

    std::vector<Prefix> find()
    {
        Ring ring;
        for (const Square given : m_problem.givens())
            note(ring, given);
        fill(0, ring, {}, Collisions(m_problem.givens()));
        return std::move(m_found);
    }

private:
    /// The queen of each side. One in a corner serves two.
    using Ring = std::array<Square, 4>;

    void note(Ring& ring, Square queen) const
    {
        for (std::size_t side = 0; side < ring.size(); ++side) {
            if (m_sides[side].at(m_sides[side].positionOf(queen)) == queen)
                ring[side] = queen;
        }
    }

    void fill(std::size_t side, const Ring& ring, const Prefix& prefix, const Collisions& taken)
    {
        if (side == ring.size())
            return keepIfFirst(ring, prefix);
        if (ring[side] != Square{})
            return fill(side + 1, ring, prefix, taken);
        const Line line = m_sides[side];
        for (Mask open = m_problem.vacant(line) & ~taken.crossing(line);
             open != 0 && !m_stop.stop_requested(); open = withoutFirst(open)) {
            const Square queen = line.at(firstPosition(open));
            Ring nextRing = ring;
            Prefix longer = prefix;
            Collisions more = taken;
            note(nextRing, queen);
            longer.add(queen);
            more.add(queen);
            fill(side + 1, nextRing, longer, more);
        }
    }

    void keepIfFirst(const Ring& ring, Prefix prefix)
    {
        int unchanged = 0;
        for (const Transform transform : allTransforms) {
            if (!m_group.contains(transform))
                continue;
            Ring moved;
            for (const Square queen : ring)
                note(moved, image(queen, transform, m_size));
            if (moved < ring)
                return;
            unchanged += moved == ring ? 1 : 0;
        }
        prefix.weight = static_cast<std::uint8_t>(m_group.size() / std::max(unchanged, 1));
        m_found.push_back(prefix);
    }

    const Problem& m_problem;
    std::stop_token m_stop;
    int m_size;
    TransformSet m_group;
    std::array<Line, 4> m_sides;
    std::vector<Prefix> m_found;
};

} // namespace

void Prefix::add(Square square)
{
    *std::ranges::find(squares, std::array<std::uint8_t, 2>{}) = {static_cast<std::uint8_t>(square.row),
                                                                  static_cast<std::uint8_t>(square.column)};
}

std::vector<Square> Prefix::queens(const Problem& problem) const
{
    std::vector<Square> all = problem.givens();
    for (const auto [row, column] : squares) {
        if (row != 0)
            all.push_back({row, column});
    }
    return all;
}

std::vector<Prefix> outerRingClasses(const Problem& problem, const std::stop_token& stop)
{
    return RingFinder(problem, stop).find();
}

} // namespace queenscope
