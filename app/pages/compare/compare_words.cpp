#include "app/pages/compare/compare_words.h"

#include "app/base/wording/keys.h"

#include <QtMath>

namespace queenscope {
QString CompareWords::titleOf(CompareChart chart)
{
    return pick(chart, tr("Racers"), tr("Totals"), tr("Boards to look at"), tr("Nodes per depth"),
                tr("Random probes"), tr("Time and speed-up"), tr("Who took which subtrees"),
                tr("How the tasks are made"));
}

QString CompareWords::titleOf(Unit unit)
{
    return pick(unit, tr("Placements"), tr("Squares tested"), tr("Steps"), tr("Checks"));
}

QString CompareWords::titleOf(Method method)
{
    return pick(method, tr("Fast"), tr("Bitboard"), tr("Layers"), tr("Vector copy"), tr("Array copy"),
                tr("Cactus"));
}

QString CompareWords::standing(const Race& race, const Race::Racer& racer)
{
    if (!race.takesPart(racer))
        return tr("it tests no pairs");
    if (racer.tooFar)
        return tr("more than 2⁶⁴ steps to go");
    if (!race.hasFinished(racer))
        return race.isSkipping() ? tr("on its way…") : QString();
    if (racer.cursor.seen().solutions == 0)
        return tr("there is no solution");
    const auto place = race.placeOf(racer);
    return place ? Words::ordinal(static_cast<Count>(*place)) : tr("finished");
}

QString CompareWords::result(const Race& race)
{
    QStringList parts;
    for (const Race::Racer& racer : race.racers()) {
        if (!race.takesPart(racer))
            continue;
        const QString place = standing(race, racer);
        parts << tr("%1: %2, after %3.")
                     .arg(textOf(racer.cursor.search().strategy).title,
                          place.isEmpty() ? tr("not finished") : place, grouped(race.distanceOf(racer)));
    }
    return parts.join(' ');
}

std::vector<QStringList> CompareWords::totals(const Race& race, bool spoilers)
{
    std::vector<QStringList> rows{{tr("strategy"), tr("steps so far"), tr("solutions so far"),
                                   tr("all steps"), tr("all placements"), tr("all squares tested"),
                                   tr("all checks"), tr("all boards failed"), tr("all solutions")}};
    for (const Race::Racer& racer : race.racers()) {
        const SearchSize size = racer.totals.size();
        const Totals& totals = racer.totals.table().totals();
        const QString unknown = racer.totals.status().isCounting() ? "…" : tr("too many");
        const Strategy strategy = racer.cursor.search().strategy;
        const QString checks = rulesOf(strategy).checks == nullptr ? "–"
                               : racer.allChecks                   ? grouped(*racer.allChecks)
                               : race.isCountingChecks()           ? "…"
                                                                   : tr("too many");
        const auto exact = [&](Count count) {
            return racer.totals.table().isComplete() && count != tooMany ? grouped(count) : unknown;
        };
        const bool families = rulesOf(strategy).findsFamilies && size.solutions;
        rows.push_back({textOf(strategy).title, grouped(racer.cursor.step()),
                        grouped(racer.cursor.seen().solutions),
                        size.steps            ? grouped(*size.steps)
                        : size.roughSteps > 0 ? "≈ " + roughly(size.roughSteps)
                                              : unknown,
                        exact(totals.places), exact(totals.tested()), checks,
                        textOf(strategy).failure == nullptr ? "–" : exact(totals.fails),
                        families ? Words::families(totals.solutions) : exact(totals.solutions)});
        if (!spoilers && !race.isOver())
            std::fill(rows.back().begin() + 3, rows.back().end(), "?");
    }
    return rows;
}

QString CompareWords::nodes(const DepthProfile& depths)
{
    return depths.nodes && depths.nodes->toCount() != tooMany ? groupedInFull(*depths.nodes)
                                                              : "≈ " + roughly(depths.roughNodes());
}

std::vector<std::pair<QString, QString>> CompareWords::sizeSample(const Sizes& sizes, int size)
{
    std::vector<std::pair<QString, QString>> figures{{tr("Any squares: C(N², N)"), "…"},
                                                     {tr("One per row: Nᴺ"), "…"},
                                                     {tr("Permutations: N!"), "…"},
                                                     {tr("Backtracking nodes"), "…"},
                                                     {tr("Solutions"), "…"}};
    const auto boards = fullBoardCounts(size);
    for (std::size_t i = 0; i < boards.size(); ++i)
        figures[i].second = groupedInFull(boards[i]);
    if (size > std::ssize(sizes.ladder))
        return figures;
    const DepthProfile& depths = sizes.ladder[size - 1].backtracking;
    figures[3].second = nodes(depths);
    figures[4].second = depths.exact           ? grouped(static_cast<Count>(depths.solutions))
                        : depths.solutions > 0 ? "≈ " + roughly(depths.solutions)
                                               : tr("too rare for probes to meet");
    return figures;
}

QString CompareWords::probes(const Sizes& sizes, Strategy strategy)
{
    if (sizes.samples.empty())
        return tr("A probe follows one random path, and multiplies the numbers of choices along it.");
    const auto [thrown, estimate, error] = sizes.samples.back();
    const auto figure = [](double value) {
        return value < 1e9 ? grouped(static_cast<Count>(std::llround(value))) : roughly(value);
    };
    const QString text = tr("After %1 probe(s): ≈ %2 ± %3 nodes.", nullptr, pluralOf(thrown))
                             .arg(grouped(thrown), figure(estimate), figure(error));
    if (rulesOf(strategy).jumpsAfter != nullptr)
        return text + ' ' + tr("A probe cannot foresee a jump, so that is too many.");
    return sizes.isCounted(strategy)
               ? text + ' ' + tr("The true size is %1.").arg(nodes(sizes.profiles.at(strategy)))
               : text;
}

QString CompareWords::timing(const Times& times, const Problem& problem)
{
    if (!problem.isSound())
        return tr("Nothing can be counted while given queens attack each other.");
    if (const auto& progress = times.progress)
        return tr("Timing %1 on %n thread(s): %2%. %3 cancels.", nullptr, progress->threads)
                   .arg(titleOf(progress->method))
                   .arg(qFloor(100 * progress->fraction))
                   .arg(keyName(Qt::Key_Escape)) +
               (problem.size() > 16
                    ? ' ' + tr("With so many queens, the slower methods take hours or far longer.")
                    : QString());
    const QString advice = problem.size() < 10 ? ' ' + tr("So few queens hardly keep a core busy: try 12.")
                           : problem.size() > 14
                               ? ' ' + tr("The slower ones will take very long: try 12 queens.")
                               : QString();
    std::set<Count> answers;
    for (const auto& [method, result] : times.results) {
        if (result.serialSeconds)
            answers.insert(result.solutions);
    }
    if (answers.empty())
        return tr("Each method counts the solutions on one thread, and then on %1.").arg(times.threads) +
               advice;
    return (answers.size() == 1 ? tr("Every method timed found %1.").arg(Words::solutions(*answers.begin()))
                                : tr("The methods disagree.")) +
           advice;
}

QString CompareWords::description(CompareChart chart, const Comparison& all)
{
    QStringList lines;
    switch (chart) {
    case CompareChart::Racers:
        for (const auto& [snapshot, distance, standing, place] : all.racers)
            lines << (textOf(snapshot.search.strategy).title + ": " + distance + ' ' + standing).trimmed();
        break;
    case CompareChart::Totals:
        for (const QStringList& row : all.totals)
            lines << row.join(" | ");
        break;
    case CompareChart::Ladder:
        for (const auto& [series, figure] : sizeSample(all.sizes, all.problem.size()))
            lines << series + " = " + figure;
        break;
    case CompareChart::Profiles:
        for (const auto& [strategy, depths] : all.sizes.profiles) {
            if (all.view.strategies.contains(strategy))
                lines << textOf(strategy).title + ": " + nodes(depths);
        }
        break;
    case CompareChart::Probes: return probes(all.sizes, all.view.probed);
    case CompareChart::Timings: return timing(all.times, all.problem);
    case CompareChart::Lanes: {
        const std::vector<int> tasks =
            mapped(all.times.of(all.view.lanesOf).spans, std::mem_fn(&WorkSpan::tasks));
        return tr("%Ln subtree(s)", nullptr, std::reduce(tasks.begin(), tasks.end()));
    }
    case CompareChart::Tasks:
        return all.copiesBoards() ? tr("Three ways to hold the same boards")
                                  : tr("Spawn, sync and a reducer");
    }
    return lines.join('\n');
}

} // namespace queenscope
