#pragma once

#include "app/pages/program/replay.h"
#include "app/paint/painter.h"

#include <map>

namespace queenscope {

/// The calls that have been made so far, each with its arguments and its result. A small run has a place for
/// every call, so nothing moves. Of a large one it shows the present path, and the calls that have finished
/// beside it.
class CallTreeScene {
public:
    CallTreeScene(const Replay& replay, const QRectF& card);

    static constexpr qreal outlinePitch = 24;

    [[nodiscard]] std::optional<int> callAt(QPointF point) const;
    void paint(const Painter& draw) const;

private:
    struct Node {
        int call = 0;
        QString text;
        QRectF place;
        /// The place of its caller.
        QRectF above = {};
        /// It stands for that many calls, from its own on, that have no room.
        int omitted = 0;
    };

    [[nodiscard]] QString textOf(int call, bool withResult) const;
    [[nodiscard]] QString legend() const;
    [[nodiscard]] std::vector<int> madeBy(int caller, int until) const;
    [[nodiscard]] QRectF placeOf(const QString& text, int level) const;
    void findTellingArguments();
    bool layOutWhole();
    /// From `left` on. Returns where it ends.
    qreal layOutBelow(int call, int level, qreal left);
    /// A call on each line, which suits a narrow card.
    bool layOutAsOutline();
    void layOutPath();
    /// Leftwards from the last, which is centred on `x`.
    void layOutSiblings(const std::vector<int>& calls, int level, qreal x, const QRectF& above);

    const Replay& m_replay;
    const Recording& m_recording;
    QRectF m_card;
    QRectF m_room;
    Type m_type = type::strong;
    qreal m_pitch = 0;
    bool m_isOutline = false;
    /// For each function, the arguments that tell its calls apart.
    std::map<int, std::vector<int>> m_telling;
    std::vector<Node> m_nodes;
};

} // namespace queenscope
