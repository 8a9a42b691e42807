#include "app/gui/pages/pages.h"

#include <utility>

namespace queenscope {

Pages::Pages(const Shared& shared, const Settings& settings)
    : m_shared(shared), m_watch(new WatchPage(shared)), m_solutions(new SolutionsPage(shared)),
      m_compare(new ComparePage(shared)), m_practice(new PracticePage(shared)),
      m_local(new LocalPage(shared, m_watch->commands().strategyMenu(), m_watch->commands().strategies))
{
    m_watch->model().setLanguage(settings.language);
    m_watch->setView(settings.watch);
    m_solutions->setView(settings.solutions);
    m_compare->setView(settings.compare);
    for (Page* each :
         std::array<Page*, allPageKinds.size()>{m_watch, m_solutions, m_compare, m_practice, m_local})
        addWidget(each);

    connect(m_watch, &WatchPage::browseRequested, this, [this](const Board& solution) {
        m_solutions->model().show(solution);
        turnTo(PageKind::Solutions);
    });
    connect(m_solutions, &SolutionsPage::watchRequested, this, [this](const Board& solution) {
        turnTo(PageKind::Watch);
        m_watch->model().update([](WatchView& view) { view.pace.firstOnly = false; });
        m_shared.history.watchFinding(solution);
    });
    connect(this, &Pages::turned, this, &Pages::changed);
    connect(&m_watch->model(), &WatchModel::moved, this, &Pages::changed);
    connect(&m_watch->model(), &WatchModel::viewChanged, this, &Pages::changed);
    connect(&m_solutions->model(), &GalleryModel::changed, this, &Pages::changed);
    connect(&m_compare->model(), &CompareModel::changed, this, &Pages::changed);
    connect(&m_compare->race(), &Race::changed, this, &Pages::changed);
    connect(&m_local->model(), &LocalModel::changed, this, &Pages::changed);
    connect(m_local, &LocalPage::methodChosen, this, [this] { turnTo(PageKind::Local); });
    connect(m_local, &LocalPage::strategyChosen, this, [this] {
        if (kind() == PageKind::Local)
            turnTo(PageKind::Watch);
    });
    connect(m_practice, &PracticePage::viewChanged, this, &Pages::changed);
    connect(m_practice, &PracticePage::watchRequested, this, [this] { turnTo(PageKind::Watch); });
    connect(m_practice, &PracticePage::attentionWanted, this, [this] { turnTo(PageKind::Practice); });
    connect(m_practice, &PracticePage::menusChanged, this, [this] { turnTo(kind()); });
}

Count Pages::step() const
{
    return kind() == PageKind::Local ? static_cast<Count>(m_local->model().movesMade())
                                     : m_shared.player.snapshot().step;
}

int Pages::queens() const
{
    return kind() == PageKind::Local ? m_local->model().size() : m_shared.player.search().problem.size();
}

void Pages::setQueens(int size)
{
    if (kind() == PageKind::Local)
        m_local->setQueens(size);
    else if (size != queens())
        m_shared.history.setProblem(Problem(size));
}

void Pages::turnTo(PageKind kind)
{
    if (hasSteps(kind))
        m_watched = kind;
    setCurrentIndex(static_cast<int>(kind));
    emit turned();
    current().takeFocus();
}

bool Pages::receiveHere(const Board& board)
{
    const auto& queens = board.queens();
    if (kind() == PageKind::Local && m_local->startFrom(board))
        return true;
    if (kind() == PageKind::Practice) {
        if (m_practice->view().activity != Activity::ByHand || std::ssize(queens) > board.size())
            return false;
        m_practice->workOn(board);
    } else if (std::ssize(queens) < board.size() && conflicts(queens).empty()) {
        m_shared.history.setProblem(withQueens(Problem(board.size()), queens));
    } else if (kind() == PageKind::Solutions && isSolution(board)) {
        if (!m_shared.player.search().problem.admits(board))
            m_shared.history.setProblem(Problem(board.size()));
        m_solutions->model().show(board);
    } else {
        return false;
    }
    return true;
}

void Pages::receive(const Marks& marks, const Assignment& assignment)
{
    if (const Submission& only = marks.submissions.front(); marks.submissions.size() == 1) {
        if (only.problem) {
            m_shared.history.setProblem(*only.problem);
            if (kind() == PageKind::Practice)
                m_practice->showActivity(Activity::ByHand);
            return;
        }
        if (!only.error.isEmpty() && !only.isUnclear)
            return showError(this, tr("“%1” cannot be read.").arg(only.name), only.error);
        if (const auto board = only.onlyBoard(); board && receiveHere(*board))
            return;
    }
    m_practice->check().setMarks(marks, assignment);
    m_practice->showActivity(Activity::Check);
    turnTo(PageKind::Practice);
}

void Pages::showProgramPage()
{
    m_practice->showActivity(Activity::Program);
    turnTo(PageKind::Practice);
}

Slide Pages::capture() const
{
    Slide slide;
    slide.search = m_shared.player.search();
    slide.language = m_watch->model().language();
    slide.step = step();
    slide.view =
        std::array<PageView, allPageKinds.size()>{m_watch->view(), m_solutions->view(), m_compare->capture(),
                                                  m_practice->view(), m_local->view()}
            .at(currentIndex());
    if (kind() == PageKind::Local)
        slide.search = {m_local->view().largeSize ? Problem() : slide.search.problem};
    if (kind() == PageKind::Watch) {
        slide.moment = m_shared.player.moment();
    } else {
        slide.rays = m_watch->view().rays;
        slide.numbers = m_watch->view().numbers;
    }
    return slide;
}

void Pages::restore(const Slide& slide, const Bookmark& place)
{
    if (!m_own) {
        Settings own;
        addOwnViews(own);
        m_own = own;
    }
    // The search comes first, because a new one clears the parts of a view that belong to the old.
    m_watch->model().update([&](WatchView& view) {
        view.pace.firstOnly = false;
        view.rays = slide.rays;
        view.numbers = slide.numbers;
    });
    m_watch->model().setLanguage(slide.language);
    if (const auto* practice = std::get_if<PracticeView>(&slide.view);
        practice == nullptr || practice->activity != Activity::Check)
        m_practice->check().returnToClass();
    m_shared.history.open(place);
    switch (slide.page()) {
    case PageKind::Watch: m_watch->setView(std::get<WatchView>(slide.view)); break;
    case PageKind::Solutions: m_solutions->model().restore(std::get<SolutionsView>(slide.view)); break;
    case PageKind::Compare:
        m_compare->setView(std::get<CompareView>(slide.view));
        turnTo(PageKind::Compare);
        return m_compare->restore(std::get<CompareView>(slide.view));
    case PageKind::Practice: m_practice->setView(std::get<PracticeView>(slide.view)); break;
    case PageKind::Local:
        m_local->restore(std::get<LocalView>(slide.view), static_cast<int>(slide.step));
        break;
    }
    turnTo(slide.page());
}

void Pages::addOwnViews(Settings& settings) const
{
    settings.language = m_own ? m_own->language : m_watch->model().language();
    settings.watch = m_own ? m_own->watch : m_watch->view();
    settings.solutions = m_own ? m_own->solutions : m_solutions->view();
    settings.compare = m_own ? m_own->compare : m_compare->view();
}

void Pages::restoreOwnViews()
{
    m_practice->check().returnToClass();
    if (auto own = std::exchange(m_own, std::nullopt)) {
        own->watch.forgetSearch();
        own->solutions.forgetProblem();
        m_watch->model().setLanguage(own->language);
        m_watch->setView(own->watch);
        m_solutions->model().restore(own->solutions);
        m_compare->setView(own->compare);
    }
}

} // namespace queenscope
