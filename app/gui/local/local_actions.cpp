#include "app/gui/local/local_page.h"
#include "app/gui/widgets/dialogs/dialogs.h"
#include "app/model/local/local_words.h"
#include "app/model/wording/keys.h"
#include "app/model/wording/language.h"

#include <QActionGroup>

// What can be done on the page of local search.
namespace queenscope {

void LocalPage::change(const std::function<void(LocalView&)>& edit)
{
    const LocalView before = view();
    const int moves = m_model.movesMade();
    m_model.update(edit);
    if (view() == before)
        return;
    m_shared.history.record([this, other = before, at = moves]() mutable {
        const int now = m_model.movesMade();
        m_model.show(std::exchange(other, view()), std::exchange(at, now));
        emit methodChosen();
    });
}

void LocalPage::setQueens(int size)
{
    if (size == m_model.size())
        return;
    if (size <= maxSize && size != m_model.problem().size())
        return m_shared.history.setProblem(Problem(size));
    change([size](LocalView& view) {
        view.largeSize = size > maxSize ? std::optional(size) : std::nullopt;
        view.trials = false;
        view.zoom = 1;
    });
}

bool LocalPage::startFrom(const Board& board)
{
    const std::vector<int> columns = columnsByRow(board);
    if (columns.empty())
        return false;
    if (board.size() != m_model.problem().size() || !m_model.problem().admits(board))
        m_shared.history.setProblem(Problem(board.size()));
    change([&](LocalView& view) {
        view.largeSize.reset();
        view.start = columns;
    });
    m_model.goToStart();
    return true;
}

void LocalPage::addMethods(QMenu* strategies, const Choices<Strategy>& treeSearches)
{
    for (const QAction* strategy : treeSearches.actions)
        connect(strategy, &QAction::triggered, this, &LocalPage::strategyChosen);
    strategies->addSection(tr("Mend a full board"));
    const auto methods = addChoices(
        strategies, allLocalMethods,
        [](LocalMethod method, qsizetype) {
            return ActionSpec{nameOf(method), LocalWords::title(method)};
        },
        [this](LocalMethod method) {
            change([method](LocalView& view) {
                view.method = method;
                if (method != LocalMethod::MinConflicts)
                    view.largeSize.reset();
            });
            emit methodChosen();
        });
    for (const LocalMethod method : allLocalMethods) {
        methods[method]->setToolTip(LocalWords::summary(method));
        methods[method]->setActionGroup(treeSearches.actions.first()->actionGroup());
    }
    connect(strategies, &QMenu::aboutToShow, this, [=, this] {
        (isVisible() ? methods[view().method] : treeSearches[m_shared.player.search().strategy])
            ->setChecked(true);
    });
}

void LocalPage::addSearchActions()
{
    m_actions.randomRestart = addCommand(
        m_search, {"random-restart", tr("&Random Restart"), {Qt::Key_R}, tr("Random restart")}, [this] {
            change([](LocalView& view) {
                view.seed = view.seed % LocalView::mostSeed + 1;
                view.start.clear();
            });
        });
    m_actions.seed = addCommand(m_search, {"seed", tr("Start from a See&d…"), {Qt::Key_D}}, [this] {
        askForText(this, tr("Seed"), tr("The same seed gives the same run, on every computer."),
                   QString::number(view().seed), [this](const QString& text) {
                       const auto seed = readNumber(asTypedInEnglish(text), tr("the seed").toStdString(), 0,
                                                    LocalView::mostSeed);
                       change([seed](LocalView& view) {
                           view.seed = static_cast<int>(seed);
                           view.start.clear();
                       });
                   });
    });
    m_actions.sideways = addSwitch(
        m_search, {"sideways", tr("Allow 100 Side&ways Moves in a Row"), {Qt::Key_S}, tr("Sideways moves")},
        [this](bool on) { change([on](LocalView& view) { view.sideways = on ? 100 : 0; }); });
    m_actions.trials =
        addSwitch(m_search, {"trials", tr("A Thousand &Trials"), {Qt::Key_T}, tr("1,000 trials")},
                  [this](bool on) { m_model.update([on](LocalView& view) { view.trials = on; }); });
    m_actions.million =
        addCommand(m_search, {"million", tr("A &Million Queens"), {}, tr("A million queens")}, [this] {
            change([](LocalView& view) {
                // A typical run, of 65 moves. Half of all seeds take fewer.
                view = {.method = LocalMethod::MinConflicts,
                        .seed = 3,
                        .largeSize = 1'000'000,
                        .costs = view.costs};
            });
        });
    m_search->addSeparator();
    m_actions.arrange =
        addSwitch(m_search, {"arrange", tr("&Arrange the Queens"), {Qt::Key_A}, tr("Arrange")},
                  [this](bool on) { m_board->setMode(on ? Mode::Arranging : Mode::Watching); });
    m_actions.edit = addSwitch(
        m_search, {"local-edit", tr("&Edit Given and Blocked Squares"), {Qt::Key_E}, tr("Edit board")},
        [this](bool on) { m_board->setMode(on ? Mode::Editing : Mode::Watching); });
    connect(m_board, &LocalBoardPanel::squareChosen, this, [this](Square square) {
        std::vector<int> columns = columnsByRow(board().value());
        columns[square.row - 1] = square.column;
        startFrom(Board::fromColumns(columns));
    });
}

void LocalPage::addViewActions()
{
    m_actions.costs =
        addSwitch(m_view, {"costs", tr("The &Cost of Each Move"), {Qt::Key_C}},
                  [this](bool on) { m_model.update([on](LocalView& view) { view.costs = on; }); });
    m_view->addSeparator();
    m_actions.zoomIn =
        addCommand(m_view, {"local-zoom-in", tr("Zoom &In"), {Qt::Key_Z}}, [this] { m_board->zoomBy(4); });
    m_actions.zoomOut = addCommand(m_view, {"local-zoom-out", tr("Zoom &Out"), {Qt::SHIFT | Qt::Key_Z}},
                                   [this] { m_board->zoomBy(0.25); });
    m_actions.wholeBoard =
        addCommand(m_view, {"whole-board", tr("The &Whole Board"), {Qt::Key_W}, tr("Whole board")},
                   [this] { m_board->zoomBy(1 / view().zoom / 2); });
    m_actions.nextAttacked = addCommand(
        m_view, {"next-attacked", tr("The &Next Attacked Queen"), {Qt::Key_N}, tr("Attacked queen")},
        [this] { m_model.showNextAttacked(); });
}

void LocalPage::refresh()
{
    const LocalRun* run = m_model.run();
    const bool isSmall = !view().largeSize;
    m_actions.seed->setIconText(view().start.empty() ? tr("Seed %1").arg(view().seed) : tr("Your board"));
    m_actions.sideways->setVisible(view().method == LocalMethod::HillClimbing);
    m_actions.sideways->setChecked(view().sideways > 0);
    m_actions.trials->setChecked(view().trials);
    m_actions.costs->setChecked(view().costs);
    m_actions.arrange->setVisible(isSmall);
    m_actions.arrange->setChecked(m_board->mode() == Mode::Arranging);
    m_actions.edit->setVisible(isSmall);
    m_actions.edit->setChecked(m_board->mode() == Mode::Editing);
    m_actions.nextAttacked->setEnabled(run != nullptr && run->board().cost() > 0);
    for (QAction* action : {m_actions.zoomOut, m_actions.wholeBoard})
        action->setEnabled(view().zoom > 1);
}

} // namespace queenscope
