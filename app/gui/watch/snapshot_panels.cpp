#include "app/gui/watch/snapshot_panels.h"

#include "app/gui/widgets/cards/family_card.h"
#include "app/gui/widgets/controls/button.h"
#include "app/gui/widgets/look/arrangement.h"
#include "app/model/wording/narrator.h"
#include "app/model/wording/spoken_words.h"
#include "app/model/wording/words.h"
#include "app/paint/listing_scene.h"
#include "app/paint/watch/watch_cards.h"

namespace queenscope {
namespace {

std::vector<Counter> countersOf(const WatchModel& model)
{
    const Snapshot& snapshot = model.snapshot();
    const SearchSize size = model.size();
    const QString of = Canvas::tr(" of %1");
    const QString steps = size.steps            ? of.arg(grouped(*size.steps))
                          : size.roughSteps > 0 ? of.arg("≈ " + roughly(size.roughSteps))
                                                : QString();
    return {
        {grouped(snapshot.step), steps, Canvas::tr("step")},
        {grouped(snapshot.seen.tested()), {}, Canvas::tr("squares tested")},
        {grouped(snapshot.seen.places), {}, Canvas::tr("placements so far")},
        {grouped(snapshot.backtracks), {}, Canvas::tr("backtracks")},
        {grouped(snapshot.seen.solutions), size.solutions ? of.arg(grouped(*size.solutions)) : QString(),
         rulesOf(snapshot.search.strategy).findsFamilies ? Canvas::tr("families") : Canvas::tr("solutions")}};
}

/// `step 6 of 79 · 0 of 2 solutions`
QString progressOf(const WatchModel& model)
{
    const Snapshot& snapshot = model.snapshot();
    const SearchSize size = model.size();
    const auto counted = rulesOf(snapshot.search.strategy).findsFamilies ? Words::families : Words::solutions;
    return (size.steps ? Canvas::tr("step %1 of %2").arg(grouped(snapshot.step), grouped(*size.steps))
                       : Canvas::tr("step %1").arg(grouped(snapshot.step))) +
           "   ·   " +
           (size.solutions
                ? Canvas::tr("%1 of %2").arg(grouped(snapshot.seen.solutions), counted(*size.solutions))
                : counted(snapshot.seen.solutions));
}

/// Names a panel, and has it repaint and describe itself anew after each of the model's `changes`.
template <typename Describe, typename... Signals>
Canvas* following(Canvas* panel, const char* name, const QString& title, const WatchModel& model,
                  Describe describe, Signals... changes)
{
    panel->setNames(name, title);
    const auto refresh = [panel, describe] {
        panel->setDescription(describe().join('\n'));
        panel->update();
    };
    (QObject::connect(&model, changes, panel, refresh), ...);
    refresh();
    return panel;
}

/// The same for a card, which changes only with the snapshot and the view.
template <typename Describe>
Canvas* followingCard(Canvas* panel, const char* name, const QString& title, const WatchModel& model,
                      Describe describe)
{
    panel->setOpaque();
    panel->readAsList();
    return following(panel, name, title, model, describe, &WatchModel::moved, &WatchModel::viewChanged);
}

} // namespace

Canvas* makeFactsPanel(const Styling& styling, const WatchModel& model)
{
    auto* panel = new Canvas(styling, [&model](const Painter& draw, const QRectF& box) {
        paintFactsCard(draw, box, model.snapshot());
    });
    panel->setNaturalSize([&model] { return factsRoom(model.snapshot()); });
    return followingCard(panel, "facts-panel", {}, model, [panel, &model] {
        if (const QString title = textOf(model.snapshot().search.strategy).factsTitle;
            title != panel->accessibleName())
            panel->setAccessibleName(title);
        return SpokenWords(model.numbering()).facts(model.snapshot());
    });
}

Canvas* makeCallsPanel(const Styling& styling, const WatchModel& model)
{
    auto* panel = new Canvas(
        styling, [&model](const Painter& draw, const QRectF& box) { paintCallsCard(draw, box, model); });
    panel->setNaturalSize([&model] { return callsRoom(model); });
    return followingCard(panel, "calls-panel", Canvas::tr("Call stack"), model, [panel, &model] {
        QStringList lines = asLines(model.calls());
        panel->setToolTip("<p>" + lines.join('\n').toHtmlEscaped().replace('\n', "<br>"));
        return lines;
    });
}

Canvas* makeCounters(const Styling& styling, const WatchModel& model)
{
    auto* panel = new Canvas(styling, [&model](const Painter& draw, const QRectF& box) {
        if (model.view().showDetails)
            return paintCounters(draw, box, countersOf(model));
        paintProgress(draw, box, progressOf(model));
    });
    follow(&model, &WatchModel::changed, panel, [panel, &model] {
        QString meaning =
            Canvas::tr("A step is one event. Squares tested are the placements plus the squares rejected.");
        if (const SearchSize size = model.size(); !size.steps && size.standardError > 0)
            meaning +=
                '\n' + Canvas::tr("The total is an estimate from random probes, with a standard error of %1.")
                           .arg(roughly(size.standardError));
        panel->setToolTip(meaning);
    });
    const auto describe = [&model] {
        QStringList lines;
        for (const Counter& counter : countersOf(model))
            lines << counter.label + ": " + counter.value + counter.total;
        return lines;
    };
    panel->readAsList();
    return following(panel, "counters", Canvas::tr("Counters"), model, describe, &WatchModel::changed);
}

Canvas* makeFamilyPanel(const Styling& styling, WatchModel& model, const QList<QAction*>& buttons)
{
    const auto paint = [&model](const Painter& draw, const QRectF& box) {
        paintFamilyCard(draw, box, model);
    };
    auto* panel = new FamilyCard(styling, "family-panel", paint, [&model](Transform wanted) {
        if (wanted != model.view().preview)
            model.turnPreview(compose(inverse(model.view().preview), wanted));
    });
    panel->setNaturalSize([] { return familyRoom; });
    panel->setToolTip(Canvas::tr("Click one, or press R or F, to preview it on the board"));
    QList<QWidget*> head;
    for (QAction* action : buttons)
        head << new Button(styling, action, Button::Style::Small);
    addToHead(*panel, styling, head);
    QObject::connect(&model, &WatchModel::changed, panel, qOverload<>(&QWidget::update));
    return panel;
}

Canvas* makeSentenceBar(const Styling& styling, const WatchModel& model)
{
    auto* bar = new Canvas(styling, [&](const Painter& draw, const QRectF& box) {
        paintSentence(draw, box.adjusted(2, 2, 0, model.jump() ? -8 : -2), model.sentence(),
                      styling.textScale(),
                      model.snapshot().clashes.empty() ? draw.theme().ink : draw.theme().danger);
        if (model.jump())
            draw.progress({box.left(), box.bottom() - 7, box.width(), 4}, model.jump()->fraction);
    });
    styling.follow(bar, [bar, &styling] { bar->setFixedHeight(styling.px(44 * styling.textScale())); });
    bar->announceChanges();
    const auto describe = [&] { return QStringList{model.sentence()}; };
    return following(bar, "sentence", Canvas::tr("What just happened"), model, describe,
                     &WatchModel::changed);
}

} // namespace queenscope
