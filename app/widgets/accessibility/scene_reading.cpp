#include "app/widgets/accessibility/scene_reading.h"

#include "app/base/wording/spoken_words.h"
#include "app/base/wording/words.h"

namespace queenscope {

SceneReading SceneReading::list(const QStringList& lines, std::optional<Count> chosen)
{
    return {QAccessible::List, static_cast<Count>(lines.size()), [lines](int part) { return lines.at(part); },
            chosen};
}

SceneReading SceneReading::board(const Grid& grid, const Problem& problem, std::vector<Square> queens,
                                 Numbering numbering)
{
    const auto nameOf = [problem, queens = std::move(queens), numbering](int part) {
        return SpokenWords(numbering).square(squareOfPart(part, problem.size()), problem, queens);
    };
    return {.role = QAccessible::Table,
            .count = static_cast<Count>(grid.size) * static_cast<Count>(grid.size),
            .nameOf = nameOf,
            .placeOf = [grid](int part) { return grid.rectOf(squareOfPart(part, grid.size)); },
            .columns = grid.size};
}

SceneReading SceneReading::slider(Count value, Count most, std::function<void(Count)> slideTo)
{
    return {.role = QAccessible::Slider, .count = most, .chosen = value, .slideTo = std::move(slideTo)};
}

} // namespace queenscope
