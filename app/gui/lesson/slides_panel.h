#pragma once

#include "app/gui/lesson/lecture.h"

namespace queenscope {

/// The list of a lesson's slides, and the current one's note, beside the pages.
class SlidesPanel : public QWidget {
    Q_OBJECT

public:
    /// Adds its switch to the lecture's menu.
    SlidesPanel(const Styling& styling, const LessonDocument& lesson, Lecture& lecture, QAction* present);

    [[nodiscard]] QAction* toggle() const { return m_toggle; }

private:
    QAction* m_toggle;
};

} // namespace queenscope
