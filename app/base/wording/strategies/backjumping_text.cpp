#include "app/base/wording/strategy_text.h"
#include "app/base/wording/words.h"

namespace queenscope {
namespace {

CodeLines backjumpingCode(const Search& search, Numbering numbering)
{
    const RowLoop loop(search, numbering);
    return {{"solve(row):", Role::Entry},
            {"  if " + loop.pastLastRow + ": report; return every row", Role::Report},
            {"  blamed = {}"},
            {"  for column in " + loop.columns + ":"},
            {"    if attacked: blame the first; continue", Role::Test},
            {"    place(row, column)", Role::Place},
            {"    below = solve(" + loop.nextRow + ")", Role::Call},
            {"    remove(row, column)", Role::Remove},
            {"    if row not in below: return below", Role::Jump},
            {"    blamed += below - {row}"},
            {"  return blamed", Role::Return}};
}

QString jumpSentence(const Snapshot& snapshot, Numbering numbering)
{
    const auto& jump = std::get<BlameFacts>(snapshot.facts).jump;
    if (!jump)
        return {};
    const Square queen = snapshot.event.square;
    if (queen.row == jump->to)
        return StrategyText::
            tr("The jump from row %1 lands here: the queen on %2 is the latest to blame, so she must move.")
                .arg(numbering.of(jump->from))
                .arg(numbering.square(queen));
    QStringList rows;
    for (Mask rest = jump->blamedRows; rest != 0; rest = withoutFirst(rest))
        rows << QString::number(numbering.of(firstPosition(rest)));
    const QString cause =
        rows.isEmpty()
            ? StrategyText::tr("Jump: row %1 fails whatever the queens do.").arg(numbering.of(jump->from))
            : StrategyText::tr("Jump: row %1 blames only (row|rows) %2.", nullptr,
                               static_cast<int>(rows.size()))
                  .arg(numbering.of(jump->from))
                  .arg(Words::list(rows));
    return cause + ' ' +
           StrategyText::tr(
               "Moving the queen of row %1 cannot help, so she is taken back and her row is left.")
               .arg(numbering.of(queen.row));
}

} // namespace

StrategyText backjumpingText()
{
    return {.title = StrategyText::tr("Backjumping"),
            .summary = StrategyText::tr(
                "It notes which queens are to blame for a dead end, and jumps back to the latest of them."),
            .factsTitle = StrategyText::tr("Conflict sets"),
            .code = backjumpingCode,
            .takenBack = jumpSentence};
}

} // namespace queenscope
