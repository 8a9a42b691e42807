#include "app/base/wording/strategy_text.h"
#include "app/base/wording/words.h"

namespace queenscope {
namespace {

CodeLines lookAheadCode(const QString& watched, const QString& choice, const QString& line)
{
    return withLoopBody({{"solve():", Role::Entry},
                         {"  if N queens stand: report; return", Role::Report},
                         {"  if an empty " + watched + " has run out: return", Role::Fail},
                         {"  " + line + " = " + choice},
                         {"  for open square in " + line + ":"}},
                        "square", "solve()");
}

int openIn(const OpeningFacts& facts, Line line)
{
    return bitCount(std::ranges::find(facts.lines, line, &OpeningFacts::Opening::line)->open);
}

QString ranOutOutlook(const Snapshot& snapshot, bool ahead, Numbering numbering)
{
    const Line line = std::get<OpeningFacts>(snapshot.facts).chosen;
    return ahead && line.index != 0
               ? StrategyText::tr("She attacks the last open square of %1.").arg(numbering.line(line))
               : QString();
}

QString nextRowOutlook(const Snapshot& snapshot, bool ahead, Numbering numbering)
{
    const auto line = snapshot.workingLine();
    if (!line || !ahead)
        return ranOutOutlook(snapshot, ahead, numbering);
    return StrategyText::tr("No row has run out, so %1 is next, with %n open square(s).", nullptr,
                            openIn(std::get<OpeningFacts>(snapshot.facts), *line))
        .arg(numbering.line(*line));
}

QString tightestOutlook(const Snapshot& snapshot, bool ahead, Numbering numbering)
{
    const auto line = snapshot.workingLine();
    if (!line || !ahead)
        return ranOutOutlook(snapshot, ahead, numbering);
    const auto& facts = std::get<OpeningFacts>(snapshot.facts);
    const int fewest = openIn(facts, *line);
    const auto ties = std::ranges::count(
        facts.lines, fewest, [](const OpeningFacts::Opening& opening) { return bitCount(opening.open); });
    const QString name = Words::capitalised(numbering.line(*line));
    if (ties == 1)
        return StrategyText::tr("%1 is next, as it has the fewest open squares: %2.").arg(name).arg(fewest);
    return StrategyText::tr("%1 is next: the first of %2 with the fewest open squares, %3.")
        .arg(name)
        .arg(ties)
        .arg(fewest);
}

QString lineRanOut(const Snapshot& snapshot, Numbering numbering)
{
    return StrategyText::tr("%1 has no open square left, so this board can never be completed.")
        .arg(Words::capitalised(numbering.line(std::get<OpeningFacts>(snapshot.facts).chosen)));
}

QString cheapestOutlook(const Snapshot& snapshot, bool ahead, Numbering numbering)
{
    const auto& costs = std::get<OpeningFacts>(snapshot.facts).costs;
    if (costs.size() < 2 || !ahead)
        return tightestOutlook(snapshot, ahead, numbering);
    return StrategyText::tr(
               "Row %1 has the fewest open squares, and of those column %2 rules out the fewest others: %3.")
        .arg(numbering.of(costs.front().square.row))
        .arg(numbering.of(costs.front().square.column))
        .arg(costs.front().ruledOut);
}

QString revisedOutlook(const Snapshot& snapshot, bool ahead, Numbering numbering)
{
    const auto& facts = std::get<OpeningFacts>(snapshot.facts);
    const auto struck = static_cast<int>(facts.revisions.size());
    if (struck == 0)
        return nextRowOutlook(snapshot, ahead, numbering);
    return (
        ahead && !snapshot.workingLine()
            ? StrategyText::tr("Revising strikes out %n more square(s), and leaves %1 with none.", nullptr,
                               struck)
                  .arg(numbering.line(facts.chosen))
            : StrategyText::tr("Revising strikes out %n more square(s), which would leave some row nothing.",
                               nullptr, struck));
}

StrategyText lookAhead(const QString& title, const QString& summary,
                       CodeLines (*code)(const Search&, Numbering), const QString& choosing = {})
{
    return {title,
            summary,
            StrategyText::tr("Open squares left"),
            code,
            tightestOutlook,
            lineRanOut,
            CallNames::Line,
            nullptr,
            choosing + ' ' +
                StrategyText::tr("As soon as any empty row has no open square, or this row none left to try, "
                                 "the last queen is taken back.")};
}

} // namespace

StrategyText forwardCheckingText()
{
    StrategyText text = lookAhead(
        StrategyText::tr("Forward checking"),
        StrategyText::tr("It watches every empty row, and gives up as soon as one has no open square."),
        [](const Search&, Numbering) { return lookAheadCode("row", "the next empty row", "row"); },
        StrategyText::tr("Rows are filled from the top, each from the left."));
    text.outlook = nextRowOutlook;
    return text;
}

StrategyText fewestFirstText()
{
    return lookAhead(
        StrategyText::tr("Fewest first (MRV)"),
        StrategyText::tr("It always fills the row that has the fewest open squares."),
        [](const Search&, Numbering) { return lookAheadCode("row", "the row with fewest open", "row"); },
        StrategyText::tr(
            "The row with the fewest open squares is filled next, the upper one on a tie, from the left."));
}

StrategyText leastConstrainingText()
{
    StrategyText text = lookAhead(StrategyText::tr("Least constraining (LCV)"),
                                  StrategyText::tr("In the row with the fewest open squares, it first tries "
                                                   "the one that rules out the fewest others."),
                                  [](const Search&, Numbering) {
                                      CodeLines code =
                                          lookAheadCode("row", "the row with fewest open", "row");
                                      code.insert(code.begin() + 4, {"  sort it by squares ruled out"});
                                      return code;
                                  });
    text.outlook = cheapestOutlook;
    return text;
}

StrategyText arcConsistencyText()
{
    StrategyText text =
        lookAhead(StrategyText::tr("Arc consistency (MAC)"),
                  StrategyText::tr(
                      "After each queen, it strikes out every square that would leave another row nothing."),
                  [](const Search&, Numbering) {
                      CodeLines code = lookAheadCode("row", "the next empty row", "row");
                      code.insert(std::ranges::find(code, Role::Call, &CodeLine::role),
                                  {{"    while a square leaves a row nothing:", Role::Revise},
                                   {"      strike it out", Role::Revise}});
                      return code;
                  });
    text.factsTitle = StrategyText::tr("Domains");
    text.outlook = revisedOutlook;
    return text;
}

StrategyText exactCoverText()
{
    return lookAhead(StrategyText::tr("Exact cover"),
                     StrategyText::tr("It always fills the row or column that has the fewest open squares."),
                     [](const Search&, Numbering) {
                         return lookAheadCode("line", "row or column with fewest open", "line");
                     });
}

} // namespace queenscope
