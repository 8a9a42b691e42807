#pragma once

#include "app/gui/page.h"
#include "app/gui/widgets/canvas.h"
#include "app/gui/widgets/tween.h"
#include "app/model/watch_model.h"
#include "app/paint/listing_scene.h"

// The panels that only show the snapshot. What they show is also their accessible description.
namespace queenscope {

class CodePanel : public Canvas {
    Q_OBJECT

public:
    CodePanel(const Shared& shared, const WatchModel& model, QAction* continuations);

    [[nodiscard]] std::vector<ListingLine> lines() const;

protected:
    void paintScene(const Easel& easel) override;

private:
    const Player& m_player;
    const WatchModel& m_model;
    Tween m_phase;
};

Canvas* makeFactsPanel(const Shared& shared, const WatchModel& model);
Canvas* makeCallsPanel(const Shared& shared, const WatchModel& model);
Canvas* makeCounters(const Shared& shared, const WatchModel& model);

} // namespace queenscope
