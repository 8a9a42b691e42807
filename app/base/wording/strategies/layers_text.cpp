#include "app/base/wording/strategy_text.h"
#include "app/base/wording/words.h"

namespace queenscope {
namespace {

CodeLines layersCode(const Search& /*search*/, Numbering /*numbering*/)
{
    return withLoopBody({{"solve(symmetries):", Role::Entry},
                         {"  if a ring is finished:"},
                         {"    if it sorts earlier turned: return", Role::Fail},
                         {"    keep symmetries that leave it as is"},
                         {"  if N queens stand: report; return", Role::Report},
                         {"  for open square in next side or row:"}},
                        "square", "solve(symmetries)");
}

QString ringOutlook(const Snapshot& snapshot, bool /*ahead*/, Numbering /*numbering*/)
{
    const auto& facts = std::get<RingFacts>(snapshot.facts);
    if (facts.finishedRing == 0)
        return {};
    if (facts.earlier)
        return StrategyText::tr(
                   "That finishes ring %1, which is now compared with its rotations and reflections.")
            .arg(facts.finishedRing);
    if (facts.unbroken.size() == 1)
        return StrategyText::tr(
                   "Ring %1 sorts before all its rotations and reflections, and breaks the last symmetry.")
            .arg(facts.finishedRing);
    return StrategyText::tr("No rotation or reflection of ring %1 sorts earlier. Still unbroken: %2.")
        .arg(facts.finishedRing)
        .arg(Words::symmetries(facts.unbroken));
}

QString earlierImage(const Snapshot& snapshot, Numbering numbering)
{
    const auto& facts = std::get<RingFacts>(snapshot.facts);
    return StrategyText::tr(
               "Ring %1 is given up: %2, the board sorts earlier, and that board stands for both.")
        .arg(facts.finishedRing)
        .arg(Words::moved(numbering.onBoard(facts.earlier.value_or(Transform::Identity))));
}

QString standsFor(const Snapshot& snapshot)
{
    return StrategyText::tr("It stands for (%n board: itself|a family of %n boards).", nullptr,
                            std::get<RingFacts>(snapshot.facts).standsFor);
}

} // namespace

StrategyText layersText()
{
    return {StrategyText::tr("Layers"),
            StrategyText::tr("It fills the board ring by ring, and finds just one solution of each family."),
            StrategyText::tr("Symmetry"),
            layersCode,
            ringOutlook,
            earlierImage,
            CallNames::Line,
            standsFor};
}

} // namespace queenscope
