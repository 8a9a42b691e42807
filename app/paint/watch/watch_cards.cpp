#include "app/paint/watch/watch_cards.h"

#include "app/model/code/variables.h"
#include "app/paint/facts_scene.h"
#include "app/paint/family_scene.h"
#include "app/paint/listing_scene.h"

namespace queenscope {

void paintFactsCard(const Painter& draw, const QRectF& box, const Snapshot& snapshot)
{
    draw.card(box, textOf(snapshot.search.strategy).factsTitle);
    paintFacts(draw, cardBody(box), snapshot);
}

QSizeF factsRoom(const Snapshot& snapshot)
{
    const Rules& rules = rulesOf(snapshot.search.strategy);
    if (rules.revises || rules.jumpsAfter != nullptr)
        return {390, 44.0 + 21 * std::clamp(snapshot.size(), 7, 12)};
    return {snapshot.size() > 8 ? 560.0 : 390.0, 200};
}

void paintCallsCard(const Painter& draw, const QRectF& box, const WatchModel& model)
{
    const QString title =
        model.showsContinuations() ? Painter::tr("Chain of continuations") : Painter::tr("Call stack");
    draw.card(box, title);
    paintCalls(draw, cardBody(box), model.calls());
    if (model.program()) {
        const qreal left =
            (Painter::width(title.toUpper(), type::heading) + 2 * space::padding) / draw.magnification();
        const QRectF room(left, 4, box.width() - left - space::padding, space::titleHeight - 10);
        const QString queens = queensOf(model.snapshot());
        draw.text(room, Qt::AlignRight, queens,
                  Painter::fitting(queens, type::code.sized(12), room.width(), 9), draw.theme().ink);
    }
    if (model.snapshot().event.kind == EventKind::Done)
        draw.paragraph(cardBody(box), Qt::AlignCenter, Painter::tr("Every call has returned."), type::body,
                       draw.theme().muted);
}

QSizeF callsRoom(const WatchModel& model)
{
    const bool wide = model.program() && !rulesOf(model.snapshot().search.strategy).testsEverySquare;
    return {wide              ? 660.0
            : model.program() ? 380.0
                              : 280.0,
            61.0 + 17 * std::min(model.snapshot().size() + (model.showsContinuations() ? 1 : 0), 12)};
}

void paintFamilyCard(const Painter& draw, const QRectF& box, const WatchModel& model)
{
    draw.card(box, box.width() * draw.magnification() < 420 ? Painter::tr("Its family")
                                                            : Painter::tr("Rotations and reflections"));
    FamilyScene{model.snapshot().board(), model.view().preview, {}}.paint(draw, cardBody(box));
}

void paintTreeFooter(const Painter& draw, const QRectF& box, const WatchModel& model, const TreeModel& tree)
{
    const QRectF footer(space::padding, box.bottom() - 18, box.width() - 2 * space::padding, 15);
    if (tree.style() != model.view().treeStyle)
        draw.text(footer, Qt::AlignRight,
                  Painter::tr("Too large by now to show whole, so this is the present path."), type::caption,
                  draw.theme().danger);
    else if (tree.style() != TreeStyle::Boards)
        paintTreeLegend(draw, footer, model.snapshot().search.strategy);
}

QSizeF treeRoom(const Snapshot& snapshot)
{
    return {440, 76.0 + 27 * snapshot.size()};
}

} // namespace queenscope
