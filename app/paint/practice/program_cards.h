#pragma once

#include "app/model/practice/replay.h"
#include "app/paint/watch/timeline_scene.h"
#include "app/paint/watch/tree_scene.h"

namespace queenscope {

// The cards of Your program, which the page and an exported slide share.

/// The two lines that stand above the panels.
struct Banner {
    enum class Tone : std::uint8_t { Plain, Right, Wrong, Offer };

    Tone tone = Tone::Plain;
    QString headline;
    QString detail;

    static Banner of(const Replay& replay);
    /// `buttons` is the width to leave free at the right.
    void paint(const Painter& draw, const QRectF& box, qreal buttons) const;
};

void paintProgramBoardCard(const Painter& draw, const QRectF& box, const Replay& replay, bool rays);
void paintProgramCallsCard(const Painter& draw, const QRectF& box, const Replay& replay);

/// Some lines of a program or of its output, with their numbers.
struct SourceScene {
    const Replay& replay;
    const QStringList& lines;
    bool isCode = true;

    [[nodiscard]] static int linesIn(const QRectF& box);
    /// The first line, from 0, by which the present one is in view, and if there is room, the one that is to
    /// blame.
    [[nodiscard]] int topFor(const QRectF& box, int top) const;
    void paint(const Painter& draw, const QRectF& box, int top) const;
};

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
