#pragma once

#include "app/paint/painter.h"
#include "core/seek/depth_profile.h"

// The charts of how large searches are.
namespace queenscope {

struct GrowthChart {
    std::vector<SizeSample> sizeSamples; // from N = 1, as far as they are known
    int length = 0;
    int size = 0; // the N that is marked
    bool plain = true;
    /// The name of each series, and its figure at that N.
    std::vector<std::pair<QString, QString>> figures;
};

void paintGrowth(const Painter& draw, const QRectF& box, const GrowthChart& ladder);

struct Profiled {
    Strategy strategy = Strategy::Backtracking;
    QString title;
    QString nodes;
    DepthProfile depths;
};

void paintProfiles(const Painter& draw, const QRectF& box, std::span<const Profiled> searches, bool sound);

struct ProbeChart {
    QString text;
    std::vector<ProbeSample> samples;
    std::optional<double> truth;
    /// Sets the scale until there are samples.
    std::optional<double> guess;
    Strategy strategy = Strategy::Backtracking;
};

void paintProbes(const Painter& draw, const QRectF& box, const ProbeChart& shown);

} // namespace queenscope
