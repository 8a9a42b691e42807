#pragma once

#include "app/gui/page.h"
#include "app/gui/widgets/canvas.h"
#include "app/model/watch_model.h"

namespace queenscope {

/// One sentence on what just happened and why, or on the jump that is under way, with its progress.
class SentenceBar : public Canvas {
    Q_OBJECT

public:
    SentenceBar(const Shared& shared, const WatchModel& model);

    [[nodiscard]] QString text() const;
    void setEditing(bool editing);

signals:
    void changed();

protected:
    void paintScene(const Easel& easel) override;

private:
    void refresh();
    void findNumber();
    void paintProgress(const Easel& easel, const Player::Jump& jump) const;

    const Player& m_player;
    const WatchModel& m_model;
    SolutionIndex& m_solutions;
    std::optional<Count> m_number;
    bool m_editing = false;
};

} // namespace queenscope
