#include "app/pages/solutions/solution_words.h"

#include "app/base/wording/keys.h"

#include <map>

namespace queenscope {

QString SolutionWords::heading(const GalleryModel& gallery, const SolutionSummary& summary)
{
    const SolutionIndex& all = gallery.all();
    if (!all.isComplete() && summary.roughTotal() > static_cast<double>(all.found()))
        return tr("About %1 solutions in all, by estimate").arg(roughly(summary.roughTotal()));
    if (const Count known = std::max(all.found(), gallery.list().found()); !all.isComplete())
        return known == 0 ? tr("Solutions") : tr("At least %1").arg(Words::solutions(known));
    if (all.found() == 0)
        return tr("No solutions");
    if (!summary.classes())
        return Words::solutions(all.found());

    const TransformSet group = symmetries(gallery.problem());
    std::map<int, Count, std::greater<>> familiesBySize;
    for (const SymmetryClass symmetry : allSymmetryClasses) {
        if (const Count families = summary.classes()->families.at(static_cast<std::size_t>(symmetry));
            families > 0)
            familiesBySize[familySize(symmetry, group)] += families;
    }
    if (group.size() == 1)
        return tr("%1 (solution fits|solutions fit, each a family of its own)", nullptr,
                  pluralOf(all.found()))
            .arg(grouped(all.found()));
    QStringList terms;
    for (const auto& [size, families] : familiesBySize)
        terms << tr("%1 famil(y|ies) of %2", nullptr, pluralOf(families)).arg(grouped(families)).arg(size);
    if (terms.size() == 1)
        return tr("%1 in %2").arg(Words::solutions(all.found()), terms.first());
    return tr("%1 in %2: %3")
        .arg(Words::solutions(all.found()), Words::families(summary.classes()->allFamilies()),
             Words::list(terms));
}

QString SolutionWords::filterName(Filter filter)
{
    if (!filter.symmetry)
        return filter.unique ? tr("One per family") : tr("All solutions");
    const QString symmetry =
        pick(*filter.symmetry, tr("No symmetry"), tr("Half turn"), tr("Quarter turn"), tr("Every symmetry"));
    return filter.unique ? tr("%1, one per family").arg(symmetry) : symmetry;
}

QString SolutionWords::status(const GalleryModel& gallery)
{
    const SolutionIndex& list = gallery.list();
    const auto& screen = gallery.screen();
    QStringList parts;
    if (!screen.empty() && gallery.isSampling())
        parts << tr("found at random, so they have no numbers");
    else if (!screen.empty())
        parts << (list.isComplete() ? tr("%1–%2 of %3") : tr("%1–%2 of %3 found so far"))
                     .arg(grouped(screen.front().position), grouped(screen.back().position),
                          grouped(list.found()));
    if (list.status().isCounting())
        parts << tr("counting, %1%").arg(qFloor(100 * list.status().fraction));
    return Words::capitalised(parts.join(" · "));
}

QString SolutionWords::entry(const GalleryModel::Entry& entry, Numbering numbering)
{
    return (entry.number ? tr("Solution %1").arg(grouped(*entry.number)) : tr("A solution with no number")) +
           ": " + numbering.board(entry.board);
}

QString SolutionWords::whyNone(const Problem& problem)
{
    if (problem.size() == 2)
        return tr("Two queens have no solution: on a 2×2 board, a queen attacks all three other squares.");
    if (problem.size() == 3)
        return tr("Three queens have no solution. A queen in the centre attacks every square. Anywhere else "
                  "she leaves just two squares, and those two attack each other.");
    return tr("No solution fits these given queens and blocked squares. Click one again to take it away, or "
              "press %1.")
        .arg(keyName(Qt::CTRL | Qt::Key_Z));
}

QString SolutionWords::whyEmpty(const GalleryModel& gallery, Numbering numbering)
{
    const Problem& problem = gallery.problem();
    if (const auto clashes = conflicts(problem.givens()); !clashes.empty())
        return tr("The given queens on %1 and %2 attack each other along %3. Click one to take her off.")
            .arg(numbering.square(clashes[0].queen), numbering.square(clashes[0].target),
                 numbering.sharedLine(clashes[0]));
    if (gallery.all().isComplete() && gallery.all().found() == 0)
        return whyNone(problem);
    if (gallery.length() > 0)
        return {};
    if (gallery.list().isComplete())
        return tr("No solution is of this kind.");
    return gallery.samples().isStopped() ? tr("None found so far. At random goes on looking.")
                                         : tr("Looking for solutions…");
}

QString SolutionWords::title(const GalleryModel& gallery)
{
    const auto board = gallery.view().shownBoard();
    const auto number = gallery.numberOf(gallery.view().preview);
    if (!board)
        return tr("The problem");
    if (!gallery.problem().admits(*board))
        return tr("Turned, it no longer fits");
    QString text = !number ? (gallery.isSampling() ? tr("A solution with no number")
                                                   : tr("A solution, not yet numbered"))
                   : gallery.all().isComplete()
                       ? tr("Solution %1 of %2").arg(grouped(*number), grouped(gallery.all().found()))
                       : tr("Solution %1").arg(grouped(*number));
    if (gallery.view().preview != Transform::Identity)
        text += " · " + Words::moved(gallery.view().preview);
    if (const auto family = gallery.position();
        family && !gallery.isSampling() && gallery.view().filter == Filter{true, {}})
        text += " · " + tr("family %1").arg(grouped(*family));
    return text;
}

QString SolutionWords::ringSymmetry(const Board& solution, int rings)
{
    const TransformSet kept = symmetries(outerRings(solution, rings));
    return tr("The outer (ring|%n rings) alone:", nullptr, rings) + '\n' +
           (kept.size() == 1 ? tr("No symmetry is left: every turn and reflection changes the board.")
                             : tr("Still unchanged by %1.").arg(Words::symmetries(kept)));
}

QString SolutionWords::symmetry(const GalleryModel& gallery)
{
    const auto& board = gallery.view().board;
    if (!board)
        return {};
    if (gallery.view().peeled > 0)
        return ringSymmetry(*board, gallery.view().peeled);
    const bool plain = gallery.problem().isPlain();
    switch (symmetryClass(*board)) {
    case SymmetryClass::None:
        return plain ? tr("It has no symmetry,\nso its family has all 8 boards.")
                     : tr("It has no symmetry,\nso it has 8 different rotations and reflections.");
    case SymmetryClass::HalfTurn:
        return plain ? tr("Unchanged by a half turn,\nso its family has 4 boards, not 8.")
                     : tr("Unchanged by a half turn,\nso it has 4 different rotations and reflections.");
    case SymmetryClass::QuarterTurn:
        return plain ? tr("Unchanged by a quarter turn,\nso its family has 2 boards, not 8.")
                     : tr("Unchanged by a quarter turn,\nso it has 2 different rotations and reflections.");
    case SymmetryClass::All: break;
    }
    return tr("It has every symmetry,\nso it is a family by itself.");
}

std::array<QString, 8> SolutionWords::imageTags(const GalleryModel& gallery)
{
    std::array<QString, 8> tags;
    std::ranges::transform(allTransforms, tags.begin(), [&](Transform transform) {
        if (const auto number = gallery.numberOf(transform))
            return '#' + grouped(*number);
        return gallery.problem().admits(image(gallery.view().board.value(), transform)) ? QString()
                                                                                        : tr("no fit");
    });
    return tags;
}

QString SolutionWords::familyTag(const Board& solution, TransformSet group)
{
    const SymmetryClass symmetry = symmetryClass(Columns(solution.queens()), solution.size());
    const int size = familySize(symmetry, group);
    if (symmetry == SymmetryClass::HalfTurn || symmetry == SymmetryClass::QuarterTurn) {
        const QString turn = symmetry == SymmetryClass::HalfTurn ? tr("half turn") : tr("quarter turn");
        return size > 1 ? tr("%1 · %2").arg(turn).arg(size) : turn;
    }
    return tr("%n board(s)", nullptr, size);
}

} // namespace queenscope
