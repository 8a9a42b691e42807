#pragma once

#include "app/widgets/look/arrangement.h"
#include "app/widgets/screens/card_area.h"

namespace queenscope {

/// What the screens of a window share.
struct Shared {
    const Styling& styling;
    Scheduler& scheduler;
    Player& player;
    History& history;
    QMenu* copyMenu;
    /// Each page of Watch's tab adds its ways of searching.
    QMenu* strategies;
    /// For switches that hold on every page.
    QMenu* windowMenu;
    QAction* open;
    QAction* paste;
    /// Enabled for as long as the first lesson is on offer.
    QAction* firstLesson;
    /// Tells the user of a file or a folder that has been written.
    std::function<void(const QString& path)> exported;
};

/// A page in the window: its cards as widgets, its menus, and its controls.
class Screen : public QWidget {
    Q_OBJECT

public:
    Screen(Page& page, const Shared& shared);

    /// Once it is made.
    void start();
    /// The one that it has in the menu bar, if any; and what it adds to View.
    [[nodiscard]] QMenu* menu() const { return m_menu; }
    [[nodiscard]] QMenu* viewMenu() const { return m_view; }
    /// Its other commands, which are found by their keys or in the list of all commands.
    [[nodiscard]] const QList<QMenu*>& groups() const { return m_groups; }
    /// For the top bar, which takes it over.
    [[nodiscard]] QWidget* controls() const { return m_controls->parentWidget(); }
    /// Hands the keyboard on to one of its parts. A focus proxy would do that too, but Tab then skips other
    /// controls.
    void takeFocus() { (m_target->isHidden() ? this : m_target)->setFocus(); }

    QMenu* addMenu(const QString& title) { return m_menu = new QMenu(title, this); }
    QMenu* addGroup(const QString& title) { return m_groups.emplace_back(new QMenu(title, this)); }
    /// Calls `apply` now, and after each change of the page.
    template <typename Apply>
    void onChange(const Apply& apply)
    {
        follow(&m_page, &Page::changed, this, apply);
    }

    [[nodiscard]] const Shared& shared() const { return m_shared; }
    [[nodiscard]] const Styling& styling() const { return m_shared.styling; }
    [[nodiscard]] CardArea* area() const { return m_area; }

    /// Gives a card its widget.
    template <typename Widget>
    Widget* add(const Card& card, Widget* widget)
    {
        m_area->add(card, widget);
        return widget;
    }
    Canvas* add(const Card& card) { return add(card, new Canvas(styling())); }
    [[nodiscard]] Button* button(QAction* action, Button::Style style = Button::Style::Labelled,
                                 Icon icon = Icon::None) const
    {
        return new Button(styling(), action, style, icon);
    }
    /// Those of `atTheEnd` stay put, whatever the width of the others.
    void addControls(const QList<QWidget*>& controls, const QList<QWidget*>& atTheEnd = {});
    void setFocusTarget(QWidget* target) { m_target = target; }

protected:
    // Leaving for another page pauses; minimising the window does not.
    void showEvent(QShowEvent* /*event*/) override { m_page.setActive(true); }
    void hideEvent(QHideEvent* event) override { m_page.setActive(event->spontaneous()); }

private:
    Page& m_page;
    Shared m_shared;
    CardArea* m_area;
    QHBoxLayout* m_controls;
    QMenu* m_menu = nullptr;
    QMenu* m_view;
    QList<QMenu*> m_groups;
    QWidget* m_target = this;
};

} // namespace queenscope
