#include "app/paint/practice/worksheet_scene.h"

#include "app/model/wording/words.h"
#include "app/paint/family_scene.h"
#include "app/paint/icons.h"
#include "app/paint/watch/tree_scene.h"
#include "core/notation/write.h"
#include "core/teach/advice.h"

#include <algorithm>

namespace queenscope {
namespace {

class SheetPainter {
public:
    SheetPainter(const Painter& draw, const Worksheet& sheet, bool answers)
        : m_draw(draw), m_theme(draw.theme()), m_sheet(sheet), m_answers(answers)
    {
    }

    void paintHead(const QRectF& box, int page) const
    {
        const QString title = Painter::tr("Backtracking with %n queen(s)", nullptr, m_sheet.problem.size());
        m_draw.text({box.topLeft(), QSizeF(box.width(), 28)}, Qt::AlignLeft,
                    m_answers ? Painter::tr("%1: answers").arg(title) : title, type::figure.sized(21),
                    m_theme.ink);
        if (!m_answers) {
            m_draw.text({box.right() - 290, box.top(), 50, 32}, Qt::AlignLeft, Painter::tr("Name"),
                        type::body, m_theme.ink);
            m_draw.fill({box.right() - 245, box.top() + 23, 245, 0.8}, m_theme.ink);
        }
        const QRectF foot(box.left(), box.bottom() - 14, box.width(), 14);
        m_draw.text(foot, Qt::AlignLeft, Painter::tr("Queenscope worksheet, seed %1").arg(m_sheet.seed),
                    type::caption, m_theme.muted);
        m_draw.text(foot, Qt::AlignRight, Painter::tr("Page %1 of %2").arg(page + 1).arg(worksheetPages),
                    type::caption, m_theme.muted);
    }

    void paintAttacks(const QRectF& box) const
    {
        const auto [grid, rest] =
            paintTask(box, m_sheet.attackers, Painter::tr("1. Mark the attacked squares"),
                      Painter::tr("Put a cross on every empty square that a queen "
                                  "attacks, along her row, her column or a diagonal."));
        int safe = -static_cast<int>(m_sheet.attacked.size());
        for (int row = 1; row <= grid.size; ++row)
            safe +=
                bitCount(withQueens(m_sheet.problem, m_sheet.attackers.queens()).vacant({Axis::Row, row}));
        paintBlank(rest, Painter::tr("How many squares are still safe?"), QString::number(safe));
        for (const Square square : m_answers ? m_sheet.attacked : std::vector<Square>())
            m_draw.cross(grid.centreOf(square), grid.cell() * 0.2, m_theme.accent);
    }

    void paintMoves(const QRectF& box) const
    {
        const Event last = m_sheet.searched.event;
        const QString after =
            !last.hasSquare() ? Painter::tr("The search is at its start.")
                              : (last.kind == EventKind::Place
                                     ? Painter::tr("It has just placed the queen on row %1, column %2.")
                                     : Painter::tr("It has just taken back a queen from row %1, column %2."))
                                    .arg(shown(last.square.row))
                                    .arg(shown(last.square.column));
        const QRectF rest = paintTask(box, m_sheet.searched.board(), Painter::tr("2. Continue the search"),
                                      Painter::tr("Backtracking fills rows from the top, and tries columns "
                                                  "from the left. %1 Write down its next moves.")
                                          .arg(after))
                                .second;
        const qreal height = std::min(26.0, rest.height() / 7);
        const auto paintRow = [&](int index, const QStringList& cells, Type type, const QColor& color) {
            const QRectF row(rest.left(), rest.top() + index * height, rest.width(), height);
            const std::array lefts{0.0, 0.13, 0.62, 0.8};
            for (int i = 0; i < cells.size(); ++i)
                m_draw.text(row.adjusted(lefts.at(i) * row.width(), 0, 0, 0), Qt::AlignLeft, cells[i], type,
                            color);
            m_draw.fill({row.left(), row.bottom(), row.width(), 0.7}, m_theme.muted);
        };
        paintRow(0,
                 {Painter::tr("Move"), Painter::tr("Place or take back?"), Painter::tr("Row"),
                  Painter::tr("Column")},
                 type::strong.sized(12), m_theme.ink);
        for (int i = 0; i < std::ssize(m_sheet.moves); ++i) {
            const auto [kind, square] = m_sheet.moves[i];
            const QStringList cells{QString::number(i + 1),
                                    kind == EventKind::Place ? Painter::tr("place")
                                                             : Painter::tr("take back"),
                                    QString::number(square.row), QString::number(square.column)};
            paintRow(i + 1, cells.first(m_answers ? 4 : 1), m_answers ? type::strong : type::body,
                     m_answers ? m_theme.accent : m_theme.ink);
        }
    }

    void paintTree(const QRectF& box) const
    {
        const QRectF rest =
            paintTask(box, m_sheet.treeStart, Painter::tr("3. Fill in the tree"),
                      Painter::tr("Each circle is a queen that backtracking places from this board on. Write "
                                  "her column in it, from left to right. Tick every solution."))
                .second;
        const auto& nodes = m_sheet.tree;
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
                            Painter::tr("row %1").arg(shown(nodes[i].queen.row)), type::caption,
                            m_theme.muted);
            m_draw.circle(at(i), radius, m_theme.card, QPen(m_theme.ink, 1));
            if (m_answers)
                m_draw.label(at(i), QString::number(nodes[i].queen.column), type::strong.sized(12),
                             m_theme.accent);
            if (m_answers && nodes[i].solution)
                paintTick(at(i) + QPointF(radius + 9, 0));
        }
    }

    void paintCompletion(const QRectF& box) const
    {
        const auto [grid, rest] =
            paintTask(box, m_sheet.incomplete, Painter::tr("4. Complete the board"),
                      Painter::tr("Add the missing queens, so that none attacks another. There is just one "
                                  "way. Start with the row that has the fewest safe squares."));
        paintBlank(rest, Painter::tr("Each row’s column:"),
                   QString::fromUtf8(toText(m_sheet.completed)).replace(' ', "  "));
        for (const Square queen : m_sheet.completed.queens()) {
            if (m_answers && !m_sheet.incomplete.holds(queen)) {
                m_draw.circle(grid.centreOf(queen), grid.cell() * 0.47, m_theme.card,
                              QPen(m_theme.accent, 1.2));
                paintQueen(m_draw, inset(grid.rectOf(queen), grid.cell() * 0.1), m_theme.accent);
            }
        }
    }

    void paintFamily(const QRectF& top, const QRectF& box) const
    {
        const QRectF rest =
            paintTask(top, m_sheet.familyOf, Painter::tr("5. Pick the family"),
                      Painter::tr("A solution’s family is its rotations and reflections. Tick "
                                  "each board below that is in the family of this one."),
                      false)
                .second;
        QStringList letters;
        const QSizeF cell(box.width() / 3, box.height() / 2);
        for (int i = 0; i < std::ssize(m_sheet.candidates); ++i) {
            const int row = i / 3;
            const QRectF place(box.topLeft() + QPointF(i % 3 * cell.width(), row * cell.height()), cell);
            const Grid grid = Grid::within(place.adjusted(10, 4, -10, -28), m_sheet.problem.size());
            paintThumbnail(m_draw, grid, m_sheet.candidates[i], m_theme.ink);
            m_draw.frame(inset(grid.box, -1), 1, m_theme.muted);
            const QRectF tickBox(grid.box.left() + 16, grid.box.bottom() + 6, 14, 14);
            const QString letter(QChar('A' + i));
            m_draw.label(tickBox.center() - QPointF(17, 0), letter, type::strong, m_theme.ink);
            m_draw.frame(tickBox, 1, m_theme.ink);
            if (const auto& kinship = m_sheet.kinship[i]; kinship && m_answers) {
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
    [[nodiscard]] std::pair<Grid, QRectF> paintTask(const QRectF& box, const Board& board,
                                                    const QString& title, QString task,
                                                    bool withProblem = true) const
    {
        m_draw.fill({box.left(), box.top(), box.width(), 1}, m_theme.ink);
        const qreal side = std::min(box.height() - 48, 240.0);
        const Grid grid{{box.left() + 24, box.top() + 32, side, side}, board.size()};
        paintLabels(m_draw, grid);
        paintThumbnail(m_draw, grid, board, m_theme.ink, withProblem ? &m_sheet.problem : nullptr);
        m_draw.frame(inset(grid.box, -1), 1, m_theme.muted);
        QRectF rest(QPointF(box.left() + 292, box.top() + 10), box.bottomRight() - QPointF(0, 10));
        m_draw.text({rest.topLeft(), QSizeF(rest.width(), 24)}, Qt::AlignLeft, title, type::figure,
                    m_theme.ink);
        if (withProblem && !m_sheet.problem.isPlain())
            task += ' ' + Painter::tr("Framed queens never move, and hatched squares are not used.");
        rest.setTop(rest.top() + 28);
        rest.setTop(rest.top() + 10 + m_draw.paragraph(rest, Qt::AlignTop, task, type::body, m_theme.ink));
        return {grid, rest};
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
    const Worksheet& m_sheet;
    bool m_answers;
};

} // namespace

void paintWorksheet(const Painter& draw, const QRectF& box, const Worksheet& sheet, int page, bool answers)
{
    const SheetPainter painter(draw, sheet, answers);
    painter.paintHead(box, page);
    const QRectF body = box.adjusted(0, 40, 0, -20);
    const auto part = [&](qreal from, qreal to) {
        return QRectF(body.left(), body.top() + body.height() * from, body.width(),
                      body.height() * (to - from));
    };
    if (page == 0) {
        painter.paintAttacks(part(0, 0.31));
        painter.paintMoves(part(0.31, 0.64));
        painter.paintTree(part(0.64, 1));
    } else {
        painter.paintCompletion(part(0, 0.31));
        painter.paintFamily(part(0.31, 0.55), part(0.56, 1));
    }
}

} // namespace queenscope
