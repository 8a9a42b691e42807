#pragma once

#include "app/page/page.h"
#include "app/pages/compare/compare_cards.h"

namespace queenscope {

/// Strategies side by side, in three sections, of which only the one that is shown is at
class ComparePage : public Page {
    Q_OBJECT

public:
    static const PageType pageType;

    explicit ComparePage(Session& session);
    Screen* makeScreen(const Shared& shared);

    [[nodiscard]] const CompareView& view() const { return model.view(); }
    /// Without the race's position.
    void setView(const CompareView& view);

    [[nodiscard]] Layout layout() override;
    [[nodiscard]] QString sentence() const override;
    [[nodiscard]] Slide capture() const override;
    void restore(const Slide& slide) override;
    [[nodiscard]] PageView viewAsOf(const Slide& slide) const override;
    [[nodiscard]] bool hasNext(const Slide& slide) const override;
    /// Starts the race, the probes or the timing.
    void next(const PreparedSlide& prepared) override;
    void beginSlide() override { m_hasRun = false; }
    [[nodiscard]] bool isBusy() const override { return study.isProbing(); }
    bool endMode() override;
    [[nodiscard]] std::vector<Exportable> exportables() const override;

    CompareModel model;
    Race race;
    SizeStudy study;
    Timings timings;
    const struct Cards {
        std::array<Card, CompareView::mostStrategies> racers;
        /// All but the racers.
        std::map<CompareChart, Card> charts;
        Card raceControls;
    } cards;

private:
    [[nodiscard]] Cards makeCards();
    [[nodiscard]] qreal phoneHeightOf(CompareChart chart) const;
    [[nodiscard]] QSizeF roomOf(CompareChart chart) const;
    [[nodiscard]] int racerCount() const { return std::max(1, static_cast<int>(race.racers().size())); }
    [[nodiscard]] Layout racersFrom(int first) const;
    void followView();
    void gather();

    Comparison m_shown;
    bool m_hasRun = false;
    /// A chart is exported at the size that it has.
    std::map<CompareChart, QSizeF> m_sizes;
};

} // namespace queenscope
