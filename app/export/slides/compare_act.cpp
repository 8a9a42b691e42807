#include "app/export/slides/stage.h"
#include "app/model/compare/compare_words.h"
#include "app/paint/compare/compare_cards.h"

namespace queenscope {
namespace {

/// A slide with a race, probes or a timing has two frames: before and after.
class CompareAct : public Stage::Act {
public:
    explicit CompareAct(const Stage::Context& context)
        : m_slide(context.prepared.slide), m_view(std::get<CompareView>(m_slide.view)),
          m_work(context.scheduler)
    {
        m_work.follow(m_slide.search, m_view);
        m_work.race.goTo(m_view.raceSteps);
    }

    bool advance() override
    {
        if (std::exchange(m_hasRun, true) || !m_work.canRun(m_view))
            return false;
        m_view.section == Section::Race ? m_work.race.skipToFinish() : m_work.run(m_view);
        return true;
    }

    [[nodiscard]] bool isBusy() const override { return m_work.study.isProbing(); }

    [[nodiscard]] Frame frame() const override
    {
        const ChartStyle style{m_slide.rays, m_slide.numbers, false};
        const QRectF whole({}, Frame::room);
        Frame frame;
        const auto add = [&](CompareChart chart, const QRectF& place) {
            if (m_view.shows(chart))
                frame.panels.push_back(
                    {CompareWords::titleOf(chart),
                     m_view.alone ? centredOn(whole.center(),
                                              std::min(roomOf(chart, m_view).width() + 60, whole.width()),
                                              whole.height())
                                  : place,
                     cardOf(chart, m_work, m_view, m_slide.search.problem, style).scene,
                     roomOf(chart, m_view)});
        };
        if (m_view.section == Section::Race) {
            const auto [top, bottom] = divide(whole, Qt::Vertical, 0.66, true, !m_view.alone);
            const std::size_t count = m_work.race.racers().size();
            const qreal pitch = (top.width() + space::gap) / static_cast<qreal>(count);
            for (std::size_t i = 0; i < count; ++i)
                frame.panels.push_back({textOf(m_work.race.racers()[i].snapshot.search.strategy).title,
                                        {pitch * static_cast<qreal>(i), 0, pitch - space::gap, top.height()},
                                        racerScene(m_work.race, i, m_view.unit, style)});
            add(CompareChart::Totals, bottom);
        }
        const auto [left, right] = divide(whole, Qt::Horizontal, 0.5);
        const auto [upperRight, lowerRight] = divide(right, Qt::Vertical, 0.5);
        add(CompareChart::Ladder, left);
        add(CompareChart::Profiles, upperRight);
        add(CompareChart::Probes, lowerRight);
        const auto [wide, narrow] = divide(whole, Qt::Horizontal, 0.66);
        const auto [upperWide, lowerWide] = divide(wide, Qt::Vertical, 0.68);
        add(CompareChart::Timings, upperWide);
        add(CompareChart::Lanes, lowerWide);
        add(CompareChart::Tasks, narrow);

        if (m_view.section == Section::Race && (m_hasRun || m_work.race.isOver()))
            frame.sentence = CompareWords::result(m_work.race);
        return frame;
    }

private:
    const Slide& m_slide;
    const CompareView& m_view;
    Comparison m_work;
    bool m_hasRun = false;
};

} // namespace

std::unique_ptr<Stage::Act> makeCompareAct(const Stage::Context& context)
{
    return std::make_unique<CompareAct>(context);
}

} // namespace queenscope
