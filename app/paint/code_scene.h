#pragma once

#include "app/paint/painter.h"

namespace queenscope {

/// A program or its output, and what is marked in it. Lines count from 0.
struct Listing {
    /// A file and an output have the numbers of their lines.
    enum class Kind : std::uint8_t { Excerpt, File, Output };

    QStringList lines;
    Kind kind = Kind::Excerpt;
    /// The last of them is kept in view.
    QList<int> present = {};
    /// What the same step ran before those.
    QList<int> passed = {};
    std::optional<int> blamed = std::nullopt;
    /// What a test gave: that of the line that is blamed, or else of the present one.
    QString outcome = {};
    bool isOutcomeGood = false;
    /// Its end is shown first, as far as that leaves the present line in view.
    bool opensAtEnd = false;
    /// The lines at which playing stops, if it can have any.
    std::optional<QList<int>> breakpoints = std::nullopt;

    /// Otherwise this line is at the top, if enough follow it.
    int opening = 0;

    [[nodiscard]] int firstTop() const { return opensAtEnd ? static_cast<int>(lines.size()) : opening; }
};

/// The colour of each character of a line.
std::vector<QColor> syntaxColorsOf(const QString& line, const Theme& theme);

/// How far a listing is scrolled, and what is selected in it.
struct CodeViewport {
    /// A line, and a column in it.
    using Place = std::pair<int, int>;

    int top = 0;
    Place from = {};
    Place to = {};
    /// An animated step is still at the lines that it has passed.
    bool lags = false;
    /// The line under the mouse.
    std::optional<int> pointed = std::nullopt;
};

/// A listing in a card. Its type grows with the room, long lines wrap, and where room is short it scrolls.
class CodeScene {
public:
    /// The type is no smaller than `smallest`, before `textScale` applies.
    CodeScene(Listing listing, const QRectF& body, qreal smallest, qreal textScale);

    [[nodiscard]] const Listing& listing() const { return m_listing; }
    [[nodiscard]] const QRectF& body() const { return m_body; }
    [[nodiscard]] Type type() const { return m_type; }
    /// The first line in view when the last one is.
    [[nodiscard]] int lastTop() const { return topShowing(lineCount() - 1); }
    /// The nearest to `top` at which the present line is in view, and if there is room, the one to blame.
    [[nodiscard]] int topFor(int top) const;

    /// A line, or as much of it as fits the width.
    struct Row {
        int line = 0;
        int column = 0;
        QString text;
        QRectF place;
    };
    [[nodiscard]] std::vector<Row> rowsFrom(int top) const;
    [[nodiscard]] CodeViewport::Place placeAt(QPointF point, int top) const;
    [[nodiscard]] QString selection(const CodeViewport& viewport) const;

    void paint(const Painter& draw, const CodeViewport& viewport) const;

private:
    [[nodiscard]] int lineCount() const { return static_cast<int>(m_listing.lines.size()); }
    [[nodiscard]] int rowsInView() const { return std::max(1, qFloor(m_body.height() / m_pitch + 0.01)); }
    [[nodiscard]] QString textOf(int line) const
    {
        return m_listing.lines[line].left(400).replace('\t', "    ");
    }
    [[nodiscard]] std::vector<Row> rowsOf(int line) const;
    [[nodiscard]] int topShowing(int last) const;
    void paintMarks(const Painter& draw, const Row& row, const CodeViewport& viewport) const;
    void paintBreakpoint(const Painter& draw, const Row& row, const CodeViewport& viewport) const;
    void paintText(const Painter& draw, const Row& row) const;

    Listing m_listing;
    QRectF m_body;
    Type m_type;
    qreal m_pitch = 0;
    qreal m_gutter = 0;
};

} // namespace queenscope
