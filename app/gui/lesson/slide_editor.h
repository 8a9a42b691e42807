#pragma once

#include "app/gui/lesson/lecture.h"

namespace queenscope {

/// Makes slides of what the pages show, and changes them.
class SlideEditor : public QObject {
    Q_OBJECT

public:
    /// Adds its actions to the lecture's menu.
    SlideEditor(LessonDocument& lesson, const Player& player, Pages& pages, Lecture& lecture);

    /// What can be done to the current slide, for a context menu.
    [[nodiscard]] QList<QAction*> slideActions() const;

signals:
    /// The pages show something that the current slide does not hold, or no longer do.
    void departed(bool away);

private:
    void addActions(QMenu* menu);
    void refresh();
    [[nodiscard]] std::optional<PreparedSlide> captured() const;
    [[nodiscard]] bool isSlideShown() const;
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
};

} // namespace queenscope
