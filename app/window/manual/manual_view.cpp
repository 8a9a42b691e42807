#include "app/window/manual/manual_view.h"

#include "app/base/wording/keys.h"
#include "app/paint/theme.h"

#include <QFontInfo>
#include <QPainter>
#include <QTextBlock>
#include <QTextBlockFormat>
#include <QTextCharFormat>
#include <QTextCursor>
#include <QTextFormat>
#include <QTextFrame>
#include <QTextLayout>
#include <QTextTable>
#include <QTextTableFormat>

namespace queenscope {
namespace {

constexpr int pictureWidth = 760;

bool isCode(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void typesetBlock(const QTextBlock& block, qreal em, const QPalette& palette)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool inTable = cursor.currentTable() != nullptr;
    const bool isPicture = block.text().startsWith(QChar::ObjectReplacementCharacter);
    format.setLineHeight(inTable || isPicture || isCode(block) ? 100 : 118,
                         QTextBlockFormat::ProportionalHeight);
    format.setTopMargin(format.headingLevel() > 1 ? 1.3 * em : 0);
    format.setBottomMargin(inTable || (isCode(block) && isCode(block.next())) ? 0 : 0.7 * em);
    if (isCode(block)) {
        format.setNonBreakableLines(false);
        format.setLeftMargin(em);
        format.setBackground(palette.alternateBase());
    }
    cursor.setBlockFormat(format);

    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat letters;
        if (range.format.isAnchor())
            letters.setForeground(palette.link());
        if (isCode(block) || range.format.fontFixedPitch()) {
            letters.setFontFamilies(fontOf(type::code).families());
            letters.setProperty(QTextFormat::FontPixelSize, qRound(0.92 * em));
            if (!isCode(block))
                letters.setBackground(palette.alternateBase());
        }
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(letters);
    }
}

void typesetTable(QTextTable& table, qreal em, const QPalette& palette)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(mix(palette.base().color(), palette.text().color(), 0.25));
    format.setCellSpacing(0);
    format.setCellPadding(0.4 * em);
    format.setBottomMargin(em);
    table.setFormat(format);
}

} // namespace

ManualView::ManualView()
{
    document()->setDocumentMargin(22);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualView::typeset);
}

bool ManualView::findNext(const QString& text)
{
    QTextCursor found = document()->find(text, textCursor());
    if (found.isNull())
        found = document()->find(text);
    if (!found.isNull())
        setTextCursor(found);
    return !found.isNull();
}

QVariant ManualView::loadResource(int type, const QUrl& name)
{
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type == QTextDocument::ImageResource) {
        // Qt would scale it coarsely.
        QImage picture =
            QImage::fromData(resource.toByteArray())
                .scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
    // A terminal's Ctrl+C is the same on every system.
    if (type != QTextDocument::MarkdownResource || name.fileName() == "command-line.md")
        return resource;
    return withNativeKeys(resource.toString());
}

void ManualView::typeset()
{
    const qreal em = QFontInfo(font()).pixelSize();
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        typesetBlock(block, em, palette());
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            typesetTable(*table, em, palette());
    }
    edit.endEditBlock();
}

void ManualView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        typeset();
}

void ManualView::paintEvent(QPaintEvent* event)
{
    QTextBrowser::paintEvent(event);
    if (!hasFocus())
        return;
    QPainter painter(viewport());
    painter.setPen(QPen(palette().highlight(), 4));
    painter.drawRect(viewport()->rect());
}

// The frame that shows the focus must not scroll.
void ManualView::scrollContentsBy(int across, int down)
{
    QTextBrowser::scrollContentsBy(across, down);
    viewport()->update();
}

} // namespace queenscope
