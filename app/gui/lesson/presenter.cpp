#include "app/gui/lesson/presenter.h"

#include <QMenuBar>

namespace queenscope {
namespace {

/// The fewer the panels, the larger they can be drawn.
QSizeF sizeNeededBy(const WatchView& view)
{
    const bool twoRows = (view.showCode || view.showFacts) && (view.showTree || view.showCalls);
    const bool twoColumns = (view.showCode && view.showFacts) || (view.showTree && view.showCalls);
    const bool crowded = twoRows && (twoColumns || view.showFacts || view.showTimeline);
    return {twoColumns ? 1130.0 : 1000.0, !crowded ? 420.0 : view.showTimeline ? 590.0 : 530.0};
}

} // namespace

Presenter::Presenter(QMainWindow& window, Styling& styling, const Shared& shared, Pages& pages,
                     Lecture& lecture)
    : m_window(window), m_styling(styling), m_shared(shared), m_pages(pages), m_lecture(lecture),
      m_band(new NoteBand(m_bandStyling, shared, pages)),
      m_curtain(new Canvas(
          styling, [](const Painter& draw, const QRectF& box) { draw.fill(inset(box, -1), Qt::black); },
          &window)),
      m_toggle(addSwitch(lecture.menu(), {"present", tr("&Present"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}},
                         [this](bool on) { setPresenting(on); }))
{
    m_band->hide();
    m_curtain->setObjectName("curtain");
    m_curtain->setAccessibleName(tr("Blank screen. Any key brings the picture back."));
    m_curtain->setCursor(Qt::BlankCursor);
    m_curtain->hide();
    for (QWidget* widget : {static_cast<QWidget*>(&window), m_curtain})
        widget->installEventFilter(this);
    styling.follow(this, [this, text = styling.textScale()]() mutable {
        m_bandStyling.setTheme(m_styling.theme());
        if (std::exchange(text, m_styling.textScale()) != m_styling.textScale() && m_styling.isPresenting())
            fit();
    });
    connect(&pages.watch().model(), &WatchModel::viewChanged, this, [this] {
        if (m_styling.isPresenting())
            fit();
    });
    connect(&pages, &Pages::turned, this, &Presenter::fit);
    connect(&shared.lesson, &LessonDocument::changed, this, &Presenter::fit);
}

void Presenter::setPresenting(bool presenting)
{
    m_toggle->setChecked(presenting);
    m_lecture.setWalking(presenting);
    // Hiding the menu bar would switch off its keys.
    m_window.menuBar()->setMaximumHeight(presenting ? 0 : QWIDGETSIZE_MAX);
    if (presenting) {
        m_geometry = m_window.saveGeometry();
        m_states = m_window.windowState();
        m_styling.setPresenting(true);
        m_window.showFullScreen();
        m_lecture.goTo(m_shared.lesson.current());
    } else {
        setBlank(false);
        m_styling.setPresenting(false);
        m_window.setWindowState(m_states);
    }
    fit();
}

void Presenter::fit()
{
    m_band->setVisible(m_styling.isPresenting());
    m_curtain->setGeometry(m_window.rect());
    if (!m_styling.isPresenting())
        return m_styling.fitTo(m_window.size());
    m_bandStyling.fitTo(m_window.size(), {1024, 576});
    m_band->fitTo(m_window.size());
    m_styling.fitTo(m_window.size() - QSize(0, m_band->height()), m_pages.kind() == PageKind::Watch
                                                                      ? sizeNeededBy(m_pages.watch().view())
                                                                      : QSizeF(1130, 510));
}

void Presenter::setBlank(bool blank)
{
    m_curtain->setVisible(blank);
    m_curtain->raise();
    if (!blank)
        return m_pages.current().takeFocus();
    m_curtain->setFocus();
    m_shared.player.stop();
}

bool Presenter::claims(const QKeyEvent& event) const
{
    if (!m_styling.isPresenting() || (event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return false;
    // Esc first stops whatever runs.
    return event.key() == Qt::Key_B || event.key() == Qt::Key_Period ||
           (event.key() == Qt::Key_Escape && !m_shared.player.isPlaying() &&
            m_shared.scheduler.activities().empty());
}

bool Presenter::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (watched == &m_window && type == QEvent::Resize)
        fit();
    if (watched == m_curtain && (type == QEvent::KeyPress || type == QEvent::MouseButtonPress)) {
        setBlank(false);
        return true;
    }
    if ((type != QEvent::ShortcutOverride && type != QEvent::KeyPress) ||
        (watched != m_curtain && !claims(*static_cast<QKeyEvent*>(event))))
        return false;
    event->accept();
    if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        setPresenting(false);
    else if (type == QEvent::KeyPress)
        setBlank(true);
    return true;
}

} // namespace queenscope
