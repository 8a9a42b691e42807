#include "app/base/wording/strategy_text.h"
#include "app/base/wording/words.h"

namespace queenscope {
namespace {

// Column 1 is written as the highest bit, so `<<` moves a bit to the left on the board too.
CodeLines bitboardCode(const Search& search, Numbering /*numbering*/)
{
    const bool ascending = search.order == Order::Ascending;
    const QString allowed = search.problem.isPlain() ? "" : "allowed(row) & ";
    return withLoopBody(
        {{"solve(cols, plus, minus):", Role::Entry},
         {"  if cols is full: report it; return", Role::Report},
         {"  free = " + allowed + "~(cols | plus | minus)"},
         {ascending ? "  for bit in free, from the left:" : "  for bit in free, from the right:"}},
        "bit",
        ascending ? "solve(cols | bit, (plus | bit) << 1,\n      (minus | bit) >> 1)"
                  : "solve(cols | bit, (plus | bit) >> 1,\n      (minus | bit) << 1)");
}

QString maskOutlook(const Snapshot& snapshot, bool ahead, Numbering numbering)
{
    const auto& facts = std::get<MaskFacts>(snapshot.facts);
    if (!ahead || !facts.current || !facts.previous || facts.open == 0)
        return {};
    return StrategyText::tr("The diagonal masks shift, and leave %n free bit(s) in row %1.", nullptr,
                            bitCount(facts.open))
        .arg(numbering.of(facts.current->row));
}

} // namespace

StrategyText bitboardText()
{
    return {.title = StrategyText::tr("Bitboard"),
            .summary = StrategyText::tr(
                "It reads each row’s open squares off three bit masks, and so never rejects one."),
            .factsTitle = StrategyText::tr("Bit masks"),
            .code = bitboardCode,
            .outlook = maskOutlook,
            .callNames = CallNames::Line};
}

} // namespace queenscope
