#pragma once

#include "app/gui/compare/compare_page.h"
#include "app/gui/local/local_page.h"
#include "app/gui/practice/practice_page.h"
#include "app/gui/solutions/solutions_page.h"
#include "app/gui/watch/watch_page.h"
#include "app/model/lesson/lesson.h"
#include "app/model/settings.h"

#include <QStackedWidget>

namespace queenscope {

/// The pages, of which one is shown, and the ways from one to another.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    Pages(const Shared& shared, const Settings& settings);

    [[nodiscard]] WatchPage& watch() const { return *m_watch; }
    [[nodiscard]] SolutionsPage& solutions() const { return *m_solutions; }
    [[nodiscard]] ComparePage& compare() const { return *m_compare; }
    [[nodiscard]] PracticePage& practice() const { return *m_practice; }
    [[nodiscard]] LocalPage& local() const { return *m_local; }
    [[nodiscard]] Page& page(PageKind kind) const
    {
        return *static_cast<Page*>(widget(static_cast<int>(kind)));
    }
    [[nodiscard]] PageKind kind() const { return allPageKinds.at(currentIndex()); }
    [[nodiscard]] Page& current() const { return page(kind()); }

    /// Of the present page's search.
    [[nodiscard]] Count step() const;
    /// Until a local search has made its run, its step may lie past the end.
    [[nodiscard]] bool isStepKnown() const
    {
        return kind() != PageKind::Local || m_local->model().run() != nullptr;
    }
    [[nodiscard]] int queens() const;
    [[nodiscard]] int mostQueens() const { return kind() == PageKind::Local ? maxLocalSize : maxSize; }
    void setQueens(int size);

    void turnTo(PageKind kind);
    /// Watch's leads to the kind of search that was watched last.
    void turnToTab(PageKind tab) { turnTo(tab == PageKind::Watch ? m_watched : tab); }
    /// The present moment, with the page and its view.
    [[nodiscard]] Slide capture() const;
    void restore(const Slide& slide, const Bookmark& place);
    /// Adds the pages' views as the user had them before any slide replaced them.
    void addOwnViews(Settings& settings) const;
    void restoreOwnViews();
    /// Takes what was pasted or opened to the page that can use it.
    void receive(const Marks& marks, const Assignment& assignment);
    void showProgramPage();
    [[nodiscard]] bool isMarking() const
    {
        return kind() == PageKind::Practice && m_practice->view().activity == Activity::Check;
    }

signals:
    /// The page, or its menus.
    void turned();
    /// Anything that a slide holds.
    void changed();

private:
    /// Returns whether the present page has a use for one board.
    bool receiveHere(const Board& board);

    Shared m_shared;
    std::optional<Settings> m_own;
    WatchPage* m_watch;
    SolutionsPage* m_solutions;
    ComparePage* m_compare;
    PracticePage* m_practice;
    LocalPage* m_local;
    PageKind m_watched = PageKind::Watch;
};

} // namespace queenscope
