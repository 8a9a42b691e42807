#include "app/gui/compare/sections.h"
#include "app/gui/widgets/button.h"
#include "app/model/wording/words.h"
#include "app/paint/chart.h"
#include "app/paint/keeping_scene.h"
#include "app/paint/listing_scene.h"

#include <QGridLayout>

#include <cmath>

namespace queenscope {
namespace {

QString timeText(double seconds)
{
    const int unit = seconds < 1e-3 ? 0 : seconds < 1 ? 1 : 2;
    const double value = seconds * std::array{1e6, 1e3, 1.0}.at(unit);
    return std::array{Timings::tr("%1 µs"), Timings::tr("%1 ms"), Timings::tr("%1 s")}.at(unit).arg(
        value, 0, 'f', value < 10 ? 1 : 0);
}

QString timingStatus(const Timings& timings, const Problem& problem)
{
    if (!problem.isSound())
        return Timings::tr("Nothing can be counted while given queens attack each other.");
    if (const auto& progress = timings.progress()) {
        return Words::counted(static_cast<Count>(progress->threads),
                              Timings::tr("Timing %2 on %1 thread: %3%. Esc cancels."),
                              Timings::tr("Timing %2 on %1 threads: %3%. Esc cancels."))
                   .arg(CompareActions::titleOf(progress->method))
                   .arg(qFloor(100 * progress->fraction)) +
               (problem.size() > 16
                    ? ' ' + Timings::tr("With so many queens, the slower methods take hours or far longer.")
                    : QString());
    }
    const QString advice =
        problem.size() < 10   ? ' ' + Timings::tr("So few queens hardly keep a core busy: try 12.")
        : problem.size() > 14 ? ' ' + Timings::tr("The slower ones will take very long: try 12 queens.")
                              : QString();
    std::set<Count> answers;
    for (const auto& [method, result] : timings.results()) {
        if (result.serialSeconds)
            answers.insert(result.solutions);
    }
    if (answers.empty())
        return Timings::tr("Each method counts the solutions on one thread, and then on %1.")
                   .arg(timings.threads()) +
               advice;
    return (answers.size() == 1
                ? Timings::tr("Every method timed found %1.").arg(Words::solutions(*answers.begin()))
                : Timings::tr("The methods disagree.")) +
           advice;
}

void paintTimingRow(const Easel& easel, const QRectF& bars, const QRectF& gain, const Timings::Result& result,
                    Scale scale, int threads)
{
    const Theme& theme = easel.theme();
    const qreal thickness = std::min(bars.height() * 0.36, 15.0);
    for (const bool parallel : {false, true}) {
        const auto& seconds = parallel ? result.parallelSeconds : result.serialSeconds;
        if (!seconds)
            continue;
        const QRectF bar(bars.left(), bars.center().y() + (parallel ? 1 : -thickness - 1),
                         std::max(2.0, (bars.width() - 50) * scale.shareOf(*seconds)), thickness);
        easel.fill(bar, parallel ? theme.accent : theme.faint);
        easel.text({bar.right() + 5, bar.top(), 60, thickness}, Qt::AlignLeft, timeText(*seconds),
                   type::caption, theme.ink);
    }
    if (!result.serialSeconds || !result.parallelSeconds)
        return;
    const double speedUp = *result.serialSeconds / *result.parallelSeconds;
    const QRectF track(gain.left(), gain.center().y() - thickness / 2, gain.width() - 50, thickness);
    easel.fill(track, theme.chip);
    easel.fill({track.topLeft(), QSizeF(track.width() * std::min(1.0, speedUp / threads), thickness)},
               speedUp >= 1 ? theme.success : theme.danger);
    easel.fill({track.left() + track.width() / threads - 0.5, track.top() - 3, 1, thickness + 6}, theme.ink);
    easel.text(gain, Qt::AlignRight, Timings::tr("%1×").arg(speedUp, 0, 'f', 2), type::strong, theme.ink);
}

void paintTimings(const Easel& easel, const QRectF& box, const Timings& timings, const CompareView& view,
                  const Problem& problem)
{
    const Theme& theme = easel.theme();
    easel.card(box, Timings::tr("Time and speed-up"));
    const QRectF body = cardBody(box).adjusted(0, 10, 0, 0);
    easel.text({body.left(), body.top(), body.width(), 22}, Qt::AlignLeft, timingStatus(timings, problem),
               Easel::fitting(timingStatus(timings, problem), type::body.sized(14), body.width()), theme.ink);
    if (const auto& progress = timings.progress())
        easel.progress({body.left(), body.top() + 24, body.width(), 3}, progress->fraction);

    Scale scale{1, 0, true};
    for (const auto& [method, result] : timings.results()) {
        for (const auto& seconds : {result.serialSeconds, result.parallelSeconds}) {
            scale.from = std::min(scale.from, seconds.value_or(4) / 4);
            scale.to = std::max(scale.to, seconds.value_or(0));
        }
    }
    QRectF bars(body.left() + 100, body.top() + 32, body.width() - 300, 20);
    QRectF gain(body.right() - 180, bars.top(), 180, 20);
    qreal x = bars.left();
    for (const auto& [color, text] :
         {std::pair{theme.faint, Timings::tr("one thread (upper bar)")},
          {theme.accent,
           Timings::tr("%1 threads; each line is ten times the last").arg(timings.threads())}}) {
        easel.fill({x, bars.center().y() - 4, 12, 8}, color);
        easel.text(bars.adjusted(x + 17 - bars.left(), 0, 0, 0), Qt::AlignLeft, text, type::caption,
                   theme.muted);
        x += Easel::width(text, type::caption) + 34;
    }
    easel.text(gain, Qt::AlignLeft, Timings::tr("speed-up; the mark is 1×"), type::caption, theme.muted);
    const qreal height =
        std::min((body.bottom() - bars.bottom()) / static_cast<qreal>(view.methods.size()), 56.0);
    for (int power = -7; power < 7 && scale.to > scale.from; ++power) {
        if (const double tick = std::pow(10, power); tick > scale.from && tick <= scale.to)
            easel.fill({bars.left() + (bars.width() - 50) * scale.shareOf(tick), bars.bottom(), 1,
                        height * static_cast<qreal>(view.methods.size())},
                       theme.border);
    }
    QRectF row(body.left(), bars.bottom(), body.width(), height);
    for (const Method method : view.methods) {
        easel.fill({row.left(), row.top(), row.width(), 1}, theme.chip);
        easel.text(row, Qt::AlignLeft, CompareActions::titleOf(method), type::strong, theme.ink);
        if (const auto result = timings.results().find(method); result != timings.results().end())
            paintTimingRow(easel, {bars.left(), row.top(), bars.width(), height},
                           {gain.left(), row.top(), gain.width(), height}, result->second, scale,
                           timings.threads());
        row.translate(0, height);
    }
}

std::span<const Timings::Stint> stintsOf(const Timings& timings, Method method)
{
    const auto result = timings.results().find(method);
    return result == timings.results().end() ? std::span<const Timings::Stint>() : result->second.stints;
}

void paintLanes(const Easel& easel, const QRectF& box, const Timings& timings, Method method)
{
    const Theme& theme = easel.theme();
    easel.card(box, Timings::tr("Who took which subtrees"));
    const QRectF body = cardBody(box).adjusted(0, 12, 0, -18);
    const auto stints = stintsOf(timings, method);
    const qreal height = std::min(body.height() / timings.threads(), 52.0);
    const QRectF lanes(body.left() + 100, body.top(), body.width() - 100, height - std::min(6.0, height / 5));
    double length = 0;
    for (const Timings::Stint& stint : stints)
        length = std::max(length, stint.end);
    for (int worker = 0; worker < timings.threads(); ++worker) {
        const QRectF lane = lanes.translated(0, worker * height);
        easel.fill(lane, theme.chip);
        if (worker % qCeil(14 / height) == 0)
            easel.text({body.left(), lane.top(), 96, lane.height()}, Qt::AlignLeft,
                       Timings::tr("worker %1").arg(worker + 1), type::body, theme.ink);
    }
    for (const Timings::Stint& stint : stints) {
        const QRectF block(
            lanes.left() + lanes.width() * stint.start / length, lanes.top() + stint.worker * height,
            std::max(1.0, lanes.width() * (stint.end - stint.start) / length - 1), lanes.height());
        easel.fill(block, seriesColor(theme, stint.first.diagPlus() % 5));
        const QString name = Timings::tr("r%1 c%2").arg(stint.first.row).arg(stint.first.column);
        const bool roomy = block.height() >= 32;
        if (block.width() > Easel::width(name, type::heading) + 4 && block.height() >= 12) {
            easel.label(block.center() - QPointF(0, roomy ? 7 : 0), name, type::heading, theme.onAccent);
            if (roomy)
                easel.label(block.center() + QPointF(0, 8), QString::number(stint.tasks), type::caption,
                            theme.onAccent);
        }
    }
    const QRectF foot(lanes.left(), body.bottom(), lanes.width(), 18);
    easel.text(foot, Qt::AlignLeft,
               stints.empty() ? Timings::tr("Time this method to see its workers.")
                              : Timings::tr("Time runs to the right. A block names a first queen, and how "
                                            "many subtrees below her this worker took."),
               type::caption, theme.muted);
    easel.text(foot, Qt::AlignRight, stints.empty() ? QString() : timeText(length), type::caption,
               theme.muted);
}

bool copiesBoards(const CompareView& view)
{
    return std::ranges::any_of(view.methods, [](Method method) { return method >= Method::VectorCopy; });
}

void paintWaysToKeep(const Easel& easel, const QRectF& box)
{
    easel.card(box, Timings::tr("Three ways to hold the same boards"));
    const QRectF body = cardBody(box);
    easel.paragraph({body.topLeft(), QSizeF(body.width(), 52)}, Qt::AlignLeft | Qt::AlignTop,
                    Timings::tr("Queens stand in columns 1 and 4. Three tasks go on from there at once, with "
                                "columns 2, 7 and 8. An outline is one allocation."),
                    type::body, easel.theme().ink);
    paintKeepings(easel, body.adjusted(0, 56, 0, 0));
}

void paintSpawning(const Easel& easel, const QRectF& box)
{
    constexpr auto lit = ListingLine::Light::Current;
    const std::array<ListingLine, 8> code{{{"count(board):"},
                                           {"  if full: return 1"},
                                           {"  sum = reducer(+, 0)", lit},
                                           {"  for each open square:"},
                                           {"    spawn sum +=", lit},
                                           {"      count(board + queen)", lit},
                                           {"  sync", lit},
                                           {"  return sum"}}};
    easel.card(box, Timings::tr("Spawn, sync and a reducer"));
    const QRectF listing(box.left() + 1, box.top() + space::titleHeight, box.width() - 2,
                         std::min(256.0, box.height() * 0.5));
    paintListing(easel, listing, code);
    easel.paragraph(
        QRectF(listing.bottomLeft(), box.bottomRight()).adjusted(space::padding, 12, -space::padding, -8),
        Qt::AlignTop,
        Timings::tr(
            "Spawn offers a call to any idle worker, and goes on.\n\nSync waits for all that were "
            "spawned.\n\nThe reducer gives each worker a sum of its own, and adds them up at the sync."),
        type::body.sized(16), easel.theme().ink);
}

} // namespace

QWidget* makeCoresSection(const SectionContext& context, Timings& timings)
{
    const Look& look = context.shared.look;
    const Player& player = context.shared.player;
    const CompareModel& model = context.model;
    Canvas* chart = makeCard(
        context, timings, "timings", Timings::tr("Time and speed-up"),
        [&](const Easel& easel, const QRectF& box) {
            paintTimings(easel, box, timings, model.view(), player.search().problem);
        },
        [&] { return timingStatus(timings, player.search().problem); });
    Canvas* lanes = makeCard(
        context, timings, "lanes", Timings::tr("Who took which subtrees"),
        [&](const Easel& easel, const QRectF& box) { paintLanes(easel, box, timings, model.view().lanesOf); },
        [&] {
            Count tasks = 0;
            for (const Timings::Stint& stint : stintsOf(timings, model.view().lanesOf))
                tasks += static_cast<Count>(stint.tasks);
            return Words::counted(tasks, Timings::tr("%1 subtree"), Timings::tr("%1 subtrees"));
        });
    Canvas* keepings = makeCard(
        context, timings, "tasks", Timings::tr("How the tasks are made"),
        [&](const Easel& easel, const QRectF& box) {
            (copiesBoards(model.view()) ? paintWaysToKeep : paintSpawning)(easel, box);
        },
        [&] {
            return copiesBoards(model.view()) ? Timings::tr("Three ways to hold the same boards")
                                              : Timings::tr("Spawn, sync and a reducer");
        });

    QAction* run = context.actions.addTo(
        Section::Cores, {"time", Timings::tr("&Time the Methods, or Cancel"), {Qt::Key_Space}},
        [&] { timings.progress() ? timings.cancel() : timings.start(model.view().methods); });
    context.actions.addTo(Section::Cores, {"cancel-timing", Timings::tr("&Cancel"), {Qt::Key_Escape}},
                          [&] { timings.cancel(); });
    auto* button = new Button(look, run, Button::Style::Labelled, Icon::Play);
    const auto label = [run, button, &timings] {
        run->setIconText(timings.progress() ? Timings::tr("Cancel") : Timings::tr("Time them"));
        button->setGlyph(timings.progress() ? Icon::Close : Icon::Play);
    };
    QObject::connect(&timings, &Timings::changed, run, label);
    label();
    addToHead(*chart, look,
              {makeChooser(look, model, context.actions.methodMenu(), Timings::tr("Methods")), button});
    addToHead(*lanes, look, {makeChooser(look, model, context.actions.lanesMenu(), Timings::tr("Method"))});

    auto* section = new QWidget;
    auto* layout = new QGridLayout(section);
    layout->addWidget(chart, 0, 0);
    layout->addWidget(lanes, 1, 0);
    layout->addWidget(keepings, 0, 1, 2, 1);
    layout->setColumnStretch(0, 5);
    layout->setColumnStretch(1, 2);
    layout->setRowStretch(0, 7);
    layout->setRowStretch(1, 3);
    setSpacing(layout, look, {}, space::gap);
    return section;
}

} // namespace queenscope
