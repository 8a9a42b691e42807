#include "app/base/wording/language.h"
#include "app/pages/compare/compare_page.h"
#include "app/pages/compare/controls/compare_actions.h"
#include "app/widgets/controls/slider.h"

namespace queenscope {

namespace {

class CompareScreen : public Screen {
    Q_DECLARE_TR_FUNCTIONS(CompareScreen)

public:
    CompareScreen(ComparePage& page, const Shared& shared)
        : Screen(page, shared), m_page(page), m_actions(page.model, *this)
    {
        for (const Card& racer : page.cards.racers)
            add(racer)->readAsList();
        addChart(CompareChart::Totals, {});
        addRaceControls();
        addSizeCharts();
        addCoresCharts();
        addControls({makeRow(
            styling(),
            {makeSegments(styling(), m_actions.sections()), chooser(m_actions.choosers().charts, tr("Show"))},
            14, {14, 0, 0, 0})});
    }

private:
    QWidget* chooser(QMenu* menu, const QString& caption)
    {
        return makeChooser(styling(), m_page.model, menu, caption);
    }

    void addChart(CompareChart chart, const QList<QWidget*>& controls)
    {
        Canvas* card = add(m_page.cards.charts.at(chart));
        card->readAsList();
        addToHead(*card, styling(), controls);
    }

    void addRaceControls()
    {
        Race& race = m_page.work.race;
        const auto move = [&](const ActionSpec& spec, Icon icon, std::function<void()> run) {
            return button(m_actions.addTo(Section::Race, spec, std::move(run)),
                          icon == Icon::Play ? Button::Style::MainMove : Button::Style::Move, icon);
        };
        const auto isRunning = [&race] { return race.isPlaying() || race.isSkipping(); };
        Button* restart = move({"race-restart", tr("&Restart"), {Qt::Key_Home}, tr("Restart")}, Icon::None,
                               [&race] { race.restart(); });
        Button* play = move({"race-play", tr("&Play or Pause"), {Qt::Key_Space}}, Icon::Play,
                            [=, &race] { isRunning() ? race.stop() : race.play(); });
        QHBoxLayout* row =
            layOutRow(new QWidget, styling(),
                      {restart, play,
                       move({"race-step", tr("&One Unit On"), {Qt::Key_Right}, tr("Step")}, Icon::Step,
                            [&race] { race.step(); }),
                       move({"race-finish", tr("S&kip to the Finish"), {Qt::Key_End}, tr("Finish")},
                            Icon::None, [&race] { race.skipToFinish(); })},
                      4);
        auto* slider = new Slider(styling(), Pace::fastest - 1, "race-", m_actions.runMenu());
        onChange([=, this, speedActions = m_actions.runMenu()->actions().last(2)] {
            const double speed = speeds.at(m_page.view().speed);
            play->showPlaying(isRunning());
            slider->showSpeed(m_page.view().speed,
                              speed < 1 ? tr("1 in 2 s")
                                        : tr("%1 a second").arg(grouped(static_cast<Count>(speed))));
            for (QAction* action : speedActions)
                action->setVisible(m_page.view().section == Section::Race);
        });
        connect(slider, &Slider::valueChanged, this,
                [this](int speed) { m_page.model.update([&](CompareView& view) { view.speed = speed; }); });
        row->addSpacing(12);
        row->addWidget(slider);
        row->addStretch();
        const CompareActions::Choosers& menus = m_actions.choosers();
        row->addWidget(
            makeRow(styling(),
                    {chooser(menus.strategies, tr("Strategies")), chooser(menus.unit, tr("Advance by")),
                     chooser(menus.finish, tr("Finish at"))},
                    14));
        add(m_page.cards.raceControls, row->parentWidget());
    }

    void addSizeCharts()
    {
        SizeStudy& study = m_page.work.study;
        QAction* probe =
            m_actions.addTo(Section::Size, {"probe", tr("&Throw Probes, or Stop"), {Qt::Key_Space}},
                            [&study] { study.toggleProbing(); });
        QAction* forget = m_actions.addTo(
            Section::Size, {"forget-probes", tr("&Start Afresh"), {Qt::Key_Home}, tr("Afresh")},
            [&study] { study.forgetProbes(); });
        onChange(
            [probe, &study] { probe->setIconText(study.isProbing() ? tr("Stop") : tr("Throw probes")); });
        addChart(CompareChart::Ladder, {});
        addChart(CompareChart::Profiles, {chooser(m_actions.choosers().strategies, tr("Strategies"))});
        addChart(CompareChart::Probes,
                 {chooser(m_actions.choosers().probed, {}), button(probe), button(forget)});
    }

    void addCoresCharts()
    {
        Timings& timings = m_page.work.timings;
        Button* run = button(m_actions.addTo(
            Section::Cores, {"time", tr("Time the &Methods, or Cancel"), {Qt::Key_Space}}, [this, &timings] {
                timings.progress() ? timings.cancel() : timings.start(m_page.view().methods);
            }));
        onChange([run, &timings] {
            run->setGlyph(timings.progress() ? Icon::Close : Icon::Play);
            run->defaultAction()->setIconText(timings.progress() ? tr("Cancel") : tr("Time them"));
        });
        addChart(CompareChart::Timings, {chooser(m_actions.choosers().methods, tr("Methods")), run});
        addChart(CompareChart::Lanes, {chooser(m_actions.choosers().lanes, tr("Method"))});
        addChart(CompareChart::Tasks, {});
    }

    ComparePage& m_page;
    CompareActions m_actions;
};

} // namespace

Screen* ComparePage::makeScreen(const Shared& shared)
{
    return new CompareScreen(*this, shared);
}

} // namespace queenscope
