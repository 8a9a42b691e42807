#include "app/gui/lesson/presenter.h"

#include "app/model/wording/lesson_words.h"

#include <QFontMetricsF>
#include <QMenuBar>

namespace queenscope {
namespace {

constexpr QSizeF presentedSize(1024, 576);
constexpr qreal noteSize = 21;

/// The fewer the panels, the larger they can be drawn.
QSizeF sizeNeededBy(const WatchView& view)
{
    const bool twoRows = (view.showCode || view.showFacts) && (view.showTree || view.showCalls);
    const bool twoColumns = (view.showCode && view.showFacts) || (view.showTree && view.showCalls);
    const bool crowded = twoRows && (twoColumns || view.showFacts || view.showTimeline);
    return {twoColumns ? 1130.0 : 1000.0, !crowded ? 420.0 : view.showTimeline ? 590.0 : 530.0};
}

} // namespace

Presenter::Presenter(QMainWindow& window, Look& look, const Shared& shared, Pages& pages, Lecture& lecture,
                     int textSize)
    : m_window(window), m_look(look), m_shared(shared), m_pages(pages), m_lecture(lecture),
      m_band(
          new Canvas(m_bandLook, [this](const Easel& easel, const QRectF& box) { paintNote(easel, box); })),
      m_curtain(new Canvas(
          look, [](const Easel& easel, const QRectF& box) { easel.fill(inset(box, -1), Qt::black); },
          &window)),
      m_toggle(addSwitch(lecture.menu(), {"present", tr("&Present"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}},
                         [this](bool on) { setPresenting(on); })),
      m_textSize(textSize)
{
    for (const int by : {1, -1}) {
        const ActionSpec spec =
            by > 0 ? ActionSpec{"larger-text",
                                tr("Lar&ger Text"),
                                {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}}
                   : ActionSpec{"smaller-text", tr("&Smaller Text"), {Qt::CTRL | Qt::Key_Minus}};
        QAction* action = addCommand(lecture.menu(), spec, [this, by] { resizeText(by); });
        look.follow(action, [action, &look] { action->setEnabled(look.isPresenting()); });
    }
    m_band->setObjectName("note-band");
    m_band->setAccessibleName(tr("Note"));
    m_band->setOpaque();
    m_band->hide();
    m_curtain->setObjectName("curtain");
    m_curtain->setAccessibleName(tr("Blank screen. Any key brings the picture back."));
    m_curtain->setCursor(Qt::BlankCursor);
    m_curtain->hide();
    for (QWidget* widget : {static_cast<QWidget*>(&window), m_curtain})
        widget->installEventFilter(this);
    look.follow(this, [this] { m_bandLook.setTheme(m_look.theme()); });
    connect(&pages.watch().model(), &WatchModel::changed, this, [this] {
        if (m_look.isPresenting())
            fit();
    });
    connect(&pages, &Pages::turned, this, &Presenter::fit);
    connect(&shared.lesson, &LessonDocument::changed, this, &Presenter::fit);
    connect(&shared.player, &Player::moved, m_band, qOverload<>(&QWidget::update));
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
        m_look.setPresenting(m_textSize / 10.0);
        m_window.showFullScreen();
        m_lecture.goTo(m_shared.lesson.current());
    } else {
        setBlank(false);
        m_look.setPresenting(std::nullopt);
        m_window.setWindowState(m_states);
    }
    fit();
}

void Presenter::resizeText(int by)
{
    m_textSize = std::clamp(m_textSize + by, Settings::smallestText, Settings::largestText);
    m_look.setPresenting(m_textSize / 10.0);
    fit();
}

void Presenter::fit()
{
    const Stop* stop = m_shared.lesson.currentStop();
    m_band->setVisible(m_look.isPresenting());
    m_curtain->setGeometry(m_window.rect());
    if (!m_look.isPresenting())
        return m_look.fitTo(m_window.size());
    m_bandLook.fitTo(m_window.size(), presentedSize);
    // Room for two lines at least, so that the pages seldom change size from stop to stop.
    const qreal scale = m_look.textScale();
    const QString note = stop == nullptr ? QString() : stop->note.left(2000);
    const QRectF room(0, 0, m_window.width() / m_bandLook.zoom() - 34, 1e4);
    const qreal lines = note.isEmpty() ? 0
                                       : QFontMetricsF(fontOf(type::body.sized(noteSize * scale)))
                                             .boundingRect(room, Qt::TextWordWrap, note)
                                             .height();
    const qreal height = 32 * scale + 11 + (note.isEmpty() ? 0 : std::max(lines, 2.5 * noteSize * scale));
    m_band->setFixedHeight(std::min(m_bandLook.px(height), m_window.height() * 2 / 5));
    m_band->setAccessibleDescription(stop == nullptr ? QString() : stop->title + '\n' + stop->note);
    m_band->update();
    m_look.fitTo(m_window.size() - QSize(0, m_band->height()), m_pages.kind() == PageKind::Watch
                                                                   ? sizeNeededBy(m_pages.watch().view())
                                                                   : QSizeF(1130, 510));
}

void Presenter::paintNote(const Easel& easel, const QRectF& box) const
{
    const Theme& theme = easel.theme();
    const LessonDocument& lesson = m_shared.lesson;
    const Stop* stop = lesson.currentStop();
    const qreal scale = m_look.textScale();
    easel.fill(inset(box, -1), theme.card);
    easel.fill({0, box.bottom() - 3, box.width(), 3}, theme.border);
    const QRectF head(16, 3, box.width() - 32, 32 * scale);
    QString setting = LessonWords::setting(m_shared.player.search(), m_pages.kind());
    if (stop != nullptr)
        setting += tr("  ·  %1 of %2").arg(lesson.current() + 1).arg(lesson.count());
    const Type small = type::body.sized(15);
    easel.text(head, Qt::AlignRight, setting, small, theme.muted);
    if (stop == nullptr)
        return;
    const QRectF titleBox = head.adjusted(0, 0, -Easel::width(setting, small) - 16, 0);
    const QString title = stop->title.left(200).simplified();
    easel.text(titleBox, Qt::AlignLeft, title,
               Easel::fitting(title, type::figure.sized(23 * scale), titleBox.width(), 16), theme.accent);
    easel.paragraph({head.bottomLeft(), QPointF(head.right(), box.bottom() - 6)}, Qt::AlignTop,
                    stop->note.left(2000), type::body.sized(noteSize * scale), theme.ink);

    // The bar along the bottom fills over the lesson, and within a stop over its walk.
    const StepRange steps = stop->steps();
    const Count step = std::clamp(m_shared.player.snapshot().step, steps.first, steps.last);
    const double within =
        static_cast<double>(step - steps.first + 1) / (static_cast<double>(steps.length()) + 1);
    easel.fill({0, box.bottom() - 3, box.width() * (lesson.current() + within) / lesson.count(), 3},
               theme.accent);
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
    if (!m_look.isPresenting() || (event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return false;
    // Esc first stops whatever runs.
    const Player& player = m_shared.player;
    return event.key() == Qt::Key_B || event.key() == Qt::Key_Period ||
           (event.key() == Qt::Key_Escape && !player.isPlaying() && !player.jump());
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
