#include "app/widgets/screens/stepping_screen.h"

#include "app/base/wording/keys.h"
#include "app/paint/listing_scene.h"
#include "app/widgets/controls/slider.h"

namespace queenscope {

void SteppingScreen::makeSentence(const QString& prefix)
{
    m_sentence = new Canvas(styling(), [this](const Painter& draw, const QRectF& box) {
        const SteppingPage::Footer footer = m_stepping.footer();
        const QString text = m_sentence->accessibleDescription();
        const qreal scale = styling().textScale();
        // Slightly smaller type is better than a second line, which needs smaller type still.
        draw.paragraph(box.adjusted(2, 2, 0, footer.jump ? -8 : -2), Qt::AlignLeft | Qt::AlignVCenter, text,
                       Painter::fitting(text, type::sentence.sized(20 * scale), box.width() - 6, 15 * scale),
                       footer.isAlarming ? draw.theme().danger : draw.theme().ink);
        if (footer.jump)
            draw.progress({box.left(), box.bottom() - 7, box.width(), 4}, footer.jump->fraction);
    });
    m_sentence->setNames(qPrintable(prefix + "sentence"), tr("What just happened"));
    m_sentence->announceChanges();
    styling().follow(this, [this] { m_sentence->setFixedHeight(styling().px(44 * styling().textScale())); });
}

QWidget* SteppingScreen::makeTransport(const Parts& parts)
{
    using enum Button::Style;
    const StepActions& steps = parts.steps;
    auto* more = new QMenu(this);
    addGroups(more, parts.more);
    auto* others = new Button(styling(), more,
                              {steps.prefix + "more-moves",
                               withKey(tr("More moves"), Qt::CTRL | Qt::SHIFT | Qt::Key_P),
                               {},
                               tr("More")},
                              Move);
    Button* back = button(steps.stepBack, Move, Icon::StepBack);
    Button* play = button(steps.play, MainMove, Icon::Play);
    Button* step = button(steps.step, Move, Icon::Step);
    back->setAutoRepeat(true);
    step->setAutoRepeat(true);

    auto* speed = new Slider(styling(), Pace::fastest, steps.prefix, steps.menu);
    connect(speed, &Slider::valueChanged, this, [this](int value) { m_stepping.setSpeed(value); });
    QWidget* counters = parts.counters != nullptr
                            ? parts.counters
                            : new Canvas(styling(), [this](const Painter& draw, const QRectF& box) {
                                  paintProgress(draw, box, m_stepping.progress());
                              });
    auto* bar = new QWidget;
    QHBoxLayout* row = layOutRow(bar, styling(),
                                 {button(steps.restart, Move), back, play, step,
                                  button(parts.jump, Move, parts.jumpIcon), others, speed},
                                 6);
    row->insertSpacing(row->count() - 1, 8);
    row->addSpacing(10);
    row->addWidget(counters, 1);
    styling().follow(bar, [this, bar] { bar->setFixedHeight(styling().px(44)); });
    follow(&m_stepping, &SteppingPage::progressed, bar, [=, this, &run = m_stepping.run()] {
        // A lesson has the one Back button.
        if (const bool hasLesson = m_stepping.display().hasLesson;
            hasLesson != more->actions().contains(back->defaultAction())) {
            hasLesson ? more->insertAction(more->actions().first(), back->defaultAction())
                      : more->removeAction(back->defaultAction());
            back->setHidden(hasLesson);
        }
        const Pace& pace = run.pace();
        play->showPlaying(run.isRunning());
        speed->showSpeed(pace.speed,
                         pace.isFlatOut() ? tr("as fast as it goes")
                         : pace.stepsPerSecond() < 1
                             ? tr("1 step in 2 s")
                             : tr("%Ln step(s)/s", nullptr, static_cast<int>(pace.stepsPerSecond())));
        counters->update();
    });
    return bar;
}

void SteppingScreen::layOut(const Parts& parts)
{
    makeSentence(parts.steps.prefix);
    QWidget* said = makeRow(styling(), QList<QWidget*>{m_sentence} + parts.besideSentence, 6);
    auto* upper = new QVBoxLayout;
    upper->addWidget(area(), 1);
    upper->addWidget(said);

    auto* strip = new Canvas(styling(), [](const Painter& draw, const QRectF& box) {
        draw.fill(box, draw.theme().card);
        draw.fill({0, 0, box.width(), 1}, draw.theme().border);
    });
    strip->setOpaque();
    strip->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QWidget* timeline = parts.timeline != nullptr ? parts.timeline : new QWidget;
    QWidget* transport = makeTransport(parts);
    auto* rows = new QVBoxLayout(strip);
    rows->addWidget(timeline);
    rows->addWidget(transport);
    setSpacing(rows, styling(), {12, 4, 12, 5}, 2);

    auto* all = new QVBoxLayout(this);
    all->addLayout(upper, 1);
    all->addWidget(strip);
    setSpacing(all, styling(), {}, 0);
    upper->setSpacing(0);
    const auto refresh = [=, this] {
        const SteppingPage::Footer footer = m_stepping.footer();
        if (const QMargins margins =
                QMargins(12, space::gap, 12, footer.hasSentence ? 0 : 12) * styling().zoom();
            margins != upper->contentsMargins())
            upper->setContentsMargins(margins);
        said->setVisible(footer.hasSentence);
        timeline->setVisible(footer.hasTimeline);
        transport->setVisible(footer.hasTransport);
        strip->setVisible(footer.hasTimeline || footer.hasTransport);
        m_sentence->setDescription(m_stepping.sentence());
        m_sentence->update();
    };
    connect(&m_stepping, &SteppingPage::progressed, this, refresh);
    styling().follow(this, refresh);
}

} // namespace queenscope
