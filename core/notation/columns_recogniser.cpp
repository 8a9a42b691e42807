#include "core/base/checksum.h"
#include "core/notation/recogniser.h"

#include <map>

namespace queenscope {
namespace {

/// A cell is a byte: a number up to this, which is off any board, or one of the two marks below.
constexpr std::uint8_t largestCell = 200;
constexpr std::uint8_t vacantCell = 254;
constexpr std::uint8_t alienCell = 255;

/// One number per row: `2 4 1 3`, `[1, 3, 0, 2]` or `2413`.
class ColumnsRecogniser : public Recogniser {
public:
    void see(const Strip& strip, std::span<const Token> tokens) override
    {
        const bool lone = tokens.size() == 1 && tokens[0].isNumber() && tokens[0].text.size() <= 2;
        if (!lone || strip.before != Strip::Break::NewLine)
            endColumn();
        if (lone && strip.before != Strip::Break::None) {
            m_column.emplace_back(strip.line, tokens[0].value);
            return;
        }
        if (strip.text.empty())
            begin({strip.line, strip.line}, 0).nested = strip.group != 0;
        // `1. 2 4 1 3` is numbered.
        if (tokens.size() > 1 && tokens[0].isNumber() && tokens[0].text.ends_with('.') &&
            !tokens[1].text.ends_with('.'))
            tokens = tokens.subspan(1);
        if (tokens.size() == 1 && isMistypedDigits(tokens[0].text)) {
            m_label = 0;
            return addDigits({strip.line, strip.line}, tokens[0].text);
        }
        const auto word = std::ranges::find(tokens, Token::Kind::Word, &Token::kind);
        m_label = word == tokens.end() ? 0 : labelOf(word->text);
        m_lineLabel = strip.before == Strip::Break::None && m_lineLabel != 0 ? m_lineLabel : m_label;
        for (std::size_t first = 0; first < tokens.size(); ++first) {
            if (tokens[first].kind == Token::Kind::Word)
                continue;
            const std::size_t end = endOfRun(tokens, first);
            const auto run = tokens.subspan(first, end - first);
            const bool rowLabels = first > 0 && isAnyOf(tokens[first - 1].text, {"row", "rows", "index"}) &&
                                   std::ranges::is_sorted(run, {}, &Token::value);
            const std::size_t before = m_lists.size();
            if (!rowLabels && (m_label == 0 || std::ranges::any_of(run, &Token::isNumber)))
                addRun(strip, run, first > 0 && tokens[first].gap == ' ');
            if (m_lists.size() > before && end < tokens.size() && tokens[end].text == "..." && strip.enclosed)
                m_lists.back().cutShort = true;
            m_minusOnes = m_minusOnes || (run.size() > 2 && contains(run, "-1", &Token::text));
            first = end - 1;
        }
    }

    Proposal propose(const ReadOptions& options) override
    {
        endColumn();
        dropTablesOfFigures();
        dropFigures();
        dropNumbering(options);
        // Lines of `[]` and nothing else are a list of boards too.
        if (m_lists.size() > 1 && std::ranges::count(m_lists, 0U, &List::length) == std::ssize(m_lists)) {
            for (List& list : m_lists)
                list.nested = true;
        }
        Proposal proposal;
        const int size = options.size.value_or(usualLength());
        if (size > maxSize) {
            proposal.refusal.emplace(Fault::TooManyRows);
            proposal.weight = maxSize;
            return proposal;
        }
        if (size == 0 && std::ranges::any_of(m_lists, &List::nested)) {
            proposal.refusal.emplace(Fault::OnlyEmptyLists);
            proposal.weight = 1;
        }
        if (size == 0)
            return proposal;
        m_lastRowLeftOut = options.lastRowLeftOut;
        const int base = options.notation == StatedNotation::ColumnsFromZero  ? 0
                         : options.notation == StatedNotation::ColumnsFromOne ? 1
                                                                              : baseOf(size, proposal);
        proposal.reading.notation = Notation::Columns;
        proposal.reading.manner = base == 0 ? Manner::ColumnsFromZero : Manner::ColumnsFromOne;
        proposal.reading.boards = BoardList(size);
        for (const List& list : m_lists) {
            proposal.notice(list.length);
            judge(list, base, proposal);
        }
        return proposal;
    }

private:
    struct List {
        LineRange lines;
        std::uint32_t start = 0;
        std::uint32_t length = 0;
        int first = 0;               // its first number in full, which may be the board's own
        std::uint16_t label = 0;     // stands for the first word beside it
        std::uint16_t lineLabel = 0; // and for the first on its line
        bool nested = false;
        bool cutShort = false;
        bool digits = false;     // written without gaps
        bool firstApart = false; // its first number follows a word, or has a gap of its own
    };

    static std::uint16_t labelOf(std::string_view word)
    {
        Checksum sum;
        for (const char c : word)
            sum.add(static_cast<std::uint8_t>(isDigit(c) ? 0 : c));
        return static_cast<std::uint16_t>(sum.value() | 1U);
    }

    /// `24x3`
    static bool isMistypedDigits(std::string_view word)
    {
        return word.size() >= 4 && word.size() <= 10 && std::ranges::count_if(word, isLetter) == 1 &&
               std::ranges::count_if(word, isDigit) + 1 == std::ssize(word);
    }

    /// A slip such as the `x` of `2 4 x 3` stays in the run, so that the line is reported.
    static std::size_t endOfRun(std::span<const Token> tokens, std::size_t first)
    {
        const auto joins = [&](std::size_t i) {
            return i < tokens.size() && tokens[i].gap != ':' && tokens[i].gap != '=' &&
                   tokens[i].gap != '>' && (tokens[i].gap != '/' || i > first + 2);
        };
        std::size_t end = first + 1;
        for (; joins(end); ++end) {
            const bool slip = tokens[end].text.size() <= 3 && joins(end + 1) && tokens[end + 1].isNumber() &&
                              tokens[end].gap == tokens[end + 1].gap &&
                              !isAnyOf(tokens[end].text, {"of", "in", "is", "at"});
            if (tokens[end].kind == Token::Kind::Word && !slip)
                break;
        }
        return end;
    }

    [[nodiscard]] std::span<const std::uint8_t> cellsOf(const List& list) const
    {
        return std::span(m_cells).subspan(list.start, list.length);
    }

    List& begin(LineRange lines, std::size_t length)
    {
        return m_lists.emplace_back(List{lines, static_cast<std::uint32_t>(m_cells.size()),
                                         static_cast<std::uint32_t>(length), 0, m_label, m_lineLabel});
    }

    void addDigits(LineRange lines, std::string_view digits)
    {
        begin(lines, digits.size()).digits = true;
        for (const char digit : digits)
            m_cells.push_back(isDigit(digit) ? static_cast<std::uint8_t>(digit - '0') : alienCell);
    }

    void addRun(const Strip& strip, std::span<const Token> run, bool afterWord)
    {
        const LineRange lines{strip.line, strip.lastLine};
        const auto isDigitBoard = [](const Token& token) {
            return token.text.size() >= 3 && token.text.size() <= 10 &&
                   std::ranges::all_of(token.text, isDigit);
        };
        if (const auto rest = run.subspan(run.size() > 1 && run[0].text.size() < run[1].text.size() ? 1 : 0);
            std::ranges::all_of(rest, isDigitBoard)) {
            for (const Token& token : rest)
                addDigits(lines, token.text);
            return;
        }
        const std::size_t length = groupLength(run);
        if (run.size() > 1 && run[0].text.size() == 4 && run[1].gap == '-')
            return; // a date
        // Several twos are pairs. Beside a word, as in `8 by 8`, it takes three numbers to make a board; in
        // brackets, one.
        if ((length == 2 && run.size() > 2) || length < (m_label != 0 ? 3U : strip.enclosed ? 1U : 2U))
            return;
        for (; !run.empty(); run = run.subspan(length)) {
            List& list = begin(lines, length);
            list.first = run[0].value;
            list.firstApart = afterWord || (length > 2 && run[1].gap != run[2].gap);
            for (const Token& token : run.first(length)) {
                m_cells.push_back(token.isNumber()
                                      ? static_cast<std::uint8_t>(std::min<int>(token.value, largestCell))
                                  : token.kind == Token::Kind::Vacancy ? vacantCell
                                                                       : alienCell);
            }
        }
    }

    /// Lines of one number each are one board, if they could be; two or three are more likely totals. The
    /// board of one queen is such a line too.
    void endColumn()
    {
        const auto fits = [&](const auto& entry) { return entry.second <= std::ssize(m_column); };
        if ((m_column.size() == 1 || m_column.size() >= 4) && std::ranges::all_of(m_column, fits)) {
            m_label = 0;
            begin({m_column.front().first, m_column.back().first}, m_column.size());
            for (const auto& [line, value] : m_column)
                m_cells.push_back(static_cast<std::uint8_t>(value));
        }
        m_column.clear();
    }

    [[nodiscard]] bool isInRange(const List& list) const
    {
        return std::ranges::all_of(
            cellsOf(list), [&](std::uint8_t cell) { return cell <= list.length || cell == vacantCell; });
    }

    /// Whether it has four numbers or more, all different and all on the board.
    [[nodiscard]] bool isPermutation(const List& list) const
    {
        std::bitset<256> seen;
        for (const std::uint8_t cell : cellsOf(list))
            seen.set(cell);
        return list.length >= 4 && seen.count() == list.length && !seen[vacantCell] && isInRange(list);
    }

    /// Under `9 queens: 352` and `11 queens: 2680`, `12 queens: 14200` is no board either, though it could
    /// be.
    void dropTablesOfFigures()
    {
        std::map<std::uint16_t, int> couldBeBoards;
        for (const List& list : m_lists) {
            if (list.digits)
                couldBeBoards[list.label] += isPermutation(list) ? 3 : isInRange(list) ? 1 : -1;
        }
        std::erase_if(m_lists, [&](const List& list) {
            return list.digits && list.label != 0 && couldBeBoards[list.label] <= 0;
        });
    }

    /// `Nodes: 15720` is a figure, unless the boards are written like it.
    void dropFigures()
    {
        std::map<std::pair<bool, std::uint16_t>, std::size_t> styles;
        const auto styleOf = [](const List& list) {
            return std::pair(list.digits, list.digits ? list.label : std::uint16_t{0});
        };
        for (const List& list : m_lists) {
            if (isInRange(list))
                styles[styleOf(list)] += list.length;
        }
        const auto usual =
            std::ranges::max_element(styles, {}, [](const auto& style) { return style.second; });
        const auto length = static_cast<std::uint32_t>(usualLength());
        // So is `Per column: [4, 8, 16, 18]`, if no other line begins like it.
        std::map<std::uint16_t, int> labels;
        for (const List& list : m_lists)
            labels[list.lineLabel] += 1;
        const bool many = m_lists.size() > 2;
        std::erase_if(m_lists, [&](const List& list) {
            if (!list.digits)
                return many && list.lineLabel != 0 && labels[list.lineLabel] == 1 && !isInRange(list) &&
                       !list.cutShort;
            // By itself, `I counted 14200` has no others to be written like.
            if (list.label != 0 && !isPermutation(list) && usual != styles.end() &&
                usual->second == list.length)
                return true;
            if (usual != styles.end() && styleOf(list) == usual->first)
                return list.length + 2 < length; // under `136824975`, `352` is a total
            return list.label != 0 || (list.length != length && usual != styles.end());
        });
    }

    /// A first number that counts the boards, as in a spreadsheet's first column, is no part of them.
    void dropNumbering(const ReadOptions& options)
    {
        std::size_t lists = 0;
        std::size_t counting = 0;
        std::optional<int> previous;
        SizeVote lengths;
        for (const List& list : m_lists)
            lengths.add(list.length, list.length);
        const auto length = static_cast<std::uint32_t>(lengths.winner());
        for (const List& list : m_lists) {
            if (list.length != length || list.digits || length == 0)
                continue;
            const auto rest = cellsOf(list).subspan(1);
            const auto [least, most] = std::ranges::minmax_element(rest);
            const bool restFits = length > 3 && *most + (*least == 0 ? 1U : 0U) < length;
            const bool follows = previous ? list.first == *previous + 1 : list.first <= 1;
            counting += restFits && follows && (list.firstApart || m_lists.size() > 1) ? 1 : 0;
            previous = list.first;
            ++lists;
        }
        // Three quarters must count up: then the second file of a pasted pair, which starts again at 1, does
        // no harm.
        if (counting == 0 || (counting == 1 && !m_lists.front().firstApart) || 4 * counting < 3 * lists ||
            options.size == static_cast<int>(length))
            return;
        // The column headings, which may come again on each page.
        std::erase_if(m_lists, [&](const List& list) {
            return list.length + 1 == length && std::ranges::is_sorted(cellsOf(list));
        });
        for (List& list : m_lists) {
            if (!list.digits && list.length > 1) {
                ++list.start;
                --list.length;
            }
        }
    }

    /// A list votes with its length, and half as much again if it could be a board: `2 4 1 3` beats `9 9 9 9
    /// 9`. One that could be a solution counts three times that. Tables of counts and titles such as `8 x 8`
    /// have many short lists, which have next to no say.
    [[nodiscard]] int usualLength() const
    {
        SizeVote vote;
        for (const List& list : m_lists)
            vote.add(list.length, list.length <= 3 && !isInRange(list)
                                      ? 1
                                      : list.length * (isPermutation(list) ? 90
                                                       : isInRange(list)   ? 30
                                                                           : 20));
        return vote.winner();
    }

    [[nodiscard]] bool isOfSize(const List& list, int size) const
    {
        return static_cast<int>(list.length) == size - (m_lastRowLeftOut ? 1 : 0);
    }

    /// Only a board counted from 0 has a 0, and only one counted from 1 has N. Failing both, −1 for an empty
    /// row says 0.
    int baseOf(int size, Proposal& proposal) const
    {
        std::array<std::size_t, 2> votes{};
        std::array<int, 2> lines{};
        for (const List& list : m_lists) {
            const auto has = [&](int number) { return contains(cellsOf(list), number); };
            if (isOfSize(list, size) && has(0) != has(size)) {
                ++votes.at(has(0) ? 0 : 1);
                lines.at(has(0) ? 0 : 1) = list.lines.first;
            }
        }
        if (votes[0] > 0 && votes[0] == votes[1])
            proposal.refusal.emplace(Fault::UnclearBase, lines[0], lines[1], size);
        return votes[0] > votes[1] || (votes[1] == 0 && m_minusOnes) ? 0 : 1;
    }

    void judge(const List& list, int base, Proposal& proposal) const
    {
        const int size = proposal.reading.size();
        const auto cells = cellsOf(list);
        const auto misfit = [&](Misfit::Why why, int found) {
            proposal.reading.misfits.push_back({list.lines.first, why, found});
        };
        if (list.cutShort)
            return misfit(Misfit::Why::CutShort, 0);
        // In a list of boards, `[]` is one without queens. By itself it says that there are none.
        if (cells.empty() && (list.nested || m_lists.size() == 1)) {
            if (list.nested) {
                proposal.reading.boards.add({}, list.lines.first, list.lines.last);
                proposal.use(list.lines.first, list.lines.last);
                ++proposal.weight;
            }
            return;
        }
        if (!isOfSize(list, size)) {
            // Dates, grouped totals and `8 x 8` are short, and have something that no board has.
            const bool other =
                std::ssize(cells) < size && (cells.size() == 1 || (cells.size() == 2 && size > 4) ||
                                             std::ranges::any_of(cells, [](std::uint8_t cell) {
                                                 return cell > 99 && cell != vacantCell;
                                             }));
            if (!other)
                misfit(Misfit::Why::Length, static_cast<int>(cells.size()));
            return;
        }
        std::vector<Square> queens;
        queens.reserve(cells.size());
        for (int row = 1; row <= std::ssize(cells); ++row) {
            const std::uint8_t cell = cells[row - 1];
            if (cell == alienCell)
                return misfit(Misfit::Why::NotANumber, row);
            if (cell == vacantCell)
                continue;
            queens.push_back({row, cell + 1 - base});
            if (!queens.back().isOn(size))
                return misfit(Misfit::Why::OffBoard, row);
        }
        proposal.reading.boards.add(queens, list.lines.first, list.lines.last);
        proposal.use(list.lines.first, list.lines.last);
        proposal.weight += cells.size();
    }

    std::vector<List> m_lists;
    std::vector<std::uint8_t> m_cells;
    std::vector<std::pair<int, int>> m_column; // line and number
    std::uint16_t m_label = 0;
    std::uint16_t m_lineLabel = 0;
    bool m_minusOnes = false;
    bool m_lastRowLeftOut = false;
};

} // namespace

std::unique_ptr<Recogniser> columnsRecogniser()
{
    return std::make_unique<ColumnsRecogniser>();
}

} // namespace queenscope
