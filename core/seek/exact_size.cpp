#include "core/seek/exact_size.h"

#include "core/base/fork_join.h"
#include "core/seek/subtree.h"

#include <mutex>

namespace queenscope {
namespace {

class Tally {
public:
    Tally(const std::function<void(double)>& progress, std::stop_token stop)
        : m_progress(progress), m_stop(std::move(stop))
    {
    }

    /// Adds `copies` times the subtree at the end of `path`, which is about `share` of the work.
    void count(const Path& path, Count copies, double share)
    {
        if (m_stop.stop_requested())
            return;
        if (const auto piece = countPiece(path).piece)
            return add(*piece, path.depth(), copies, share);
        const Totals own = path.rules().jumpsAfter != nullptr
                               ? path.ownTotalsUpTo(path.depth(), path.choiceBefore({}))
                               : path.ownTotals(path.depth());
        add({own, {1}}, path.depth(), copies, 0);
        std::vector<Square> squares = path.children(path.depth());
        squares.resize(own.places);
        const bool halved = path.depth() == 0 && path.hasMirroredTree();
        const std::size_t tasks = halved ? (squares.size() + 1) / 2 : squares.size();
        forkJoin(tasks, [&](std::size_t i) {
            const bool hasTwin = halved && 2 * i + 1 < squares.size();
            count(path.child(squares[i]), hasTwin ? 2 : copies, share / static_cast<double>(tasks));
        });
    }

    [[nodiscard]] const Piece& sum() const { return m_sum; }

private:
    void add(const Piece& piece, int depth, Count copies, double share)
    {
        const std::scoped_lock lock(m_mutex);
        for (; copies > 0; --copies) {
            m_sum.totals += piece.totals;
            for (int i = depth; i <= maxSize; ++i)
                m_sum.profile[i] = saturatingSum(m_sum.profile[i], piece.profile[i - depth]);
        }
        m_done += share;
        if (m_progress)
            m_progress(m_done);
    }

    const std::function<void(double)>& m_progress;
    std::stop_token m_stop;
    std::mutex m_mutex;
    Piece m_sum;
    double m_done = 0;
};

} // namespace

std::optional<Formula> formulaOf(const Path& path)
{
    return path.rules().formula != nullptr ? path.rules().formula(path) : std::nullopt;
}

ExactSize countExactSize(const Search& search, const std::function<void(double)>& progress,
                         const std::stop_token& stop)
{
    const Path root(search);
    if (const auto formula = formulaOf(root)) {
        const Natural solutions =
            countExactSize({search.problem, Strategy::Bitboard, search.order}, progress, stop).solutions;
        return {formula->steps(), formula->places(), 0, formula->profile.back() - solutions,
                solutions,        formula->profile};
    }
    Tally tally(progress, stop);
    tally.count(root, 1, 1);
    const auto& [totals, profile] = tally.sum();
    return {Natural(totals.steps()) + 1,
            totals.places,
            totals.rejects,
            totals.fails,
            totals.solutions,
            std::vector<Natural>(profile.begin(), profile.begin() + root.queensLeft() + 1)};
}

std::optional<Natural> stepsByFormula(const Search& search)
{
    const auto formula = formulaOf(Path(search));
    return formula ? std::optional(formula->steps()) : std::nullopt;
}

} // namespace queenscope
