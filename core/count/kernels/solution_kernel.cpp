// The same batches as in profile_kernel.cpp, for when only the solutions matter: rows are taken in the best
// order, hopeless children are dropped early, and the last two rows are filled in registers.
//
// Eight nodes take about 90 vector instructions. Half of them look ahead, and packing the lanes that live on
// takes the most time, whether it is done at once, in a second pass or a round later. More pruning costs what
// its fewer nodes save: that goes for propagating forced squares, for columns that only the next two rows can
// fill, and for branching on the tightest line near the root. Testing fewer of the rows in sight, or nine, is
// no faster either.

#include "core/count/kernels/kernel_plan.h"
#include "core/count/kernels/kernels.h"

#include <algorithm>
#include <cstdlib>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/count/kernels/solution_kernel.cpp"
#include <hwy/foreach_target.h> // includes this file again for each instruction set

#include "core/count/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace queenscope::HWY_NAMESPACE {
namespace {

/// A child lives only if each of this many rows after it has an open square. Most nodes have five to eight
/// rows left. Seeing all of those also shows a column that none can fill, and halves the nodes against three
/// rows.
constexpr int lookAhead = 8;
/// A listing's lanes carry their trail, which is the columns so far, at five bits a row.
constexpr int rowsPerWord = 6;
constexpr int trailWords = 3;
/// In nodes. It is most of the cost of a deep and narrow search, whose batches are nearly empty.
constexpr Count batchCost = 16;

template <bool WholeBoard, bool Listing>
class Kernel {
public:
    // NOLINTNEXTLINE(*-member-init): clearing the levels would cost more than a small count
    Kernel(const KernelPlan& plan, const Columns& standing, const SolutionSink* sink)
        : m_plan(plan), m_board(standing), m_sink(sink)
    {
        m_sizes[0] = 1;
        Level& root = m_levels[0];
        for (LaneArray& field : root)
            field[0] = 0;
        root[Free][0] = plan.columns | ~static_cast<std::uint32_t>(firstBits(lastPosition(plan.columns)));
        root[Plus][0] = plan.closedPlus;
        root[Minus][0] = plan.closedMinus;
        root[Open][0] = plan.steps[0].allowed;
    }

    bool run(NodeBudget& budget, Count& found)
    {
        const int last = m_plan.count - 3;
        return runBatches(m_sizes.data(), last, [&](int depth, std::size_t taken) HWY_ATTR {
            if (depth == last)
                found += finish(depth, taken);
            else if (!WholeBoard || m_plan.hasHoles)
                branch<true>(depth, taken);
            else
                branch<false>(depth, taken);
            return budget.allows(taken + batchCost);
        });
    }

private:
    enum Field : std::uint8_t { Free, Plus, Minus, Open, Trail };
    static constexpr int words = Listing ? trailWords : 0;
    using Level = std::array<LaneArray, Trail + words>;

    struct Child {
        /// None, in the lanes past the end of a batch.
        Vector queen;
        Vector free;
        Vector plus;
        Vector minus;
        Vectors<words> trail;
    };

    /// How the rows after `depth` are read from a child.
    struct Sight {
        HWY_INLINE Sight(const KernelPlan& plan, int depth, int rows)
        {
            for (int k = 0; k < rows; ++k) {
                const KernelPlan::Step& step = plan.steps[depth + 1 + k];
                const int gap = step.row - plan.steps[depth + 1].row;
                closed[k] = hn::Set(Tag(), ~step.allowed);
                plus[k] = Shift(WholeBoard ? step.plusShift : gap);
                minus[k] = Shift(WholeBoard ? step.minusShift : gap);
            }
        }

        /// The squares of the `k`-th row that no queen may take, whatever the columns say.
        template <bool Holes>
        [[nodiscard]] HWY_INLINE Vector barred(const Child& child, int k) const
        {
            const Vector attacked =
                hn::Or(plus[k].right(child.plus),
                       WholeBoard ? minus[k].right(child.minus) : minus[k].left(child.minus));
            return Holes ? hn::Or(attacked, closed[k]) : attacked;
        }

        [[nodiscard]] HWY_INLINE Vector open(const Child& child, int k) const
        {
            return hn::AndNot(barred<true>(child, k), child.free);
        }

        Vectors<lookAhead> closed;
        std::array<Shift, lookAhead> plus;
        std::array<Shift, lookAhead> minus;
    };

    /// The diagonals of one row that are kept among the free columns. Looking ahead does without them.
    class Spill {
    public:
        HWY_INLINE explicit Spill(const KernelPlan::Step& step)
            : m_squares(hn::Set(Tag(), step.spilled)), m_shift(step.spillShift), m_isUsed(step.spilled != 0)
        {
        }

        /// The bits that a queen takes.
        [[nodiscard]] HWY_INLINE Vector takenBy(Vector queen) const
        {
            return m_isUsed ? hn::Or(queen, m_shift.left(hn::And(queen, m_squares))) : queen;
        }
        [[nodiscard]] HWY_INLINE Vector leftOf(Vector open, const Child& child) const
        {
            return m_isUsed ? hn::AndNot(hn::AndNot(m_shift.right(child.free), m_squares), open) : open;
        }

    private:
        Vector m_squares;
        Shift m_shift;
        bool m_isUsed;
    };

    /// Each of the top `taken` nodes places a queen on its first open square, and stays if it has more.
    template <typename Visit>
    HWY_INLINE void forEachChild(int depth, std::size_t taken, Visit visit)
    {
        const Tag tag;
        const KernelPlan::Step& step = m_plan.steps[depth];
        const int gap = m_plan.steps[depth + 1].row - step.row;
        const Shift plusShift(WholeBoard ? step.plusShift : gap);
        const Shift minusShift(WholeBoard ? step.minusShift : gap);
        const Spill spill(step);
        Level& level = m_levels[depth];
        const std::size_t end = m_sizes[depth];
        std::size_t parents = end - taken;
        hn::StoreU(hn::Zero(tag), tag, &level[Open][end]);
        for (std::size_t i = parents; i < end; i += laneCount) {
            const Vector free = hn::LoadU(tag, &level[Free][i]);
            const Vector plus = hn::LoadU(tag, &level[Plus][i]);
            const Vector minus = hn::LoadU(tag, &level[Minus][i]);
            const Vector open = hn::LoadU(tag, &level[Open][i]);
            const Vector queen = hn::And(open, hn::Sub(hn::Zero(tag), open));
            const Vector left = hn::Xor(open, queen);
            Child child{
                queen,
                hn::Xor(free, spill.takenBy(queen)),
                WholeBoard ? hn::Or(plus, plusShift.left(queen)) : plusShift.right(hn::Or(plus, queen)),
                WholeBoard ? hn::Or(minus, minusShift.left(queen)) : minusShift.left(hn::Or(minus, queen)),
                {}};

            const Packer unfinished(hn::Ne(left, hn::Zero(tag)));
            HWY_UNROLL(4)
            for (int word = 0; word < words; ++word) {
                child.trail[word] = hn::Zero(tag);
                if (word * rowsPerWord < depth) {
                    child.trail[word] = hn::LoadU(tag, &level[Trail + word][i]);
                    unfinished.store(child.trail[word], &level[Trail + word][parents]);
                }
                if (word == depth / rowsPerWord)
                    child.trail[word] = hn::Or(
                        child.trail[word], hn::ShiftLeftSame(exponentOf(queen), 5 * (depth % rowsPerWord)));
            }
            unfinished.store(free, &level[Free][parents]);
            unfinished.store(plus, &level[Plus][parents]);
            unfinished.store(minus, &level[Minus][parents]);
            unfinished.store(left, &level[Open][parents]);
            parents += unfinished.count();
            visit(child);
        }
        m_sizes[depth] = parents;
    }

    /// Without holes, looking ahead needs only the diagonals, which saves a tenth of the time.
    template <bool Holes>
    HWY_NOINLINE void branch(int depth, std::size_t taken)
    {
        const Tag tag;
        const int ahead = std::min(lookAhead, m_plan.count - depth - 1);
        const Sight sight(m_plan, depth, ahead);
        const Spill spill(m_plan.steps[depth + 1]);
        // A free column that no later row allows must be open in one of the rows in sight.
        const Vector urgent = hn::Set(tag, m_plan.steps[depth + ahead + 1].closed);
        const Vector columns = hn::Set(tag, m_plan.columns);
        Level& next = m_levels[depth + 1];
        std::size_t children = m_sizes[depth + 1];
        forEachChild(depth, taken, [&](const Child& child) HWY_ATTR {
            const Vector zero = hn::Zero(tag);
            const Vector free = hn::And(child.free, columns);
            Vector least = child.queen;
            // If only the next row can fill a column, it must. It cannot fill two.
            Vector forced = hn::And(child.free, urgent);
            HWY_UNROLL(8)
            for (int k = 1; k < lookAhead; ++k) {
                if (k > 2 && k == ahead) // there are always three
                    break;
                const Vector barred = sight.template barred<Holes>(child, k);
                forced = hn::And(forced, barred);
                least = hn::Min(least, hn::AndNot(barred, free));
            }
            const Vector first = hn::And(spill.leftOf(sight.open(child, 0), child),
                                         hn::Or(forced, hn::VecFromMask(tag, hn::Eq(forced, zero))));
            const Packer alive(hn::AndNot(hn::Eq(hn::Min(least, first), zero),
                                          hn::Eq(hn::And(forced, hn::Sub(zero, forced)), forced)));
            alive.store(child.free, &next[Free][children]);
            alive.store(child.plus, &next[Plus][children]);
            alive.store(child.minus, &next[Minus][children]);
            alive.store(first, &next[Open][children]);
            HWY_UNROLL(4)
            for (int word = 0; word < words; ++word) {
                if (word * rowsPerWord <= depth)
                    alive.store(child.trail[word], &next[Trail + word][children]);
            }
            children += alive.count();
        });
        m_sizes[depth + 1] = children;
    }

    /// Two rows and two columns are left after each child, so it has at most two solutions.
    std::size_t finish(int depth, std::size_t taken)
    {
        const Tag tag;
        const Sight sight(m_plan, depth, 2);
        const Shift gap(std::abs(m_plan.steps[depth + 1].row - m_plan.steps[depth + 2].row));
        const Spill firstSpill(m_plan.steps[depth + 1]);
        const Spill secondSpill(m_plan.steps[depth + 2]);
        const Vector columns = hn::Set(tag, m_plan.columns);
        Level& found = m_levels[depth + 1];
        std::size_t count = 0;
        forEachChild(depth, taken, [&](const Child& child) HWY_ATTR {
            const Vector first = firstSpill.leftOf(sight.open(child, 0), child);
            const Vector second = secondSpill.leftOf(sight.open(child, 1), child);
            const Vector both = hn::And(child.free, columns);
            const Vector low = hn::And(both, hn::Sub(hn::Zero(tag), both));
            const Vector high = hn::Xor(both, low);
            const auto apart = hn::And(hn::Ne(child.queen, hn::Zero(tag)), hn::Ne(gap.left(low), high));
            const auto tryOrder = [&](Vector a, Vector b) HWY_ATTR {
                const Packer solved(
                    hn::And(apart, hn::Eq(hn::Or(hn::And(first, a), hn::And(second, b)), both)));
                if constexpr (Listing) {
                    solved.store(a, &found[Plus][count]);
                    solved.store(b, &found[Minus][count]);
                    for (int word = 0; word < words; ++word)
                        solved.store(child.trail[word], &found[Trail + word][count]);
                }
                count += solved.count();
            };
            tryOrder(low, high);
            tryOrder(high, low);
        });
        if constexpr (Listing)
            report(found, count);
        return count;
    }

    void report(const Level& found, std::size_t count)
    {
        const int last = m_plan.count - 1;
        const auto place = [&](int depth, int bit) {
            m_board.set({m_plan.steps[depth].row, m_plan.firstColumn + bit});
        };
        for (std::size_t i = 0; i < count; ++i) {
            // The exponent of bit b is 127 + b.
            for (int depth = 0; depth < last - 1; ++depth)
                place(depth,
                      static_cast<int>(
                          ((found[Trail + depth / rowsPerWord][i] >> (5 * (depth % rowsPerWord))) + 1) & 31));
            place(last - 1, std::countr_zero(found[Plus][i]));
            place(last, std::countr_zero(found[Minus][i]));
            (*m_sink)(m_board);
        }
    }

    const KernelPlan& m_plan;
    Columns m_board;
    const SolutionSink* m_sink;
    std::array<std::size_t, maxVectorSize> m_sizes{};
    alignas(64) std::array<Level, Listing ? trailWords * rowsPerWord + 2 : maxVectorSize> m_levels;
};

template <bool WholeBoard, bool Listing>
HWY_NOINLINE bool runAs(const KernelPlan& plan, const Columns& standing, NodeBudget& budget,
                        const SolutionSink* sink, Count& found)
{
    return Kernel<WholeBoard, Listing>(plan, standing, sink).run(budget, found);
}

} // namespace

bool fillVectors(const KernelPlan& plan, const Columns& standing, NodeBudget& budget,
                 const SolutionSink* sink, Count& found)
{
    const auto counting = plan.wholeBoard ? runAs<true, false> : runAs<false, false>;
    const auto listing = plan.wholeBoard ? runAs<true, true> : runAs<false, true>;
    return (sink == nullptr ? counting : listing)(plan, standing, budget, sink, found);
}

} // namespace queenscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queenscope {
namespace {

HWY_EXPORT(fillVectors);

} // namespace

bool suitsKernel(const Rows& rows, bool listing)
{
    constexpr int mostListedRows = HWY_NAMESPACE::trailWords * HWY_NAMESPACE::rowsPerWord + 2;
    return rows.size <= maxVectorSize && rows.count >= 3 && (!listing || rows.count <= mostListedRows);
}

bool runKernel(const Rows& rows, const Columns& standing, NodeBudget& budget, const SolutionSink* sink,
               Count& found)
{
    const KernelPlan plan(rows);
    // The kernel counts on one free column for each row, and on an open square at its root.
    if (bitCount(plan.columns) != plan.count || plan.steps[0].allowed == 0)
        return true;
    return HWY_DYNAMIC_DISPATCH(fillVectors)(plan, standing, budget, sink, found);
}

} // namespace queenscope
#endif
