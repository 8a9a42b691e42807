#pragma once

#include "app/gui/compare/compare_actions.h"
#include "app/gui/widgets/canvas.h"
#include "app/gui/widgets/page.h"
#include "app/model/compare/race.h"
#include "app/model/compare/size_study.h"
#include "app/model/compare/timings.h"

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

    Card(const Styling& styling, SceneMaker make) : Canvas(styling), m_make(std::move(make))
    {
        setNaturalSize([] { return QSizeF(560, 300); });
    }

    [[nodiscard]] Picture picture() const
    {
        return {box().size(), [scene = m_make(), box = box()](const Painter& draw) { scene(draw, box); }};
    }

protected:
    void paintScene(const Painter& draw) override { m_make()(draw, box()); }

private:
    SceneMaker m_make;
};

/// The scene that `paint(draw, box, values...)` paints.
template <typename Paint, typename... Values>
Canvas::Scene sceneOf(Paint paint, Values... values)
{
    return [paint, ... values = std::move(values)](const Painter& draw, const QRectF& box) {
        paint(draw, box, values...);
    };
}

/// A card that repaints, and describes itself anew, whenever the view or `source` changes.
template <typename Source>
Canvas* makeCard(const SectionContext& context, const Source& source, const char* name, const QString& title,
                 Card::SceneMaker scene, std::function<QString()> describe)
{
    auto* card = new Card(context.shared.styling, std::move(scene));
    card->setNames(name, title);
    const auto refresh = [card, describe = std::move(describe)] {
        card->setAccessibleDescription(describe());
        card->update();
    };
    QObject::connect(&source, &Source::changed, card, refresh);
    QObject::connect(&context.model, &CompareModel::changed, card, refresh);
    return card;
}

} // namespace queenscope
