#include "app/pages/practice/practice_view.h"

#include <climits>

namespace queenscope {

Fields fieldsOf(HandView& view)
{
    using namespace codec;
    const auto queens = listOf<std::vector<Square>>(
                            square().where([](Square queen) { return queen.isOn(maxSize); }),
                            Words::tr("a list of up to N different free squares, as in [[1, 2], [2, 4]]"))
                            .where([](const std::vector<Square>& all) { return all.size() <= maxSize; });
    return {{"queens", view.queens, queens},
            {"aids", view.aids},
            {"crosses", view.crosses,
             listOf<std::set<Square>>(square(),
                                      Words::tr("a list of squares of the board, as in [[1, 2], [2, 4]]"))},
            {"help", view.help, oneOf(allHelpRequests).optional("")}};
}

Fields fieldsOf(SolverView& view)
{
    using namespace codec;
    const Codec<Exercise> exercise{
        Words::tr("an exercise code, as in %1").arg(QString::fromUtf8(Exercise().code())),
        [](const Exercise& each) { return QString::fromUtf8(each.code()); },
        [](const QJsonValue& json) -> std::optional<Exercise> {
            try {
                return readExerciseCode(json.toString().toStdString());
            } catch (const InputError&) {
                return std::nullopt;
            }
        }};
    return {{"exercise", view.exercise, exercise},
            {"moves_made", view.movesMade, whole(0, Exercise::length)}};
}

} // namespace queenscope
