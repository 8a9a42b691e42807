#include "app/window/lesson/presenter.h"

#include "app/base/wording/keys.h"

#include <QGuiApplication>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QScreen>
#include <QWindow>

namespace queenscope {
namespace {

/// On a 1920×1080 screen, a slide is drawn at twice its size, unless it has too many panels for that.
QSizeF sizeNeededBy(const Pages& pages, const Lecture& lecture)
{
    return !lecture.coversPages() && pages.current().isCrowded() ? QSizeF(1130, 700) : QSizeF(960, 540);
}

/// The first screen that is not the primary one, nor a mirror of it.
QScreen* secondScreen()
{
    for (QScreen* screen : QGuiApplication::screens()) {
        if (!screen->geometry().intersects(QGuiApplication::primaryScreen()->geometry()))
            return screen;
    }
    return nullptr;
}

void fill(QScreen* screen, QWidget& window)
{
    window.setWindowState({});
    window.setScreen(screen);
    window.setGeometry(screen->geometry());
    window.setWindowState(Qt::WindowFullScreen);
    window.show();
}

} // namespace

Presenter::Presenter(QMainWindow& window, Styling& styling, Workspace shared, Pages& pages, Lecture& lecture)
    : m_window(window), m_styling(styling), m_shared(std::move(shared)), m_pages(pages), m_lecture(lecture),
      m_toggle(addCommand(lecture.menu(),
                          {"present", tr("&Present"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}, tr("Present")},
                          [this] { setPresenting(!m_styling.isPresenting()); })),
      // On a French keyboard the full stop needs Shift, and the key that a remote sends for it is the colon.
      // A Russian one with no Latin layout beside it sends its own letters.
      m_blank(addSwitch(lecture.menu(),
                        {"blank",
                         tr("Blank the &Screen"),
                         {Qt::Key_B, Qt::Key_Period, Qt::SHIFT | Qt::Key_Period, Qt::Key_Colon, u'И', u'Ю'},
                         tr("Blank")},
                        [this](bool on) { setBlank(on); })),
      m_swap(addSwitch(lecture.menu(), {"swap-screens", tr("Swap the Sc&reens"), {}, tr("Swap screens")},
                       [this](bool) { takeScreens(); })),
      m_leave(new QAction(tr("Leave"), this)),
      m_blankScreen(new Canvas(
          styling,
          [](const Painter& draw, const QRectF& box) { draw.fill(inset(box, -1), blankScreenColor); },
          &window))
{
    m_blank->setVisible(false);
    m_swap->setVisible(false);
    m_leave->setObjectName("leave");
    m_leave->setToolTip(withKey(tr("Stop presenting"), Qt::Key_Escape));
    // Later, since leaving deletes what asked for it.
    connect(
        m_leave, &QAction::triggered, this, [this] { setPresenting(false); }, Qt::QueuedConnection);
    m_blankScreen->setObjectName("curtain");
    m_blankScreen->setAccessibleName(tr("Blank screen. Any key brings the picture back."));
    m_blankScreen->setCursor(Qt::BlankCursor);
    m_blankScreen->hide();
    m_controls = makeControls(m_controlStyling, true);
    m_controls->setParent(&window);
    m_controls->hide();
    window.installEventFilter(this);
    m_controls->installEventFilter(this);
    styling.follow(this, [this] {
        m_controlStyling.setTheme(m_styling.theme());
        m_speakerStyling.setTheme(m_styling.theme());
    });
    connect(&lecture, &Lecture::changed, this, &Presenter::fit);
    // A projector that changes between mirroring and extending may only move.
    const auto watch = [this](const QScreen* screen) {
        connect(screen, &QScreen::geometryChanged, this, &Presenter::takeScreens, Qt::QueuedConnection);
    };
    std::ranges::for_each(QGuiApplication::screens(), watch);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, watch);
    connect(qGuiApp, &QGuiApplication::primaryScreenChanged, this, &Presenter::takeScreens,
            Qt::QueuedConnection);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, &Presenter::takeScreens, Qt::QueuedConnection);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &Presenter::takeScreens, Qt::QueuedConnection);
}

// These refer to the stylings, which go with this.
Presenter::~Presenter()
{
    m_input.reset();
    delete m_controls;
    delete m_blankScreen;
}

QWidget* Presenter::makeControls(const Styling& styling, bool isSmall) const
{
    auto* bar = new Canvas(styling, [](const Painter& draw, const QRectF& box) {
        draw.rounded(inset(box, 0.5), 10, draw.theme().chip, QPen(draw.theme().faint, 1));
    });
    bar->setObjectName("presenter-controls");
    bar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QHBoxLayout* row = layOutRow(bar, styling, {}, 6, isSmall ? QMargins(6, 2, 6, 2) : QMargins(6, 6, 6, 6));
    for (QAction* action : {m_lecture.actions().nextLesson, m_lecture.actions().showAnswer, m_leave, m_swap,
                            m_blank, m_lecture.actions().back})
        row->addWidget(new Button(styling, action, isSmall ? Button::Style::Small : Button::Style::Move));
    row->addWidget(new Button(styling, m_lecture.actions().next,
                              isSmall ? Button::Style::Small : Button::Style::MainMove));
    return bar;
}

void Presenter::setPresenting(bool presenting)
{
    if (presenting == m_styling.isPresenting())
        return;
    // Hiding the menu bar would switch off its keys.
    m_window.menuBar()->setMaximumHeight(presenting ? 0 : QWIDGETSIZE_MAX);
    m_blank->setVisible(presenting);
    m_styling.setPresenting(presenting);
    if (presenting) {
        m_geometry = m_window.saveGeometry();
        m_states = m_window.windowState();
        m_input = std::make_unique<PresenterInput>(m_window, m_shared, m_pages, m_lecture, *m_controls,
                                                   *m_blank, *m_leave);
        takeScreens();
        m_lecture.goTo(m_shared.lesson.current());
    } else {
        setBlank(false);
        m_input.reset();
        takeScreens();
        m_window.setWindowState(m_states);
        if (std::exchange(m_hasMoved, false))
            m_window.restoreGeometry(m_geometry);
    }
    fit();
}

/// The class gets the second screen, which is usually the projector, and the lecturer keeps the primary one.
void Presenter::takeScreens()
{
    QScreen* other = m_styling.isPresenting() && m_shared.lesson.count() > 0 ? secondScreen() : nullptr;
    m_swap->setVisible(other != nullptr);
    if (other == nullptr) {
        // The class's screen may be gone, or lie elsewhere now.
        const bool hadTwo = std::exchange(m_speaker, nullptr) != nullptr;
        if (m_styling.isPresenting())
            hadTwo ? fill(QGuiApplication::primaryScreen(), m_window) : m_window.showFullScreen();
        return;
    }
    QScreen* own = QGuiApplication::primaryScreen();
    if (m_swap->isChecked())
        std::swap(own, other);
    if (!m_speaker)
        m_speaker =
            makeSpeakerView(m_speakerStyling, m_shared, m_lecture, makeControls(m_speakerStyling, false));
    fill(own, *m_speaker);
    fill(other, m_window);
    m_window.activateWindow();
    m_hasMoved = true;
}

void Presenter::fit()
{
    if (!m_styling.isPresenting())
        return m_styling.fitTo(m_window.size());
    m_styling.fitTo(m_window.size(), sizeNeededBy(m_pages, m_lecture));
    m_controlStyling.fitTo(m_window.size(), {960, 540});
    m_blankScreen->setGeometry(m_window.rect());
    // Once the slide is laid out.
    QMetaObject::invokeMethod(this, &Presenter::placeControls, Qt::QueuedConnection);
}

/// Beside the slide's title, where they cover only its number.
void Presenter::placeControls()
{
    QRect place({}, m_controls->sizeHint());
    place.moveTopRight(m_window.rect().topRight() + QPoint(-m_controlStyling.px(6), 1));
    m_controls->setGeometry(place);
}

void Presenter::setBlank(bool blank)
{
    m_blank->setChecked(blank);
    m_blankScreen->setVisible(blank);
    m_blankScreen->raise();
    if (!blank)
        return;
    m_shared.player.stop();
    m_pages.current().pause();
}

bool Presenter::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == (watched == &m_window ? QEvent::Resize : QEvent::LayoutRequest))
        fit();
    else if (watched == m_controls && event->type() == QEvent::Show)
        placeControls();
    return false;
}

} // namespace queenscope
