#include "core/notation/grid_rows.h"
#include "core/notation/recogniser.h"

#include <map>
#include <utility>

namespace queenscope {
namespace {

/// Grids, with any separators, frames and labels. Which mark is the queen is decided over the whole text.
class GridRecogniser : public Recogniser {
public:
    void see(const Strip& strip, std::span<const Token> tokens) override
    {
        if (strip.before != Strip::Break::None && !std::exchange(m_lineBelongs, false))
            m_parted = true;
        const bool regrouped = std::exchange(m_group, strip.group) != strip.group;
        m_parted = m_parted || regrouped || strip.before == Strip::Break::EmptyLine;
        // `1 2 3 4` labels the columns, if this is a grid.
        const auto breaksCount = [](const Token& a, const Token& b) {
            return !a.isNumber() || !b.isNumber() || b.value != a.value + 1;
        };
        if (tokens.size() > 2 && std::ranges::adjacent_find(tokens, breaksCount) == tokens.end())
            m_frames.push_back(strip.line);
        // A row of a grid has at most two numbers above 1, its labels. Most lines of a long list of boards
        // end here.
        if (std::ranges::count_if(tokens,
                                  [](const Token& token) {
                                      return token.isNumber() && token.text.size() <= 2 && token.value > 1;
                                  }) > 2 &&
            strip.text.find('/') == std::string_view::npos)
            return;
        const GridRows found = gridRowsOf(strip);
        m_lineBelongs = m_lineBelongs || found.frame || !found.rows.empty();
        if (found.frame)
            m_frames.push_back(strip.line);
        m_fenRows += found.fen ? found.rows.size() : 0;
        m_parted = m_parted || found.rows.size() > 1;
        for (const std::string& marks : found.rows) {
            m_rows.push_back({{strip.line, strip.lastLine},
                              static_cast<std::uint32_t>(m_marks.size()),
                              static_cast<std::uint32_t>(marks.size()),
                              std::exchange(m_parted, false)});
            m_marks += marks;
        }
        m_parted = m_parted || found.rows.size() > 1;
    }

    Proposal propose(const ReadOptions& options) override
    {
        Proposal proposal;
        m_starsBlock = options.starsBlock;
        trimMargin(true);
        trimMargin(false);
        chooseQueen(proposal);
        chooseBlank();
        const int size = options.size.value_or(usualWidth());
        if (size > maxSize && m_queen == 'Q') {
            proposal.refusal.emplace(Fault::TooManyRows);
            proposal.weight = m_marks.size();
        }
        if (size == 0 || size > maxSize)
            return proposal;
        // Three lone Qs are a grid whose empty squares were spaces, and not three boards of one queen.
        if (size == 1 && !options.size && std::ranges::count(m_marks, m_queen) > 2)
            proposal.refusal.emplace(Fault::UnclearGaps);
        proposal.reading.notation = 2 * m_fenRows > m_rows.size() ? Notation::Fen : Notation::Grid;
        proposal.reading.manner = proposal.reading.notation == Notation::Fen ? Manner::Fen
                                  : m_queen == 'Q'                           ? Manner::GridOfQs
                                  : m_queen == '1'                           ? Manner::GridOfOnes
                                  : m_queen == 0                             ? Manner::EmptyGrid
                                                                             : Manner::GridOfRareMarks;
        proposal.reading.boards = BoardList(size);
        m_height = size - (options.lastRowLeftOut ? 1 : 0);
        for (const Row& row : m_rows)
            proposal.notice(isTelling(row) ? row.width : 0);
        dropDecoration(proposal);
        gather(proposal);
        for (const int line : m_frames)
            proposal.use(line, line);
        if (proposal.reading.boards.isEmpty())
            proposal.refusal.reset();
        return proposal;
    }

private:
    struct Row {
        LineRange lines;
        std::uint32_t start = 0;
        std::uint32_t width = 0;
        bool parted = false; // from the row before, by an empty line or by text
    };
    using Rows = std::span<const Row>;

    [[nodiscard]] std::string_view marksOf(const Row& row) const
    {
        return std::string_view(m_marks).substr(row.start, row.width);
    }
    [[nodiscard]] bool has(const Row& row, char mark) const
    {
        return marksOf(row).find(mark) != std::string_view::npos;
    }
    [[nodiscard]] bool isMixed(const Row& row) const
    {
        return row.width > 0 && marksOf(row).find_first_not_of(m_marks[row.start]) != std::string_view::npos;
    }
    [[nodiscard]] bool isTelling(const Row& row) const
    {
        return has(row, m_queen) || (m_starsBlock && has(row, '*') && isMixed(row));
    }

    /// Takes off a first or last column that holds labels, or one mark that occurs nowhere else.
    void trimMargin(bool left)
    {
        const auto edgeOf = [&](const Row& row) { return left ? marksOf(row).front() : marksOf(row).back(); };
        std::size_t rows = 0;
        std::size_t labels = 0;
        std::size_t framed = 0;
        char frame = 0;
        // Rows labelled by letters have a B, which a board of B for black has inside as well.
        const bool hasLetterInside = std::ranges::any_of(m_rows, [&](const Row& row) {
            return row.width > 2 &&
                   marksOf(row).substr(1, row.width - 2).find_first_of("Bb") != std::string_view::npos;
        });
        for (const Row& row : m_rows) {
            if (row.width < 3 || !isMixed(row))
                continue;
            ++rows;
            const char edge = edgeOf(row);
            labels += edge == labelMark || (lowered(edge) == 'b' && !hasLetterInside) ? 1 : 0;
            if (!left && edge == marksOf(row).front() && std::ranges::count(marksOf(row), edge) == 2 &&
                (edge == '#' || edge == '*' || edge == '!')) {
                ++framed;
                frame = edge;
            }
        }
        // Labels 0 and 1 pass for marks and rows may lack labels, so one plain label in thirty rows settles
        // it.
        const bool isFramed = rows > 2 && framed == rows;
        for (Row& row : m_rows) {
            if (row.width < 3)
                continue;
            if (isFramed && edgeOf(row) == frame) {
                ++row.start;
                row.width -= 2;
            } else if (const char edge = edgeOf(row);
                       labels > 0 && 30 * labels >= rows &&
                       (edge == labelMark || isDigit(edge) || isLetter(edge))) {
                row.start += left ? 1 : 0;
                --row.width;
            }
        }
    }

    void chooseQueen(Proposal& proposal)
    {
        // A title may have a Q of its own, so marks count only in rows of the usual width.
        SizeVote vote;
        for (const Row& row : m_rows)
            vote.add(row.width, isMixed(row) || row.width == 1 ? row.width : 0);
        std::map<char, std::size_t> marks;
        for (const Row& row : m_rows) {
            if (std::min<int>(static_cast<int>(row.width), maxSize + 1) == vote.winner() &&
                (isMixed(row) || has(row, 'Q'))) {
                for (const char mark : marksOf(row))
                    ++marks[mark];
            }
        }
        if (m_starsBlock) {
            marks.erase('*');
            if (marks.size() > 1 && (marks.contains('#') || marks.contains('X') || marks.contains('x')))
                proposal.refusal.emplace(Fault::UnclearBlocks);
        }
        if (marks.contains('Q') || (marks.empty() && m_marks.find('Q') != std::string::npos)) {
            m_queen = 'Q';
        } else if (marks.contains('1')) {
            m_queen = '1';
        } else if (marks.size() > 1) {
            const auto [rare, common] =
                std::ranges::minmax_element(marks, {}, [](const auto& mark) { return mark.second; });
            m_queen = rare->first;
            if (marks.size() > 2 || rare->second == common->second)
                proposal.refusal.emplace(Fault::UnclearQueen);
        }
    }

    /// Of a grid with no queen at all. Lines of zeros are boards of their own, unless they come in blocks.
    void chooseBlank()
    {
        const auto blocks = std::ranges::count_if(
            m_rows, [&](const Row& row) { return row.parted && row.width > 1 && has(row, '0'); });
        const auto rows =
            std::ranges::count_if(m_rows, [&](const Row& row) { return row.width > 1 && has(row, '0'); });
        m_blank = m_queen == 0 && blocks > 1 && rows > 2 * blocks ? '0' : '.';
    }

    [[nodiscard]] int usualWidth() const
    {
        SizeVote telling;
        SizeVote blank;
        for (const Row& row : m_rows) {
            telling.add(row.width, isTelling(row) ? row.width : 0);
            blank.add(row.width, row.width > 1 && has(row, m_blank) ? row.width : 0);
        }
        return telling.winner() > 0 ? telling.winner() : blank.winner();
    }

    /// A row without a queen belongs to a board only if it is as wide, and has the same marks, as the others.
    void dropDecoration(Proposal& proposal)
    {
        const int size = proposal.reading.size();
        std::string empties{m_blank, m_starsBlock ? '*' : m_blank};
        for (const Row& row : m_rows) {
            for (const char mark : isTelling(row) ? marksOf(row) : std::string_view()) {
                if (empties.find(mark) == std::string::npos)
                    empties += mark;
            }
        }
        bool parted = false;
        std::size_t kept = 0;
        int rowsOfOtherMarks = 0;
        for (Row row : m_rows) {
            row.parted = row.parted || parted;
            const bool stays =
                !has(row, labelMark) &&
                (isTelling(row) ? row.width > 1 || size == 1
                                : static_cast<int>(row.width) == size &&
                                      marksOf(row).find_first_not_of(empties) == std::string_view::npos);
            parted = !stays && row.parted;
            // A whole square of other marks is a board all the same.
            rowsOfOtherMarks =
                !stays && static_cast<int>(row.width) == size && isMixed(row) ? rowsOfOtherMarks + 1 : 0;
            if (rowsOfOtherMarks == size && size > 2) {
                proposal.reading.misfits.push_back({row.lines.first, Misfit::Why::OtherNotation});
                rowsOfOtherMarks = 0;
            }
            if (stays)
                m_rows[kept++] = row;
        }
        m_rows.resize(kept);
    }

    /// Cuts the rows into blocks at empty lines and text. Blocks that are short of a board join, if that
    /// makes one.
    void gather(Proposal& proposal)
    {
        const auto size = static_cast<std::size_t>(m_height);
        std::vector<Row> pending;
        for (Rows rest = m_rows; !rest.empty();) {
            const auto end =
                std::find_if(rest.begin() + 1, rest.end(), [](const Row& row) { return row.parted; });
            const std::vector<Row> block = withoutDividers({rest.begin(), end}, size);
            rest = {end, rest.end()};
            const std::size_t together = pending.size() + block.size();
            if (block.size() % size == 0 || (together > size && together % size != 0))
                cutBoards(std::exchange(pending, {}), proposal);
            pending.insert(pending.end(), block.begin(), block.end());
            if (pending.size() % size == 0)
                cutBoards(std::exchange(pending, {}), proposal);
        }
        cutBoards(pending, proposal);
    }

    /// `----` between boards of `-Q--` divides them, and is no empty row.
    [[nodiscard]] std::vector<Row> withoutDividers(Rows block, std::size_t size) const
    {
        std::vector<Row> telling;
        for (const Row& row : block) {
            if (isTelling(row))
                telling.push_back(row);
            else if (telling.size() % size != 0)
                return {block.begin(), block.end()};
        }
        return !telling.empty() && telling.size() % size == 0 ? telling
                                                              : std::vector(block.begin(), block.end());
    }

    void cutBoards(Rows rows, Proposal& proposal) const
    {
        if (std::ssize(rows) % m_height == 0) {
            for (; !rows.empty(); rows = rows.subspan(m_height))
                addBoard(rows.first(m_height), proposal);
            return;
        }
        // Only a Q is sure to have been meant as a queen, so other marks need several rows to look like a
        // board.
        if (std::ranges::count_if(rows, [&](const Row& row) { return isTelling(row); }) >=
            (m_queen == 'Q' || !proposal.used.empty() ? 1 : 2)) {
            proposal.reading.misfits.push_back(
                {rows.front().lines.first, Misfit::Why::Height, static_cast<int>(rows.size())});
            proposal.use(rows.front().lines.first, rows.back().lines.last);
        }
    }

    void addBoard(Rows rows, Proposal& proposal) const
    {
        const int size = proposal.reading.size();
        for (const Row& row : rows)
            proposal.use(row.lines.first, row.lines.last);
        std::vector<Square> queens;
        std::vector<Square> stars;
        for (int row = 1; row <= m_height; ++row) {
            const std::string_view marks = marksOf(rows[row - 1]);
            if (std::ssize(marks) != size) {
                proposal.reading.misfits.push_back(
                    {rows[row - 1].lines.first, Misfit::Why::Width, static_cast<int>(marks.size())});
                return;
            }
            for (int column = 1; column <= size; ++column) {
                if (marks[column - 1] == m_queen)
                    queens.push_back({row, column});
                else if (marks[column - 1] == '*' && m_starsBlock)
                    stars.push_back({row, column});
            }
        }
        if (proposal.reading.boards.isEmpty())
            proposal.reading.blocked = stars;
        proposal.reading.boards.add(queens, rows.front().lines.first, rows.back().lines.last);
        // Rows of 0 and 1 can be read as one number per row too. If most cells are 1, that is what they are.
        const bool likely = m_queen != '1' || 2 * std::ssize(queens) <= size * size;
        proposal.weight += static_cast<std::size_t>(size * size * (size == 1 ? 1 : likely ? 3 : 0));
    }

    std::vector<Row> m_rows;
    std::string m_marks;
    std::vector<int> m_frames;
    std::size_t m_fenRows = 0;
    int m_height = 1;
    int m_group = 0;
    bool m_parted = false;
    bool m_lineBelongs = false;

    bool m_starsBlock = false;
    char m_queen = 0;
    char m_blank = '.';
};

} // namespace

std::unique_ptr<Recogniser> gridRecogniser()
{
    return std::make_unique<GridRecogniser>();
}

} // namespace queenscope
