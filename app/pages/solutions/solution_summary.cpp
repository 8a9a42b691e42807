#include "app/pages/solutions/solution_summary.h"

namespace queenscope {

SolutionSummary::SolutionSummary(Scheduler& scheduler, GalleryModel& gallery)
    : m_gallery(gallery), m_problem(gallery.problem()), m_estimateJob(scheduler), m_classJob(scheduler),
      m_heatJob(scheduler)
{
    connect(&gallery, &GalleryModel::changed, this, &SolutionSummary::refresh);
}

void SolutionSummary::refresh()
{
    if (m_problem != m_gallery.problem()) {
        m_problem = m_gallery.problem();
        m_classJob.cancel();
        m_heatJob.cancel();
        m_estimateJob.cancel();
        m_roughTotal.reset();
        m_classes.reset();
        m_heat = {};
    }
    if (!m_gallery.view().heatMap)
        m_heatJob.cancel();
    if (!m_roughTotal && (m_gallery.isSampling() || m_gallery.all().status().isOffered()))
        estimate();
    if (!m_gallery.all().isComplete())
        return;

    if (!m_classes && !m_classJob.isRunning())
        classifyAll();
    if (m_gallery.view().heatMap && !m_heat.map && !m_heatJob.isRunning())
        mapHeat();
}

void SolutionSummary::estimate()
{
    m_roughTotal = 0;
    const auto work = [problem = m_problem](const JobControl&) {
        return problem.isSound() ? expectedSolutions({problem, Collisions(problem.givens())}) : 0;
    };
    m_estimateJob.start<double>({JobKind::Background}, work, [this](double total) {
        m_roughTotal = total;
        emit changed();
    });
}

void SolutionSummary::classifyAll()
{
    const auto work = [problem = m_problem, total = m_gallery.all().found()](const JobControl& control) {
        NodeBudget budget{.stop = control.stop()};
        return classify(problem, symmetries(problem), problem.givens(), total, 1, budget);
    };
    m_classJob.start<ClassCounts>({JobKind::Background}, work, [this](const ClassCounts& classes) {
        m_classes = classes;
        emit changed();
    });
}

void SolutionSummary::mapHeat()
{
    const auto work = [problem = m_problem](JobContext<Heat>& context) {
        return Heat{1, heatMapOf(problem, context.stop(), [&](double done) {
                        if (context.isReportDue())
                            context.report({done});
                    })};
    };
    const auto showGallery = [this] { m_gallery.update([](SolutionsView& view) { view.heatMap = false; }); };
    m_heat = {};
    m_heatJob.start<Heat>({JobKind::Interactive, tr("Making the heat map…"), showGallery}, work,
                          [this](const Heat& heat) {
                              m_heat = heat;
                              m_heatJob.setFraction(heat.fraction);
                              emit changed();
                          });
}

} // namespace queenscope
