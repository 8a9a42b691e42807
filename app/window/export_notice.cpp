#include "app/window/parts.h"

#include <QDesktopServices>
#include <QDir>
#include <QMenuBar>
#include <QTimer>
#include <QUrl>

namespace queenscope {

namespace {

/// It lies in the menu bar's spare room, so it covers and moves nothing.
class ExportNotice : public Canvas {
    Q_DECLARE_TR_FUNCTIONS(ExportNotice)

public:
    ExportNotice(const Styling& styling, Scheduler& scheduler, QMainWindow& window)
        : Canvas(styling, {}, &window), m_window(window)
    {
        setNames("export-notice", tr("Exported"));
        announceChanges();
        auto* menu = new QMenu(this);
        QAction* open = addCommand(menu, {"open-export", tr("Open")},
                                   [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_path)); });
        QAction* close = addCommand(menu, {"close-notice", tr("Close")}, [this] { hide(); });
        QHBoxLayout* row = layOutRow(this, styling,
                                     {new Button(styling, open, Button::Style::Small),
                                      new Button(styling, close, Button::Style::Small, Icon::Close)},
                                     4, {0, 0, 2, 0});
        row->setAlignment(Qt::AlignRight);
        row->setSizeConstraint(QLayout::SetNoConstraint);
        hide();
        window.menuBar()->installEventFilter(this);
        m_stay.setSingleShot(true);
        m_stay.callOnTimeout(this, &QWidget::hide);
        // Work under way is shown in the same place.
        connect(&scheduler, &Scheduler::activitiesChanged, this, [this, &scheduler] {
            if (!scheduler.activities().empty())
                hide();
        });
    }

    void tell(const QString& path)
    {
        m_path = path;
        m_stay.start(30'000);
        setDescription(tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
        setToolTip("<p>" + accessibleDescription().toHtmlEscaped());
        place();
        show();
        raise();
        update();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (!isHidden() && (event->type() == QEvent::Resize || event->type() == QEvent::ActionAdded))
            QMetaObject::invokeMethod(this, &ExportNotice::place, Qt::QueuedConnection);
        return false;
    }

    void paintScene(const Painter& draw) override
    {
        draw.rounded(box(), 6, mix(draw.theme().card, draw.theme().success, 0.14));
        const QRectF room(10, 0, controlsLeft() - 16, box().height());
        draw.text(room, Qt::AlignLeft,
                  QFontMetricsF(fontOf(type::body))
                      .elidedText(accessibleDescription(), Qt::ElideMiddle, room.width()),
                  type::body, draw.theme().ink);
    }

private:
    void place()
    {
        const QMenuBar* menus = m_window.menuBar();
        const int room =
            m_window.width() - menus->actionGeometry(menus->actions().last()).right() - styling().px(24);
        const int width =
            std::min(room, styling().px(Painter::width(accessibleDescription(), type::body) + 24) +
                               layout()->sizeHint().width());
        setGeometry(m_window.width() - width - styling().px(12), 0, width,
                    styling().isPresenting() ? 0 : std::max(menus->height(), styling().px(25)));
    }

    QMainWindow& m_window;
    QString m_path;
    QTimer m_stay;
};

} // namespace

std::function<void(const QString&)> addExportNotice(const Styling& styling, Scheduler& scheduler,
                                                    QMainWindow& window)
{
    return
        [notice = new ExportNotice(styling, scheduler, window)](const QString& path) { notice->tell(path); };
}

} // namespace queenscope
