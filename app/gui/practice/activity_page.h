#pragma once

#include "app/gui/widgets/canvas.h"
#include "app/gui/widgets/page.h"
#include "core/board/board.h"

class QMenu;
namespace queenscope {

/// One of the Practice page's activities. Its keys work only while its menu is in the menu bar.
class ActivityPage : public Screen {
public:
    [[nodiscard]] virtual QMenu* menu() const = 0;
    [[nodiscard]] virtual std::optional<Board> board() const = 0;
};

} // namespace queenscope
