#include "app/gui/widgets/split.h"

#include "app/paint/easel.h"

#include <QKeyEvent>

namespace queenscope {
namespace {

/// Shows a grip only under the mouse, or with the keyboard, whose arrows move it.
class Gap : public QSplitterHandle {
public:
    Gap(const Look& look, QSplitter* splitter)
        : QSplitterHandle(splitter->orientation(), splitter), m_look(look)
    {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setAccessibleName(Split::tr("Divider between panels"));
        setToolTip(Split::tr("Resize the panels (Tab to here, then the arrows)"));
    }

protected:
    bool event(QEvent* event) override
    {
        const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key < Qt::Key_Left || key > Qt::Key_Down)
            return QSplitterHandle::event(event);
        if (event->type() == QEvent::KeyPress)
            moveSplitter((orientation() == Qt::Horizontal ? x() : y()) + (key <= Qt::Key_Up ? -20 : 20));
        event->accept();
        return true;
    }
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (!underMouse() && !hasFocus())
            return;
        QPainter painter(this);
        const QSizeF grip = orientation() == Qt::Horizontal ? QSizeF(3, 40) : QSizeF(40, 3);
        Easel(painter, m_look.theme())
            .rounded(centredOn(QRectF(rect()).center(), grip.width(), grip.height()), 1.5,
                     hasFocus() ? m_look.theme().accent : m_look.theme().faint);
    }

private:
    const Look& m_look;
};

} // namespace

Split::Split(const Look& look, Qt::Orientation orientation, QWidget* first, QWidget* second)
    : QSplitter(orientation), m_look(look)
{
    setChildrenCollapsible(false);
    for (QWidget* panel : {first, second}) {
        addWidget(panel);
        if (qobject_cast<Split*>(panel) == nullptr)
            look.follow(panel, [panel, &look] { panel->setMinimumSize(look.px(190), look.px(130)); });
    }
    look.follow(this, [this] { setHandleWidth(m_look.px(space::gap)); });
    connect(this, &QSplitter::splitterMoved, this, [this] {
        m_share = static_cast<double>(sizes()[0]) / (sizes()[0] + sizes()[1]);
        emit dragged(m_share);
    });
}

void Split::setShare(double share)
{
    constexpr int whole = 100'000;
    if (std::exchange(m_share, share) != share)
        setSizes({qRound(whole * share), qRound(whole * (1 - share))});
}

QSplitterHandle* Split::createHandle()
{
    return new Gap(m_look, this);
}

} // namespace queenscope
