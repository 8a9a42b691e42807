#include "app/model/practice/practice_view.h"

#include "app/model/storage/json_fields.h"
#include "core/base/input_error.h"

#include <QJsonValue>

namespace queenscope {

QJsonObject toJson(const PracticeView& view)
{
    QJsonArray queens;
    for (const Square queen : view.queens)
        queens.append(QJsonArray{queen.row, queen.column});
    return {{"activity", nameOf(view.activity)},
            {"queens", queens},
            {"moves_made", view.movesMade},
            {"aids", view.aids},
            {"bug", view.program.bug ? nameOf(*view.program.bug) : QString()},
            {"bug_step", view.program.step},
            {"find_the_bug", view.program.hidesMistake},
            {"panel", nameOf(view.program.panel)},
            {"help", view.help ? nameOf(*view.help) : QString()},
            {"output", view.check.output},
            {"output_size", view.check.size.value_or(0)},
            {"expect", nameOf(view.check.expect)},
            {"notation", view.check.notation ? nameOf(*view.check.notation) : QString()},
            {"faults_only", view.check.faultsOnly},
            {"chosen", view.check.chosen},
            {"exercise", QString::fromUtf8(view.exercise.code())}};
}

PracticeView practiceViewFromJson(const QJsonObject& json)
{
    PracticeView view;
    readChoice(json["activity"].toString(), allActivities, view.activity);
    for (const QJsonValue pair : json["queens"].toArray()) {
        if (const Square queen{pair[0].toInt(), pair[1].toInt()};
            queen.isOn(maxSize) && view.queens.size() < maxSize)
            view.queens.push_back(queen);
    }
    view.movesMade = std::clamp(json["moves_made"].toInt(), 0, Exercise::length);
    view.aids = json["aids"].toBool(true);
    readChoice(json["bug"].toString(), allFamousBugs, view.program.bug);
    if (view.program.bug) {
        view.program.step =
            std::clamp(json["bug_step"].toInt(), 0, followFamousBug(*view.program.bug)->recording.lastStep());
        view.program.hidesMistake = json["find_the_bug"].toBool();
    }
    readChoice(json["panel"].toString(), allProgramPanels, view.program.panel);
    readChoice(json["help"].toString(), allHelpRequests, view.help);
    view.check.output = json["output"].toString().left(CheckView::longestOutput);
    if (const int size = json["output_size"].toInt(); size >= 1 && size <= maxSize)
        view.check.size = size;
    readChoice(json["expect"].toString(), allExpectations, view.check.expect);
    readChoice(json["notation"].toString(), allStatedNotations, view.check.notation);
    view.check.faultsOnly = json["faults_only"].toBool();
    view.check.chosen = std::max(0, json["chosen"].toInt());
    try {
        view.exercise = readExerciseCode(json["exercise"].toString().toStdString());
    } catch (const InputError&) {
        view.exercise = {};
    }
    return view;
}

} // namespace queenscope
