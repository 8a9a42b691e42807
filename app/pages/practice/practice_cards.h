#pragma once

#include "app/page/session.h"
#include "app/pages/practice/hand_board.h"
#include "app/paint/board/board_scene.h"

// What the cards of the two exercises show. Each leaves room for the buttons that its page puts on it.
// Without `instructions` there are none, and nothing is said of the mouse or the keys.
namespace queenscope {

void paintStandingCard(const Painter& draw, const QRectF& box, const HandBoard& hand, bool instructions);
void paintHelpCard(const Painter& draw, const QRectF& box, const HandBoard& hand);
/// With the order of the queens, and the square that is hinted at or the queen that is to blame.
void paintHandCard(const Painter& draw, const QRectF& box, const HandBoard& hand, const BoardOptions& options,
                   std::optional<Square> lifted = {});
/// `shown` is the problem of the other pages, which an exercise may be unable to follow.
void paintQuizCard(const Painter& draw, const QRectF& box, const Quiz& quiz, const Problem& shown,
                   Display::Medium medium);
} // namespace queenscope
