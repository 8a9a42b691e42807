#include "app/widgets/accessibility/accessible_canvas.h"

#include <QAccessibleWidget>
#include <QPointer>
#include <QTimer>

namespace queenscope {
namespace {

/// One for each window.
class Announcer : public QWidget {
public:
    explicit Announcer(QWidget* window) : QWidget(window)
    {
        setObjectName("announcer");
        hide();
        m_quiet.setSingleShot(true);
        connect(&m_quiet, &QTimer::timeout, this, &Announcer::speak);
    }

    void add(QWidget& source, const QString& text)
    {
        m_waiting.removeIf([&](const auto& each) { return each.first == &source; });
        m_waiting.append({&source, text});
        m_quiet.start(150);
    }

private:
    void speak()
    {
        // From the top of the window down, so that a slide's note comes before its step.
        m_waiting.removeIf([](const auto& each) { return each.first.isNull() || !each.first->isVisible(); });
        std::ranges::stable_sort(m_waiting, {},
                                 [](const auto& each) { return each.first->mapToGlobal(QPoint()).y(); });
        QStringList texts;
        for (const auto& [source, text] : std::exchange(m_waiting, {}))
            texts << text;
        if (texts.isEmpty())
            return;
        const QString text = texts.join('\n').remove('`');
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        QAccessibleAnnouncementEvent event(window(), text);
#else
        // There are no announcements yet, but a notification is read out when it is shown. The reader asks
        // for its text later, so each has its own.
        auto* notification = new QWidget(this);
        QAccessible::registerAccessibleInterface(
            new QAccessibleWidget(notification, QAccessible::Notification));
        notification->setAccessibleDescription(text);
        QTimer::singleShot(20'000, notification, &QObject::deleteLater);
        QAccessibleEvent event(notification, QAccessible::ObjectShow);
#endif
        QAccessible::updateAccessibility(&event);
    }

    QList<std::pair<QPointer<QWidget>, QString>> m_waiting;
    QTimer m_quiet;
};

} // namespace

void announce(QWidget& source, const QString& text)
{
    if (!QAccessible::isActive() || text.isEmpty() || !source.window()->isVisible())
        return;
    auto* announcer = dynamic_cast<Announcer*>(
        source.window()->findChild<QWidget*>("announcer", Qt::FindDirectChildrenOnly));
    (announcer != nullptr ? announcer : new Announcer(source.window()))->add(source, text);
}

} // namespace queenscope
