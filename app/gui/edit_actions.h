#pragma once

#include "app/model/player/history.h"

class QMenu;
namespace queenscope {

void addUndoActions(QMenu* menu, History& history);
/// They copy whatever `board` gives. Returns the menu of formats.
QMenu* addCopyActions(QMenu* menu, const Player& player, const std::function<std::optional<Board>()>& board);

} // namespace queenscope
