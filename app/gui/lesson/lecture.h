#pragma once

#include "app/gui/pages/pages.h"
#include "app/model/lesson/lesson_document.h"

namespace queenscope {

/// Moves through a lesson's slides.
class Lecture : public QObject {
    Q_OBJECT

public:
    Lecture(LessonDocument& lesson, Player& player, Pages& pages);

    [[nodiscard]] QMenu* menu() const { return m_menu; }
    [[nodiscard]] QAction* action(const char* name) const { return m_menu->findChild<QAction*>(name); }
    void goTo(int index, bool toItsEnd = false);
    /// The present moment has just been made a slide, so nothing in it is still to run.
    void settleHere() { m_unrun = false; }
    /// Has PgDn and PgUp go through each slide's steps, instead of from slide to slide.
    void setWalking(bool walking) { m_walking = walking; }
    /// Whether a walk, a question or a race is still to come at this slide.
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
    /// The slide's race or timing has not been started.
    bool m_unrun = false;
    /// What has been counted since the slides were prepared.
    std::deque<Bookmark> m_counted;
};

} // namespace queenscope
