#include "app/export/worksheet_scene.h"

#include "app/base/wording/words.h"
#include "app/paint/board/family_scene.h"
#include "app/paint/files/encoding.h"
#include "app/paint/icons.h"
#include "app/paint/tree/tree_scene.h"
#include "core/teach/advice.h"

#include <QBuffer>

namespace queenscope {
namespace {

class QuestionPainter {
public:
    QuestionPainter(const Painter& draw, const Question& question, int number, bool answers)
        : m_draw(draw), m_theme(draw.theme()), m_question(question), m_number(number), m_answers(answers)
    {
    }

    void paint(const QRectF& box, const Question::Attacks& answer) const
    {
        const auto [grid, rest] =
            paintTask(box, Painter::tr("Put a cross on every empty square that a queen "
                                       "attacks, along her row, her column or a diagonal."));
        int safe = -static_cast<int>(answer.attacked.size());
        for (int row = 1; row <= grid.size; ++row)
            safe +=
                bitCount(withQueens(m_question.problem, m_question.board.queens()).vacant({Axis::Row, row}));
        paintBlank(rest, Painter::tr("How many squares are still safe?"), QString::number(safe));
        for (const Square square : m_answers ? answer.attacked : std::vector<Square>())
            m_draw.cross(grid.centreOf(square), grid.cell() * 0.2, m_theme.accent);
    }

    void paint(const QRectF& box, const Question::Moves& answer) const
    {
        const Event last = answer.searched.event;
        const QString after =
            !last.hasSquare() ? Painter::tr("The search is at its start.")
                              : (last.kind == EventKind::Place
                                     ? Painter::tr("It has just placed the queen on row %1, column %2.")
                                     : Painter::tr("It has just taken back a queen from row %1, column %2."))
                                    .arg(m_draw.numbering().of(last.square.row))
                                    .arg(m_draw.numbering().of(last.square.column));
        const QRectF rest =
            paintTask(box, Painter::tr("Backtracking fills rows from the top, and tries columns "
                                       "from the left. %1 Write down its next moves.")
                               .arg(after))
                .second;
        std::vector<QStringList> rows{{Painter::tr("Move", "a noun"), Painter::tr("Place or take back?"),
                                       Painter::tr("Row"), Painter::tr("Column")}};
        for (const auto& [kind, square] : answer.moves)
            rows.push_back({QString::number(rows.size()),
                            kind == EventKind::Place ? Painter::tr("place") : Painter::tr("take back"),
                            QString::number(m_draw.numbering().of(square.row)),
                            QString::number(m_draw.numbering().of(square.column))});
        paintForm(rest, {0, 0.13, 0.62, 0.8}, rows, 1);
    }

    void paint(const QRectF& box, const Question::Stack& answer) const
    {
        const Square last = answer.searched.event.square;
        const QRectF rest =
            paintTask(
                box,
                Painter::tr("The search began with solve(%3). Each call tries every column of its row from "
                            "the left, safe or not. A queen has just gone on row %1, column %2, and the "
                            "next call has begun. List the calls on the stack, the oldest first.")
                    .arg(m_draw.numbering().of(last.row))
                    .arg(m_draw.numbering().of(last.column))
                    .arg(m_draw.numbering().of(1)))
                .second;
        std::vector<QStringList> rows{
            {Painter::tr("Call"), Painter::tr("Is at column"), Painter::tr("Columns still to try")}};
        for (const Call& call : answer.searched.calls) {
            QStringList left;
            for (const Square square : squaresOf(*call.line, m_question.problem.vacant(*call.line))) {
                if (!call.at || square.column > call.at->column)
                    left << QString::number(m_draw.numbering().of(square.column));
            }
            rows.push_back(
                {QString("solve(%1)").arg(m_draw.numbering().of(call.line->index)),
                 call.at ? QString::number(m_draw.numbering().of(call.at->column)) : Painter::tr("none yet"),
                 left.isEmpty() ? Painter::tr("none") : left.join(' ')});
        }
        // Spare lines keep the number of calls from being given away.
        rows.resize(Question::Stack::mostCalls + 1);
        paintForm(rest, {0, 0.22, 0.5}, rows, 0);
    }

    void paint(const QRectF& box, const Question::Tree& answer) const
    {
        const QRectF rest =
            paintTask(box,
                      Painter::tr("Each circle is a queen that backtracking places from this board on. Write "
                                  "her column in it, from left to right. Tick every solution."))
                .second;
        const auto& nodes = answer.nodes;
        // Leaves stand side by side, and each parent above its first and last child.
        std::vector<int> depths;
        std::vector<std::pair<int, int>> leaves(nodes.size());
        int leafCount = 0;
        for (int i = 0; i < std::ssize(nodes); ++i) {
            depths.push_back(nodes[i].parent < 0 ? 1 : depths[nodes[i].parent] + 1);
            leaves[i].first = leafCount;
            if (i + 1 == std::ssize(nodes) || nodes[i + 1].parent != i) {
                for (int above = i; above >= 0; above = nodes[above].parent)
                    leaves[above].second = leafCount;
                ++leafCount;
            }
        }
        const qreal pitch = std::min(44.0, (rest.height() - 16) / std::ranges::max(depths));
        const qreal radius = std::min(11.0, pitch * 0.42);
        const QRectF room = rest.adjusted(46, 2, 0, 0);
        const auto at = [&](int i) {
            return i < 0 ? QPointF(room.center().x(), room.top())
                         : QPointF(room.left() + room.width() * (leaves[i].first + leaves[i].second + 1) /
                                                     (2 * leafCount),
                                   room.top() + depths[i] * pitch);
        };
        for (int i = 0; i < std::ssize(nodes); ++i)
            m_draw.line(at(nodes[i].parent), at(i), QPen(m_theme.muted, 0.9));
        m_draw.circle(at(-1), 4, m_theme.ink);
        for (int i = 0; i < std::ssize(nodes); ++i) {
            if (std::ranges::find(depths, depths[i]) == depths.begin() + i)
                m_draw.text({rest.left(), at(i).y() - 8, 46, 16}, Qt::AlignLeft,
                            Painter::tr("row %1").arg(m_draw.numbering().of(nodes[i].queen.row)),
                            type::caption, m_theme.muted);
            m_draw.circle(at(i), radius, m_theme.card, QPen(m_theme.ink, 1));
            if (m_answers)
                m_draw.label(at(i), QString::number(m_draw.numbering().of(nodes[i].queen.column)),
                             type::strong.sized(12), m_theme.accent);
            if (m_answers && nodes[i].solution)
                paintTick(at(i) + QPointF(radius + 9, 0));
        }
    }

    void paint(const QRectF& box, const Question::Completion& answer) const
    {
        const auto [grid, rest] = paintTask(
            box, Painter::tr("Add the missing queens, so that none attacks another. There is just one "
                             "way. Start with the row that has the fewest safe squares."));
        paintBlank(rest, Painter::tr("Each row’s column:"),
                   m_draw.numbering().board(answer.completed).replace(' ', "  "));
        for (const Square queen : answer.completed.queens()) {
            if (m_answers && !m_question.board.holds(queen)) {
                m_draw.circle(grid.centreOf(queen), grid.cell() * 0.47, m_theme.card,
                              QPen(m_theme.accent, 1.2));
                paintQueen(m_draw, inset(grid.rectOf(queen), grid.cell() * 0.1), m_theme.accent);
            }
        }
    }

    void paint(const QRectF& whole, const Question::Family& answer) const
    {
        const QRectF top(whole.topLeft(), QSizeF(whole.width(), whole.height() * 0.35));
        const QRectF box = whole.adjusted(0, whole.height() * 0.36, 0, 0);
        const QRectF rest =
            paintTask(top, Painter::tr("A solution’s family is its rotations and reflections. Tick "
                                       "each board below that is in the family of this one."))
                .second;
        QStringList letters;
        const QSizeF cell(box.width() / 3, box.height() / 2);
        for (int i = 0; i < std::ssize(answer.candidates); ++i) {
            const int row = i / 3;
            const QRectF place(box.topLeft() + QPointF(i % 3 * cell.width(), row * cell.height()), cell);
            const Grid grid = Grid::within(place.adjusted(10, 4, -10, -28), m_question.problem.size());
            paintThumbnail(m_draw, grid, answer.candidates[i], m_theme.ink);
            m_draw.frame(inset(grid.box, -1), 1, m_theme.muted);
            const QRectF tickBox(grid.box.left() + 16, grid.box.bottom() + 6, 14, 14);
            const QString letter(QChar('A' + i));
            m_draw.label(tickBox.center() - QPointF(17, 0), letter, type::strong, m_theme.ink);
            m_draw.frame(tickBox, 1, m_theme.ink);
            if (const auto& kinship = answer.kinship[i]; kinship && m_answers) {
                letters << letter;
                paintTick(tickBox.center());
                m_draw.text(tickBox.adjusted(22, 0, 160, 0), Qt::AlignLeft, shortName(*kinship),
                            type::strong.sized(12), m_theme.accent);
            }
        }
        paintBlank(rest, Painter::tr("In the family:"), letters.join(", "));
    }

private:
    /// A board on the left and its task on the right. Returns the board's grid, and the room below the task.
    [[nodiscard]] std::pair<Grid, QRectF> paintTask(const QRectF& box, QString task) const
    {
        const Board& board = m_question.board;
        m_draw.fill({box.left(), box.top(), box.width(), 1}, m_theme.ink);
        const qreal side = std::min(box.height() - 48, 240.0);
        const Grid grid{{box.left() + 24, box.top() + 32, side, side}, board.size()};
        paintLabels(m_draw, grid);
        paintThumbnail(m_draw, grid, board, m_theme.ink, &m_question.problem);
        m_draw.frame(inset(grid.box, -1), 1, m_theme.muted);
        QRectF rest(QPointF(box.left() + 292, box.top() + 10), box.bottomRight() - QPointF(0, 10));
        m_draw.text({rest.topLeft(), QSizeF(rest.width(), 24)}, Qt::AlignLeft,
                    Painter::tr("%1. %2").arg(m_number).arg(titleOf(m_question.task())), type::figure,
                    m_theme.ink);
        if (!m_question.problem.isPlain())
            task += ' ' + Painter::tr("Framed queens never move, and hatched squares are not used.");
        rest.setTop(rest.top() + 28);
        rest.setTop(rest.top() + 10 + m_draw.paragraph(rest, Qt::AlignTop, task, type::body, m_theme.ink));
        return {grid, rest};
    }

    /// A table to fill in, of which the heading and the first `given` columns are shown. `lefts` are shares
    /// of its width.
    void paintForm(const QRectF& box, const QList<qreal>& lefts, std::span<const QStringList> rows,
                   int given) const
    {
        QRectF row(box.topLeft(), QSizeF(box.width(), std::min(26.0, box.height() / 7)));
        for (const QStringList& cells : rows) {
            const bool heading = &cells == rows.data();
            for (int i = 0; i < cells.size(); ++i) {
                const bool asked = !heading && i >= given;
                if (m_answers || !asked)
                    m_draw.text(row.adjusted(lefts.at(i) * row.width(), 0, 0, 0), Qt::AlignLeft, cells[i],
                                heading ? type::strong.sized(12)
                                : asked ? type::strong
                                        : type::body,
                                asked ? m_theme.accent : m_theme.ink);
            }
            m_draw.fill({row.left(), row.bottom(), row.width(), 0.7}, m_theme.muted);
            row.translate(0, row.height());
        }
    }

    void paintBlank(const QRectF& box, const QString& question, const QString& answer) const
    {
        const QRectF line(box.left(), box.top() + 18, box.width(), 22);
        const QRectF blank = line.adjusted(Painter::width(question, type::body) + 10, 0, 0, 0);
        m_draw.text(line, Qt::AlignLeft, question, type::body, m_theme.ink);
        m_draw.fill({blank.left(), blank.bottom() - 3, blank.width(), 0.7}, m_theme.muted);
        if (m_answers)
            m_draw.text(blank.adjusted(8, 0, 0, 0), Qt::AlignLeft, answer, type::strong.sized(15),
                        m_theme.accent);
    }

    void paintTick(QPointF centre) const
    {
        const QPen pen(m_theme.accent, 2.2, Qt::SolidLine, Qt::RoundCap);
        m_draw.line(centre + QPointF(-4.5, 0), centre + QPointF(-1, 4), pen);
        m_draw.line(centre + QPointF(-1, 4), centre + QPointF(6, -6), pen);
    }

    const Painter& m_draw;
    const Theme& m_theme;
    const Question& m_question;
    int m_number;
    bool m_answers;
};

void paintSheetHead(const Painter& draw, const QRectF& box, const Worksheet& sheet, int page, int pages,
                    bool answers)
{
    const QString title = Painter::tr("Backtracking with %n queen(s)", nullptr, sheet.problem.size());
    draw.text({box.topLeft(), QSizeF(box.width(), 28)}, Qt::AlignLeft,
              answers ? Painter::tr("%1: answers").arg(title) : title, type::figure.sized(21),
              draw.theme().ink);
    if (!answers) {
        draw.text({box.right() - 330, box.top(), 78, 32}, Qt::AlignRight, Painter::tr("Name"), type::body,
                  draw.theme().ink);
        draw.fill({box.right() - 245, box.top() + 23, 245, 0.8}, draw.theme().ink);
    }
    const QRectF foot(box.left(), box.bottom() - 14, box.width(), 14);
    draw.text(foot, Qt::AlignLeft, Painter::tr("Queenscope worksheet, seed %1").arg(sheet.seed),
              type::caption, draw.theme().muted);
    draw.text(foot, Qt::AlignRight, Painter::tr("Page %1 of %2").arg(page + 1).arg(pages), type::caption,
              draw.theme().muted);
}

/// Where a question goes. Its top and height are hundredths of a page.
struct Placing {
    int page = 0;
    int top = 0;
    int height = 0;
};

std::vector<Placing> placingsOf(const Worksheet& sheet)
{
    std::vector<Placing> placings;
    Placing last;
    for (const Question& question : sheet.questions) {
        const int height = pick(question.task(), 31, 33, 33, 36, 31, 69);
        const int top = last.top + last.height;
        last = top + height <= 100 ? Placing{last.page, top, height} : Placing{last.page + 1, 0, height};
        placings.push_back(last);
    }
    return placings;
}

} // namespace

QString titleOf(Task task)
{
    return pick(task, Painter::tr("Mark the attacked squares"), Painter::tr("Continue the search"),
                Painter::tr("Write down the call stack"), Painter::tr("Fill in the tree"),
                Painter::tr("Complete the board"), Painter::tr("Pick the family"));
}

QByteArray encodeWorksheet(const Worksheet& sheet, Paper paper, bool answers, Numbering numbering)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    setUpPdf(pdf, QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
    QPainter painter(&pdf);
    const Theme theme = Theme::light();
    const Painter draw = Painter(painter, theme).counting(numbering);
    constexpr qreal width = 700;
    const QRectF box((pdf.width() - width) / 2, 48, width, pdf.height() - 92);
    const QRectF body = box.adjusted(0, 40, 0, -20);
    const std::vector<Placing> placings = placingsOf(sheet);
    for (int i = 0; i < std::ssize(placings); ++i) {
        const auto [page, top, height] = placings[i];
        if (top == 0 && page > 0)
            pdf.newPage();
        if (top == 0)
            paintSheetHead(draw, box, sheet, page, placings.back().page + 1, answers);
        const QuestionPainter question(draw, sheet.questions[i], i + 1, answers);
        const QRectF place(body.left(), body.top() + body.height() * top / 100, body.width(),
                           body.height() * height / 100);
        std::visit([&](const auto& answer) { question.paint(place, answer); }, sheet.questions[i].answer);
    }
    painter.end();
    return buffer.data();
}

} // namespace queenscope
