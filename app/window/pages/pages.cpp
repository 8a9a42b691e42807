#include "app/window/pages/pages.h"

#include "app/widgets/dialogs/dialogs.h"

namespace queenscope {

template <typename... Each>
void Pages::addPages(Session& session, PageList<Each...> /*list*/)
{
    const auto add = [this](auto page) {
        Screen* screen = page->makeScreen(m_shared);
        screen->start();
        addWidget(screen);
        connect(page.get(), &Page::changed, this, [this, screen] {
            if (currentWidget() == screen)
                emit changed();
        });
        connect(page.get(), &Page::wanted, this, [this, &type = page->type()] {
            if (!isAt(type))
                turnTo(type);
        });
        m_pages.push_back(std::move(page));
    };
    (add(std::make_unique<Each>(session)), ...);
}

Pages::Pages(Session& session, const Workspace& shared, const Settings& settings)
    : m_shared(shared), m_activities(new QMenu(this))
{
    addPages(session, AllPages());
    addActivities();
    linkPages();
    connect(this, &Pages::turned, this, &Pages::changed);
    connect(&shared.player, &Player::searchChanged, this, &Pages::changed);
    connect(&get<WatchPage>().model, &WatchModel::viewChanged, this, &Pages::refreshDisplay);
    connect(&shared.lesson, &LessonDocument::edited, this, &Pages::refreshDisplay);
    showViews(settings);
    shared.styling.follow(this, [this] { refreshDisplay(); });
}

// The screens refer to the pages, so they must go first.
Pages::~Pages()
{
    blockSignals(true);
    while (count() > 0)
        delete widget(0);
}

void Pages::addActivities()
{
    std::vector<const PageType*> types;
    std::ranges::copy_if(AllPages::types, std::back_inserter(types),
                         [](const PageType* type) { return type->activity != nullptr; });
    m_activities->setTitle(types.front()->tabTitle().remove('&'));
    const auto specOf = [](const PageType* type, qsizetype i) {
        return ActionSpec{
            type->activity, QCoreApplication::translate("Tabs", type->activityTitle), {digitKey(Qt::ALT, i)}};
    };
    const auto choices =
        addChoices(m_activities, types, specOf, [this](const PageType* type) { turnTo(*type); });
    for (const PageType* type : types) {
        if (type->tabTitle() == types.front()->tabTitle())
            m_practice << choices[type];
    }
    connect(this, &Pages::turned, this, [this, choices] {
        if (current().type().activity != nullptr)
            choices[&current().type()]->setChecked(true);
    });
}

void Pages::linkPages()
{
    auto& watch = get<WatchPage>();
    connect(&watch, &WatchPage::browseRequested, this, [this](const Board& solution) {
        get<SolutionsPage>().model.show(solution);
        turnTo(SolutionsPage::pageType);
    });
    connect(&get<SolutionsPage>(), &SolutionsPage::watchRequested, this,
            [this, &watch](const Board& solution) {
                turnTo(watch.type());
                watch.model.update([](WatchView& view) { view.pace.firstOnly = false; });
                m_shared.history.watchFinding(solution);
            });
    connect(&get<HandPage>(), &HandPage::searchRequested, &watch, &Page::wanted);
    connect(&get<MarkingPage>(), &MarkingPage::workRequested, this, [this](const Board& board) {
        get<HandPage>().workOn(board);
        turnTo(HandPage::pageType);
    });
    const auto markSlides = [this, &watch] {
        watch.setSlides(m_shared.lesson.slidesIn(m_shared.player.search()));
    };
    connect(&m_shared.lesson, &LessonDocument::edited, this, markSlides);
    connect(&m_shared.player, &Player::searchChanged, this, markSlides);
}

/// Watch's switches and its code's language hold for every page.
void Pages::refreshDisplay()
{
    const WatchModel& watch = get<WatchPage>().model;
    current().session().setDisplay(
        {m_shared.styling.isPresenting() ? Display::Medium::Hall : Display::Medium::Desk,
         watch.view().rays,
         watch.view().numbers,
         watch.language(),
         {watch.numbering().first, watch.numbering().namesDiagonals},
         m_shared.styling.textScale(),
         m_shared.lesson.count() > 0});
}

QList<QMenu*> Pages::groups() const
{
    return (current().type().activity != nullptr ? QList{m_activities} : QList<QMenu*>()) +
           currentScreen().groups();
}

void Pages::turnTo(const PageType& type)
{
    m_lastOfTab[type.title] = &type;
    setCurrentIndex(indexOf(type));
    emit turned();
    currentScreen().takeFocus();
}

/// A board that the page has no use for may still be some queens to give.
bool Pages::receiveHere(const Board& board)
{
    if (current().receive(board))
        return true;
    const auto& queens = board.queens();
    if (current().type().activity != nullptr || std::ssize(queens) >= board.size() ||
        !conflicts(queens).empty())
        return false;
    m_shared.history.setProblem(withQueens(Problem(board.size()), queens));
    return true;
}

void Pages::receive(const MarkingPage::Class& opened)
{
    if (const Submission& only = opened.marks.decidingFile(opened.marks.grades.front());
        !opened.marks.isClass()) {
        if (only.problem) {
            m_shared.history.setProblem(*only.problem);
            if (current().type().activity != nullptr)
                turnTo(HandPage::pageType);
            return;
        }
        if (!only.error.isEmpty() && !only.isUnclear)
            return showError(this, tr("“%1” cannot be read.").arg(only.name), only.error);
        if (const auto board = only.onlyBoard(); board && receiveHere(*board))
            return;
    }
    get<MarkingPage>().openClass(opened);
    turnTo(MarkingPage::pageType);
}

void Pages::restore(const Slide& slide, const Bookmark& place)
{
    Settings own;
    addOwnViews(own);
    m_own = own;
    // The search comes first, because a new one clears the parts of a view that belong to the old.
    WatchModel& watch = get<WatchPage>().model;
    watch.update([&](WatchView& view) {
        view.pace.firstOnly = false;
        view.rays = slide.rays;
        view.numbers = slide.numbers;
    });
    watch.setLanguage(slide.language);
    if (!slide.isOn(MarkingPage::pageType))
        get<MarkingPage>().returnToClass();
    m_shared.history.open(place);
    m_pages[indexOf(slide.page())]->restore(slide);
    turnTo(slide.page());
}

void Pages::addOwnViews(Settings& settings) const
{
    settings.language = ownLanguage();
    settings.by = m_own ? m_own->by : m_shared.player.search().by;
    settings.watch = m_own ? m_own->watch : get<WatchPage>().view();
    settings.solutions = m_own ? m_own->solutions : get<SolutionsPage>().view();
    settings.compare = m_own ? m_own->compare : get<ComparePage>().view();
}

void Pages::showViews(const Settings& settings) const
{
    get<WatchPage>().model.setLanguage(settings.language);
    get<WatchPage>().setView(settings.watch);
    get<SolutionsPage>().model.restore(settings.solutions);
    get<ComparePage>().setView(settings.compare);
}

void Pages::restoreOwnViews()
{
    get<MarkingPage>().returnToClass();
    if (auto own = std::exchange(m_own, std::nullopt)) {
        Search search = m_shared.player.search();
        if (std::exchange(search.by, own->by) != own->by)
            m_shared.player.open({search, std::nullopt});
        own->watch.forgetSearch();
        own->solutions.forgetProblem();
        showViews(*own);
    }
}

PracticeWork Pages::work() const
{
    return {get<SolverPage>().work(), get<MarkingPage>().ownClass(),
            current().type().activity != nullptr ? &current().type() : nullptr};
}

void Pages::resume(const PracticeWork& work)
{
    get<SolverPage>().resume(work.exercise);
    if (!work.marked.marks.grades.empty()) {
        // At once, so that a slide can set them aside, and then again in the new language.
        get<MarkingPage>().openClass(work.marked);
        get<MarkingPage>().markAgain(work.marked.assignment);
    }
    if (work.shown != nullptr)
        turnTo(*work.shown);
}

} // namespace queenscope
