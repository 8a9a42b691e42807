#pragma once

#include "app/gui/pages/pages.h"
#include "app/model/lesson/lesson_document.h"

namespace queenscope {

/// Moves through a lesson's stops.
class Lecture : public QObject {
    Q_OBJECT

public:
    Lecture(LessonDocument& lesson, Player& player, Pages& pages);

    [[nodiscard]] QMenu* menu() const { return m_menu; }
    [[nodiscard]] QAction* action(const char* name) const { return m_menu->findChild<QAction*>(name); }
    void goTo(int index, bool toItsEnd = false);
    /// The present moment has just been made a stop, so nothing in it is still to run.
    void settleHere() { m_unrun = false; }
    /// Has PgDn and PgUp go through each stop's steps, instead of from stop to stop.
    void setWalking(bool walking) { m_walking = walking; }
    /// Whether a walk, a question or a race is still to come at this stop.
    [[nodiscard]] bool hasMoreHere() const;

private:
    void forward();
    void backward();
    [[nodiscard]] bool isOnWalk() const;

    LessonDocument& m_lesson;
    Player& m_player;
    Pages& m_pages;
    QMenu* m_menu;
    bool m_walking = false;
    /// The stop's race or timing has not been started.
    bool m_unrun = false;
    /// What has been counted since the stops were prepared.
    std::deque<Bookmark> m_counted;
};

} // namespace queenscope
