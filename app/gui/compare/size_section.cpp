#include "app/gui/compare/sections.h"
#include "app/gui/widgets/button.h"
#include "app/model/wording/strategy_text.h"
#include "app/model/wording/words.h"
#include "app/paint/chart.h"
#include "core/notation/number.h"

#include <QGridLayout>

namespace queenscope {
namespace {

/// A strategy looks the same in every chart. The ladder's series are styles 0 to 4, the last for solutions.
int styleOf(Strategy strategy)
{
    return static_cast<int>(strategy) + (strategy > Strategy::Backtracking ? 1 : 0);
}

QString exactText(const Natural& number)
{
    return fromUtf8(groupedDigits(number.toText()));
}

QString nodesText(const Shape& shape)
{
    return shape.nodes && shape.nodes->toCount() != tooMany ? exactText(*shape.nodes)
                                                            : "≈ " + fromUtf8(roughly(shape.roughNodes()));
}

/// The name and the figure of each series of the ladder, at one size.
std::vector<std::pair<QString, QString>> rungFigures(const SizeStudy& study, int size)
{
    std::vector<std::pair<QString, QString>> figures{{SizeStudy::tr("Any squares: C(N², N)"), "…"},
                                                     {SizeStudy::tr("One per row: Nᴺ"), "…"},
                                                     {SizeStudy::tr("Permutations: N!"), "…"},
                                                     {SizeStudy::tr("Backtracking nodes"), "…"},
                                                     {SizeStudy::tr("Solutions"), "…"}};
    const auto boards = fullBoardCounts(size);
    for (std::size_t i = 0; i < boards.size(); ++i)
        figures[i].second = exactText(boards[i]);
    if (size > std::ssize(study.ladder()))
        return figures;
    const Shape& shape = study.ladder()[size - 1].backtracking;
    figures[3].second = nodesText(shape);
    figures[4].second = shape.exact           ? Words::number(static_cast<Count>(shape.solutions))
                        : shape.solutions > 0 ? "≈ " + fromUtf8(roughly(shape.solutions))
                                              : SizeStudy::tr("too rare for probes to meet");
    return figures;
}

void paintLadder(const Easel& easel, const QRectF& box, const SizeStudy& study, const Problem& problem)
{
    const Theme& theme = easel.theme();
    const int size = problem.size();
    easel.card(box, SizeStudy::tr("Boards to look at, as N grows"));
    std::array<Series, 5> series;
    double largest = 1;
    for (int n = 1; n <= std::min<int>(study.ladderLength(), static_cast<int>(study.ladder().size())); ++n) {
        const auto& [boards, shape] = study.ladder()[n - 1];
        const std::array values{boards[0].toDouble(), boards[1].toDouble(), boards[2].toDouble(),
                                shape.roughNodes(), shape.solutions};
        for (int i = 0; i < 5; ++i) {
            series.at(i).style = i;
            series.at(i).points.push_back({static_cast<double>(n), values.at(i), i >= 3 && !shape.exact});
        }
        largest = values[0];
    }
    const qreal lineHeight = size > 19 ? 40 : 23;
    const QRectF body = cardBody(box);
    const Chart chart(body.adjusted(0, 0, 0, -5 * lineHeight - 26),
                      {1, static_cast<double>(study.ladderLength())}, Scale::decadesTo(largest));
    easel.fill({chart.at(size, 1).x() - 6, chart.plot().top(), 12, chart.plot().height()}, theme.markerWash);
    chart.paintAxes(easel, SizeStudy::tr("N (hollow marks are estimates)"));
    for (const Series& each : series)
        chart.paintSeries(easel, each);

    QRectF line(body.left(), body.bottom() - 5 * lineHeight, body.width(), lineHeight);
    easel.text({line.left(), line.top() - 22, line.width(), 20}, Qt::AlignLeft,
               (problem.isPlain() ? SizeStudy::tr("At N = %1") : SizeStudy::tr("At N = %1, on a plain board"))
                   .arg(size),
               type::strong, theme.ink);
    int style = 0;
    for (const auto& [name, figure] : rungFigures(study, size)) {
        paintSwatch(easel, {line.left(), line.center().y()}, style++);
        easel.text(line.adjusted(36, 0, 0, 0), Qt::AlignLeft, name, type::body, theme.ink);
        // A long number may break after any of its commas.
        easel.paragraph(line.adjusted(190, 0, 0, 0), Qt::AlignRight | Qt::AlignVCenter,
                        QString(figure).replace(',', ",\u200b"), type::body.sized(size > 36 ? 10 : 13),
                        theme.ink);
        line.translate(0, lineHeight);
    }
}

void paintProfiles(const Easel& easel, const QRectF& box, const SizeStudy& study, const CompareView& view,
                   const Problem& problem)
{
    easel.card(box, SizeStudy::tr("Nodes per depth"));
    const QRectF body = cardBody(box).adjusted(0, 10, 0, 0);
    if (!problem.isSound())
        return easel.label(body.center(),
                           SizeStudy::tr("There is no search to size while given queens attack each other."),
                           type::body, easel.theme().danger);
    std::vector<Series> series;
    double largest = 1;
    QRectF entry(body.right() - 150, body.top() + 8, 150, 18);
    for (const Strategy strategy : view.strategies) {
        const auto shape = study.shapes().find(strategy);
        if (shape == study.shapes().end())
            continue;
        Series& each = series.emplace_back(Series{{}, styleOf(strategy)});
        for (const double nodes : shape->second.profile) {
            each.points.push_back({static_cast<double>(each.points.size()), nodes, !shape->second.exact});
            largest = std::max(largest, nodes);
        }
        paintSwatch(easel, {entry.left(), entry.center().y()}, each.style);
        easel.text(entry.adjusted(35, 0, 0, 0), Qt::AlignLeft, textOf(strategy).title, type::body,
                   easel.theme().ink);
        const QString total = SizeStudy::tr("%1 nodes").arg(nodesText(shape->second));
        easel.text(entry.translated(0, 17), Qt::AlignRight, total,
                   Easel::fitting(total, type::caption, entry.width()), easel.theme().muted);
        entry.translate(0, 46);
    }
    const double deepest = series.empty() ? 1 : std::max(1.0, series.front().points.back().x);
    const Chart chart(body.adjusted(0, 0, -156, 0), {0, deepest}, Scale::decadesTo(largest));
    chart.paintAxes(easel, SizeStudy::tr("queens placed"));
    for (const Series& each : series)
        chart.paintSeries(easel, each);
}

std::optional<double> trueSize(const SizeStudy& study, Strategy strategy)
{
    const auto shape = study.shapes().find(strategy);
    return shape != study.shapes().end() && shape->second.exact ? std::optional(shape->second.roughNodes())
                                                                : std::nullopt;
}

QString probeText(const SizeStudy& study, Strategy strategy)
{
    if (study.samples().empty())
        return SizeStudy::tr(
            "A probe follows one random path, and multiplies the numbers of choices along it.");
    const auto [probes, nodes, error] = study.samples().back();
    const auto figure = [](double value) {
        return value < 1e9 ? Words::number(static_cast<Count>(std::llround(value)))
                           : fromUtf8(roughly(value));
    };
    const QString text = Words::counted(probes, SizeStudy::tr("After %1 probe: ≈ %2 ± %3 nodes."),
                                        SizeStudy::tr("After %1 probes: ≈ %2 ± %3 nodes."))
                             .arg(figure(nodes), figure(error));
    return trueSize(study, strategy)
               ? text + ' ' +
                     SizeStudy::tr("The true size is %1.").arg(nodesText(study.shapes().at(strategy)))
               : text;
}

void paintProbes(const Easel& easel, const QRectF& box, const SizeStudy& study, Strategy strategy)
{
    const Theme& theme = easel.theme();
    easel.card(box, SizeStudy::tr("Random probes"));
    const auto& samples = study.samples();
    const auto truth = trueSize(study, strategy);
    const QRectF body = cardBody(box).adjusted(0, 12, 0, 0);
    const QString text = probeText(study, strategy);
    easel.text({body.left(), body.top(), body.width(), 20}, Qt::AlignLeft, text,
               Easel::fitting(text, type::body, body.width()), theme.ink);

    const double guess = study.shapes().contains(strategy) ? study.shapes().at(strategy).roughNodes() : 5;
    const double middle = truth || samples.empty() ? guess : samples.back().nodes;
    const Chart chart(
        body.adjusted(0, 22, 0, 0),
        Scale::decadesTo(std::max(1000.0, samples.empty() ? 0 : static_cast<double>(samples.back().probes))),
        {0, 2 * middle});
    chart.paintAxes(easel, SizeStudy::tr("probes thrown (the band is one standard error)"));
    Series estimate{{}, 0, samples.size() == 1};
    QPolygonF band;
    for (const auto& [probes, nodes, error] : samples) {
        const auto x = static_cast<double>(probes);
        estimate.points.push_back({x, nodes});
        band.prepend(chart.at(x, nodes + error));
        band.append(chart.at(x, nodes - error));
    }
    easel.painter().setPen(Qt::NoPen);
    easel.painter().setBrush(theme.accentWash);
    easel.painter().drawPolygon(band);
    if (truth) {
        const qreal y = chart.at(1, *truth).y();
        easel.line({chart.plot().left(), y}, {chart.plot().right(), y},
                   QPen(theme.success, 1.5, Qt::DashLine));
        easel.text({chart.plot().left(), y - 26, chart.plot().width(), 16}, Qt::AlignRight,
                   SizeStudy::tr("true size"), type::heading, theme.success);
    }
    chart.paintSeries(easel, estimate);
}

} // namespace

QWidget* makeSizeSection(const SectionContext& context, SizeStudy& study)
{
    const Look& look = context.shared.look;
    const Player& player = context.shared.player;
    const CompareModel& model = context.model;
    Canvas* ladder = makeCard(
        context, study, "ladder", SizeStudy::tr("Boards to look at"),
        [&study, &player](const Easel& easel, const QRectF& box) {
            paintLadder(easel, box, study, player.search().problem);
        },
        [&study, &player] {
            QStringList lines;
            for (const auto& [name, figure] : rungFigures(study, player.search().problem.size()))
                lines << name + " = " + figure;
            return lines.join('\n');
        });
    Canvas* profiles = makeCard(
        context, study, "profiles", SizeStudy::tr("Nodes per depth"),
        [&](const Easel& easel, const QRectF& box) {
            paintProfiles(easel, box, study, model.view(), player.search().problem);
        },
        [&study] {
            QStringList lines;
            for (const auto& [strategy, shape] : study.shapes())
                lines << textOf(strategy).title + ": " + nodesText(shape);
            return lines.join('\n');
        });
    Canvas* probes = makeCard(
        context, study, "probes", SizeStudy::tr("Random probes"),
        [&study, &model](const Easel& easel, const QRectF& box) {
            paintProbes(easel, box, study, model.view().probed);
        },
        [&study, &model] { return probeText(study, model.view().probed); });

    QAction* probe = context.actions.addTo(
        Section::Size, {"probe", SizeStudy::tr("&Throw Probes, or Stop"), {Qt::Key_Space}},
        [&study] { study.toggleProbing(); });
    QAction* forget = context.actions.addTo(Section::Size,
                                            {"forget-probes", SizeStudy::tr("Start &Afresh"), {Qt::Key_Home}},
                                            [&study] { study.forgetProbes(); });
    forget->setIconText(SizeStudy::tr("Afresh"));
    const auto label = [probe, &study] {
        probe->setIconText(study.isProbing() ? SizeStudy::tr("Stop") : SizeStudy::tr("Throw probes"));
    };
    QObject::connect(&study, &SizeStudy::changed, probe, label);
    label();
    addToHead(*profiles, look,
              {makeChooser(look, model, context.actions.strategyMenu(), SizeStudy::tr("Strategies"))});
    addToHead(*probes, look,
              {makeChooser(look, model, context.actions.probedMenu(), {}),
               new Button(look, probe, Button::Style::Labelled),
               new Button(look, forget, Button::Style::Labelled)});

    auto* section = new QWidget;
    auto* layout = new QGridLayout(section);
    layout->addWidget(ladder, 0, 0, 2, 1);
    layout->addWidget(profiles, 0, 1);
    layout->addWidget(probes, 1, 1);
    for (const int i : {0, 1}) {
        layout->setColumnStretch(i, 1);
        layout->setRowStretch(i, 1);
    }
    setSpacing(layout, look, {}, space::gap);
    return section;
}

} // namespace queenscope
