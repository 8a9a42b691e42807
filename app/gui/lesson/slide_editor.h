#pragma once

#include "app/gui/lesson/lecture.h"

namespace queenscope {

/// Makes slides of what the pages show, and changes them.
class SlideEditor : public QObject {
    Q_OBJECT

public:
    /// Adds its actions to the lecture's menu.
    SlideEditor(LessonDocument& lesson, const Player& player, Pages& pages, Lecture& lecture);

private:
    void addActions(QMenu* menu);
    void refresh();
    [[nodiscard]] std::optional<PreparedSlide> captured() const;
    void add();
    void retake();
    void endWalkHere();
    void describe();

    LessonDocument& m_lesson;
    const Player& m_player;
    Pages& m_pages;
    Lecture& m_lecture;
};

} // namespace queenscope
