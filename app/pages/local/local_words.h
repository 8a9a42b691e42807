#pragma once

#include "app/pages/local/local_model.h"

namespace queenscope {

/// What is said of a local search.
class LocalWords {
    Q_DECLARE_TR_FUNCTIONS(LocalWords)

public:
    static QString title(LocalMethod method);
    static QString summary(LocalMethod method);
    /// What just happened, and how the run ends if it does.
    static QString sentence(const LocalModel& model, Numbering numbering);
    /// `move 3 of 4 · cost 2`
    static QString progress(const LocalRun& run);
    /// `144 of 1,000 solved`
    static QString successes(const Trials& trials);
    static QString lengths(const Trials& trials);

private:
    static QString start(const LocalRun& run);
    static QString move(const LocalRun& run, const LocalMove& made, Numbering numbering);
    static QString ending(const LocalRun& run);
};

} // namespace queenscope
