#include "core/search/path.h"

#include <cassert>
#include <iterator>

namespace queenscope {

Path::Path(const Search& search) : Path(search, std::make_shared<const Rules>(rulesOf(search.strategy))) {}

Path::Path(const Search& search, std::shared_ptr<const Rules> rules)
{
    assert(search.problem.isSound());
    const Problem& problem = search.problem;
    m_setup = std::make_shared<const Setup>(
        Setup{search, search.order == Order::Ascending ? problem : image(problem, Transform::Rotate180),
              std::move(rules), symmetries(problem)});
    m_isUnusual = m_setup->rules->cost != nullptr || m_setup->rules->jumpsAfter != nullptr;
    m_frames.resize(problem.size() - problem.givens().size() + 1);
    m_frames[0].collisions = Collisions(m_setup->turned.givens());
    m_frames[0].node = m_setup->rules->expand(*this);
}

void Path::push(Square square)
{
    assert(queensLeft() > 0);
    const Frame& parent = m_frames[m_depth];
    Frame& frame = m_frames[++m_depth];
    frame.queen = square;
    frame.peaceful = parent.peaceful && !parent.collisions.attacks(square);
    frame.collisions = parent.collisions;
    frame.collisions.add(square);
    frame.node = rules().expand(*this);
}

Path Path::child(Square square) const
{
    Path longer = *this;
    longer.push(square);
    return longer;
}

Path Path::root() const
{
    Path shortest = *this;
    shortest.m_depth = 0;
    return shortest;
}

std::vector<Square> Path::queens() const
{
    std::vector<Square> all = problem().givens();
    all.reserve(all.size() + m_depth);
    for (int depth = 1; depth <= m_depth; ++depth)
        all.push_back(queen(depth));
    return all;
}

Mask Path::triedInRow(const Node& node, int row) const
{
    const Mask squares = row == node.line.index ? node.tried : problem().vacant({Axis::Row, row});
    return row == node.runsTo.row ? squares & firstBits(node.runsTo.column) : squares;
}

Square Path::unusualChoiceAfter(Square square) const
{
    const Node& last = node();
    if (rules().cost != nullptr) {
        const std::vector<Square> squares = choices(m_depth);
        const auto next = square == Square{} ? squares.begin() : std::ranges::find(squares, square) + 1;
        return next == squares.end() ? Square{} : *next;
    }
    if (!last.spansRows()) {
        const Mask later = last.tried & ~firstBits(last.line.positionOf(square));
        return later == 0 || jumpsAfter(m_depth, square) ? Square{} : last.line.at(firstPosition(later));
    }
    for (int row = std::max(square.row, last.line.index); row <= last.runsTo.row; ++row) {
        if (const Mask later = triedInRow(last, row) & ~firstBits(row == square.row ? square.column : 0))
            return {row, firstPosition(later)};
    }
    return {};
}

Square Path::unusualChoiceBefore(Square square) const
{
    Square before;
    for (Square next = choiceAfter({}); next != square; next = choiceAfter(next))
        before = next;
    return before;
}

Square Path::choiceBefore(Square square) const
{
    const Node& last = node();
    if (rules().cost != nullptr || (m_isUnusual && square == Square{}))
        return unusualChoiceBefore(square);
    if (!last.spansRows()) {
        const int position = last.line.positionOf(square);
        const Mask earlier = position == 0 ? last.tried : last.tried & firstBits(position - 1);
        return earlier == 0 ? Square{} : last.line.at(lastPosition(earlier));
    }
    for (int row = square.row == 0 ? last.runsTo.row : square.row; row >= last.line.index; --row) {
        if (const Mask earlier =
                triedInRow(last, row) & firstBits(row == square.row ? square.column - 1 : maxSize))
            return {row, lastPosition(earlier)};
    }
    return {};
}

std::vector<Square> Path::choices(int depth) const
{
    const Node& at = node(depth);
    std::vector<Square> squares;
    if (!at.spansRows()) {
        squares = squaresOf(at.line, at.tried);
        if (const auto cost = rules().cost; cost != nullptr)
            std::ranges::sort(squares, {},
                              [&](Square square) { return std::pair(cost(*this, depth, square), square); });
        return squares;
    }
    for (int row = at.line.index; row <= at.runsTo.row; ++row)
        std::ranges::copy(squaresOf({Axis::Row, row}, triedInRow(at, row)), std::back_inserter(squares));
    return squares;
}

std::vector<Square> Path::children(int depth) const
{
    std::vector<Square> squares = choices(depth);
    std::erase_if(squares, [&](Square square) { return !node(depth).accepts(square); });
    return squares;
}

int Path::choicesUpTo(int depth, Square square) const
{
    const Node& at = node(depth);
    if (rules().cost == nullptr)
        return at.spansRows() ? childrenUpTo(depth, square)
                              : bitCount(at.tried & firstBits(at.line.positionOf(square)));
    const std::vector<Square> squares = choices(depth);
    const auto found = std::ranges::find(squares, square);
    return square == Square{} ? 0
                              : static_cast<int>(found - squares.begin()) + (found != squares.end() ? 1 : 0);
}

int Path::childrenUpTo(int depth, Square square) const
{
    const Node& at = node(depth);
    if (rules().cost != nullptr)
        return choicesUpTo(depth, square);
    if (!at.spansRows())
        return bitCount(at.open & firstBits(at.line.positionOf(square)));
    int count = 0;
    for (int row = at.line.index; row <= std::min(square.row, at.runsTo.row); ++row)
        count += bitCount(triedInRow(at, row) & firstBits(row == square.row ? square.column : maxSize));
    return count;
}

Totals Path::ownTotals(int depth) const
{
    const Node& at = node(depth);
    if (at.verdict != Verdict::None)
        return at.verdict == Verdict::Solution ? Totals{.solutions = 1} : Totals{.fails = 1};
    return {.places = static_cast<Count>(at.spansRows() ? childrenUpTo(depth, {maxSize, maxSize})
                                                        : bitCount(at.open)),
            .rejects = static_cast<Count>(bitCount(at.tried & ~at.open))};
}

Totals Path::ownTotalsUpTo(int depth, Square last) const
{
    const int places = childrenUpTo(depth, last);
    return {.places = static_cast<Count>(places),
            .rejects = static_cast<Count>(choicesUpTo(depth, last) - places)};
}

bool Path::jumpsAfter(int depth, Square square) const
{
    return rules().jumpsAfter != nullptr && square != Square{} && node(depth).accepts(square) &&
           rules().jumpsAfter(*this, depth, square);
}

Square Path::onBoard(Square square) const
{
    return search().order == Order::Ascending ? square : image(square, Transform::Rotate180, size());
}

Line Path::onBoard(Line line) const
{
    return search().order == Order::Ascending ? line : Line{line.axis, size() + 1 - line.index};
}

std::vector<Square> Path::onBoard(std::vector<Square> squares) const
{
    for (Square& square : squares)
        square = onBoard(square);
    return squares;
}

} // namespace queenscope
