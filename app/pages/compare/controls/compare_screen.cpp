#include "app/pages/compare/compare_page.h"
#include "app/pages/compare/compare_words.h"
#include "app/widgets/controls/slider.h"
#include "app/widgets/screens/screen.h"

namespace queenscope {
namespace {

/// The Compare page's choices, in its menus. Each section adds its own commands.
class CompareActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(CompareActions)

public:
    struct Choosers {
        QMenu* charts;
        QMenu* strategies;
        QMenu* unit;
        QMenu* finish;
        QMenu* probed;
        QMenu* methods;
        QMenu* lanes;
    };

    CompareActions(CompareModel& model, Screen& screen)
        : m_model(model), m_compare(screen.addMenu(tr("&Compare"))), m_run(screen.addGroup(tr("Run")))
    {
        const std::array titles{tr("&Race"), tr("&Size"), tr("&Cores")};
        m_sections =
            addOneOf(m_compare, &CompareView::section, allSections, [&](Section section, qsizetype i) {
                return ActionSpec{nameOf(section) + "-section", titles.at(i), {digitKey(Qt::ALT, i)}};
            }).actions;
        m_compare->addSeparator();
        m_choosers.charts = m_compare->addMenu(tr("C&harts"));
        const auto charts =
            addOneOf(m_choosers.charts, &CompareView::alone, noneOr(loneCharts),
                     [](std::optional<CompareChart> chart, qsizetype) {
                         return chart ? ActionSpec{nameOf(*chart) + "-alone",
                                                   tr("%1, alone").arg(CompareWords::titleOf(*chart))}
                                      : ActionSpec{"all-charts", tr("All charts")};
                     });
        follow(&m_model, &CompareModel::changed, this, [this, charts] {
            for (const CompareChart chart : loneCharts)
                charts[chart]->setVisible(sectionOf(chart) == m_model.view().section);
        });

        const auto choose = [this](const QString& title, auto field, const auto& values, auto titleOf) {
            QMenu* menu = m_compare->addMenu(title);
            addOneOf(menu, field, values, [&](auto value, qsizetype) {
                return ActionSpec{{}, titleOf(value)};
            });
            return menu;
        };
        const auto strategyTitle = [](Strategy strategy) { return textOf(strategy).title; };
        const auto methodTitle = [](Method method) { return CompareWords::titleOf(method); };
        m_choosers.strategies =
            addSomeOf(tr("Two to Four S&trategies"), &CompareView::strategies, allStrategies, strategyTitle,
                      CompareView::fewestStrategies, CompareView::mostStrategies);
        m_choosers.unit = choose(tr("&Advance By"), &CompareView::unit, allUnits,
                                 [](Unit unit) { return CompareWords::titleOf(unit); });
        m_choosers.finish = choose(tr("&Finish At"), &CompareView::toTheEnd, std::array{false, true},
                                   [](bool end) { return end ? tr("The end") : tr("The first solution"); });
        m_choosers.probed = choose(tr("&Probe"), &CompareView::probed, allStrategies, strategyTitle);
        groupByIdea(m_choosers.strategies);
        groupByIdea(m_choosers.probed);
        m_choosers.methods = addSomeOf(tr("&Methods to Time"), &CompareView::methods, allMethods, methodTitle,
                                       1, allMethods.size());
        m_choosers.lanes = choose(tr("&Lanes Of"), &CompareView::lanesOf, allMethods, methodTitle);
    }

    [[nodiscard]] QMenu* runMenu() const { return m_run; }
    [[nodiscard]] const Choosers& choosers() const { return m_choosers; }
    [[nodiscard]] const QList<QAction*>& sections() const { return m_sections; }

    /// Adds a command that exists only while its section is shown.
    QAction* addTo(Section section, const ActionSpec& spec, std::function<void()> run)
    {
        QAction* action = addCommand(m_run, spec, std::move(run));
        follow(&m_model, &CompareModel::changed, action,
               [=, this] { action->setVisible(m_model.view().section == section); });
        return action;
    }

private:
    template <typename Value, typename Values, typename Title>
    Choices<Value> addOneOf(QMenu* menu, Value CompareView::*field, const Values& values, Title specOf)
    {
        auto actions = addChoices(menu, values, specOf, [=, this](Value value) {
            m_model.update([&](CompareView& view) { view.*field = value; });
        });
        follow(&m_model, &CompareModel::changed, menu,
               [=, this] { actions[m_model.view().*field]->setChecked(true); });
        return actions;
    }

    template <typename Set, typename Values, typename Title>
    QMenu* addSomeOf(const QString& title, Set CompareView::*field, const Values& values, Title titleOfValue,
                     std::size_t fewest, std::size_t most)
    {
        QMenu* menu = m_compare->addMenu(title);
        for (const auto value : values) {
            QAction* action =
                addSwitch(menu, {"compare-" + nameOf(value), titleOfValue(value)}, [=, this](bool on) {
                    m_model.update([&](CompareView& view) {
                        if (on)
                            (view.*field).insert(value);
                        else
                            (view.*field).erase(value);
                    });
                });
            follow(&m_model, &CompareModel::changed, action, [=, this] {
                const Set& chosen = m_model.view().*field;
                action->setChecked(chosen.contains(value));
                action->setEnabled(chosen.contains(value) ? chosen.size() > fewest : chosen.size() < most);
            });
        }
        return menu;
    }

    CompareModel& m_model;
    QMenu* m_compare;
    QMenu* m_run;
    Choosers m_choosers{};
    QList<QAction*> m_sections;
};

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
        auto* choice = new Button(styling(), menu, {{}, withMenuKeys(menu->menuAction()->iconText(), menu)});
        QWidget* row = makeRow(styling(), {makeCaption(styling(), caption), choice}, 8);
        row->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        return row;
    }

    void addChart(CompareChart chart, const QList<QWidget*>& controls)
    {
        Canvas* card = add(m_page.cards.charts.at(chart));
        card->readAsList();
        addToHead(*card, styling(), controls);
    }

    void addRaceControls()
    {
        Race& race = m_page.race;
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
        SizeStudy& study = m_page.study;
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
        Timings& timings = m_page.timings;
        Button* run = button(m_actions.addTo(
            Section::Cores, {"time", tr("Time the &Methods, or Cancel"), {Qt::Key_Space}}, [this, &timings] {
                timings.times().progress ? timings.cancel() : timings.start(m_page.view().methods);
            }));
        onChange([run, &timings] {
            run->setGlyph(timings.times().progress ? Icon::Close : Icon::Play);
            run->defaultAction()->setIconText(timings.times().progress ? tr("Cancel") : tr("Time them"));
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
