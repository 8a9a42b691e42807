#pragma once

#include "app/window/pages/pages.h"

namespace queenscope {

/// Moves through a lesson: on each slide its question, its walk or race, and then its answer.
class Lecture : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* next = nullptr;
        QAction* back = nullptr;
        QAction* showAnswer = nullptr;
        QAction* slideAfter = nullptr;
        QAction* slideBefore = nullptr;
        QAction* thisSlide = nullptr;
        QAction* seek = nullptr;
        QAction* nextLesson = nullptr;
    };

    Lecture(LessonDocument& lesson, Player& player, Pages& pages);

    /// All commands for a lesson. The menu bar has the common ones.
    [[nodiscard]] QMenu* menu() const { return m_menu; }
    [[nodiscard]] const Actions& actions() const { return m_actions; }
    void goTo(int index, bool toItsEnd = false);
    /// The present moment has just been made the current slide.
    void settleHere();

    [[nodiscard]] bool isAtTheEnd() const;
    /// Whether a walk, a question or a race is still to come at this slide.
    [[nodiscard]] bool hasMoreHere() const;

    /// Empty until it is asked for.
    [[nodiscard]] QString shownAnswer() const;
    /// Whether words stand in place of the pages: on a slide that is only text, or out of reach, until the
    /// user moves.
    [[nodiscard]] bool coversPages() const;

signals:
    /// Any of the above, the lesson or the pages.
    void changed();
    void nextLessonRequested();

private:
    void addActions();
    void refresh();
    /// Without a lesson, Next and Back step what is presented. Otherwise it is null.
    [[nodiscard]] Run* runInHall() const;
    void forward();
    void backward();
    [[nodiscard]] bool hasHiddenAnswer() const;

    LessonDocument& m_lesson;
    Player& m_player;
    Pages& m_pages;
    QMenu* m_menu;
    Actions m_actions;

    bool m_answered = false;
    bool m_uncovered = false;
    bool m_arriving = false;
    /// What has been counted since the slides were prepared.
    std::deque<Bookmark> m_counted;
};

} // namespace queenscope
