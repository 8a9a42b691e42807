#include "core/notation/recogniser.h"

#include <utility>

namespace queenscope {
namespace {

/// Two numbers as they were written, before their base and the board's size are known.
struct WrittenSquare {
    std::uint8_t row = 0; // or the rank of a chess name
    std::uint8_t column = 0;
};

WrittenSquare written(int row, int column)
{
    return {static_cast<std::uint8_t>(std::min(row, 255)), static_cast<std::uint8_t>(std::min(column, 255))};
}

/// `d5` or `Qd5`
std::optional<WrittenSquare> chessName(std::string_view word)
{
    if (word.ends_with('.'))
        word.remove_suffix(1);
    if (word.size() > 2 && word[0] == 'Q' && isLetter(word[1]))
        word.remove_prefix(1);
    if (word.size() < 2 || word.size() > 3 || !isLetter(word[0]) ||
        !std::ranges::all_of(word.substr(1), isDigit))
        return std::nullopt;
    return written(word.size() == 2 ? word[1] - '0' : (word[1] - '0') * 10 + word[2] - '0',
                   lowered(word[0]) - 'a' + 1);
}

std::vector<WrittenSquare> chessNames(std::span<const Token> tokens)
{
    std::vector<WrittenSquare> squares;
    bool headings = true; // as in `q1, q2, q3`
    for (const Token& token : tokens) {
        if (const auto square = chessName(token.text)) {
            headings = headings && (squares.empty() || (square->column == squares[0].column &&
                                                        square->row == squares.back().row + 1));
            if (!squares.empty() && !chessName((&token - 1)->text) && !isAnyOf((&token - 1)->text, {"and"}))
                return {}; // they are words of a title
            squares.push_back(*square);
        } else if (token.isNumber() && !squares.empty() && token.gap == '=') {
            return {};
        }
    }
    if (squares.size() > 1 ? headings : tokens.size() > 1)
        squares.clear();
    return squares;
}

/// `row 1, column 2`, in either order; `row 1: 2`; `R1 C2`; `q1 = 2` or `x[1] = 2`. `queen 1` names the row
/// if nothing else does.
std::vector<WrittenSquare> namedPairs(std::span<const Token> tokens)
{
    if (const auto rank = tokens.size() == 2 ? chessName(tokens[0].text) : std::nullopt;
        rank && lowered(tokens[0].text[0]) == 'r' && isAnyOf(tokens[1].text.substr(0, 1), {"c", "f"})) {
        if (const auto file = chessName(tokens[1].text))
            return {written(rank->row, file->row)};
    }
    std::vector<WrittenSquare> squares;
    int row = -1;
    int column = -1;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        if (!tokens[i].isNumber())
            continue;
        const std::string_view key = tokens[i - 1].text;
        const bool assigned = std::string_view(":=-").find(tokens[i].gap) != std::string_view::npos &&
                              (i + 1 == tokens.size() || !tokens[i + 1].isNumber());
        if (const auto variable = chessName(key); variable && assigned && lowered(key[0]) == 'q')
            squares.push_back(written(variable->row, tokens[i].value));
        else if (tokens[i].gap == '=' && i > 1 && tokens[i - 1].isNumber() && !tokens[i - 2].isNumber())
            squares.push_back(written(tokens[i - 1].value, tokens[i].value));
        else if (i + 1 < tokens.size() && tokens[i + 1].gap == '=')
            continue;
        else if (isAnyOf(key, {"row", "r", "y", "queen"}))
            row = tokens[i].value;
        else if (isAnyOf(key, {"column", "col", "c", "x"}) ||
                 (assigned && row >= 0 && tokens[i - 1].isNumber()))
            column = tokens[i].value;
        if (row >= 0 && column >= 0)
            squares.push_back(written(std::exchange(row, -1), std::exchange(column, -1)));
    }
    return squares;
}

/// `1,2 2,4`, `1: 2, 2: 4` or just `1, 2`, after any title.
std::vector<WrittenSquare> plainPairs(const Strip& strip, std::span<const Token> tokens)
{
    if (tokens.size() > 4 && tokens.back().text == ".")
        tokens = tokens.first(tokens.size() - 1);
    std::size_t first = tokens.size();
    while (first > 0 && tokens[first - 1].isNumber() && tokens[first - 1].value < 100)
        --first;
    auto run = tokens.subspan(first);
    if (run.size() % 2 == 1 && run.size() > 1 &&
        (run[1].gap == ':' || run[0].text.ends_with('.') || first > 0))
        run = run.subspan(1);

    if (run.size() < 2 || groupLength(run) != 2 || (run.size() == 2 && first > 0 && !strip.enclosed))
        return {};
    std::vector<WrittenSquare> squares;
    for (; !run.empty(); run = run.subspan(2))
        squares.push_back(written(run[0].value, run[1].value));
    return squares;
}

/// Squares in any order, as pairs or chess names: a board to a line or a bracket, or a square to a line.
class SquaresRecogniser : public Recogniser {
public:
    void see(const Strip& strip, std::span<const Token> tokens) override
    {
        m_break = std::max(m_break, strip.before);
        if (strip.before != Strip::Break::None)
            m_parted = m_parted || !std::exchange(m_lineHasSquares, false);
        std::vector<WrittenSquare> squares = namedPairs(tokens);
        if (squares.empty())
            squares = plainPairs(strip, tokens);
        const bool chess = squares.empty();
        if (chess)
            squares = chessNames(tokens);
        if (squares.empty())
            return;

        const bool sameLine = m_break == Strip::Break::None;
        if (!sameLine) {
            m_singleBefore = m_onLine == 1;
            m_onLine = 0;
        }
        if (!continues(strip, squares.size(), chess))
            m_sets.push_back(
                {{strip.line, strip.lastLine}, static_cast<std::uint32_t>(m_squares.size()), 0, chess});
        m_sets.back().lines.last = strip.lastLine;
        m_sets.back().count += static_cast<std::uint32_t>(squares.size());
        m_squares.insert(m_squares.end(), squares.begin(), squares.end());
        m_onLine += squares.size();
        m_group = strip.group;
        m_break = Strip::Break::None;
        m_parted = false;
        m_lineHasSquares = true;
        m_mayBeColumns = m_squares.size() == 1 && !chess && tokens.size() == 2 &&
                         (strip.enclosed || tokens[1].gap == ' ') &&
                         std::max(squares[0].row, squares[0].column) <= 2;
    }

    Proposal propose(const ReadOptions& options) override
    {
        Proposal proposal;
        if (m_mayBeColumns && options.size.value_or(2) == 2)
            return proposal;
        std::array<std::size_t, 2> kinds{};
        for (const Set& set : m_sets)
            kinds.at(set.chess ? 1 : 0) += set.count;
        m_chess = kinds[1] > kinds[0];
        m_base = m_chess || !countsFromZero() ? 1 : 0;
        const int size = options.size.value_or(sizeOf(options, proposal));
        if (size == 0 || size > maxSize)
            return proposal;
        proposal = {};
        proposal.reading.notation = m_chess ? Notation::Chess : Notation::Pairs;
        proposal.reading.manner = m_chess       ? Manner::Chess
                                  : m_base == 0 ? Manner::PairsFromZero
                                                : Manner::PairsFromOne;
        proposal.reading.boards = BoardList(size);
        for (const Set& set : m_sets) {
            proposal.notice(static_cast<std::size_t>(extentOf(set)));
            // Among boards, one square by itself is a time, a version or the like.
            if (set.count == 1 && size > 1 && m_squares.size() > 1)
                continue;
            // Boards of a square to a line may follow each other with nothing between.
            const int lines = set.lines.last - set.lines.first + 1;
            const bool several = lines == static_cast<int>(set.count) && lines % size == 0;
            for (int i = 0; i < (several ? lines : 1); i += size) {
                judge(several ? Set{{set.lines.first + i, set.lines.first + i + size - 1},
                                    set.start + i,
                                    static_cast<std::uint32_t>(size),
                                    set.chess}
                              : set,
                      proposal);
            }
        }
        return proposal;
    }

private:
    struct Set {
        LineRange lines;
        std::uint32_t start = 0;
        std::uint32_t count = 0;
        bool chess = false;
    };

    /// Whether these squares belong to the board before.
    bool continues(const Strip& strip, std::size_t count, bool chess)
    {
        if (m_sets.empty() || m_sets.back().chess != chess || strip.group != m_group || count > 1)
            return false;
        if (m_break != Strip::Break::None)
            return strip.group != 0 || (m_break == Strip::Break::NewLine && !m_parted && m_singleBefore);
        // A second square on this line shows that the first did not go with those above.
        if (Set& set = m_sets.back(); strip.group == 0 && m_onLine == 1 && set.count > 1) {
            --set.count;
            set.lines.last = strip.line - 1;
            m_sets.push_back(
                {{strip.line, strip.line}, static_cast<std::uint32_t>(m_squares.size() - 1), 1, chess});
        }
        return true;
    }

    [[nodiscard]] std::span<const WrittenSquare> squaresIn(const Set& set) const
    {
        return std::span(m_squares).subspan(set.start, set.count);
    }

    /// Every solution counted from 0 has a 0, so most boards must: one stray 0 is then a misfit.
    [[nodiscard]] bool countsFromZero() const
    {
        std::size_t votes = 0;
        for (const Set& set : m_sets) {
            if (std::ranges::any_of(squaresIn(set), [](WrittenSquare square) {
                    return square.row == 0 || square.column == 0;
                }))
                votes += set.count;
        }
        return 2 * votes > m_squares.size();
    }

    [[nodiscard]] int extentOf(const Set& set) const
    {
        int extent = 0;
        for (const WrittenSquare square : squaresIn(set))
            extent = std::max(extent, std::max(square.row, square.column) + 1 - m_base);
        return extent;
    }

    /// A full board tells its size. If there is none, the proposal gets a refusal.
    int sizeOf(const ReadOptions& options, Proposal& proposal) const
    {
        SizeVote vote;
        int largest = 0;
        for (const Set& set : m_sets) {
            const int extent = extentOf(set);
            largest = std::max(largest, extent);
            if (static_cast<int>(set.count) >= extent)
                vote.add(static_cast<std::size_t>(extent), set.count);
        }
        const int size = vote.winner() > 0              ? vote.winner()
                         : options.usualSize >= largest ? *options.usualSize
                                                        : 0;
        if (largest > 0 && (size == 0 || size > maxSize)) {
            proposal.weight = m_squares.size();
            proposal.refusal =
                size > 0 ? InputError(Fault::TooManyRows) : InputError(Fault::UnclearSize, largest);
        }
        return largest > 0 ? size : 0;
    }

    void judge(const Set& set, Proposal& proposal) const
    {
        const int size = proposal.reading.size();
        const auto misfit = [&](Misfit::Why why, std::size_t found) {
            proposal.reading.misfits.push_back({set.lines.first, why, static_cast<int>(found)});
        };
        if (set.chess != m_chess)
            return misfit(Misfit::Why::OtherNotation, 0);
        std::vector<Square> queens;
        std::array<Mask, maxSize> taken{};
        for (const auto [row, column] : squaresIn(set)) {
            const Square queen =
                m_chess ? Square{size + 1 - row, column} : Square{row + 1 - m_base, column + 1 - m_base};
            queens.push_back(queen);
            if (!queen.isOn(size))
                return misfit(Misfit::Why::OffBoard, queens.size());
            if (hasBit(taken.at(queen.row - 1), queen.column))
                return misfit(Misfit::Why::SquareTwice, queens.size());
            taken.at(queen.row - 1) |= bitAt(queen.column);
        }
        proposal.reading.boards.add(queens, set.lines.first, set.lines.last);
        proposal.use(set.lines.first, set.lines.last);
        proposal.weight += 2 * queens.size();
    }

    std::vector<Set> m_sets;
    std::vector<WrittenSquare> m_squares;
    // What has come since the last square.
    Strip::Break m_break = Strip::Break::None;
    bool m_parted = false; // a line without squares
    bool m_lineHasSquares = false;
    bool m_singleBefore = false; // the line above had just one
    std::size_t m_onLine = 0;
    int m_group = 0;

    bool m_mayBeColumns = false; // a lone `1 2` or `[1,2]` is a board of two rows
    bool m_chess = false;
    int m_base = 1;
};

} // namespace

std::unique_ptr<Recogniser> squaresRecogniser()
{
    return std::make_unique<SquaresRecogniser>();
}

} // namespace queenscope
