#include "app/base/wording/keys.h"
#include "app/window/parts.h"

#include <QMenuBar>

namespace queenscope {
namespace {

constexpr qreal longestTrack = 80;

class ActivityBadge : public Canvas {
    Q_DECLARE_TR_FUNCTIONS(ActivityBadge)

public:
    ActivityBadge(const Styling& styling, Scheduler& scheduler, QMainWindow& window)
        : Canvas(styling, {}, &window), m_scheduler(scheduler), m_window(window)
    {
        setNames("activity", tr("Work under way"));
        auto* stop = new QAction(withKey(tr("Stop"), Qt::Key_Escape), this);
        stop->setObjectName("stop-activities");
        connect(stop, &QAction::triggered, &scheduler, &Scheduler::stopActivities);
        QHBoxLayout* row =
            layOutRow(this, styling, {new Button(styling, stop, Button::Style::Small)}, 0, {0, 0, 2, 0});
        row->setAlignment(Qt::AlignRight | Qt::AlignTop);
        row->setSizeConstraint(QLayout::SetNoConstraint);
        hide();
        window.menuBar()->stackUnder(this);
        connect(&m_clock, &QTimer::timeout, this, &ActivityBadge::place);
        connect(&scheduler, &Scheduler::activitiesChanged, this, [this] {
            if (m_scheduler.activities().empty()) {
                m_clock.stop();
                makeRoom(0);
                hide();
            } else if (!m_clock.isActive()) {
                m_clock.start(300);
            }
        });
    }

protected:
    void paintScene(const Painter& draw) override
    {
        const qreal end = styling().isPresenting() ? box().right() : childrenRect().left() / styling().zoom();
        const qreal track = std::min(longestTrack, end / 4);
        draw.rounded(box(), 6, draw.theme().markerWash);
        const qreal line = box().height() / m_lines;
        draw.text({10, 0, end - track - 24, line}, Qt::AlignLeft, m_doing, type::body, draw.theme().ink);
        const qreal left = m_lines == 1 ? Painter::width(m_doing, type::body) + 20 : 10;
        const QRectF wait(left, box().height() - line, box().width() - left - 10, line);
        if (!m_wait.isEmpty())
            draw.fitted(wait, Qt::AlignLeft, m_wait, type::strong, draw.theme().ink);
        draw.progress({end - track - 8, line / 2 - 2.5, track, 5}, m_scheduler.activities().back().fraction);
    }

private:
    void place()
    {
        QStringList texts;
        QStringList waits;
        for (const Scheduler::Activity& activity : m_scheduler.activities()) {
            texts.prepend(activity.text);
            if (const QString wait = Words::longWait(activity.secondsLeft); !wait.isEmpty())
                waits.prepend((wait + ' ' + activity.quickerWay).trimmed());
        }
        m_doing = texts.join("  ·  ");
        m_wait = waits.value(0);
        setDescription((m_doing + ' ' + m_wait).trimmed());
        const QMenuBar* menus = m_window.menuBar();
        const int room = m_window.width() - menus->actionGeometry(menus->actions().last()).right() - 16;
        const qreal stop = styling().isPresenting() ? 0 : layout()->sizeHint().width() / styling().zoom();
        const qreal doing = Painter::width(m_doing, type::body) + 30 + longestTrack + stop;
        const qreal wait = m_wait.isEmpty() ? 0 : Painter::width(m_wait, type::strong) + 12;
        m_lines = wait == 0 || styling().px(doing + wait) <= room ? 1 : 2;
        const int width =
            std::max(styling().px(160),
                     std::min(room, styling().px(m_lines == 1 ? doing + wait : std::max(doing, wait + 12))));
        const int height = m_lines * std::max(menus->height(), styling().px(25));
        // A presentation has its heading where the menu bar was.
        setGeometry(m_window.width() - width - styling().px(12),
                    styling().isPresenting() ? m_window.height() - height : 0, width, height);
        makeRoom(m_lines > 1 && !styling().isPresenting() ? height - menus->height() : 0);
        m_clock.setInterval(50);
        show();
        if (m_lines > 1 && !styling().isPresenting())
            raise();
        update();
    }

    /// In pixels, between the menu bar and the page.
    void makeRoom(int height) { m_window.centralWidget()->setContentsMargins(0, height, 0, 0); }

    Scheduler& m_scheduler;
    QMainWindow& m_window;
    QTimer m_clock;
    QString m_doing;
    /// For work that will take over a minute.
    QString m_wait;
    int m_lines = 1;
};

} // namespace

QWidget* addActivityBadge(const Styling& styling, Scheduler& scheduler, QMainWindow& window)
{
    return new ActivityBadge(styling, scheduler, window);
}

} // namespace queenscope
