#include "app/gui/watch/snapshot_panels.h"

#include "app/gui/widgets/button.h"
#include "app/gui/widgets/family_card.h"
#include "app/gui/widgets/tween.h"
#include "app/model/wording/language.h"
#include "app/model/wording/narrator.h"
#include "app/paint/facts_scene.h"
#include "app/paint/listing_scene.h"

namespace queenscope {
namespace {

/// `progress` is how far a step's animation has come through the event's two phases.
std::vector<ListingLine> codeLines(const WatchModel& model, qreal progress)
{
    using Light = ListingLine::Light;
    const Search& search = model.snapshot().search;
    const Phases phases = Narrator::phases(model.snapshot());
    const Role current = progress < 0.8 ? phases.first : phases.second;
    std::vector<ListingLine> lines;
    for (const auto& [text, role] :
         (model.showsContinuations() ? continuationCode : textOf(search.strategy).code)(search)) {
        const bool lit = role != Role::Other && (role == phases.first || role == phases.second);
        lines.push_back({text, !lit ? Light::Off : role == current ? Light::Current : Light::Passed});
    }
    return lines;
}

std::vector<CallText> callsOf(const WatchModel& model)
{
    return model.showsContinuations() ? continuationChain(model.snapshot())
                                      : Narrator::calls(model.snapshot());
}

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
        {grouped(snapshot.seen.places), {}, Canvas::tr("queens placed")},
        {grouped(snapshot.backtracks), {}, Canvas::tr("backtracks")},
        {grouped(snapshot.seen.solutions), size.solutions ? of.arg(grouped(*size.solutions)) : QString(),
         rulesOf(snapshot.search.strategy).findsFamilies ? Canvas::tr("families") : Canvas::tr("solutions")}};
}

/// Names a panel, and has it repaint and describe itself anew after each of the model's `changes`.
template <typename Describe, typename... Signals>
Canvas* following(Canvas* panel, const char* name, const QString& title, const WatchModel& model,
                  Describe describe, Signals... changes)
{
    panel->setNames(name, title);
    const auto refresh = [panel, describe] {
        panel->setAccessibleDescription(describe().join('\n'));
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
    return following(panel, name, title, model, describe, &WatchModel::moved, &WatchModel::viewChanged);
}

class CodePanel : public Canvas {
public:
    CodePanel(const Styling& styling, const WatchModel& model)
        : Canvas(styling), m_model(model), m_phase(styling, this, QEasingCurve::Linear)
    {
        connect(&model, &WatchModel::moved, this, [this](bool byOneStep) {
            const bool twoPhases = Narrator::phases(m_model.snapshot()).first != Role::Other;
            m_phase.run(byOneStep && twoPhases ? m_model.stepMilliseconds() : 0);
        });
    }

protected:
    void paintScene(const Painter& draw) override
    {
        draw.card(box(), accessibleName());
        paintListing(draw, box().adjusted(1, space::titleHeight - 2, -1, -7),
                     codeLines(m_model, m_phase.progress()));
    }

private:
    const WatchModel& m_model;
    Tween m_phase;
};

} // namespace

Canvas* makeCodePanel(const Styling& styling, const WatchModel& model, QAction* continuations)
{
    auto* panel = new CodePanel(styling, model);
    addToHead(*panel, styling, {new Button(styling, continuations, Button::Style::Small)});
    return followingCard(panel, "code-panel", Canvas::tr("Code"), model, [&model] {
        QStringList lit;
        for (const ListingLine& line : codeLines(model, 1)) {
            if (line.light != ListingLine::Light::Off)
                lit << line.text.trimmed();
        }
        return lit;
    });
}

Canvas* makeFactsPanel(const Styling& styling, const WatchModel& model)
{
    auto* panel = new Canvas(styling, [&model](const Painter& draw, const QRectF& box) {
        draw.card(box, textOf(model.snapshot().search.strategy).factsTitle);
        paintFacts(draw, cardBody(box), model.snapshot());
    });
    panel->setNaturalSize([&model] { return QSizeF(model.snapshot().size() > 8 ? 560 : 390, 200); });
    return followingCard(panel, "facts-panel", Canvas::tr("Collision lists"), model, [&model] {
        QStringList lists{Canvas::tr("Columns:"), Canvas::tr("Diag+:"), Canvas::tr("Diag−:")};
        for (const Square queen : model.snapshot().queens) {
            lists[0] += ' ' + QString::number(queen.column);
            lists[1] += ' ' + QString::number(queen.diagPlus());
            lists[2] += ' ' + QString::number(queen.diagMinus());
        }
        return lists;
    });
}

Canvas* makeCallsPanel(const Styling& styling, const WatchModel& model)
{
    auto* panel = new Canvas(styling, [&model](const Painter& draw, const QRectF& box) {
        draw.card(box, model.showsContinuations() ? Canvas::tr("Chain of continuations")
                                                  : Canvas::tr("Waiting calls"));
        paintCalls(draw, cardBody(box), callsOf(model));
        if (model.snapshot().event.kind == EventKind::Done)
            draw.paragraph(cardBody(box), Qt::AlignCenter, Canvas::tr("Every call has returned."), type::body,
                           draw.theme().muted);
    });
    panel->setNaturalSize([&model] { return QSizeF(240, 72 + 17 * model.snapshot().size()); });
    return followingCard(panel, "calls-panel", Canvas::tr("Waiting calls"), model, [&model] {
        QStringList lines;
        for (const CallText& call : callsOf(model))
            lines << (call.name + ' ' + call.at + ' ' + call.rest).simplified();
        return lines;
    });
}

Canvas* makeCounters(const Styling& styling, const WatchModel& model)
{
    auto* panel = new Canvas(styling, [&model](const Painter& draw, const QRectF& box) {
        paintCounters(draw, box, countersOf(model));
    });
    follow(&model, &WatchModel::changed, panel, [panel, &model] {
        QString meaning = Canvas::tr(
            "A step is one event. Squares tested are the queens placed plus the squares rejected.");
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
    return following(panel, "counters", Canvas::tr("Counters"), model, describe, &WatchModel::changed);
}

Canvas* makeFamilyPanel(const Styling& styling, WatchModel& model, QAction* showTree)
{
    const auto paint = [&model](const Painter& draw, const QRectF& box) {
        const Board board = model.snapshot().board();
        draw.card(box, Canvas::tr("Rotations and reflections: (all the same|%n different)", nullptr,
                                  familySize(board, TransformSet::all())));
        FamilyScene{board, model.view().preview, {}}.paint(draw, cardBody(box));
    };
    auto* panel = new FamilyCard(styling, "family-panel", paint, [&model](Transform wanted) {
        if (wanted != model.view().preview)
            model.turnPreview(compose(inverse(model.view().preview), wanted));
    });
    panel->setNaturalSize([] { return QSizeF(500, 270); });
    panel->setToolTip(Canvas::tr("Click an image, or press R or F, to preview it on the board"));
    addToHead(*panel, styling, {new Button(styling, showTree, Button::Style::Small)});
    QObject::connect(&model, &WatchModel::changed, panel, qOverload<>(&QWidget::update));
    return panel;
}

Canvas* makeSentenceBar(const Styling& styling, const WatchModel& model)
{
    auto* bar = new Canvas(styling, [&](const Painter& draw, const QRectF& box) {
        const QString text = model.sentence(!styling.isPresenting());
        const QRectF room = box.adjusted(2, 2, 0, model.jump() ? -8 : -2);
        // Slightly smaller type is better than a second line, which needs smaller type still.
        const Type type =
            Painter::fitting(text, type::sentence.sized(type::sentence.size * styling.textScale()),
                             room.width() - 4, 15 * styling.textScale());
        draw.paragraph(room, Qt::AlignLeft | Qt::AlignVCenter, text, type,
                       model.snapshot().clashes.empty() ? draw.theme().ink : draw.theme().danger);
        if (model.jump())
            draw.progress({box.left(), box.bottom() - 7, box.width(), 4}, model.jump()->fraction);
    });
    styling.follow(bar, [bar, &styling] { bar->setFixedHeight(styling.px(44 * styling.textScale())); });
    const auto describe = [&] { return QStringList{model.sentence(!styling.isPresenting())}; };
    return following(bar, "sentence", Canvas::tr("What just happened"), model, describe,
                     &WatchModel::changed);
}

} // namespace queenscope
