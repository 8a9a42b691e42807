#include "app/gui/watch/code_view.h"

#include "app/gui/watch/syntax_colors.h"
#include "app/gui/widgets/cards/canvas.h"
#include "app/gui/widgets/look/arrangement.h"
#include "app/paint/watch/code_scene.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>

#include <cmath>

namespace queenscope {
namespace {

/// The sizes of type between which the code follows its room, before the text size applies.
constexpr qreal smallestCode = 13;
constexpr qreal smallestPresentedCode = 16;
constexpr qreal largestCode = 26;
/// Lines close up before the type gets smaller than this.
constexpr qreal comfortableCode = 17;
constexpr qreal widestPitch = 1.5;
constexpr qreal closestPitch = 1.2;

} // namespace

CodeView::CodeView(const Styling& styling, const WatchModel& model)
    : m_styling(styling), m_model(model), m_phase(styling, viewport(), QEasingCurve::Linear)
{
    setObjectName("code-view");
    setAccessibleName(tr("Code"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setFocusPolicy(Qt::ClickFocus);
    setAcceptDrops(false);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    auto* colors = new SyntaxColors(styling, document());
    styling.follow(this, [this, colors, ink = QColor()]() mutable {
        if (const Theme& theme = m_styling.theme(); std::exchange(ink, theme.ink) != theme.ink) {
            QPalette palette = theme.palette();
            palette.setColor(QPalette::Base, Qt::transparent);
            setPalette(palette);
            colors->rehighlight();
        }
        styleScrollBars(this, m_styling);
        typeset();
    });
    follow(&model, &WatchModel::viewChanged, this, [this] { showCode(); });
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&model, &WatchModel::searchChanged, this, &CodeView::showCode);
    connect(&model, &WatchModel::moved, this, [this](bool byOneStep) {
        m_phase.run(byOneStep && litLines().size() > 1 ? m_model.stepMilliseconds() : 0);
        scrollToCurrent();
    });
}

void CodeView::showCode()
{
    m_code = m_model.code();
    QStringList lines;
    for (const CodeLine& line : m_code)
        lines << line.text;
    if (const QString text = lines.join('\n'); text != toPlainText()) {
        setPlainText(text);
        m_leading = 0;
        typeset();
        // As much of the helper as can be seen with the current line. It comes last, unless the language
        // needs it first.
        if (m_model.view().showHelper && m_code.front().role == Role::Entry) {
            verticalScrollBar()->setValue(verticalScrollBar()->maximum());
            scrollToCurrent();
        }
    }
    viewport()->update();
}

void CodeView::typeset()
{
    const QSizeF room = QSizeF(size()) / m_styling.zoom() - QSizeF(2 * space::padding + 10, 10);
    const qreal smallest = m_styling.isPresenting() ? smallestPresentedCode : smallestCode;
    // Nobody can scroll a presentation.
    setLineWrapMode(m_styling.isPresenting() ? WidgetWidth : NoWrap);
    const qreal line = room.height() / std::max(document()->blockCount(), 1);
    Type type = type::code.sized(
        std::floor(std::clamp(std::max(line / widestPitch, std::min(line / closestPitch, comfortableCode)),
                              smallest, largestCode)));
    for (const CodeLine& each : m_code)
        type = Painter::fitting(each.text, type, room.width(), smallest);
    const QFont wanted = m_styling.font(type.sized(type.size * m_styling.textScale()));
    const qreal leading =
        std::max(1.0, wanted.pixelSize() * std::clamp(line / type.size, closestPitch, widestPitch) -
                          QFontMetricsF(wanted).height());
    if (wanted != font() || leading != m_leading) {
        m_leading = leading;
        setFont(wanted);
        document()->setDocumentMargin(leading / 2);
        QTextCursor all(document());
        all.select(QTextCursor::Document);
        QTextBlockFormat format;
        // What is wrapped is set in, so that it does not pass for a new line.
        const qreal hanging = QFontMetricsF(wanted).horizontalAdvance(' ') * 7;
        format.setLeftMargin(m_styling.px(space::padding) - leading / 2 + hanging);
        format.setTextIndent(-hanging);
        format.setBottomMargin(leading);
        all.setBlockFormat(format);
    }
    scrollToCurrent();
}

QRectF CodeView::rectOf(int line) const
{
    const QRectF text = document()->documentLayout()->blockBoundingRect(document()->findBlockByNumber(line));
    return {0, text.top() - m_leading / 2 - verticalScrollBar()->value(),
            static_cast<qreal>(viewport()->width()), text.height() + m_leading};
}

void CodeView::scrollToCurrent()
{
    if (const QList<int> lit = litLines(); !lit.isEmpty() && isVisible()) {
        const QRect line = rectOf(lit.last()).toRect();
        QScrollBar* bar = verticalScrollBar();
        bar->setValue(bar->value() +
                      (line.top() < 0 ? line.top() : std::max(0, line.bottom() - viewport()->height())));
    }
    viewport()->update();
}

// Without a selection, Copy still copies the board.
bool CodeView::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return QTextEdit::event(event);
    event->setAccepted(static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy) &&
                       textCursor().hasSelection());
    return true;
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QTextEdit::resizeEvent(event);
    typeset();
}

void CodeView::paintEvent(QPaintEvent* event)
{
    const QList<int> lit = litLines();
    QPainter painter(viewport());
    const Painter draw(painter, m_styling.theme());
    for (const int line : lit) {
        const bool current =
            m_code[line].role == m_code[m_phase.progress() < 0.8 ? lit.first() : lit.last()].role;
        paintLitLine(draw, rectOf(line), current, m_styling.px(4));
    }
    if (!lit.isEmpty()) {
        const qreal used = QFontMetricsF(font()).horizontalAdvance(m_code[lit.last()].text + "   ") -
                           horizontalScrollBar()->value();
        paintOutcome(draw, rectOf(lit.last()).adjusted(used, 0, -m_styling.px(10), 0), m_model,
                     font().pixelSize(), m_styling.px(type::caption.size));
    }
    painter.end();
    QTextEdit::paintEvent(event);
}

} // namespace queenscope
