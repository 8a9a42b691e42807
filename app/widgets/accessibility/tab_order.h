#pragma once

class QWidget;
namespace queenscope {

/// Has Tab visit all that is below `root` in the order of its layouts, whatever order it was made in.
void orderTabsByLayout(QWidget* root);

} // namespace queenscope
