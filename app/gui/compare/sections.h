#pragma once

#include "app/gui/compare/compare_actions.h"
#include "app/gui/page.h"
#include "app/gui/widgets/canvas.h"
#include "app/model/race.h"
#include "app/model/size_study.h"
#include "app/model/timings.h"

// The three sections of the Compare page, a file each.
namespace queenscope {

struct SectionContext {
    Shared shared;
    CompareModel& model;
    CompareActions& actions;
};

QWidget* makeRaceSection(const SectionContext& context, Race& race);
QWidget* makeSizeSection(const SectionContext& context, SizeStudy& study);
QWidget* makeCoresSection(const SectionContext& context, Timings& timings);

/// A card that repaints, and describes itself anew, whenever the view or `source` changes.
template <typename Source>
Canvas* makeCard(const SectionContext& context, const Source& source, const char* name, const QString& title,
                 Canvas::Scene scene, std::function<QString()> describe)
{
    auto* card = new Canvas(context.shared.look, std::move(scene));
    card->setObjectName(name);
    card->setAccessibleName(title);
    const auto refresh = [card, describe = std::move(describe)] {
        card->setAccessibleDescription(describe());
        card->update();
    };
    QObject::connect(&source, &Source::changed, card, refresh);
    QObject::connect(&context.model, &CompareModel::changed, card, refresh);
    return card;
}

} // namespace queenscope
