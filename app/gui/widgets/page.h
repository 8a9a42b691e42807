#pragma once

#include "app/export/exportable.h"
#include "app/gui/widgets/cards/canvas.h"
#include "app/gui/widgets/look/styling.h"
#include "app/model/lesson/lesson_document.h"
#include "app/model/player/history.h"
#include "app/model/player/solution_index.h"
#include "app/model/wording/words.h"
#include "core/board/board.h"

#include <QAction>
#include <QWidget>

namespace queenscope {

/// What all pages of a window share.
struct Shared {
    const Styling& styling;
    Scheduler& scheduler;
    Player& player;
    History& history;
    /// Of the player's problem, unfiltered. Whoever needs it opens it.
    SolutionIndex& solutions;
    const LessonDocument& lesson;
    QMenu* copyMenu;
    QAction* open;
    QAction* paste;
    /// Enabled for as long as the first lesson is on offer.
    QAction* firstLesson;
};

/// Hands the keyboard on to one of its parts. A focus proxy would do that too, but Tab then skips other
/// controls.
class Screen : public QWidget {
public:
    void takeFocus()
    {
        if (auto* inner = dynamic_cast<Screen*>(m_target); inner != nullptr && inner != this)
            inner->takeFocus();
        else
            m_target->setFocus();
    }

protected:
    void setFocusTarget(QWidget* target) { m_target = target; }

private:
    QWidget* m_target = this;
};

/// One of the window's pages. Its keys work only while its menus are in the menu bar.
class Page : public Screen {
public:
    [[nodiscard]] virtual QList<QMenu*> menus() const = 0;
    /// Its own controls for the top bar, which takes them over.
    [[nodiscard]] virtual QWidget* controls() const = 0;
    /// The board that Copy copies, if there is one.
    [[nodiscard]] virtual std::optional<Board> board() const = 0;
    /// In its place, the columns of one that is larger than a `Board`.
    [[nodiscard]] virtual QString largeBoard() const { return {}; }
    /// Esc goes first to this, which returns whether it ended something such as playing or editing. Then it
    /// stops the work that someone started on any page. If there is none, it stops the page's own counting.
    virtual bool endMode() { return false; }
    virtual void stopCounting() {}
    /// What it has to export. The first is its main picture.
    [[nodiscard]] virtual std::vector<Exportable> exportables() const = 0;
    /// If its board does not count as the window's code does.
    [[nodiscard]] virtual std::optional<Numbering> ownNumbering() const { return std::nullopt; }
};

/// One of the Practice page's activities. Its keys work only while its menus are in the menu bar.
class ActivityPage : public Screen {
public:
    [[nodiscard]] virtual QList<QMenu*> menus() const = 0;
    [[nodiscard]] virtual std::optional<Board> board() const = 0;
};

} // namespace queenscope
