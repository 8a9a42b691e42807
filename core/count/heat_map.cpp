#include "core/count/heat_map.h"

#include "core/base/fork_join.h"
#include "core/count/count_plan.h"

#include <mutex>

namespace queenscope {

std::optional<HeatMap> heatMapOf(const Problem& problem, const std::stop_token& stop,
                                 const std::function<void(double)>& progress)
{
    const int size = problem.size();
    const CountPlan plan({problem, Method::Fast, false, {}}, stop);
    const HeatMap empty{size, std::vector<Count>(static_cast<std::size_t>(size) * size)};
    HeatMap weighted = empty;
    std::mutex mutex;
    double done = 0;
    forkJoin(plan.tasks().size(), [&](std::size_t index) {
        if (stop.stop_requested())
            return;
        const Prefix& task = plan.tasks()[index];
        const std::vector<Square> queens = task.queens(problem);
        HeatMap own = empty;
        NodeBudget budget{.stop = stop};
        listSolutions({problem, Collisions(queens)}, Columns(queens), budget, [&](const Columns& solution) {
            for (int row = 1; row <= size; ++row)
                own.at({row, solution.ofRow[row - 1]}) += task.weight;
        });
        const std::scoped_lock lock(mutex);
        for (std::size_t i = 0; i < own.counts.size(); ++i)
            weighted.counts[i] += own.counts[i];
        if (progress)
            progress(++done / static_cast<double>(plan.tasks().size()));
    });
    if (stop.stop_requested())
        return std::nullopt;

    // Each task stood for its images, so its heat is spread evenly over them.
    HeatMap map = empty;
    for (int row = 1; row <= size; ++row) {
        for (int column = 1; column <= size; ++column) {
            Count sum = 0;
            for (const Transform transform : allTransforms)
                sum += plan.group().contains(transform)
                           ? weighted.at(image(Square{row, column}, transform, size))
                           : 0;
            map.at({row, column}) = sum / static_cast<Count>(plan.group().size());
        }
    }
    return map;
}

} // namespace queenscope
