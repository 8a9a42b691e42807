#pragma once

#include "app/model/job.h"
#include "core/seek/ladder.h"

#include <QTimer>

#include <map>
#include <set>

namespace queenscope {

/// How large searches are: the ladder over N, nodes per depth, and a series of random probes.
class SizeStudy : public QObject {
    Q_OBJECT

public:
    SizeStudy();

    /// Starts whatever is not known yet.
    void study(const Problem& problem, Order order, const std::set<Strategy>& strategies, Strategy probed);
    /// Stops all work. `study` takes it up again.
    void pause();

    /// From N = 1, as far as it has come.
    [[nodiscard]] const std::vector<Rung>& ladder() const { return m_ladder; }
    [[nodiscard]] int ladderLength() const;
    [[nodiscard]] const std::map<Strategy, Shape>& shapes() const { return m_shapes; }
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
    void throwSome();
    void workOn(const std::set<Strategy>& strategies);

    std::optional<Search> m_probed;
    std::set<Strategy> m_studied;
    std::vector<Rung> m_ladder;
    std::map<Strategy, Shape> m_shapes;
    std::optional<Estimator> m_estimator;
    std::vector<ProbeSample> m_samples;
    Count m_wantedProbes = 0;
    std::uint64_t m_seed = 0;
    QTimer m_probing;
    Job m_job;
};

} // namespace queenscope
