#pragma once

#include "app/gui/lesson/lecture.h"

namespace queenscope {

/// The list of a lesson's stops, and the current one's note, beside the pages.
class StopsPanel : public QWidget {
    Q_OBJECT

public:
    /// Adds its switch to the lecture's menu.
    StopsPanel(Styling& styling, const LessonDocument& lesson, Lecture& lecture, QAction* present);

    [[nodiscard]] QAction* toggle() const { return m_toggle; }

private:
    QAction* m_toggle;
};

} // namespace queenscope
