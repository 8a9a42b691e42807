#include "app/gui/main_window.h"

#include "app/gui/compare/compare_page.h"
#include "app/gui/manual_window.h"
#include "app/gui/solutions/solutions_page.h"
#include "app/gui/top_bar.h"
#include "app/gui/watch/watch_page.h"
#include "app/gui/widgets/actions.h"
#include "app/model/json_fields.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QStackedWidget>
#include <QToolTip>
#include <QVBoxLayout>

namespace queenscope {
namespace {

/// Asked once, before the program sets a palette of its own.
bool systemIsDark()
{
    static const bool dark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    return dark;
}

} // namespace

MainWindow::MainWindow(const Settings& settings, const Search& search)
    : m_player(search), m_history(m_player), m_fileMenu(new QMenu(tr("&File"), this)),
      m_editMenu(new QMenu(tr("&Edit"), this)), m_windowMenu(new QMenu(tr("&Window"), this)),
      m_helpMenu(new QMenu(tr("&Help"), this)), m_pages(new QStackedWidget)
{
    setWindowTitle(tr("Queenscope"));
    setMinimumSize(930, 520);
    setTheme(settings.theme);
    m_look.setAnimates(settings.animate);
    m_look.follow(this, [this] {
        for (const char* kind : {"QMenuBar", "QMenu", "QDialog", "QTipLabel"})
            QApplication::setFont(m_look.font(type::body), kind);
    });

    // First of all, so that no page sees the numbers of the problem before.
    connect(&m_player, &Player::searchChanged, this,
            [this] { m_index.closeUnless(m_player.search().problem); });
    const Shared shared{m_look, m_player, m_history, m_index, addEditActions()};
    addCommand(m_fileMenu, {"quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, [this] { close(); });
    addCommand(m_helpMenu, {"manual", tr("&Manual"), {Qt::Key_F1}}, [this] { showManual(this); });
    m_topBar = new TopBar(shared, m_editMenu);
    m_watch = new WatchPage(shared);
    m_watch->setView(settings.watch);
    m_solutions = new SolutionsPage(shared);
    m_solutions->setView(settings.solutions);
    m_compare = new ComparePage(shared);
    m_compare->setView(settings.compare);
    connect(m_compare, &ComparePage::timingChanged, this, [this](bool timing) {
        m_player.stop();
        for (TotalsKeeper* totals :
             {&m_player.totals(), &m_index.totals(), &m_solutions->model().list().totals()})
            totals->setSuspended(TotalsKeeper::Reason::Timing, timing);
    });

    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_topBar);
    layout->addWidget(m_pages);
    setCentralWidget(centre);

    const QList<QAction*> tabs{addPage(m_watch, "watch-page", tr("&Watch")),
                               addPage(m_solutions, "solutions-page", tr("&Solutions")),
                               addPage(m_compare, "compare-page", tr("&Compare"))};
    connect(m_watch, &WatchPage::browseRequested, this, [this, tabs](const Board& solution) {
        m_solutions->model().show(solution);
        tabs[1]->trigger();
    });
    connect(m_solutions, &SolutionsPage::watchRequested, this, [this, tabs](const Board& solution) {
        tabs[0]->trigger();
        m_history.watchFinding(solution);
    });
    makeExclusive(tabs);
    addLookActions();
    tabs.first()->trigger();
    if (!restoreGeometry(settings.windowGeometry))
        resize(1280, 720);
}

// The pages refer to the player and the look, so they must go first.
MainWindow::~MainWindow()
{
    delete takeCentralWidget();
}

Settings MainWindow::settings() const
{
    const Search& search = m_player.search();
    return {search.problem.size(), search.strategy, search.order,        m_theme,          m_look.animates(),
            saveGeometry(),        m_watch->view(), m_solutions->view(), m_compare->view()};
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    m_look.fitTo(size());
    QMainWindow::resizeEvent(event);
}

QMenu* MainWindow::addEditActions()
{
    QAction* undo =
        addCommand(m_editMenu, {"undo", tr("&Undo"), {QKeySequence::Undo}}, [this] { m_history.undo(); });
    QAction* redo = addCommand(
        m_editMenu, {"redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
        [this] { m_history.redo(); });
    m_editMenu->addSeparator();
    addCommand(m_editMenu, {"copy", tr("&Copy Board"), {QKeySequence::Copy}},
               [this] { copyBoard(BoardFormat::Columns); });
    QMenu* formats = m_editMenu->addMenu(tr("Copy Board &As"));
    const std::array names{tr("&Columns"), tr("&Grid"),  tr("C&hess Squares"),
                           tr("&FEN"),     tr("&Pairs"), tr("&JSON")};
    const Board sample = Board::fromColumns(std::array{2, 4, 1, 3});
    for (const BoardFormat format : allBoardFormats) {
        const QString example = toQString(toText(sample, format)).replace('\n', ' ');
        addCommand(formats,
                   {name(format).data(), names.at(static_cast<std::size_t>(format)) + '\t' + example, {}},
                   [this, format] { copyBoard(format); });
    }
    m_editMenu->addSeparator();

    const auto refresh = [=, this] {
        undo->setEnabled(m_history.canUndo());
        redo->setEnabled(m_history.canRedo());
        for (const BoardFormat format : allBoardFormats)
            formats->actions()
                .at(static_cast<int>(format))
                ->setEnabled(canWrite(format, m_player.search().problem.size()));
    };
    connect(&m_history, &History::changed, this, refresh);
    refresh();
    return formats;
}

void MainWindow::addLookActions()
{
    m_windowMenu->addSeparator();
    const std::array names{tr("Follow the S&ystem’s Theme"), tr("&Light Theme"), tr("&Dark Theme")};
    QList<QAction*> themes;
    for (const ThemeChoice choice : allThemeChoices) {
        themes << addSwitch(m_windowMenu,
                            {name(choice).data(), names.at(static_cast<std::size_t>(choice)), {}},
                            [this, choice](bool) { setTheme(choice); });
        themes.last()->setChecked(choice == m_theme);
    }
    makeExclusive(themes);
    m_windowMenu->addSeparator();
    addSwitch(m_windowMenu, {"animate", tr("&Animate"), {}}, [this](bool on) {
        m_look.setAnimates(on);
    })->setChecked(m_look.animates());
}

QAction* MainWindow::addPage(Page* page, const char* name, const QString& title)
{
    const auto key = static_cast<Qt::Key>(Qt::Key_1 + m_pages->addWidget(page));
    QAction* tab =
        addSwitch(m_windowMenu, {name, title, {Qt::CTRL | key}}, [this, page](bool) { showPage(page); });
    m_topBar->addPage(tab, page->controls());
    return tab;
}

void MainWindow::showPage(Page* page)
{
    m_pages->setCurrentWidget(page);
    menuBar()->clear();
    for (QMenu* menu : QList{m_fileMenu, m_editMenu} + page->menus() + QList{m_windowMenu, m_helpMenu})
        menuBar()->addMenu(menu);
    page->setFocus();
}

void MainWindow::setTheme(ThemeChoice choice)
{
    m_theme = choice;
    const bool dark = systemIsDark() ? choice != ThemeChoice::Light : choice == ThemeChoice::Dark;
    m_look.setTheme(dark ? Theme::dark() : Theme::light());
    QApplication::setPalette(m_look.theme().palette());
    QToolTip::setPalette(m_look.theme().palette());
}

void MainWindow::copyBoard(BoardFormat format)
{
    const auto board = static_cast<Page*>(m_pages->currentWidget())->board();
    if (!board)
        return;
    const auto& queens = board->queens();
    const bool sharesRows = std::ranges::adjacent_find(queens, {}, &Square::row) != queens.end();
    if (sharesRows && (format == BoardFormat::Columns || format == BoardFormat::Json))
        format = BoardFormat::Pairs;
    QApplication::clipboard()->setText(toQString(toText(*board, format)));
}

} // namespace queenscope
