// The same batches as in profile_kernel.cpp, but each lane has a line of its own to fill, which it chooses by
// looking at all of them.

#include "core/count/kernels/kernels.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/count/kernels/look_ahead_kernel.cpp"
#include <hwy/foreach_target.h> // includes this file again for each instruction set

#include "core/count/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace queenscope::HWY_NAMESPACE {
namespace {

// A choice is a line with its open squares, in one number: from the top, how many those are, whether it is a
// column, its index from 0, and the squares. So the least is the tightest line, and the first of equals.
constexpr int indexBit = maxLookAheadSize;
constexpr int axisBit = indexBit + 5;
constexpr int countBit = axisBit + 1;
constexpr std::uint32_t squareBits = (1U << indexBit) - 1;

template <LookAhead Kind>
class LookAheadKernel {
public:
    // NOLINTNEXTLINE(*-member-init): clearing the levels would cost more than a small count
    LookAheadKernel(const Problem& problem, const Collisions& standing) : m_last(problem.size() - 1)
    {
        for (const Axis axis : {Axis::Row, Axis::Column}) {
            const auto side = static_cast<std::size_t>(axis == Axis::Column);
            const Mask empty = firstBits(problem.size()) & ~standing.taken(axis);
            m_levels[0][EmptyRows + side][0] = static_cast<std::uint32_t>(empty);
            m_lineCount = 0;
            for (Mask rest = empty; rest != 0; rest = withoutFirst(rest)) {
                const Line line{axis, firstPosition(rest)};
                m_lines[side][m_lineCount++] = {
                    line.index - 1,
                    static_cast<std::uint32_t>(problem.vacant(line) & ~standing.crossing(line))};
            }
        }
    }

    bool run(Count limit, LookAheadCount& count)
    {
        const Tag tag;
        const Vector zero = hn::Zero(tag);
        Level& root = m_levels[0];
        const Nodes first{hn::Set(tag, root[EmptyRows][0]), hn::Set(tag, root[EmptyColumns][0]), zero, zero,
                          zero};
        if (keepLive(first, hn::FirstN(tag, 1), 0, 0) == 0) {
            count.fails = 1;
            return true;
        }
        m_sizes[0] = 1;
        Count nodes = 0;
        const int last = m_lineCount - 1;
        return runBatches(m_sizes.data(), last, [&](int depth, std::size_t taken) HWY_ATTR {
            // With one row left, a live node has exactly one child, which is a solution.
            if (depth == last)
                m_sizes[depth] -= taken;
            else
                count.fails += taken - branch(depth, taken);
            count.profile[depth + 1] += taken;
            nodes += taken;
            return nodes <= limit;
        });
    }

private:
    static constexpr bool watchesColumns = Kind == LookAhead::TightestLine;
    enum Field : std::uint8_t { EmptyRows, EmptyColumns, Plus, Minus, Choice, MinusByRow };
    using Level = std::array<LaneArray, watchesColumns ? MinusByRow + 1 : MinusByRow>;

    struct EmptyLine {
        int index = 0;
        std::uint32_t open = 0;
    };

    /// Diagonals are numbered so that those of a row lie side by side. For a column, Diag+ is already so.
    struct Nodes {
        Vector rows;
        Vector columns;
        Vector plus;
        Vector minus;
        Vector minusByRow;
    };

    HWY_INLINE void store(const Packer& packer, const Nodes& nodes, Vector choice, int depth, std::size_t at)
    {
        Level& level = m_levels[depth];
        packer.store(nodes.rows, &level[EmptyRows][at]);
        packer.store(nodes.columns, &level[EmptyColumns][at]);
        packer.store(nodes.plus, &level[Plus][at]);
        packer.store(nodes.minus, &level[Minus][at]);
        packer.store(choice, &level[Choice][at]);
        if constexpr (watchesColumns)
            packer.store(nodes.minusByRow, &level[MinusByRow][at]);
    }

    /// The least choice among the lines of one side, from the `first` on.
    [[nodiscard]] HWY_INLINE Vector tightest(int side, int first, Vector own, Vector crossing, Vector plus,
                                             Vector minus) const
    {
        const Tag tag;
        Vector least = hn::Set(tag, UINT32_MAX);
        for (int i = first; i < m_lineCount; ++i) {
            const auto [index, allowed] = m_lines[side][i];
            const Vector attacked = hn::Or(Shift(index).right(plus), Shift(m_last - index).right(minus));
            const Vector open = hn::AndNot(attacked, hn::And(crossing, hn::Set(tag, allowed)));
            const Vector count =
                Kind == LookAhead::NextRow ? hn::Min(open, hn::Set(tag, 1)) : hn::PopulationCount(open);
            const Vector line = hn::Set(tag, static_cast<std::uint32_t>(side << axisBit | index << indexBit));
            Vector choice = hn::Or(hn::ShiftLeft<countBit>(count), hn::Or(line, open));
            if constexpr (Kind != LookAhead::NextRow)
                choice = hn::Or(choice, hn::VecFromMask(tag, hn::Eq(hn::And(own, hn::Set(tag, 1U << index)),
                                                                    hn::Zero(tag))));
            least = hn::Min(least, choice);
        }
        return least;
    }

    /// Stores those in which no line has run out, each with the line that it fills. Returns how many.
    HWY_INLINE std::size_t keepLive(const Nodes& nodes, hn::Mask<Tag> real, int depth, std::size_t at)
    {
        const Tag tag;
        Vector choice = tightest(0, Kind == LookAhead::NextRow ? depth : 0, nodes.rows, nodes.columns,
                                 nodes.plus, nodes.minus);
        if constexpr (watchesColumns)
            choice = hn::Min(choice, tightest(1, 0, nodes.columns, nodes.rows, nodes.plus, nodes.minusByRow));
        const Packer alive(hn::And(real, hn::Ne(hn::And(choice, hn::Set(tag, squareBits)), hn::Zero(tag))));
        store(alive, nodes, choice, depth, at);
        return alive.count();
    }

    /// Each of the top `taken` nodes places a queen on its first open square, and stays if it has more.
    /// Returns how many of the children live.
    std::size_t branch(int depth, std::size_t taken)
    {
        const Tag tag;
        const Vector one = hn::Set(tag, 1);
        const Vector last = hn::Set(tag, static_cast<std::uint32_t>(m_last));
        Level& level = m_levels[depth];
        const std::size_t end = m_sizes[depth];
        std::size_t parents = end - taken;
        std::size_t children = m_sizes[depth + 1];
        // The spare lanes get a square too, since a shift must stay within a lane.
        hn::StoreU(one, tag, &level[Choice][end]);
        for (std::size_t i = parents; i < end; i += laneCount) {
            const Nodes parent{hn::LoadU(tag, &level[EmptyRows][i]), hn::LoadU(tag, &level[EmptyColumns][i]),
                               hn::LoadU(tag, &level[Plus][i]), hn::LoadU(tag, &level[Minus][i]),
                               hn::LoadU(tag, &level[watchesColumns ? MinusByRow : Minus][i])};
            const Vector choice = hn::LoadU(tag, &level[Choice][i]);
            const Vector queen = hn::And(choice, hn::Sub(hn::Zero(tag), choice));
            const Vector left = hn::Xor(choice, queen);
            const Packer unfinished(hn::Ne(hn::And(left, hn::Set(tag, squareBits)), hn::Zero(tag)));
            store(unfinished, parent, left, depth, parents);
            parents += unfinished.count();

            const Vector line = hn::And(hn::ShiftRight<indexBit>(choice), hn::Set(tag, 31));
            const Vector position = hn::And(hn::Add(exponentOf(queen), one), hn::Set(tag, 31));
            const auto isColumn = hn::TestBit(choice, hn::Set(tag, 1U << axisBit));
            const Vector row = watchesColumns ? hn::IfThenElse(isColumn, position, line) : line;
            const Vector column = watchesColumns ? hn::IfThenElse(isColumn, line, position) : position;
            const Vector rowBit = hn::Shl(one, row);
            const Vector columnBit = hn::Shl(one, column);
            const Nodes child{hn::Xor(parent.rows, rowBit), hn::Xor(parent.columns, columnBit),
                              hn::Or(parent.plus, hn::Shl(columnBit, row)),
                              hn::Or(parent.minus, hn::Shl(columnBit, hn::Sub(last, row))),
                              hn::Or(parent.minusByRow, hn::Shl(rowBit, hn::Sub(last, column)))};
            children += keepLive(child, hn::FirstN(tag, std::min(end - i, laneCount)), depth + 1, children);
        }
        m_sizes[depth] = parents;
        return children - std::exchange(m_sizes[depth + 1], children);
    }

    int m_last;
    /// As many rows as columns are empty.
    int m_lineCount = 0;
    std::array<std::array<EmptyLine, maxLookAheadSize>, 2> m_lines{};
    std::array<std::size_t, maxLookAheadSize + 1> m_sizes{};
    alignas(64) std::array<Level, maxLookAheadSize> m_levels;
};

template <LookAhead Kind>
HWY_NOINLINE bool lookAheadAs(const Problem& problem, const Collisions& standing, Count limit,
                              LookAheadCount& count)
{
    return LookAheadKernel<Kind>(problem, standing).run(limit, count);
}

} // namespace

bool lookAheadInVectors(const Problem& problem, const Collisions& standing, LookAhead kind, Count limit,
                        LookAheadCount& count)
{
    const std::array kernels{lookAheadAs<LookAhead::NextRow>, lookAheadAs<LookAhead::TightestRow>,
                             lookAheadAs<LookAhead::TightestLine>};
    return kernels.at(static_cast<std::size_t>(kind))(problem, standing, limit, count);
}

} // namespace queenscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queenscope {
namespace {

HWY_EXPORT(lookAheadInVectors);

} // namespace

std::optional<LookAheadCount> countLookAhead(const Problem& problem, const Collisions& standing,
                                             LookAhead kind, Count limit)
{
    LookAheadCount count;
    return HWY_DYNAMIC_DISPATCH(lookAheadInVectors)(problem, standing, kind, limit, count)
               ? std::optional(count)
               : std::nullopt;
}

} // namespace queenscope
#endif
