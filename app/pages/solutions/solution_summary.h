#pragma once

#include "app/pages/solutions/gallery_model.h"
#include "core/count/heat_map.h"
#include "core/count/symmetric.h"

namespace queenscope {

/// What can be said of all of a problem's solutions once they are counted: their classes, and their heat map.
class SolutionSummary : public QObject {
    Q_OBJECT

public:
    SolutionSummary(Scheduler& scheduler, GalleryModel& gallery);

    [[nodiscard]] const std::optional<ClassCounts>& classes() const { return m_classes; }
    /// An estimate of their number, where they are too many to count unasked; otherwise 0.
    [[nodiscard]] double roughTotal() const { return m_roughTotal.value_or(0); }
    /// Worked out only while the view asks for it.
    [[nodiscard]] const std::optional<HeatMap>& heatMap() const { return m_heat.map; }
    [[nodiscard]] double heatProgress() const { return m_heat.fraction; }

signals:
    void changed();

private:
    struct Heat {
        double fraction = 0;
        std::optional<HeatMap> map = std::nullopt;
    };

    void refresh();
    void estimate();
    void classifyAll();
    void mapHeat();

    GalleryModel& m_gallery;
    Problem m_problem;
    std::optional<ClassCounts> m_classes;
    std::optional<double> m_roughTotal;
    Heat m_heat;
    Job m_estimateJob;
    Job m_classJob;
    Job m_heatJob;
};

} // namespace queenscope
