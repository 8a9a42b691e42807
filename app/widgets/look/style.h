#pragma once

namespace queenscope {

/// Gives the application its widget style: Fusion, which follows the theme's palette on every system.
void installStyle();

} // namespace queenscope
