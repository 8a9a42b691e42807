#pragma once

#include "app/base/jobs/job.h"
#include "core/seek/depth_profile.h"

#include <QTimer>

#include <map>

namespace queenscope {

/// How large searches are: the ladder over N, nodes per depth, and a series of random probes.
struct Sizes {
    /// From N = 1, as far as it has come.
    std::vector<SizeSample> ladder;
    int ladderLength = 16;
    std::map<Strategy, DepthProfile, ListedEarlier> profiles;
    std::vector<ProbeSample> samples;

    [[nodiscard]] bool isCounted(Strategy strategy) const
    {
        return profiles.contains(strategy) && profiles.at(strategy).exact;
    }
};

/// Works them out.
class SizeStudy : public QObject {
    Q_OBJECT

public:
    explicit SizeStudy(Scheduler& scheduler);

    /// Starts whatever is not known yet.
    void study(const Problem& problem, Order order, const StrategySet& strategies, Strategy probed);
    /// Stops all work. `study` takes it up again.
    void pause();

    [[nodiscard]] const Sizes& sizes() const { return m_sizes; }
    [[nodiscard]] bool isProbing() const { return m_probing.isActive(); }

    /// Throws probes, ever faster, until there are ten times as many; or stops doing so.
    void toggleProbing();
    void forgetProbes();

signals:
    void changed();

private:
    void throwSome();
    void workOn(const StrategySet& strategies);

    std::optional<Search> m_probed;
    StrategySet m_studied;
    Sizes m_sizes;
    std::optional<Estimator> m_estimator;

    Count m_wantedProbes = 0;
    std::uint64_t m_seed = 0;
    QTimer m_probing;
    Job m_job;
};

} // namespace queenscope
