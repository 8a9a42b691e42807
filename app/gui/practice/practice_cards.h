#pragma once

#include "app/model/hand_board.h"
#include "app/model/submission.h"
#include "app/paint/easel.h"
#include "core/teach/exercise.h"

// What the cards of the Practice page show. Each leaves room for the buttons that its page puts on it.
namespace queenscope {

void paintStandingCard(const Easel& easel, const QRectF& box, const HandBoard& hand);
void paintHelpCard(const Easel& easel, const QRectF& box, const HandBoard& hand);
/// `shown` is the problem of the other pages, which an exercise may be unable to follow.
void paintQuizCard(const Easel& easel, const QRectF& box, const Quiz& quiz, const Problem& shown);
void paintInvitationCard(const Easel& easel, const QRectF& box);
void paintSummaryCard(const Easel& easel, const QRectF& box, const Submission& shown);
void paintFindingCard(const Easel& easel, const QRectF& box, const Submission::Finding& finding);

} // namespace queenscope
