#pragma once

#include "app/export/slides/frame.h"
#include "app/model/lesson/preparation.h"
#include "app/model/watch/watch_model.h"

#include <QEventLoop>

#include <chrono>
#include <memory>

namespace queenscope {

/// Shows one slide without a window, on any thread: the page's own models do its work, and the page's own
/// painters draw it.
class Stage {
public:
    /// What is not worked out within `patience` is shown as far as it has come. Waiting throws Stopped if
    /// `progress` says so.
    Stage(const PreparedSlide& prepared, std::chrono::milliseconds patience, Progress progress);

    /// It can be painted until the stage moves on.
    [[nodiscard]] Frame frame() const;
    /// Goes on as the lecturer's Next does. Returns false at the end of the slide.
    bool advance();
    /// Some work was given up, which every frame from then on says.
    [[nodiscard]] bool isIncomplete() const { return m_isIncomplete; }

    /// One page's part.
    class Act {
    public:
        Act() = default;
        virtual ~Act() = default;
        Q_DISABLE_COPY_MOVE(Act)
        [[nodiscard]] virtual Frame frame() const = 0;
        virtual bool advance() { return false; }
        /// With work of which the scheduler knows nothing.
        [[nodiscard]] virtual bool isBusy() const { return false; }
    };

    struct Context {
        const PreparedSlide& prepared;
        Scheduler& scheduler;
        Player& player;
        SolutionIndex& solutions;
        WatchModel& watch;
    };

private:
    void settle();

    QEventLoop m_events; // first, since it gives the thread what timers need
    std::chrono::milliseconds m_patience;
    Progress m_progress;
    Scheduler m_scheduler;
    Player m_player;
    SolutionIndex m_solutions;
    WatchModel m_watch;
    std::unique_ptr<Act> m_act;
    bool m_isIncomplete = false;
};

std::unique_ptr<Stage::Act> makeWatchAct(const Stage::Context& context);
std::unique_ptr<Stage::Act> makeSolutionsAct(const Stage::Context& context);
std::unique_ptr<Stage::Act> makeCompareAct(const Stage::Context& context);
std::unique_ptr<Stage::Act> makePracticeAct(const Stage::Context& context);
std::unique_ptr<Stage::Act> makeLocalAct(const Stage::Context& context);
std::unique_ptr<Stage::Act> makeProgramAct(const ProgramView& view);

} // namespace queenscope
