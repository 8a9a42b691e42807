#include "app/pages/program/controls/program_editor.h"

#include "app/pages/program/program_page.h"
#include "app/paint/code_scene.h"
#include "app/widgets/controls/actions.h"

#include <QAction>
#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace queenscope {

namespace {

class SyntaxColors : public QSyntaxHighlighter {
public:
    SyntaxColors(const Styling& styling, QTextDocument* document)
        : QSyntaxHighlighter(document), m_styling(styling)
    {
    }

protected:
    void highlightBlock(const QString& text) override
    {
        int column = 0;
        for (const QColor& color : syntaxColorsOf(text.left(400), m_styling.theme()))
            setFormat(column++, 1, color);
    }

private:
    const Styling& m_styling;
};

} // namespace

ProgramEditor::ProgramEditor(const Styling& styling, QAction* save, QWidget* card)
    : QPlainTextEdit(card), m_styling(styling), m_save(save)
{
    setObjectName("program-editor");
    setAccessibleName(ProgramPage::tr("The program’s code"));
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    connect(this, &QPlainTextEdit::updateRequest, this, [this](const QRect& part) {
        QWidget::update(0, part.top(), viewportMargins().left(), part.height());
    });
    connect(document(), &QTextDocument::blockCountChanged, this, [this] { QWidget::update(); });
    styling.follow(this, [this, colors = new SyntaxColors(styling, document())] {
        QPalette palette = m_styling.theme().palette();
        palette.setColor(QPalette::Base, m_styling.theme().chip);
        setPalette(palette);
        setFont(m_styling.font(type::code.sized(15 * m_styling.textScale())));
        setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
        setViewportMargins(fontMetrics().horizontalAdvance("0000"), 0, 0, 0);
        // New colours are no edit.
        const QSignalBlocker quiet(this);
        colors->rehighlight();
    });
}

QString ProgramEditor::typed() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void ProgramEditor::markLine(int line, QColor wash)
{
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(line, 0, blockCount() - 1))));
    QTextEdit::ExtraSelection band{textCursor(), {}};
    band.format.setBackground(wash);
    band.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections({band});
}

bool ProgramEditor::event(QEvent* event)
{
    // The viewport's own painting does not come this way.
    if (event->type() == QEvent::Paint)
        paintGutter();
    const bool saves = event->type() == QEvent::ShortcutOverride &&
                       static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save);
    if (saves)
        event->accept();
    return saves || QPlainTextEdit::event(event);
}

void ProgramEditor::paintGutter()
{
    QPainter painter(this);
    painter.setFont(m_styling.font(type::code.sized(type::caption.size)));
    painter.setPen(m_styling.theme().muted);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() + fontMetrics().height() > viewport()->height())
            break;
        painter.drawText(QRectF(0, line.top(), viewportMargins().left() - 6, fontMetrics().height()),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(block.blockNumber() + 1));
    }
}

void ProgramEditor::keyPressEvent(QKeyEvent* event)
{
    const QString line = textCursor().block().text().left(textCursor().positionInBlock());
    const QString indent = line.left(line.indexOf(QRegularExpression(R"(\S)")));
    const QString level = toPlainText().contains("\n\t") ? "\t" : "    ";
    if (event->matches(QKeySequence::Save))
        m_save->trigger();
    else if (isOneOf(*event, {Qt::Key_Tab}))
        insertPlainText(level);
    else if (isOneOf(*event, {Qt::Key_Return, Qt::Key_Enter}))
        insertPlainText('\n' + indent + (line.endsWith(':') || line.endsWith('{') ? level : QString()));
    else
        QPlainTextEdit::keyPressEvent(event);
}

} // namespace queenscope
