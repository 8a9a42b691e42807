#pragma once

#include "app/window/lesson/lecture.h"

class QWidget;

namespace queenscope {

/// Makes slides of what the pages show, and changes them.
class SlideEditor : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* add = nullptr;
        QAction* addText = nullptr;
        QAction* edit = nullptr;
        QAction* retake = nullptr;
        QAction* endWalk = nullptr;
        QAction* raise = nullptr;
        QAction* lower = nullptr;
        QAction* remove = nullptr;
        QAction* name = nullptr;
    };

    /// Adds its actions to the lecture's menu.
    SlideEditor(LessonDocument& lesson, const Player& player, Pages& pages, Lecture& lecture);

    [[nodiscard]] const Actions& actions() const { return m_actions; }

signals:
    /// The pages show something that the current slide does not hold, or no longer do.
    void departed(bool away);

private:
    void addActions(QMenu* menu);
    void refresh();
    [[nodiscard]] std::optional<PreparedSlide> captured() const;
    [[nodiscard]] bool canEndWalkHere() const;
    void add();
    void addText();
    void retake();
    void endWalkHere();
    void describe();
    void remove();

    LessonDocument& m_lesson;
    const Player& m_player;
    Pages& m_pages;
    Lecture& m_lecture;
    Actions m_actions;
};

/// Edits a slide's words. `typed` gets the slide after every key, and `done` gets it, or nothing after
/// Cancel. It opens at once and returns at once.
void askForWords(QWidget* owner, const Slide& slide, std::function<void(const Slide&)> typed,
                 std::function<void(std::optional<Slide>)> done);

} // namespace queenscope
