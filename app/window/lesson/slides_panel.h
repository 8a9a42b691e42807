#pragma once

#include "app/window/lesson/slide_editor.h"

namespace queenscope {

/// The list of a lesson's slides, with the buttons that add to it, beside the pages.
class SlidesPanel : public QWidget {
    Q_OBJECT

public:
    /// Adds its switch to the lecture's menu.
    SlidesPanel(const Workspace& shared, LessonDocument& lesson, Lecture& lecture, const SlideEditor& editor,
                QAction* save, QAction* present);

    [[nodiscard]] QAction* toggle() const { return m_toggle; }

private:
    QAction* m_toggle;
};

} // namespace queenscope
