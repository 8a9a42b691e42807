#include "app/widgets/controls/size_field.h"

#include "app/base/wording/keys.h"
#include "app/widgets/look/arrangement.h"

#include <QLineEdit>
#include <QTimer>
#include <QToolTip>

namespace queenscope {

SizeField::SizeField(const Styling& styling, QAction* fewer, QAction* more)
    : Canvas(styling), m_edit(new QLineEdit)
{
    m_edit->setObjectName("size");
    m_edit->setAccessibleName(tr("Number of queens"));
    m_edit->setFrame(false);
    m_edit->setAlignment(Qt::AlignCenter);
    m_edit->setMaxLength(11);
    m_edit->installEventFilter(this);
    connect(m_edit, &QLineEdit::editingFinished, this, &SizeField::commit);

    layOutRow(this, styling,
              {new Button(styling, fewer, Button::Style::Bare, Icon::Minus), m_edit,
               new Button(styling, more, Button::Style::Bare, Icon::Plus)},
              0, {2, 2, 2, 2});
    styling.follow(this, [this, &styling] {
        QPalette palette = styling.theme().palette();
        palette.setColor(QPalette::Base, styling.theme().card);
        m_edit->setPalette(palette);
        m_edit->setFont(styling.font(type::strong.sized(14)));
        showValue();
    });
}

QString SizeField::limitOfTreeSearches()
{
    return tr("Tree searches take up to 64 queens. For more, choose Min-conflicts as the strategy on Watch.");
}

void SizeField::setValue(int size, int most)
{
    if (size == m_value && most == m_most)
        return;
    m_value = size;
    m_most = most;
    showValue();
}

void SizeField::showValue()
{
    m_edit->setText(grouped(static_cast<Count>(m_value)));
    m_edit->setToolTip(withKey(tr("Number of queens, from 1 to %L1").arg(m_most), Qt::CTRL | Qt::Key_N));
    setFixedSize(styling().px(m_most > maxSize ? 150 : 88), styling().px(space::controlHeight));
}

void SizeField::startTyping()
{
    m_edit->setFocus(Qt::ShortcutFocusReason);
    m_edit->selectAll();
}

void SizeField::paintScene(const Painter& draw)
{
    const Theme& theme = draw.theme();
    draw.rounded(inset(box(), m_edit->hasFocus() ? 1 : 0.5), 6, theme.card,
                 m_edit->hasFocus() ? QPen(theme.accent, 2) : QPen(theme.border, 1));
}

void SizeField::commit()
{
    const QString typed = m_edit->text();
    const int size = QLocale().toInt(QString(typed).remove(QLocale().groupSeparator()));
    showValue();
    if (size >= 1 && size <= m_most) {
        emit chosen(size);
    } else if (!typed.isEmpty()) {
        // After the key's release and the change of focus, either of which would hide it.
        QTimer::singleShot(250, this, [this, typed, size] {
            QToolTip::showText(
                mapToGlobal(rect().bottomLeft()),
                tr("The number of queens must be from 1 to %L1, not “%2”.")
                        .arg(m_most)
                        .arg(typed.toHtmlEscaped()) +
                    (m_most == maxSize && size > maxSize ? '\n' + limitOfTreeSearches() : QString()));
        });
    }
}

bool SizeField::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    if (event->type() == QEvent::MouseButtonRelease && !m_edit->hasSelectedText())
        m_edit->selectAll();
    if (event->type() != QEvent::ShortcutOverride)
        return false;

    const auto* press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    const bool modifier =
        key == Qt::Key_Shift || key == Qt::Key_Control || key == Qt::Key_Alt || key == Qt::Key_Meta;
    if ((key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Comma || key == Qt::Key_Backspace ||
        key == Qt::Key_Delete || key == Qt::Key_Tab || key == Qt::Key_Backtab || modifier ||
        press->matches(QKeySequence::SelectAll))
        return false;
    // Any other key ends the typing, and then does what it does on the page.
    if (key == Qt::Key_Escape)
        showValue();
    commit();
    emit left();
    return true;
}

} // namespace queenscope
