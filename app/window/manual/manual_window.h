#pragma once

class QWidget;

namespace queenscope {

/// Opens the manual in a window of its own, or brings that window to the front.
void showManual(QWidget* owner);

} // namespace queenscope
