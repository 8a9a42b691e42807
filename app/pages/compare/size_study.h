#pragma once

#include "app/base/jobs/job.h"
#include "core/seek/depth_profile.h"

#include <QTimer>

#include <map>
#include <set>

namespace queenscope {

/// How large searches are: the ladder over N, nodes per depth, and a series of random probes.
class SizeStudy : public QObject {
    Q_OBJECT

public:
    explicit SizeStudy(Scheduler& scheduler);

    /// Starts whatever is not known yet.
    void study(const Problem& problem, Order order, const StrategySet& strategies, Strategy probed);
    /// Stops all work. `study` takes it up again.
    void pause();

    /// From N = 1, as far as it has come.
    [[nodiscard]] const std::vector<SizeSample>& ladder() const { return m_results.ladder; }
    [[nodiscard]] int ladderLength() const { return std::max(16, m_probed ? m_probed->problem.size() : 0); }
    [[nodiscard]] const std::map<Strategy, DepthProfile, ListedEarlier>& profiles() const
    {
        return m_results.profiles;
    }
    [[nodiscard]] const std::vector<ProbeSample>& samples() const { return m_samples; }
    /// Its nodes, if they have been counted.
    [[nodiscard]] std::optional<double> trueSize(Strategy strategy) const;
    [[nodiscard]] bool isProbing() const { return m_probing.isActive(); }

    /// Throws probes, ever faster, until there are ten times as many; or stops doing so.
    void toggleProbing();
    void forgetProbes();

signals:
    void changed();

private:
    struct Results {
        std::vector<SizeSample> ladder;
        std::map<Strategy, DepthProfile, ListedEarlier> profiles;
    };

    void throwSome();
    void workOn(const StrategySet& strategies);

    std::optional<Search> m_probed;
    StrategySet m_studied;
    Results m_results;
    std::optional<Estimator> m_estimator;
    std::vector<ProbeSample> m_samples;
    Count m_wantedProbes = 0;
    std::uint64_t m_seed = 0;
    QTimer m_probing;
    Job m_job;
};

} // namespace queenscope
