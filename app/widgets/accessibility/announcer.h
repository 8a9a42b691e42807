#pragma once

#include <QWidget>

namespace queenscope {

/// Has a screen reader say something, wherever the keyboard is. It waits until the window has been quiet for
/// a moment, and then says only the last text of each source that is still in view. So a fast run is silent
/// until it pauses.
void announce(QWidget& source, const QString& text);

} // namespace queenscope
