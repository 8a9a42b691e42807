#pragma once

#include <QWidget>

class QWidget;

namespace queenscope {

class Canvas;

/// Has Qt offer each canvas to screen readers by its `reading`.
void installAccessibleCanvas();

// These do nothing unless a screen reader is listening.

/// Tells of the parts, and the value, that have changed since they were last asked for.
void tellOfChanges(Canvas& canvas);
/// Tells that the keyboard is on another part.
void tellOfFocus(Canvas& canvas, int part);

/// Has a screen reader say something, wherever the keyboard is. It waits until the window has been quiet for
/// a moment, and then says only the last text of each source that is still in view. So a fast run is silent
/// until it pauses.
void announce(QWidget& source, const QString& text);

/// Has Tab visit all that is below `root` in the order of its layouts, whatever order it was made in.
void orderTabsByLayout(QWidget* root);

} // namespace queenscope
