#pragma once

#include "app/page/page.h"
#include "app/pages/solutions/solution_summary.h"

namespace queenscope {

/// The gallery or the heat map, the chosen solution, and its images.
class SolutionsPage : public Page {
    Q_OBJECT

public:
    static const PageType pageType;

    explicit SolutionsPage(Session& session);
    Screen* makeScreen(const Shared& shared);

    [[nodiscard]] const SolutionsView& view() const { return model.view(); }

    [[nodiscard]] Layout layout() override;
    [[nodiscard]] Slide capture() const override { return slideOf(view()); }
    void restore(const Slide& slide) override { model.restore(slide.view.as<SolutionsView>()); }
    [[nodiscard]] PageView viewAsOf(const Slide& slide) const override;
    void stopCounting() override { model.stop(); }
    [[nodiscard]] std::optional<Board> board() const override { return view().shownBoard(); }
    /// If it is a solution.
    bool receive(const Board& board) override;
    [[nodiscard]] std::vector<Exportable> exportables() const override;

    GalleryModel model;
    SolutionSummary summary;
    const struct Cards {
        Card gallery, heat, solution, images;
    } cards;

signals:
    void watchRequested(const queenscope::Board& solution);

private:
    [[nodiscard]] Cards makeCards();
};

} // namespace queenscope
