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

/// A chart that is drawn from a copy of its data, so that an export can draw it on another thread.
class Card : public Canvas {
public:
    using SceneMaker = std::function<Scene()>;

    Card(const Look& look, SceneMaker make) : Canvas(look), m_make(std::move(make)) {}

    [[nodiscard]] Picture picture() const
    {
        return {box().size(), [scene = m_make(), box = box()](const Easel& easel) { scene(easel, box); }};
    }

protected:
    void paintScene(const Easel& easel) override { m_make()(easel, box()); }

private:
    SceneMaker m_make;
};

/// The scene that `paint(easel, box, values...)` paints.
template <typename Paint, typename... Values>
Canvas::Scene sceneOf(Paint paint, Values... values)
{
    return [paint, ... values = std::move(values)](const Easel& easel, const QRectF& box) {
        paint(easel, box, values...);
    };
}

/// A card that repaints, and describes itself anew, whenever the view or `source` changes.
template <typename Source>
Canvas* makeCard(const SectionContext& context, const Source& source, const char* name, const QString& title,
                 Card::SceneMaker scene, std::function<QString()> describe)
{
    auto* card = new Card(context.shared.look, std::move(scene));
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
