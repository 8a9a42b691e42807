#include "app/gui/solutions/solutions_actions.h"

#include "app/gui/widgets/go_to_dialog.h"
#include "app/model/solutions/solution_words.h"
#include "app/model/wording/keys.h"

#include <QWidget>

namespace queenscope {

SolutionsActions::SolutionsActions(GalleryModel& model, QWidget* page)
    : ActionSet(page), m_model(model), m_gallery(new QMenu(tr("&Gallery"), page)),
      m_solution(new QMenu(tr("&Solution"), page)), m_filters(m_gallery->addMenu(tr("&Show")))
{
    addFilters();
    addMoves();
    addSolutionActions();
    follow(&model, &GalleryModel::changed, this, [this] { refresh(); });
}

void SolutionsActions::addFilters()
{
    const auto filterBy = [this](auto change) {
        return [this, change](bool) { m_model.update([&](SolutionsView& view) { change(view.filter); }); };
    };
    makeExclusive({addSwitch(m_filters, {"every-solution", tr("&All Solutions"), {Qt::ALT | Qt::Key_1}},
                             filterBy([](Filter& filter) { filter = {}; })),
                   addSwitch(m_filters, {"one-per-family", tr("&One per Family"), {Qt::ALT | Qt::Key_2}},
                             filterBy([](Filter& filter) { filter.unique = true; }))});
    m_filters->addSeparator();
    QList<QAction*> classes{addSwitch(m_filters, {"any-class", tr("Any &Symmetry"), {Qt::ALT | Qt::Key_3}},
                                      filterBy([](Filter& filter) { filter.symmetry.reset(); }))};
    for (const SymmetryClass symmetry :
         {SymmetryClass::None, SymmetryClass::HalfTurn, SymmetryClass::QuarterTurn}) {
        classes << addSwitch(m_filters,
                             {nameOf(symmetry),
                              SolutionWords::filterName({false, symmetry}),
                              {digitKey(Qt::ALT, 2 + classes.size())}},
                             filterBy([symmetry](Filter& filter) { filter.symmetry = symmetry; }));
    }
    makeExclusive(classes);
    addSwitch(m_gallery, {"heat-map", tr("&Heat Map"), {Qt::Key_H}, tr("Heat map")},
              [this](bool on) { m_model.update([&](SolutionsView& view) { view.heatMap = on; }); });
    addCommand(m_gallery, {"larger", tr("&Larger Boards"), {Qt::Key_Plus, Qt::Key_Equal}},
               [this] { m_model.setColumns(m_model.view().columns - 1); });
    addCommand(m_gallery, {"smaller", tr("S&maller Boards"), {Qt::Key_Minus}},
               [this] { m_model.setColumns(m_model.view().columns + 1); });
    m_gallery->addSeparator();
}

void SolutionsActions::addMoves()
{
    const auto addMove = [this](const ActionSpec& spec, int boards, int rows, int screens) {
        addCommand(m_gallery, spec, [=, this] {
            m_model.chooseBy(boards + m_model.view().columns * (rows + screens * m_model.rows()));
        });
    };
    addMove({"next-board", tr("&Next"), {Qt::Key_Right, Qt::Key_N}}, 1, 0, 0);
    addMove({"previous-board", tr("&Previous"), {Qt::Key_Left, Qt::SHIFT | Qt::Key_N}}, -1, 0, 0);
    addMove({"row-down", tr("Row &Down"), {Qt::Key_Down}}, 0, 1, 0);
    addMove({"row-up", tr("Row &Up"), {Qt::Key_Up}}, 0, -1, 0);
    addMove({"screen-down", tr("Ne&xt Screen"), {Qt::SHIFT | Qt::Key_PageDown}}, 0, 0, 1);
    addMove({"screen-up", tr("Pre&vious Screen"), {Qt::SHIFT | Qt::Key_PageUp}}, 0, 0, -1);
    addCommand(m_gallery, {"first-board", tr("&First"), {Qt::Key_Home}}, [this] { m_model.choose(1); });
    addCommand(m_gallery, {"last-board", tr("Las&t"), {Qt::Key_End}}, [this] { m_model.choose(tooMany); });
    addCommand(m_gallery, {"random-board", tr("&Random"), {Qt::Key_Space}},
               [this] { m_model.chooseAtRandom(); });
    addCommand(m_gallery, {"go-to-board", tr("&Go to…"), {Qt::CTRL | Qt::Key_G}, tr("Go to…")},
               [this] { askForNumber(); });
    m_gallery->addSeparator();
    addCommand(m_gallery, {"go-on", tr("Go on &Counting"), {Qt::Key_C}, tr("Count on")},
               [this] { m_model.goOnCounting(); });
    addSwitch(m_gallery, {"at-random", tr("Solutions Found &at Random"), {Qt::Key_O}, tr("At random")},
              [this](bool on) { m_model.showSamples(on); });
    addCommand(m_gallery, {"stop-counting", tr("St&op")}, [this] {
        m_model.stop();
    })->setToolTip(withKey(tr("Stop"), Qt::Key_Escape));
}

void SolutionsActions::addSolutionActions()
{
    const auto add = [this](const ActionSpec& spec, std::function<void()> run) {
        m_needBoard << addCommand(m_solution, spec, std::move(run));
    };
    add({"turn-left", tr("Rotate &Left"), {Qt::SHIFT | Qt::Key_R}, tr("Left")},
        [this] { m_model.turn(Transform::RotateLeft); });
    add({"turn-right", tr("Rotate &Right"), {Qt::Key_R}, tr("Right")},
        [this] { m_model.turn(Transform::RotateRight); });
    add({"flip", tr("Re&flect"), {Qt::Key_F}, tr("Reflect")},
        [this] { m_model.turn(Transform::ReflectColumns); });
    add({"go-to-turned", tr("&Go to the Turned Board"), {Qt::Key_G}, tr("Go to this one")},
        [this] { m_model.show(m_model.view().shownBoard().value()); });
    m_solution->addSeparator();
    add({"peel", tr("&Peel Layers: One Ring More"), {Qt::Key_P}, tr("Peel layers")}, [this] { peel(1); });
    add({"unpeel", tr("Peel Layers: One Ring F&ewer"), {Qt::SHIFT | Qt::Key_P}}, [this] { peel(-1); });
    m_solution->addSeparator();
    // The page acts on these two.
    add({"watch-found", tr("&Watch It Being Found"), {Qt::Key_W}, tr("Watch it being found")}, [] {});
    addCommand(m_solution, {"give", tr("Give and &Block by Keyboard"), {Qt::Key_E}}, [] {});
}

void SolutionsActions::peel(int more)
{
    const int stages = ringCount(m_model.problem().size()) + 1;
    m_model.update([&](SolutionsView& view) { view.peeled = (view.peeled + more + stages) % stages; });
}

void SolutionsActions::askForNumber()
{
    std::vector<GoToTarget> targets{{tr("&Solution number"), 1, m_model.all().found(),
                                     [this](Count number) {
                                         m_model.update([](SolutionsView& view) { view.filter = {}; });
                                         m_model.choose(number);
                                     },
                                     m_model.all().isComplete()}};
    if (m_model.view().filter != Filter())
        targets.insert(targets.begin(),
                       {tr("&Place in this list"), 1, m_model.list().found(),
                        [this](Count position) { m_model.choose(position); }, m_model.list().isComplete()});
    askWhereToGo(page(), targets);
}

void SolutionsActions::refresh()
{
    const SolutionsView& view = m_model.view();
    (*this)[view.filter.unique ? "one-per-family" : "every-solution"]->setChecked(true);
    const bool classed = view.filter.symmetry && view.filter.symmetry != SymmetryClass::All;
    (*this)[classed ? nameOf(*view.filter.symmetry) : "any-class"]->setChecked(true);
    (*this)["heat-map"]->setChecked(view.heatMap);
    (*this)["larger"]->setEnabled(view.columns > SolutionsView::fewestColumns);
    (*this)["smaller"]->setEnabled(view.columns < SolutionsView::mostColumns);
    for (QAction* action : std::as_const(m_needBoard))
        action->setEnabled(view.board.has_value());
    (*this)["random-board"]->setEnabled(m_model.length() > 0);
    (*this)["go-to-board"]->setEnabled(m_model.length() > 0);
    (*this)["go-to-board"]->setVisible(!m_model.isSampling());
    (*this)["peel"]->setIconText(view.peeled > 0 ? tr("Rings: %1").arg(view.peeled) : tr("Peel layers"));
    QAction* watch = (*this)["watch-found"];
    const bool fits = view.board && m_model.problem().admits(*view.shownBoard());
    (*this)["go-to-turned"]->setEnabled(fits && view.shownBoard() != view.board);
    watch->setEnabled(fits && m_model.isWithinReach());
    watch->setToolTip(fits && !watch->isEnabled()
                          ? tr("This solution lies too far into the search to go there")
                          : tr("Watch it being found (W)"));

    const CountStatus& count = m_model.counting();
    (*this)["go-on"]->setVisible(count.isOffered());
    const SampleList& samples = m_model.samples();
    (*this)["at-random"]->setVisible(
        !view.heatMap && !m_model.list().isComplete() &&
        (m_model.fillsAScreen() ? !count.isCounting() || view.atRandom : samples.isStopped()));
    (*this)["at-random"]->setChecked(m_model.isSampling() && !samples.isStopped());
    (*this)["stop-counting"]->setVisible(count.isCounting() ||
                                         (samples.isSearching() && m_model.screen().empty()));
}

} // namespace queenscope
