#include "app/model/solution_summary.h"

namespace queenscope {

SolutionSummary::SolutionSummary(const GalleryModel& gallery)
    : m_gallery(gallery), m_problem(gallery.problem())
{
    connect(&gallery, &GalleryModel::changed, this, &SolutionSummary::refresh);
}

void SolutionSummary::refresh()
{
    if (m_problem != m_gallery.problem()) {
        m_problem = m_gallery.problem();
        m_classJob.cancel();
        m_heatJob.cancel();
        m_classes.reset();
        m_heatMap.reset();
    }
    if (!m_gallery.view().heatMap)
        m_heatJob.cancel();
    if (!m_gallery.all().isComplete())
        return;

    if (!m_classes && !m_classJob.isRunning()) {
        m_classJob.start([this, problem = m_problem, total = m_gallery.all().found()](Job::Link& link) {
            Leash leash{.stop = link.stop()};
            link.finish(
                [this, classes = classify(problem, symmetries(problem), problem.givens(), total, 1, leash)] {
                    m_classes = classes;
                    emit changed();
                });
        });
    }
    if (m_gallery.view().heatMap && !m_heatMap && !m_heatJob.isRunning()) {
        m_heatProgress = 0;
        m_heatJob.start([this, problem = m_problem](Job::Link& link) {
            const auto map = heatMapOf(problem, link.stop(), [&](double done) {
                if (!link.isProgressDue())
                    return;
                link.post([this, done] {
                    m_heatProgress = done;
                    emit changed();
                });
            });
            link.finish([this, map] {
                m_heatMap = map;
                emit changed();
            });
        });
    }
}

} // namespace queenscope
