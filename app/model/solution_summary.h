#pragma once

#include "app/model/gallery_model.h"
#include "core/count/heat_map.h"
#include "core/count/symmetric.h"

namespace queenscope {

/// What can be said of all of a problem's solutions once they are counted: their classes, and their heat map.
class SolutionSummary : public QObject {
    Q_OBJECT

public:
    explicit SolutionSummary(const GalleryModel& gallery);

    [[nodiscard]] const std::optional<ClassCounts>& classes() const { return m_classes; }
    /// Worked out only while the view asks for it.
    [[nodiscard]] const std::optional<HeatMap>& heatMap() const { return m_heatMap; }
    [[nodiscard]] double heatProgress() const { return m_heatProgress; }

signals:
    void changed();

private:
    void refresh();

    const GalleryModel& m_gallery;
    Problem m_problem;
    std::optional<ClassCounts> m_classes;
    std::optional<HeatMap> m_heatMap;
    double m_heatProgress = 0;
    Job m_classJob;
    Job m_heatJob;
};

} // namespace queenscope
