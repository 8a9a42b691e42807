#include "app/gui/watch/text_panels.h"

#include "app/gui/watch/board_panel.h"
#include "app/gui/widgets/button.h"
#include "app/model/wording/continuation_text.h"
#include "app/model/wording/narrator.h"
#include "app/model/wording/words.h"
#include "app/paint/facts_scene.h"
#include "core/notation/number.h"

#include <QEasingCurve>

namespace queenscope {
namespace {

std::vector<CallLine> callLines(const WatchModel& model)
{
    std::vector<CallLine> lines;
    for (const CallText& call :
         model.showsContinuations() ? continuationChain(model.snapshot()) : Narrator::calls(model.snapshot()))
        lines.push_back({call.name, call.at, call.rest});
    return lines;
}

std::vector<Counter> countersOf(const Player& player, const WatchModel& model)
{
    const Snapshot& snapshot = player.snapshot();
    const SearchSize size = model.shownSize();
    const QString of = CodePanel::tr(" of %1");
    const QString steps = size.steps            ? of.arg(Words::number(*size.steps))
                          : size.roughSteps > 0 ? of.arg("≈ " + QString::fromUtf8(roughly(size.roughSteps)))
                                                : QString();
    const bool families = snapshot.search.strategy == Strategy::Layers;
    return {{Words::number(snapshot.step), steps, CodePanel::tr("step")},
            {Words::number(snapshot.seen.tested()), {}, CodePanel::tr("squares tested")},
            {Words::number(snapshot.seen.places), {}, CodePanel::tr("queens placed")},
            {Words::number(snapshot.backtracks), {}, CodePanel::tr("backtracks")},
            {Words::number(snapshot.seen.solutions),
             size.solutions ? of.arg(Words::number(*size.solutions)) : QString(),
             families ? CodePanel::tr("families") : CodePanel::tr("solutions")}};
}

/// Names a panel, and has it repaint and describe itself anew after every move. Returns that refresh.
template <typename Describe>
auto followPlayer(Canvas* panel, const char* name, const QString& title, const Player& player,
                  Describe describe)
{
    panel->setObjectName(name);
    panel->setAccessibleName(title);
    const auto refresh = [panel, describe] {
        panel->setAccessibleDescription(describe().join('\n'));
        panel->update();
    };
    QObject::connect(&player, &Player::moved, panel, refresh);
    refresh();
    return refresh;
}

} // namespace

CodePanel::CodePanel(const Shared& shared, const WatchModel& model, QAction* continuations)
    : Canvas(shared.look), m_player(shared.player), m_model(model),
      m_phase(shared.look, this, QEasingCurve::Linear)
{
    connect(&m_player, &Player::moved, this, [this](bool byOneStep) {
        const bool twoPhases = Narrator::phases(m_player.snapshot()).first != Role::Other;
        m_phase.run(byOneStep && twoPhases ? stepAnimationMilliseconds(m_player) : 0);
    });
    setOpaque();
    addToHead(*this, look(), {new Button(look(), continuations, Button::Style::Small)});
    const auto refresh = followPlayer(this, "code-panel", tr("Code"), m_player, [this] {
        QStringList lit;
        for (const ListingLine& line : lines()) {
            if (line.light != ListingLine::Light::Off)
                lit << line.text.trimmed();
        }
        return lit;
    });
    connect(&model, &WatchModel::changed, this, refresh);
}

std::vector<ListingLine> CodePanel::lines() const
{
    using Light = ListingLine::Light;
    const Phases phases = Narrator::phases(m_player.snapshot());
    const Role current = m_phase.progress() < 0.8 ? phases.first : phases.second;
    std::vector<ListingLine> lines;
    for (const auto& [text, role] :
         (m_model.showsContinuations() ? continuationCode
                                       : textOf(m_player.search().strategy).code)(m_player.search())) {
        const bool lit = role != Role::Other && (role == phases.first || role == phases.second);
        lines.push_back({text, !lit ? Light::Off : role == current ? Light::Current : Light::Passed});
    }
    return lines;
}

void CodePanel::paintScene(const Easel& easel)
{
    easel.card(box(), tr("Code"));
    paintListing(easel, box().adjusted(1, space::titleHeight - 2, -1, -7), lines());
}

Canvas* makeFactsPanel(const Shared& shared, const WatchModel& model)
{
    const Player& player = shared.player;
    auto* panel = new Canvas(shared.look, [&model](const Easel& easel, const QRectF& box) {
        easel.card(box, textOf(model.snapshot().search.strategy).factsTitle);
        paintFacts(easel, cardBody(box), model.snapshot());
    });
    panel->setOpaque();
    panel->setNaturalSize([&player] { return QSizeF(player.snapshot().size() > 8 ? 560 : 390, 200); });
    const auto refresh =
        followPlayer(panel, "facts-panel", CodePanel::tr("Collision lists"), player, [&model] {
            QStringList lists{CodePanel::tr("Columns:"), CodePanel::tr("Diag+:"), CodePanel::tr("Diag−:")};
            for (const Square queen : model.snapshot().queens) {
                lists[0] += ' ' + QString::number(queen.column);
                lists[1] += ' ' + QString::number(queen.diagPlus());
                lists[2] += ' ' + QString::number(queen.diagMinus());
            }
            return lists;
        });
    QObject::connect(&model, &WatchModel::changed, panel, refresh);
    return panel;
}

Canvas* makeCallsPanel(const Shared& shared, const WatchModel& model)
{
    const Player& player = shared.player;
    auto* panel = new Canvas(shared.look, [&model](const Easel& easel, const QRectF& box) {
        easel.card(box, model.showsContinuations() ? CodePanel::tr("Chain of continuations")
                                                   : CodePanel::tr("Waiting calls"));
        paintCalls(easel, cardBody(box), callLines(model));
        if (model.snapshot().event.kind == EventKind::Done)
            easel.paragraph(cardBody(box), Qt::AlignCenter, CodePanel::tr("Every call has returned."),
                            type::body, easel.theme().muted);
    });
    panel->setOpaque();
    panel->setNaturalSize([&player] { return QSizeF(240, 72 + 17 * player.snapshot().size()); });
    const auto refresh = followPlayer(panel, "calls-panel", CodePanel::tr("Waiting calls"), player, [&model] {
        QStringList lines;
        for (const CallLine& call : callLines(model))
            lines << (call.name + ' ' + call.at + ' ' + call.rest).simplified();
        return lines;
    });
    QObject::connect(&model, &WatchModel::changed, panel, refresh);
    return panel;
}

Canvas* makeCounters(const Shared& shared, const WatchModel& model)
{
    const Player& player = shared.player;
    auto* panel = new Canvas(shared.look, [&player, &model](const Easel& easel, const QRectF& box) {
        paintCounters(easel, box, countersOf(player, model));
    });
    const auto refresh =
        followPlayer(panel, "counters", CodePanel::tr("Counters"), player, [&player, &model] {
            QStringList lines;
            for (const Counter& counter : countersOf(player, model))
                lines << counter.label + ": " + counter.value + counter.total;
            return lines;
        });
    QObject::connect(&model, &WatchModel::changed, panel, refresh);
    const QString meaning =
        CodePanel::tr("A step is one event. Squares tested are the queens placed plus the squares rejected.");
    panel->setToolTip(meaning);
    QObject::connect(&player, &Player::searchChanged, panel,
                     [panel, meaning] { panel->setToolTip(meaning); });
    QObject::connect(&player.totals(), &TotalsKeeper::changed, panel, [panel, refresh, meaning, &model] {
        const SearchSize size = model.shownSize();
        panel->setToolTip(
            size.steps || size.standardError <= 0
                ? meaning
                : meaning + '\n' +
                      CodePanel::tr(
                          "The total is an estimate from random probes, with a standard error of %1.")
                          .arg(QString::fromUtf8(roughly(size.standardError))));
        refresh();
    });
    return panel;
}

} // namespace queenscope
