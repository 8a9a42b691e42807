#include "app/lesson/note_scene.h"

#include <QRegularExpression>
#include <QTextLayout>

namespace queenscope {

std::vector<NotePiece> readNote(const QString& typed)
{
    // A block's first line may name a language, which is passed over.
    static const QRegularExpression code(R"((?|^```[\w+#]* *\n(.*?)\n``` *$|(?<!`)`([^`\n]+)`))",
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::DotMatchesEverythingOption);
    const QString text = QString(typed).remove('\r').replace('\t', "    ");
    std::vector<NotePiece> pieces;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : code.globalMatch(text)) {
        pieces.push_back({text.mid(done, match.capturedStart() - done)});
        pieces.push_back({match.captured(1), true});
        done = match.capturedEnd();
    }
    pieces.push_back({text.mid(done)});
    std::erase(pieces, NotePiece());
    return pieces;
}

namespace {

constexpr qsizetype longestNote = 2000;
constexpr qreal answerIndent = 12;

/// Wraps a note, and paints it at a place if there is a painter. Returns its height.
qreal typeset(const QString& note, qreal size, qreal width, const Painter* draw = nullptr, QPointF at = {})
{
    QString text;
    QList<QTextLayout::FormatRange> code;
    for (const NotePiece& piece : readNote(note.left(longestNote).trimmed())) {
        if (piece.isCode) {
            QTextCharFormat format;
            format.setFont(
                fontOf(type::code.sized(std::max(size * 0.92, std::min(size, type::caption.size)))));
            if (draw != nullptr)
                format.setForeground(draw->theme().minus);
            code.push_back({static_cast<int>(text.size()), static_cast<int>(piece.text.size()), format});
        }
        text += piece.text;
    }
    if (text.isEmpty())
        return 0;
    QTextLayout layout(text.replace('\n', QChar::LineSeparator), fontOf(type::body.sized(size)));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setFormats(code);
    qreal height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height + size - line.ascent()});
        height += size * 1.28;
    }
    layout.endLayout();
    if (draw != nullptr) {
        draw->painter().setPen(draw->theme().ink);
        layout.draw(&draw->painter(), at);
    }
    return height;
}

qreal titleHeight(const NoteScene& scene)
{
    return std::max(scene.controls.height(),
                    scene.title.isEmpty() && scene.corner.isEmpty() ? 0 : scene.size * 1.6);
}

NoteScene fitted(NoteScene scene, const Painter& draw, QSizeF room)
{
    while (scene.size > draw.legible({9}).size && scene.heightFor(room.width()) > room.height())
        --scene.size;
    return scene;
}

} // namespace

qreal NoteScene::heightFor(qreal width) const
{
    return titleHeight(*this) + typeset(note, size, width) +
           (answer.isEmpty() ? 0 : size * 0.3 + typeset(answer, size, width - answerIndent));
}

void NoteScene::paint(const Painter& draw, const QRectF& box) const
{
    const Theme& theme = draw.theme();
    const NoteScene scene = fitted(*this, draw, box.size());
    const Type small = type::body.sized(std::min(13.0, scene.size));
    const QRectF head(box.topLeft(), QSizeF(box.width() - controls.width(), titleHeight(scene)));
    draw.text(head, Qt::AlignRight, corner, small, theme.muted);
    const QRectF titleBox = head.adjusted(0, 0, -Painter::width(corner, small) - 16, 0);
    const QString line = title.left(200).simplified();
    draw.fitted(titleBox, Qt::AlignLeft, line, type::figure.sized(std::round(scene.size * 1.15)),
                theme.accent, 14);

    const qreal top =
        head.bottom() + typeset(note, scene.size, box.width(), &draw, head.bottomLeft()) + scene.size * 0.3;
    if (const qreal height =
            typeset(answer, scene.size, box.width() - answerIndent, &draw, {box.left() + answerIndent, top});
        height > 0)
        draw.fill({box.left(), top + 2, 4, height - 2}, theme.success);
}

void NoteScene::paintAlone(const Painter& draw, const QRectF& box) const
{
    const QRectF room = box.adjusted(box.width() / 12, 16, -box.width() / 12, -16);
    const NoteScene scene = fitted({title, note, answer, {}, std::round(size * 1.6)}, draw, room.size());
    // The answer leaves the rest where it was, if it can.
    const qreal spare = room.height() - scene.heightFor(room.width());
    const qreal lead =
        (room.height() - NoteScene{title, note, {}, {}, scene.size}.heightFor(room.width())) * 0.3;
    scene.paint(draw, room.adjusted(0, std::max(0.0, std::min(lead, spare)), 0, 1));
}

} // namespace queenscope
