#pragma once

#include "app/model/totals_keeper.h"
#include "core/seek/seeker.h"

namespace queenscope {

/// Answers a question at once from a keeper's table, with a little counting. `ask(table, allowance)` gives
/// the answer, which is whole unless the allowance is used up. Then `job` counts some more, and calls
/// `askAgain`.
template <typename Ask>
auto survey(TotalsKeeper& keeper, Job& job, Effort effort, Ask ask, std::function<void()> askAgain)
{
    TotalsTable table = keeper.table();
    Allowance allowance(effort);
    auto answer = ask(table, allowance);
    keeper.offer(table);
    // The question changes with every frame of a running search, so a job does one slice and is asked afresh.
    if (allowance.isUsedUp() && !job.isRunning()) {
        job.start([&keeper, table, ask, askAgain = std::move(askAgain)](Job::Link& link) mutable {
            Allowance slice(Seeker::sliceEffort(), link.stop());
            ask(table, slice);
            link.finish([&keeper, table, askAgain] {
                keeper.offer(table);
                askAgain();
            });
        });
    }
    return answer;
}

} // namespace queenscope
