#pragma once

#include "app/model/practice/hand_board.h"
#include "app/model/practice/submission.h"
#include "app/paint/grid.h"
#include "app/paint/painter.h"
#include "core/teach/exercise.h"

// What the cards of the Practice page show. Each leaves room for the buttons that its page puts on it.
// Without `instructions` there are none, and nothing is said of the mouse or the keys.
namespace queenscope {

void paintStandingCard(const Painter& draw, const QRectF& box, const HandBoard& hand, bool instructions);
void paintHelpCard(const Painter& draw, const QRectF& box, const HandBoard& hand);
/// On the board: the square that is hinted at, or the queen that is to blame.
void paintHelpMarks(const Painter& draw, const Grid& squares, const HandBoard& hand);
/// `shown` is the problem of the other pages, which an exercise may be unable to follow.
void paintQuizCard(const Painter& draw, const QRectF& box, const Quiz& quiz, const Problem& shown,
                   bool instructions);
void paintInvitationCard(const Painter& draw, const QRectF& box);
void paintSummaryCard(const Painter& draw, const QRectF& box, const Submission& shown);
void paintFindingCard(const Painter& draw, const QRectF& box, const Submission::Finding& finding,
                      bool numbers);

} // namespace queenscope
