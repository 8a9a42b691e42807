#pragma once

#include "app/pages/marking/submission.h"
#include "app/paint/listing_scene.h"

namespace queenscope {

void paintInvitationCard(const Painter& draw, const QRectF& box);
void paintSummaryCard(const Painter& draw, const QRectF& box, const Submission& shown);
void paintFindingCard(const Painter& draw, const QRectF& box, const Submission::Finding& finding,
                      bool numbers);

ListRow rowOfStudent(const Submission& submission, Numbering numbering);
ListRow rowOfFinding(const Submission::Finding& finding, Numbering numbering);
/// A picture of a list, which cannot scroll: the chosen row, and as many round it as fit.
void paintListCard(const Painter& draw, const QRectF& box, const QString& title, int count, int chosen,
                   const std::function<ListRow(int)>& rowAt);

} // namespace queenscope
