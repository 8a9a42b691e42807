#include "app/lesson/note_scene.h"

#include "app/lesson/note_text.h"

#include <QTextLayout>

namespace queenscope {

namespace {

constexpr qsizetype longestNote = 2000;
constexpr qreal answerIndent = 12;

QTextCharFormat formatOf(const NotePiece& piece, qreal size, const Painter* draw)
{
    QFont font =
        fontOf(piece.isCode ? type::code.sized(std::max(size * 0.92, std::min(size, type::caption.size)))
                            : (piece.isBold ? type::strong : type::body).sized(size));
    font.setItalic(piece.isItalic);
    font.setUnderline(!piece.link.isEmpty());
    QTextCharFormat format;
    format.setFont(font);
    if (!piece.link.isEmpty()) {
        format.setAnchor(true);
        format.setAnchorHref(piece.link);
    }
    if (draw != nullptr)
        format.setForeground(!piece.link.isEmpty() ? draw->theme().accent
                             : piece.isCode        ? draw->theme().minus
                                                   : draw->theme().ink);
    return format;
}

void addLinks(const QTextLayout& layout, QPointF at, std::vector<NoteLink>& links)
{
    for (const auto& [start, length, format] : layout.formats()) {
        for (int i = 0; i < layout.lineCount() && format.isAnchor(); ++i) {
            const QTextLine line = layout.lineAt(i);
            const int first = std::max(start, line.textStart());
            if (const int last = std::min(start + length, line.textStart() + line.textLength()); first < last)
                links.push_back({QRectF(line.cursorToX(first), line.y(),
                                        line.cursorToX(last) - line.cursorToX(first), line.height())
                                     .normalized()
                                     .translated(at),
                                 format.anchorHref()});
        }
    }
}

/// Wraps one of a scene's texts, and paints it at a place if there is a painter. Returns its height.
qreal typeset(const NoteScene& scene, const QString& note, qreal width, const Painter* draw = nullptr,
              QPointF at = {})
{
    const qreal size = scene.size;
    const std::vector<NoteBlock> blocks = readNote(note.left(longestNote), scene.isMarkdown);
    qreal bulletWidth = size * 1.2;
    for (const NoteBlock& block : blocks)
        bulletWidth = std::max(bulletWidth, Painter::width(block.bullet, type::body.sized(size)));
    qreal height = 0;
    for (const NoteBlock& block : blocks) {
        QString text;
        QList<QTextLayout::FormatRange> formats;
        for (const NotePiece& piece : block.pieces) {
            formats.push_back({static_cast<int>(text.size()), static_cast<int>(piece.text.size()),
                               formatOf(piece, size, draw)});
            text += piece.text;
        }
        QTextLayout layout(text.replace('\n', QChar::LineSeparator), fontOf(type::body.sized(size)));
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.setFormats(formats);
        const qreal indent =
            block.depth == 0 ? 0 : std::min(bulletWidth + size * (block.depth * 1.6 - 1.2), width / 2);
        const qreal top = height;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width - indent);
            line.setPosition({indent, height + size - line.ascent()});
            height += size * 1.28;
        }
        layout.endLayout();
        if (draw == nullptr)
            continue;
        draw->text({at.x() - size, at.y() + top, indent + size * 0.6, size * 1.28}, Qt::AlignRight,
                   block.bullet, type::body.sized(size), draw->theme().muted);
        layout.draw(&draw->painter(), at);
        if (scene.links != nullptr)
            addLinks(layout, at, *scene.links);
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
    return titleHeight(*this) + typeset(*this, note, width) +
           (answer.isEmpty() ? 0 : size * 0.3 + typeset(*this, answer, width - answerIndent));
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
        head.bottom() + typeset(scene, note, box.width(), &draw, head.bottomLeft()) + scene.size * 0.3;
    if (const qreal height =
            typeset(scene, answer, box.width() - answerIndent, &draw, {box.left() + answerIndent, top});
        height > 0)
        draw.fill({box.left(), top + 2, 4, height - 2}, theme.success);
}

void NoteScene::paintAlone(const Painter& draw, const QRectF& box) const
{
    const QRectF room = box.adjusted(box.width() / 12, 16, -box.width() / 12, -16);
    const NoteScene scene = fitted(
        {title, note, answer, {}, std::round(size * 1.6), {0, 0}, isMarkdown, links}, draw, room.size());
    // The answer leaves the rest where it was, if it can.
    const qreal spare = room.height() - scene.heightFor(room.width());
    const qreal lead = (room.height() - scene.unanswered().heightFor(room.width())) * 0.3;
    scene.paint(draw, room.adjusted(0, std::max(0.0, std::min(lead, spare)), 0, 1));
}

} // namespace queenscope
