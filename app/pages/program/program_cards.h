#pragma once

#include "app/pages/program/replay.h"
#include "app/paint/code_scene.h"
#include "app/paint/timeline_scene.h"
#include "app/paint/tree/tree_scene.h"

namespace queenscope {

// The cards of Your program.

/// The two lines that stand above the panels.
struct Banner {
    enum class Tone : std::uint8_t { Plain, Right, Wrong, Offer };

    Tone tone = Tone::Plain;
    QString headline;
    QString detail;

    static Banner of(const Replay& replay);

    void paint(const Painter& draw, const QRectF& box) const;
};

void paintProgramBoardCard(const Painter& draw, const QRectF& box, const Replay& replay, bool rays);
std::vector<CallText> stackOf(const Replay& replay);
void paintProgramCallsCard(const Painter& draw, const QRectF& box, const Replay& replay);

/// Its index among the files.
int fileShownBy(const Replay& replay);
/// With the present line, and the one that is to blame.
Listing sourceOf(const Replay& replay);
Listing outputOf(const Followed& followed);
QString verdictOnOutput(const Replay& replay);

struct RecordedTreeScene {
    RecordedTreeScene(const Replay& replay, const QRectF& card);

    [[nodiscard]] std::optional<int> callAt(QPointF point) const;
    void paint(const Painter& draw) const;

    QRectF box;
    int size;
    RecordedTree recorded;
    TreeLayout layout;
    TreeCamera camera;
};

void paintProgramTimeline(const Painter& draw, const QRectF& box, const Replay& replay);

/// Leaves the middle of the box free for a row of buttons.
void paintProgramInvitation(const Painter& draw, const QRectF& box);

} // namespace queenscope
