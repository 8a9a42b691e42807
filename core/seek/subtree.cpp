#include "core/seek/subtree.h"

#include "core/seek/estimate.h"

namespace queenscope {
namespace {

/// A node takes about a nanosecond in the profile kernel, and twenty in the scalar one for wide boards.
Effort kernelEffort(const Path& path)
{
    return path.size() <= maxVectorSize ? 1 : 20;
}

Rows rowsOf(const Path& path)
{
    return {path.problem(), path.collisions()};
}

Count nodesIn(const Profile& profile)
{
    return std::accumulate(profile.begin(), profile.end(), Count{0}, saturatingSum);
}

bool mayHoldSolutions(const Path& path, const Formula& formula)
{
    return path.isPeaceful() && formula.reachesSolutions;
}

double guessKernelEffort(const Path& path, int probes, double enough)
{
    const auto perNode = static_cast<double>(kernelEffort(path));
    return guessNodes(rowsOf(path), probes, enough / perNode) * perNode;
}

Attempt countByKernel(const Path& path)
{
    const Rows rows = rowsOf(path);
    const auto profile = countProfile(rows, pieceLimit / kernelEffort(path));
    if (!profile)
        return {std::nullopt, pieceLimit};
    Totals totals{.places = nodesIn(*profile) - 1, .solutions = (*profile)[rows.count]};
    return {Piece{totals, *profile}, pieceOverhead + totals.places * kernelEffort(path)};
}

Attempt countRowByRow(const Path& path)
{
    Attempt attempt = countByKernel(path);
    if (attempt.piece && path.rules().testsEverySquare) {
        Count tested = 0;
        int depth = 0;
        for (Mask rest = path.emptyLines(Axis::Row); rest != 0; rest = withoutFirst(rest)) {
            const int squares = bitCount(path.problem().vacant({Axis::Row, firstPosition(rest)}));
            tested += attempt.piece->profile[depth++] * static_cast<Count>(squares);
        }
        attempt.piece->totals.rejects = tested - attempt.piece->totals.places;
    }
    return attempt;
}

bool suitsLookAheadKernel(const Path& path)
{
    return path.rules().countedAs && path.size() <= maxLookAheadSize && path.queensLeft() > 0;
}

/// Of counting a node whose strategy is not row by row.
Effort nodeEffort(const Path& path)
{
    if (!suitsLookAheadKernel(path))
        return stepEffort(path);
    return std::array<Effort, 3>{3, 6, 11}.at(static_cast<std::size_t>(*path.rules().countedAs));
}

Attempt countLookingAhead(const Path& path)
{
    const Effort perNode = nodeEffort(path);
    const auto count =
        countLookAhead(path.problem(), path.collisions(), *path.rules().countedAs, pieceLimit / perNode);
    if (!count)
        return {std::nullopt, pieceLimit};
    const Totals totals{.places = nodesIn(count->profile) - 1,
                        .fails = count->fails,
                        .solutions = count->profile[path.queensLeft()]};
    return {Piece{totals, count->profile}, pieceOverhead + totals.places * perNode};
}

Attempt countByFormula(const Path& path)
{
    const auto formula = path.rules().formula(path);
    if (!formula)
        return {std::nullopt, pieceOverhead};
    Piece piece;
    Effort spent = pieceOverhead;
    if (mayHoldSolutions(path, *formula)) {
        if (guessKernelEffort(path, quickProbes, pieceEffort) > pieceEffort)
            return {std::nullopt, pieceOverhead};
        const Attempt peaceful = countByKernel(path);
        if (!peaceful.piece)
            return peaceful;
        piece.totals.solutions = peaceful.piece->totals.solutions;
        spent += peaceful.spent;
    }
    for (std::size_t depth = 0; depth < formula->profile.size(); ++depth) {
        piece.profile[depth] = formula->profile[depth].toCount();
        if (depth > 0)
            piece.totals.places = saturatingSum(piece.totals.places, piece.profile[depth]);
    }
    piece.totals.fails = (formula->profile.back() - piece.totals.solutions).toCount();
    return {piece, spent};
}

bool walk(Path& path, int depth, Count limit, Piece& piece)
{
    ++piece.profile[depth];
    const Node& node = path.node();
    if (node.verdict != Verdict::None)
        ++(node.verdict == Verdict::Solution ? piece.totals.solutions : piece.totals.fails);
    for (Square choice = path.choiceAfter({}); choice != Square{}; choice = path.choiceAfter(choice)) {
        if (!node.accepts(choice)) {
            ++piece.totals.rejects;
            continue;
        }
        path.push(choice);
        if (++piece.totals.places > limit || !walk(path, depth + 1, limit, piece))
            return false;
        path.pop();
    }
    return true;
}

Attempt countByWalking(Path path)
{
    const Effort perNode = stepEffort(path);
    Piece piece;
    if (!walk(path, 0, pieceLimit / perNode, piece))
        return {std::nullopt, pieceLimit};
    return {piece, pieceOverhead + piece.totals.places * perNode};
}

} // namespace

Effort stepEffort(const Path& path)
{
    // Copying the frame is a fixed cost, and a look at each line adds to it: 64 ns at N = 8, and 232 at N
    // = 64.
    return static_cast<Effort>(path.rules().weight) * (40 + 3 * static_cast<Effort>(path.size()));
}

double guessEffort(const Path& path, int probes, double enough)
{
    if (path.node().open == 0 && !path.node().spansRows())
        return 0;
    if (path.rules().rowByRow)
        return guessKernelEffort(path, probes, enough);
    // Looking ahead, a counter of solutions alone visits only a part of the nodes.
    if (constexpr double part = 0.4; path.rules().count != nullptr)
        return part * guessKernelEffort(path, probes, enough / part);
    if (path.rules().formula != nullptr) {
        const auto formula = path.rules().formula(path);
        if (formula)
            return mayHoldSolutions(path, *formula) ? guessKernelEffort(path, probes, enough) : pieceOverhead;
    }
    Path moving = path;
    Random random(path.collisions().taken(Axis::Column));
    double effort = 0;
    for (int i = 0; i < probes && effort <= enough; ++i) {
        probe(moving, random, [&](double weight) {
            effort += weight *
                      static_cast<double>(moving.ownTotals(moving.depth()).places * nodeEffort(path)) /
                      probes;
            return effort <= enough;
        });
    }
    return effort;
}

bool seemsWithin(const Path& path, Effort effort)
{
    return guessEffort(path, quickProbes, static_cast<double>(effort)) <= static_cast<double>(effort);
}

Attempt countPiece(const Path& path)
{
    if (path.rules().formula != nullptr)
        return countByFormula(path);
    if (!seemsWithin(path, pieceEffort))
        return {std::nullopt, pieceOverhead};
    if (path.rules().count != nullptr)
        return path.rules().count(path);
    if (suitsLookAheadKernel(path))
        return countLookingAhead(path);
    return path.rules().rowByRow ? countRowByRow(path) : countByWalking(path);
}

} // namespace queenscope
