#pragma once

#include "app/widgets/cards/canvas.h"
#include "app/window/lesson/lecture.h"
#include "app/window/lesson/slide_previews.h"

namespace queenscope {

/// The lecturer's own screen: the slide's speaker's note and answer, and the next slide. The keyboard stays
/// with the main window.
class SpeakerView : public Canvas {
    Q_OBJECT

public:
    /// It sets the zoom of `own`, which `controls` must follow.
    SpeakerView(Styling& own, const Workspace& shared, const Lecture& lecture, QWidget* controls);

protected:
    void paintScene(const Painter& draw) override;
    void resizeEvent(QResizeEvent* /*event*/) override { m_own.fitTo(size()); }

private:
    void paintNext(const Painter& draw, const QRectF& box);

    Styling& m_own;
    Workspace m_shared;
    SlidePreviews* m_previews;
};

} // namespace queenscope
