#pragma once

#include "app/base/player/history.h"

class QMenu;
namespace queenscope {

class Page;

void addUndoActions(QMenu* menu, History& history);
/// They copy the board of whichever page is given. Returns the menu of formats.
QMenu* addCopyActions(QMenu* menu, const Player& player, const std::function<const Page&()>& page);

} // namespace queenscope
