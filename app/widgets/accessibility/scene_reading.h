#pragma once

#include "app/paint/board/grid.h"
#include "core/base/count.h"

#include <QAccessible>

namespace queenscope {

/// What a painted scene is to a screen reader: a table, a list or a tree of parts, or a slider.
struct SceneReading {
    QAccessible::Role role = QAccessible::Grouping;
    /// Of parts; or a slider's largest value.
    Count count = 0;
    std::function<QString(int)> nameOf = {};
    /// The part that is marked, or a slider's value.
    std::optional<Count> chosen = {};
    /// In the scene's units. Without it, a part lies where the whole scene does.
    std::function<QRectF(int)> placeOf = {};
    int columns = 1;
    std::function<void(Count)> slideTo = {};

    [[nodiscard]] int parts() const { return role == QAccessible::Slider ? 0 : static_cast<int>(count); }

    static SceneReading list(const QStringList& lines, std::optional<Count> chosen = {});
    /// A table whose squares say what stands there, and what attacks them.
    static SceneReading board(const Grid& grid, const Problem& problem, std::vector<Square> queens,
                              Numbering numbering);
    static SceneReading slider(Count value, Count most, std::function<void(Count)> slideTo);
};

/// The square that is a part of a board's table.
constexpr Square squareOfPart(int part, int size)
{
    return {part / size + 1, part % size + 1};
}

} // namespace queenscope
