#pragma once

#include "app/lesson/lesson_document.h"
#include "app/pages/list.h"
#include "app/widgets/screens/screen.h"
#include "app/window/settings.h"

#include <QStackedWidget>

namespace queenscope {

/// What the parts of a window round its pages share.
struct Workspace : Shared {
    const LessonDocument& lesson;
};

/// What a window hands on to the one that opens in its place, in another language.
struct PracticeWork {
    ExerciseWork exercise;
    MarkingPage::Class marked;
    /// If one of Practice's pages was in view.
    const PageType* shown = nullptr;
};

/// The pages, of which one is shown, and the ways from one to another.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    Pages(Session& session, const Workspace& shared, const Settings& settings);
    ~Pages() override;
    Q_DISABLE_COPY_MOVE(Pages)

    template <typename SomePage>
    [[nodiscard]] SomePage& get() const
    {
        return static_cast<SomePage&>(*m_pages[indexOf(SomePage::pageType)]);
    }
    [[nodiscard]] Page& current() const { return *m_pages[currentIndex()]; }
    [[nodiscard]] bool isAt(const PageType& type) const { return &current().type() == &type; }
    [[nodiscard]] Screen& screenAt(int index) const { return *static_cast<Screen*>(widget(index)); }
    [[nodiscard]] Screen& currentScreen() const { return screenAt(currentIndex()); }
    /// The groups of commands that work on the present page, and are not in the menu bar.
    [[nodiscard]] QList<QMenu*> groups() const;
    /// One for each page on the tab Practice.
    [[nodiscard]] QList<QAction*> activities() const { return m_practice; }

    void turnTo(const PageType& type);
    /// To the page of its tab that was shown last.
    void turnToTab(const PageType& type) { turnTo(*m_lastOfTab.value(type.title, &type)); }
    void restore(const Slide& slide, const Bookmark& place);

    /// Adds the pages' views as the user had them before any slide replaced them.
    void addOwnViews(Settings& settings) const;
    void restoreOwnViews();
    /// The language that the user has chosen for code, whatever a slide shows.
    [[nodiscard]] CodeLanguage ownLanguage() const
    {
        return m_own ? m_own->language : current().display().language;
    }
    [[nodiscard]] PracticeWork work() const;
    void resume(const PracticeWork& work);
    /// Takes what was pasted or opened to the page that can use it.
    void receive(const MarkingPage::Class& opened);

signals:
    void turned();
    /// Anything that a slide holds.
    void changed();

private:
    static int indexOf(const PageType& type)
    {
        return static_cast<int>(std::ranges::find(AllPages::types, &type) - AllPages::types.begin());
    }
    template <typename... Each>
    void addPages(Session& session, PageList<Each...> list);
    void addActivities();
    void linkPages();
    void showViews(const Settings& settings) const;
    void refreshDisplay();
    bool receiveHere(const Board& board);

    Workspace m_shared;
    std::vector<std::unique_ptr<Page>> m_pages;
    QMenu* m_activities;
    QList<QAction*> m_practice;
    QHash<QString, const PageType*> m_lastOfTab;
    std::optional<Settings> m_own;
};

} // namespace queenscope
