#pragma once

#include "app/pages/program/program_page.h"
#include "app/widgets/cards/code_panel.h"

namespace queenscope {

// The cards of Your program that answer the mouse.

/// The program's source, its output or its tree of queens, and the editor that takes their place.
CodePanel* makeProgramCodePanel(const Styling& styling, ProgramPage& page, QAction* save);
/// A click goes to a call.
Canvas* makeCallTreePanel(const Styling& styling, Replay& replay);
/// The whole run over its steps. Dragging moves through it, and the wheel zooms.
Canvas* makeProgramTimeline(const Styling& styling, ProgramPage& page);

} // namespace queenscope
