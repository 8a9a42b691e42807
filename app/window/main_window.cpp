#include "app/window/main_window.h"

#include "app/base/storage/files.h"
#include "app/base/wording/keys.h"
#include "app/widgets/accessibility/accessible_canvas.h"

#include <QApplication>
#include <QClipboard>
#include <QFileOpenEvent>
#include <QGridLayout>
#include <QIcon>
#include <QMenuBar>
#include <QPixmap>
#include <QScreen>

namespace queenscope {
namespace {

QIcon programIcon()
{
    QPixmap picture(256, 256);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintGiven(Painter(painter, Theme::light()), picture.rect());
    painter.end();
    return picture;
}

} // namespace

MainWindow::MainWindow(const Settings& settings, const Search& search)
    : m_session(search), m_lesson(m_session.history), m_appearance(m_styling, settings),
      m_fileMenu(new QMenu(tr("&File"), this)), m_editMenu(new QMenu(tr("&Edit"), this)),
      m_commonView(new QMenu(tr("&View"), this)), m_viewMenu(new QMenu(tr("&View"), this)),
      m_lessonMenu(new QMenu(tr("&Lesson"), this)), m_windowGroup(new QMenu(tr("Window"), this)),
      m_helpMenu(new QMenu(tr("&Help"), this)),
      m_firstLesson(new QAction(tr("Start the first lesson"), this)),
      m_windowLanguage(settings.windowLanguage)
{
    setWindowIcon(programIcon());
    setMinimumSize(640, 340);
    addCommand(m_fileMenu, {"new-lesson", tr("&New Lesson"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}},
               [this] { m_lessonFiles->close([this] { m_listSlides->setChecked(true); }); });
    QAction* open = addCommand(m_fileMenu, {"open", tr("&Open…"), {QKeySequence::Open}}, [this] {
        askWhatToOpen(this, tr("Open a lesson, a program, a class or boards"),
                      {tr("All files (*)"), tr("Queenscope lessons (*.queens)"),
                       tr("Programs (*.py *.ipynb *.java *.c *.cpp *.cc)")},
                      [this](const QStringList& paths) { openFiles(paths); });
    });
    addUndoActions(m_editMenu, m_session.history);
    m_editMenu->addSeparator();
    QMenu* formats =
        addCopyActions(m_editMenu, m_session.player, [this]() -> const Page& { return m_pages->current(); });
    QAction* paste = addCommand(m_editMenu, {"paste", tr("&Paste"), {QKeySequence::Paste}},
                                [this] { take(QApplication::clipboard()->mimeData()); });
    m_editMenu->addSeparator();
    m_firstLesson->setObjectName("first-lesson");

    m_firstLesson->setEnabled(settings.offersLesson);
    connect(m_firstLesson, &QAction::triggered, this,
            [this] { m_lessonFiles->builtInMenu()->actions().first()->trigger(); });
    const Workspace shared{{m_styling, m_session.scheduler, m_session.player, m_session.history, formats,
                            new QMenu(tr("Strateg&y"), this), m_commonView, open, paste, m_firstLesson,
                            addExportNotice(m_styling, m_session.scheduler, *this)},
                           m_lesson};
    addHelp();
    const QList<QAction*> tabs = addTabs();
    superviseWork();
    m_pages = new Pages(m_session, shared, settings);
    m_topBar = makeTopBar(shared, *m_pages, m_editMenu, m_windowGroup, tabs);
    connect(m_pages, &Pages::turned, this, [this, tabs] {
        for (QAction* tab : tabs)
            tab->setChecked(tab->text() == m_pages->current().type().tabTitle());
        tabs.last()->setVisible(tabs.last()->isChecked());
    });
    m_opener.emplace(*m_pages, shared);
    connect(&m_pages->get<MarkingPage>(), &MarkingPage::folderChosen, this,
            [this](const QString& path) { m_opener->openFiles({path}); });
    m_lessonFiles.emplace(m_session.scheduler, *this, m_fileMenu, m_lesson, settings.recentLessons,
                          [this] { return m_pages->ownLanguage(); });
    m_firstLesson->setToolTip(withMenuKeys(tr("Four queens, step by step"), m_lessonFiles->builtInMenu()));
    // Its tab is hidden, and so cannot have the key.
    addCommand(m_fileMenu, {"mark-class", tr("&Mark a Class…"), {digitKey(Qt::CTRL, tabs.size() - 1)}},
               [this] { m_pages->turnTo(MarkingPage::pageType); });
    tabs.last()->setToolTip(withKey(tabs.last()->toolTip(), digitKey(Qt::CTRL, tabs.size() - 1)[0]));
    m_exportLesson = addExports(*m_pages, shared, m_fileMenu, m_editMenu);
    m_lecture.emplace(m_lesson, m_session.player, *m_pages);
    m_slideEditor.emplace(m_lesson, m_session.player, *m_pages, *m_lecture);
    connect(&m_pages->get<MarkingPage>(), &MarkingPage::slideRequested, m_slideEditor->actions().add,
            &QAction::trigger);
    m_presenter.emplace(*this, m_styling, shared, *m_pages, *m_lecture);
    addCommand(m_fileMenu, {"quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, [this] {
        close();
    })->setMenuRole(QAction::QuitRole);
    connect(&*m_lessonFiles, &LessonFiles::replaced, this, [this](int slide) {
        m_pages->restoreOwnViews();
        m_lecture->goTo(slide);
    });
    connect(&*m_lecture, &Lecture::nextLessonRequested, &*m_lessonFiles, &LessonFiles::openNext);
    connect(&m_lesson, &LessonDocument::edited, this, [this] { m_firstLesson->setEnabled(false); });
    setAcceptDrops(true);
    qApp->installEventFilter(this);

    layOut(shared);
    m_activity = addActivityBadge(m_styling, m_session.scheduler, *this);
    m_appearance.addActions(m_commonView);
    addLanguages();
    orderTabsByLayout(centralWidget());

    connect(m_pages, &Pages::turned, this, &MainWindow::showMenus);
    m_pages->turnTo(WatchPage::pageType);
    if (!restoreGeometry(settings.windowGeometry))
        resize((QSize(1280, 720) * Appearance::systemTextScale())
                   .boundedTo(screen()->availableSize() - QSize(0, 32)));
}

// The pages refer to the player and the styling, so they must go first.
MainWindow::~MainWindow()
{
    delete m_activity;
    delete findChild<QWidget*>("export-notice");
    m_presenter.reset();
    m_slideEditor.reset();
    m_opener.reset();

    m_lessonFiles.reset();
    m_pages->disconnect(&*m_lecture);
    delete takeCentralWidget();
}

Settings MainWindow::settings() const
{
    const Search& search = m_session.player.search();
    Settings settings{search.problem.size(),
                      search.strategy,
                      search.order,
                      m_appearance.theme(),
                      m_styling.animates(),
                      m_presenter->geometry(),
                      {},
                      {},
                      {},
                      m_lessonFiles->recent(),
                      m_appearance.textSize()};
    settings.offersLesson = m_firstLesson->isEnabled();
    settings.windowLanguage = m_windowLanguage;

    m_pages->addOwnViews(settings);
    return settings;
}

void MainWindow::layOut(const Workspace& shared)
{
    m_listSlides = addSwitch(m_lecture->menu(),
                             {"show-slides", tr("&List of Slides"), {Qt::Key_L}, tr("Slides")}, [](bool) {});
    QWidget* slides = makeSlidesPanel(shared, m_lesson, *m_lecture, *m_slideEditor, m_listSlides,
                                      {m_lessonFiles->saveAction()});
    const Lecture::Actions& moves = m_lecture->actions();
    const SlideEditor::Actions& edits = m_slideEditor->actions();
    addGroups(m_lessonMenu, {{m_presenter->toggle(), moves.next, moves.back, moves.showAnswer},
                             {m_listSlides, edits.add, edits.addText, edits.edit, edits.retake, edits.endWalk,
                              edits.remove, edits.name}});
    auto* lessons = new QMenu(this);
    lessons->addActions(m_lessonFiles->builtInMenu()->actions());
    lessons->addSeparator();
    lessons->addActions({shared.open, m_listSlides, m_exportLesson, m_lessonFiles->closeAction()});
    m_topBar->layout()->addWidget(new Button(
        m_styling, lessons,
        {"lessons", withMenuKeys(tr("Lessons"), m_lessonFiles->builtInMenu()), {}, tr("Lessons")}));
    auto* centre = new QWidget;
    auto* layout = new QGridLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_topBar, 0, 0, 1, 2);
    layout->addWidget(
        makeNoteBand(shared, *m_pages, *m_lecture, *m_slideEditor, m_listSlides, m_presenter->toggle()), 1,
        0);
    layout->addWidget(m_pages, 2, 0);
    layout->addWidget(slides, 1, 1, 2, 1);
    setCentralWidget(centre);
    m_styling.follow(m_topBar, [this] { m_topBar->setHidden(m_styling.isPresenting()); });
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ThemeChange)
        m_appearance.followSystem();
    return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    // A Mac names a double-clicked file in this way, and not on the command line.
    if (event->type() != QEvent::FileOpen)
        return QMainWindow::eventFilter(watched, event);
    openFiles({static_cast<QFileOpenEvent*>(event)->file()});
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_mayClose || !m_lesson.isModified());
    if (!event->isAccepted()) {
        m_lessonFiles->afterSettlingEdits([this] {
            m_mayClose = true;
            close();
        });
    }
}

QList<QAction*> MainWindow::addTabs()
{
    std::vector<const PageType*> firstOfTab;
    for (const PageType* type : AllPages::types) {
        if (!contains(firstOfTab, type->tabTitle(), &PageType::tabTitle))
            firstOfTab.push_back(type);
    }
    // The keys go by the list of pages, so that a new tab takes none from another.
    QList<const PageType*> keyed(firstOfTab.begin(), firstOfTab.end());
    std::ranges::stable_sort(keyed, {},
                             [](const PageType* type) { return type->place == PageType::Place::Tool; });
    std::ranges::stable_sort(firstOfTab, {}, &PageType::place);
    const auto specOf = [&](const PageType* type, qsizetype) {
        const QString name =
            type->activity != nullptr && type->place != PageType::Place::Usual ? type->activity : type->name;
        return ActionSpec{name + "-page",
                          type->tabTitle(),
                          {type->place == PageType::Place::Tool ? QKeySequence()
                                                                : digitKey(Qt::CTRL, keyed.indexOf(type))}};
    };
    return addChoices(m_windowGroup, firstOfTab, specOf,
                      [this](const PageType* type) { m_pages->turnToTab(*type); })
        .actions;
}

void MainWindow::addHelp()
{
    addCommand(m_helpMenu, {"manual", tr("&Manual"), {Qt::Key_F1}}, [this] { showManual(this); });
    addCommand(m_helpMenu, {"all-commands", tr("All &Commands…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
               [this] { showCommands(this, allMenus()); });
    m_helpMenu->addSeparator();
    addCommand(m_helpMenu, {"about", tr("&About Queenscope")}, [this] {
        askWhich(this, tr("Queenscope %1").arg(QApplication::applicationVersion()),
                 tr("It teaches backtracking, by stepping a search for N queens forwards and "
                    "backwards.\n\nIt uses Qt %1, Highway, oneTBB, giflib and CLI11.")
                     .arg(qVersion()),
                 {{tr("Close"), {}}});
    })->setMenuRole(QAction::AboutRole);
}

void MainWindow::addLanguages()
{
    QMenu* menu = m_commonView->addMenu(tr("Language o&f the Window"));
    const auto specOf = [](const QString& code, qsizetype) {
        return ActionSpec{"speak-" + code, code.isEmpty() ? tr("As the &System") : nameOfLanguage(code)};
    };
    const QStringList codes = QStringList(QString()) + languageCodes();
    const auto actions =
        addChoices(menu, codes, specOf, [this](const QString& code) { askToSpeak(code); }).actions;
    connect(menu, &QMenu::aboutToShow, this,
            [=, this] { actions.value(codes.indexOf(m_windowLanguage), actions.first())->setChecked(true); });
}

void MainWindow::askToSpeak(const QString& code)
{
    const auto reopen = [this, code] {
        m_lessonFiles->afterSettlingEdits([this, code] {
            m_windowLanguage = code;
            m_wantsReopening = m_mayClose = true;
            close();
        });
    };
    askWhich(this, tr("Open the window again in the other language?"),
             tr("The search, the slide, an exercise and a class stay. A program, or a board solved by hand, "
                "is closed."),
             {{tr("&Reopen"), reopen}, {tr("Cancel"), {}}});
}

void MainWindow::superviseWork()
{
    addCommand(m_windowGroup, {"stop", tr("S&top What Is Running"), {Qt::Key_Escape}}, [this] {
        if (Page& page = m_pages->current(); !page.endMode() && !m_session.scheduler.stopActivities())
            page.stopCounting();
    });
    connect(&m_session.scheduler, &Scheduler::failed, this,
            [this](const QString& headline, const QString& cause) { showError(this, headline, cause); });
}

void MainWindow::showMenus()
{
    const Screen& screen = m_pages->currentScreen();
    m_viewMenu->clear();
    addGroups(m_viewMenu, {screen.viewMenu()->actions(), m_commonView->actions()});
    menuBar()->clear();
    for (QMenu* menu : {m_fileMenu, m_editMenu, screen.menu(), m_viewMenu, m_lessonMenu, m_helpMenu}) {
        if (menu != nullptr)
            menuBar()->addMenu(menu);
    }
    // The keys of a group work for as long as the window has it as an action.
    for (QAction* group : actions())
        removeAction(group);
    for (const QMenu* group : m_pages->groups() + QList{m_lecture->menu(), m_windowGroup})
        addAction(group->menuAction());
}

QList<QMenu*> MainWindow::allMenus() const
{
    return mapped<QList<QMenu*>>(menuBar()->actions() + actions(),
                                 [](const QAction* action) { return action->menu(); });
}

void MainWindow::openFiles(const QStringList& paths)
{
    if (paths.size() == 1 && isLessonFile(paths.first()))
        m_lessonFiles->open(paths.first());
    else
        m_opener->openFiles(paths);
}

void MainWindow::take(const QMimeData* mime)
{
    if (const QStringList files = mime != nullptr ? filesIn(*mime) : QStringList(); !files.isEmpty())
        openFiles(files);
    else if (mime != nullptr && mime->hasImage() && !mime->hasText())
        showError(this, tr("A picture cannot be pasted."), tr("Copy the board as text, such as 2 4 1 3."));
    else
        m_opener->openText(mime != nullptr ? mime->text() : QString());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasText() || event->mimeData()->hasUrls()) {
        // A move would have the source delete its text or file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    take(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace queenscope
