#include "app/base/wording/strategy_text.h"
#include "app/base/wording/words.h"

namespace queenscope {
namespace {

CodeLines testingFullBoards(const QString& entry, const QString& isFull, const QString& loop)
{
    return {{entry, Role::Entry},
            {"  if " + isFull + ":"},
            {"    if two queens attack: return", Role::Fail},
            {"    report the board; return", Role::Report},
            {"  for " + loop + ":"}};
}

CodeLines anySquaresCode(const Search& search, Numbering /*numbering*/)
{
    const QString direction = search.order == Order::Ascending ? "after" : "before";
    return withLoopBody(
        testingFullBoards("solve(last):", "N queens stand", "square " + direction + " last, leaving room"),
        "square", "solve(square)");
}

CodeLines rowsCode(const Search& search, Numbering numbering, const QString& column)
{
    const RowLoop loop(search, numbering);
    return withLoopBody(testingFullBoards("solve(row):", loop.pastLastRow, column + " in " + loop.columns),
                        "row, column", "solve(" + loop.nextRow + ")");
}

QString blindOutlook(const Snapshot& snapshot, bool /*ahead*/, Numbering /*numbering*/)
{
    if (snapshot.step == 0)
        return {};
    return std::get<ConflictFacts>(snapshot.facts).full
               ? StrategyText::tr("The board is full, so now attacks are looked for.")
               : StrategyText::tr("No attack is looked for until the board is full.");
}

QString conflictFailure(const Snapshot& snapshot, Numbering numbering)
{
    const std::vector<Attack>& pairs = std::get<ConflictFacts>(snapshot.facts).conflicts;
    const Attack& first = pairs.front();
    return StrategyText::tr(
               "This board fails: it has %Ln attacking (pair,|pairs, such as) the queens on %1 and %2 (%3).",
               nullptr, static_cast<int>(pairs.size()))
        .arg(numbering.pair(first.queen), numbering.pair(first.target), numbering.sharedLine(first));
}

StrategyText generateAndTest(const QString& title, const QString& summary,
                             CodeLines (*code)(const Search&, Numbering))
{
    return {title, summary, StrategyText::tr("Conflicts"), code, blindOutlook, conflictFailure};
}

} // namespace

StrategyText anySquaresText()
{
    StrategyText text = generateAndTest(
        StrategyText::tr("Any squares"),
        StrategyText::tr("It tries every choice of N squares, and tests only full boards."), anySquaresCode);
    text.callNames = CallNames::Queen;
    return text;
}

StrategyText onePerRowText()
{
    return generateAndTest(
        StrategyText::tr("One per row"),
        StrategyText::tr("It tries every way to put one queen in each row, and tests only full boards."),
        [](const Search& search, Numbering numbering) { return rowsCode(search, numbering, "column"); });
}

StrategyText permutationsText()
{
    return generateAndTest(
        StrategyText::tr("Permutations"),
        StrategyText::tr(
            "It gives each row a column of its own, and tests the diagonals only on full boards."),
        [](const Search& search, Numbering numbering) {
            return rowsCode(search, numbering, "unused column");
        });
}

} // namespace queenscope
