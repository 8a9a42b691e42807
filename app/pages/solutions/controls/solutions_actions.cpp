#include "app/pages/solutions/controls/solutions_actions.h"

#include "app/base/wording/keys.h"
#include "app/pages/solutions/solution_words.h"
#include "app/widgets/dialogs/dialogs.h"

namespace queenscope {

SolutionsActions::SolutionsActions(SolutionsPage& page, Screen& screen)
    : m_model(page.model), m_gallery(screen.addGroup(tr("Gallery"))),
      m_solution(screen.addGroup(tr("Solution"))),
      m_filters(screen.addMenu(tr("&Solutions"))->addMenu(tr("&Show")))
{
    addFilters();
    addMoves();
    addSolutionActions(page);
    addGroups(screen.menu(), {{heatMap, goToBoard}, {turnLeft, turnRight, flip, peel, watchFound}});
    screen.viewMenu()->addActions({larger, smaller});
    screen.onChange([this] { refresh(); });
}

void SolutionsActions::addFilters()
{
    m_unique = addChoices(
        m_filters, std::array{false, true},
        [](bool unique, qsizetype i) {
            return unique ? ActionSpec{"one-per-family", tr("&One per Family"), {digitKey(Qt::ALT, i)}}
                          : ActionSpec{"every-solution", tr("&All Solutions"), {digitKey(Qt::ALT, i)}};
        },
        [this](bool unique) {
            m_model.update([&](SolutionsView& view) {
                view.filter = {unique, unique ? view.filter.symmetry : std::nullopt};
            });
        });
    m_filters->addSeparator();
    m_classes = addChoices(
        m_filters,
        noneOr(std::array{SymmetryClass::None, SymmetryClass::HalfTurn, SymmetryClass::QuarterTurn}),
        [](std::optional<SymmetryClass> symmetry, qsizetype i) {
            return ActionSpec{symmetry ? nameOf(*symmetry) : "any-class",
                              symmetry ? SolutionWords::filterName({false, symmetry}) : tr("Any &Symmetry"),
                              {digitKey(Qt::ALT, 2 + i)}};
        },
        [this](std::optional<SymmetryClass> symmetry) {
            m_model.update([&](SolutionsView& view) { view.filter.symmetry = symmetry; });
        });
    heatMap = addViewSwitch(m_gallery, {"heat-map", tr("&Heat Map"), {Qt::Key_H}, tr("Heat map")}, m_model,
                            &SolutionsView::heatMap);
    larger = addCommand(m_gallery, {"larger", tr("&Larger Boards"), {Qt::Key_Plus, Qt::Key_Equal}},
                        [this] { m_model.setColumns(m_model.view().columns - 1); });
    smaller = addCommand(m_gallery, {"smaller", tr("S&maller Boards"), {Qt::Key_Minus}},
                         [this] { m_model.setColumns(m_model.view().columns + 1); });
    m_gallery->addSeparator();
}

void SolutionsActions::addMoves()
{
    const auto addMove = [this](const ActionSpec& spec, int boards, int rows, int screens) {
        return addCommand(m_gallery, spec, [=, this] {
            m_model.chooseBy(boards + m_model.view().columns * (rows + screens * m_model.rows()));
        });
    };
    addMove({"next-board", tr("&Next"), {Qt::Key_Right, Qt::Key_N}}, 1, 0, 0);
    addMove({"previous-board", tr("&Previous"), {Qt::Key_Left, Qt::SHIFT | Qt::Key_N}}, -1, 0, 0);
    addMove({"row-down", tr("Row &Down"), {Qt::Key_Down}}, 0, 1, 0);
    addMove({"row-up", tr("Row &Up"), {Qt::Key_Up}}, 0, -1, 0);
    screenDown = addMove({"screen-down", tr("Ne&xt Screen"), {Qt::SHIFT | Qt::Key_PageDown}}, 0, 0, 1);
    screenUp = addMove({"screen-up", tr("Pre&vious Screen"), {Qt::SHIFT | Qt::Key_PageUp}}, 0, 0, -1);
    addCommand(m_gallery, {"first-board", tr("&First"), {Qt::Key_Home}}, [this] { m_model.choose(1); });
    addCommand(m_gallery, {"last-board", tr("Las&t"), {Qt::Key_End}}, [this] { m_model.choose(tooMany); });
    randomBoard = addCommand(m_gallery, {"random-board", tr("&Random"), {Qt::Key_Space}},
                             [this] { m_model.chooseAtRandom(); });
    goToBoard = addCommand(m_gallery, {"go-to-board", tr("&Go to…"), {Qt::CTRL | Qt::Key_G}, tr("Go to…")},
                           [this] { askForNumber(); });
    m_gallery->addSeparator();
    goOn = addCommand(m_gallery, {"go-on", tr("Go on &Counting"), {Qt::Key_C}, tr("Count on")},
                      [this] { m_model.goOnCounting(); });
    atRandom =
        addSwitch(m_gallery, {"at-random", tr("Solutions Found &at Random"), {Qt::Key_O}, tr("At random")},
                  [this](bool on) { m_model.showSamples(on); });
    stopCounting = addCommand(m_gallery, {"stop-counting", tr("St&op")}, [this] { m_model.stop(); });
    stopCounting->setToolTip(withKey(tr("Stop"), Qt::Key_Escape));
}

void SolutionsActions::addSolutionActions(SolutionsPage& page)
{
    const auto add = [this](const ActionSpec& spec, std::function<void()> run) {
        return m_needBoard.emplace_back(addCommand(m_solution, spec, std::move(run)));
    };
    turnLeft = add({"turn-left", tr("Rotate &Left"), {Qt::SHIFT | Qt::Key_R}, tr("Left")},
                   [this] { m_model.turn(Transform::RotateLeft); });
    turnRight = add({"turn-right", tr("Rotate &Right"), {Qt::Key_R}, tr("Right")},
                    [this] { m_model.turn(Transform::RotateRight); });
    flip = add({"flip", tr("Re&flect"), {Qt::Key_F}, tr("Reflect")},
               [this] { m_model.turn(Transform::ReflectColumns); });
    goToTurned = add({"go-to-turned", tr("&Go to the Turned Board"), {Qt::Key_G}, tr("Go to this one")},
                     [this] { m_model.show(m_model.view().shownBoard().value()); });
    m_solution->addSeparator();
    peel = add({"peel", tr("&Peel Layers: One Ring More"), {Qt::Key_P}, tr("Peel layers")},
               [this] { peelBy(1); });
    add({"unpeel", tr("Peel Layers: One Ring F&ewer"), {Qt::SHIFT | Qt::Key_P}}, [this] { peelBy(-1); });
    m_solution->addSeparator();

    watchFound = add({"watch-found", tr("&Watch It Being Found"), {Qt::Key_W}, tr("Watch it being found")},
                     [&page] { emit page.watchRequested(page.board().value_or(Board())); });
    // The screen acts on this one.
    give = addCommand(m_solution, {"give", tr("Give and &Block by Keyboard"), {Qt::Key_E}}, [] {});
}

void SolutionsActions::peelBy(int more)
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
    askWhereToGo(m_gallery->parentWidget(), targets);
}

void SolutionsActions::refresh()
{
    const SolutionsView& view = m_model.view();
    m_unique[view.filter.unique]->setChecked(true);
    m_classes[view.filter.symmetry == SymmetryClass::All ? std::nullopt : view.filter.symmetry]->setChecked(
        true);

    larger->setEnabled(view.columns > SolutionsView::fewestColumns);
    smaller->setEnabled(view.columns < SolutionsView::mostColumns);
    for (QAction* action : std::as_const(m_needBoard))
        action->setEnabled(view.board.has_value());
    randomBoard->setEnabled(m_model.length() > 0);
    goToBoard->setEnabled(m_model.length() > 0);
    goToBoard->setVisible(!m_model.isSampling());
    peel->setIconText(view.peeled > 0 ? tr("Rings: %1").arg(view.peeled) : tr("Peel layers"));
    const bool fits = view.board && m_model.problem().admits(*view.shownBoard());
    goToTurned->setEnabled(fits && view.shownBoard() != view.board);
    watchFound->setEnabled(fits && m_model.isWithinReach());
    watchFound->setToolTip(fits && !watchFound->isEnabled()
                               ? tr("This solution lies too far into the search to go there")
                               : tr("Watch it being found (W)"));

    const CountStatus& count = m_model.counting();
    goOn->setVisible(count.isOffered());
    const SampleList& samples = m_model.samples();
    atRandom->setVisible(
        !view.heatMap && !m_model.list().isComplete() &&
        (m_model.fillsAScreen() ? !count.isCounting() || view.atRandom : samples.isStopped()));
    atRandom->setChecked(m_model.isSampling() && !samples.isStopped());
    stopCounting->setVisible(count.isCounting() || (samples.isSearching() && m_model.screen().empty()));
}

} // namespace queenscope
