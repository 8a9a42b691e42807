#include "app/gui/widgets/look/split.h"

#include "app/gui/widgets/controls/actions.h"
#include "app/paint/painter.h"

#include <QKeyEvent>

namespace queenscope {
namespace {

/// Shows a grip only under the mouse, or with the keyboard, whose arrows move it.
class Gap : public QSplitterHandle {
public:
    Gap(const Styling& styling, QSplitter* splitter)
        : QSplitterHandle(splitter->orientation(), splitter), m_styling(styling)
    {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setAccessibleName(Split::tr("Divider between panels"));
        setToolTip(Split::tr("Resize the panels (Tab to here, then the arrows)"));
    }

protected:
    bool event(QEvent* event) override
    {
        return claimsKeys(event, arrowKeys) || QSplitterHandle::event(event);
    }
    void keyPressEvent(QKeyEvent* event) override
    {
        if (!isOneOf(*event, arrowKeys))
            return QSplitterHandle::keyPressEvent(event);
        moveSplitter((orientation() == Qt::Horizontal ? x() : y()) + (event->key() <= Qt::Key_Up ? -20 : 20));
    }
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (!underMouse() && !hasFocus())
            return;
        QPainter painter(this);
        const QSizeF grip = orientation() == Qt::Horizontal ? QSizeF(3, 40) : QSizeF(40, 3);
        Painter(painter, m_styling.theme())
            .rounded(centredOn(QRectF(rect()).center(), grip.width(), grip.height()), 1.5,
                     hasFocus() ? m_styling.theme().accent : m_styling.theme().faint);
    }

private:
    const Styling& m_styling;
};

} // namespace

Split::Split(const Styling& styling, Qt::Orientation orientation, QWidget* first, QWidget* second)
    : QSplitter(orientation), m_styling(styling)
{
    setChildrenCollapsible(false);
    for (QWidget* panel : {first, second}) {
        addWidget(panel);
        if (qobject_cast<Split*>(panel) == nullptr)
            styling.follow(panel,
                           [panel, &styling] { panel->setMinimumSize(styling.px(190), styling.px(130)); });
    }
    styling.follow(this, [this] { setHandleWidth(m_styling.px(space::gap)); });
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
    return new Gap(m_styling, this);
}

} // namespace queenscope
