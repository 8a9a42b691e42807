#pragma once

#include "app/gui/lesson/lecture.h"

namespace queenscope {

/// Makes stops of what the pages show, and changes them.
class StopEditor : public QObject {
    Q_OBJECT

public:
    /// Adds its actions to the lecture's menu.
    StopEditor(LessonDocument& lesson, const Player& player, Pages& pages, Lecture& lecture);

private:
    void addActions(QMenu* menu);
    void refresh();
    [[nodiscard]] std::optional<PreparedStop> captured() const;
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
