#pragma once

#include "app/lesson/note_scene.h"
#include "app/widgets/cards/canvas.h"
#include "app/window/lesson/slide_editor.h"

namespace queenscope {

/// The current slide's words, with Back and Next. It stands above the pages, or in their place on a slide
/// that is only text.
class NoteBand : public Canvas {
    Q_OBJECT

public:
    /// The buttons for writing a lesson are there while `writing` is checked.
    NoteBand(const Workspace& shared, Pages& pages, const Lecture& lecture, const SlideEditor& editor,
             const QAction* writing);

protected:
    void paintScene(const Painter& draw) override;
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }

private:
    void addButtons(const SlideEditor& editor, const QAction* writing);
    void refresh();
    void fit();
    [[nodiscard]] NoteScene words() const;

    Workspace m_shared;
    Pages& m_pages;
    const Lecture& m_lecture;
    QWidget* m_buttons;
    /// What the height was last worked out from.
    std::tuple<QString, QSize, qreal, qreal, bool> m_fitted;
};

} // namespace queenscope
