#include "app/model/practice/practice_view.h"

#include "core/base/input_error.h"

#include <climits>

namespace queenscope {

Fields fieldsOf(PracticeView& view)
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
    const Codec<QString> output{
        Words::tr("a text of up to 50,000 characters"), [](const QString& text) { return text; },
        [](const QJsonValue& json) { return json.toString().left(CheckView::longestOutput); }};
    const auto queens = listOf<std::vector<Square>>(
                            square().where([](Square queen) { return queen.isOn(maxSize); }),
                            Words::tr("a list of up to N different free squares, as in [[1, 2], [2, 4]]"))
                            .where([](const std::vector<Square>& all) { return all.size() <= maxSize; });
    const auto& bug = view.program.bug;
    const auto bugStep =
        whole(1, INT_MAX)
            .describedAs(Words::tr("a step of the recording of the slide's bug"))
            .where([&bug](int step) { return bug && step <= followFamousBug(*bug)->recording.lastStep(); });
    return {
        {"activity", view.activity, oneOf(allActivities)},
        {"queens", view.queens, queens},
        {"aids", view.aids},
        {"help", view.help, oneOf(allHelpRequests).optional("")},
        {"exercise", view.exercise, exercise},
        {"moves_made", view.movesMade, whole(0, Exercise::length)},
        {"bug", view.program.bug, oneOf(allFamousBugs).optional("")},
        {"bug_step", view.program.step, bugStep},
        {"find_the_bug", view.program.hidesMistake, truth().where([&bug](bool) { return bug.has_value(); })},
        {"panel", view.program.panel, oneOf(allProgramPanels)},
        {"output", view.check.output, output},
        {"output_size", view.check.size, whole(1, maxSize).optional(0)},
        {"expect", view.check.expect, oneOf(allExpectations)},
        {"notation", view.check.notation, oneOf(allStatedNotations).optional("")},
        {"faults_only", view.check.faultsOnly},
        {"chosen", view.check.chosen, whole(0, INT_MAX).describedAs(count().allowed)},
    };
}

} // namespace queenscope
