#include "app/widgets/screens/screen.h"

namespace queenscope {

Screen* Page::makeScreen(const Shared& shared)
{
    return new Screen(*this, shared);
}

Screen::Screen(Page& page, const Shared& shared)
    : m_page(page), m_shared(shared), m_area(new CardArea(shared.styling, page)),
      m_controls(layOutRow(new QWidget(this), shared.styling, {}, 10)), m_view(new QMenu(tr("&View"), this))
{
    setBackdrop(this, styling(), &Theme::window);
}

void Screen::start()
{
    if (layout() == nullptr)
        layOutRow(this, styling(), {m_area}, 0, pageMargins);
    if (m_target == this)
        setFocusPolicy(Qt::ClickFocus);
    m_controls->addStretch();
    m_area->start();
}

void Screen::addControls(const QList<QWidget*>& controls, const QList<QWidget*>& atTheEnd)
{
    for (QWidget* control : controls + atTheEnd)
        m_controls->addWidget(control);
    if (!atTheEnd.isEmpty())
        m_controls->insertStretch(static_cast<int>(controls.size()), 1);
}

} // namespace queenscope
