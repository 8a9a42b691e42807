#include "app/gui/compare/sections.h"
#include "app/gui/widgets/button.h"
#include "app/gui/widgets/slider.h"
#include "app/model/wording/strategy_text.h"
#include "app/model/wording/words.h"
#include "app/paint/board_scene.h"
#include "app/paint/table_scene.h"
#include "core/notation/number.h"

#include <QBoxLayout>

namespace queenscope {
namespace {

QString standingOf(const Race& race, const Race::Racer& racer)
{
    if (racer.tooFar)
        return Race::tr("more than 2⁶⁴ steps to go");
    if (!race.hasFinished(racer))
        return race.isSkipping() ? Race::tr("on its way…") : QString();
    if (racer.cursor.seen().solutions == 0)
        return Race::tr("there is no solution");
    const auto place = race.placeOf(racer);
    return place ? Words::ordinal(static_cast<Count>(*place)) : Race::tr("finished");
}

void paintRacer(const Easel& easel, const QRectF& box, const Race& race, const Race::Racer& racer, Unit unit)
{
    const Theme& theme = easel.theme();
    easel.card(box, {});
    const QRectF head(box.left() + space::padding, box.top() + 7, box.width() - 2 * space::padding, 24);
    easel.text(head, Qt::AlignLeft, textOf(racer.cursor.search().strategy).title, type::strong.sized(15),
               theme.ink);
    const QString standing = standingOf(race, racer);
    if (race.placeOf(racer))
        easel.badge({head.right() - 20, head.center().y()}, standing,
                    race.placeOf(racer) == 1 ? theme.success : theme.muted);

    // The same room for every strategy, so that the boards are of one size.
    Snapshot snapshot = racer.snapshot;
    if (!std::holds_alternative<ConflictFacts>(snapshot.facts) &&
        !std::holds_alternative<RingFacts>(snapshot.facts))
        snapshot.facts = CollisionFacts();
    const Grid grid = boardGrid(box.adjusted(0, 26, 0, -48), snapshot);
    paintBoard(easel, grid, snapshot, {false, false, true, false, {}});

    const QRectF foot(head.left(), box.bottom() - 52, head.width(), 26);
    const QString distance = Words::number(race.distanceOf(racer));
    easel.text(foot, Qt::AlignHCenter, distance,
               Easel::fitting(distance, type::figure.sized(21), foot.width()),
               race.placeOf(racer) == 1 ? theme.success : theme.ink);
    const QString unitName = CompareActions::titleOf(unit).toLower();
    easel.text(foot.translated(0, 21), Qt::AlignHCenter,
               race.placeOf(racer) || standing.isEmpty() ? unitName : unitName + " · " + standing,
               type::body.sized(12), theme.muted);
}

std::vector<QStringList> totalsTable(const Race& race)
{
    std::vector<QStringList> rows{{Race::tr("strategy"), Race::tr("steps so far"),
                                   Race::tr("solutions so far"), Race::tr("all steps"),
                                   Race::tr("all queens placed"), Race::tr("all squares tested"),
                                   Race::tr("all boards failed"), Race::tr("all solutions")}};
    for (const Race::Racer& racer : race.racers()) {
        const SearchSize size = racer.totals.size();
        const Totals& totals = racer.totals.table().totals();
        const QString unknown = racer.totals.state() == TotalsKeeper::State::Counting ? "…" : "–";
        const auto exact = [&](Count count) {
            return racer.totals.table().isComplete() && count != tooMany ? Words::number(count) : unknown;
        };
        const bool families = racer.cursor.search().strategy == Strategy::Layers && size.solutions;
        rows.push_back({textOf(racer.cursor.search().strategy).title, Words::number(racer.cursor.step()),
                        Words::number(racer.cursor.seen().solutions),
                        size.steps            ? Words::number(*size.steps)
                        : size.roughSteps > 0 ? "≈ " + fromUtf8(roughly(size.roughSteps))
                                              : unknown,
                        exact(totals.places), exact(totals.tested()), exact(totals.fails),
                        families
                            ? Words::counted(totals.solutions, Race::tr("%1 family"), Race::tr("%1 families"))
                            : exact(totals.solutions)});
    }
    return rows;
}

QLayout* makeRaceControls(const SectionContext& context, Race& race)
{
    const Look& look = context.shared.look;
    CompareModel& model = context.model;
    CompareActions& actions = context.actions;
    auto* row = new QHBoxLayout;
    setSpacing(row, look, {}, 4);
    const auto add = [&](const ActionSpec& spec, Icon icon, std::function<void()> run) {
        auto* button =
            new Button(look, actions.addTo(Section::Race, spec, std::move(run)),
                       icon == Icon::Play ? Button::Style::Primary : Button::Style::Transport, icon);
        row->addWidget(button);
        return button;
    };
    add({"race-restart", Race::tr("&Restart"), {Qt::Key_Home}}, Icon::Start, [&race] { race.restart(); });
    Button* play = add({"race-play", Race::tr("&Play or Pause"), {Qt::Key_Space}}, Icon::Play,
                       [&race] { race.isPlaying() || race.isSkipping() ? race.stop() : race.play(); });
    add({"race-step", Race::tr("&One Unit On"), {Qt::Key_Right}}, Icon::Step, [&race] { race.step(); });
    add({"race-finish", Race::tr("Skip to the &Finish"), {Qt::Key_End}}, Icon::End,
        [&race] { race.skipToFinish(); });
    actions.addTo(Section::Race, {"race-stop", Race::tr("S&top"), {Qt::Key_Escape}},
                  [&race] { race.stop(); });
    QObject::connect(&race, &Race::changed, play, [play, &race] {
        play->setGlyph(race.isPlaying() || race.isSkipping() ? Icon::Pause : Icon::Play);
    });

    auto* slider = new Slider(look, Pace::fastest - 1);
    slider->setAccessibleName(Race::tr("Speed"));
    slider->setToolTip(Race::tr("Speed (+ and −)"));
    const auto refresh = [slider, &model, &race] {
        const double speed = speeds.at(model.view().speed);
        slider->setValue(model.view().speed);
        slider->setCaption(speed < 1 ? Race::tr("1 in 2 s")
                                     : Race::tr("%1 a second").arg(Words::number(static_cast<Count>(speed))));
        race.setSpeed(speed);
    };
    refresh();
    QObject::connect(&model, &CompareModel::changed, slider, refresh);
    QObject::connect(slider, &Slider::valueChanged, &model,
                     [&model](int speed) { model.update([&](CompareView& view) { view.speed = speed; }); });
    actions.addTo(Section::Race, {"race-faster", Race::tr("F&aster"), {Qt::Key_Plus, Qt::Key_Equal}},
                  [slider] { slider->setValue(slider->value() + 1); });
    actions.addTo(Section::Race, {"race-slower", Race::tr("S&lower"), {Qt::Key_Minus}},
                  [slider] { slider->setValue(slider->value() - 1); });
    row->addSpacing(12);
    row->addWidget(slider);
    row->addStretch();
    for (const auto& [menu, caption] : {std::pair{actions.strategyMenu(), Race::tr("Strategies")},
                                        {actions.unitMenu(), Race::tr("Advance by")},
                                        {actions.finishMenu(), Race::tr("Finish at")}}) {
        row->addSpacing(10);
        row->addWidget(makeChooser(look, model, menu, caption));
    }
    return row;
}

} // namespace

QWidget* makeRaceSection(const SectionContext& context, Race& race)
{
    const CompareModel& model = context.model;
    Canvas* boards = makeCard(
        context, race, "racers", Race::tr("Racers"),
        [&race, &model](const Easel& easel, const QRectF& box) {
            const auto count = static_cast<qreal>(race.racers().size());
            QRectF place(box.topLeft(),
                         QSizeF((box.width() + space::gap) / count - space::gap, box.height()));
            for (const Race::Racer& racer : race.racers()) {
                paintRacer(easel, place, race, racer, model.view().unit);
                place.translate(place.width() + space::gap, 0);
            }
            if (race.racers().empty())
                easel.label(box.center(), Race::tr("No race can start while given queens attack each other."),
                            type::sentence, easel.theme().danger);
        },
        [&race] {
            QStringList lines;
            for (const Race::Racer& racer : race.racers())
                lines << (textOf(racer.cursor.search().strategy).title + ": " +
                          Words::number(race.distanceOf(racer)) + ' ' + standingOf(race, racer))
                             .trimmed();
            return lines.join('\n');
        });
    Canvas* table = makeCard(
        context, race, "race-totals", Race::tr("Totals"),
        [&race](const Easel& easel, const QRectF& box) {
            easel.card(box, Race::tr("Totals"));
            if (std::ranges::any_of(race.racers(), [](const Race::Racer& racer) {
                    return !racer.totals.size().solutions || !racer.totals.size().steps;
                })) {
                easel.text({box.left(), box.top() + 4, box.width() - space::padding, 26}, Qt::AlignRight,
                           Race::tr("A dash is too large to count in ten seconds. Size has estimates."),
                           type::caption, easel.theme().muted);
            }
            paintTable(easel, cardBody(box).adjusted(0, -4, 0, 0), totalsTable(race));
        },
        [&race] {
            QStringList lines;
            for (const QStringList& row : totalsTable(race))
                lines << row.join(" | ");
            return lines.join('\n');
        });
    context.shared.look.follow(table,
                               [table, &look = context.shared.look] { table->setFixedHeight(look.px(168)); });

    auto* section = new QWidget;
    auto* layout = new QVBoxLayout(section);
    layout->addWidget(boards, 1);
    layout->addLayout(makeRaceControls(context, race));
    layout->addWidget(table);
    setSpacing(layout, context.shared.look, {}, space::gap);
    return section;
}

} // namespace queenscope
