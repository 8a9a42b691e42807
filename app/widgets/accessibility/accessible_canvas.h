#pragma once

namespace queenscope {

class Canvas;

/// Has Qt offer each canvas to screen readers by its `reading`.
void installAccessibleCanvas();

// These do nothing unless a screen reader is listening.

/// Tells of the parts, and the value, that have changed since they were last asked for.
void tellOfChanges(Canvas& canvas);
/// Tells that the keyboard is on another part.
void tellOfFocus(Canvas& canvas, int part);

} // namespace queenscope
