#pragma once

#include "app/pages/marking/class_summary.h"
#include "app/paint/listing_scene.h"

namespace queenscope {

void paintInvitationCard(const Painter& draw, const QRectF& box);
void paintSummaryCard(const Painter& draw, const QRectF& box, const QString& heading, const Submission& shown,
                      const QString& diagnosis);
void paintFindingCard(const Painter& draw, const QRectF& box, const Submission::Finding& finding,
                      bool numbers);

void paintPictureCard(const Painter& draw, const QRectF& box, const QImage& picture);

void paintOverviewCard(const Painter& draw, const QRectF& box, const ClassSummary& summary);
QString overviewInWords(const ClassSummary& summary);
/// One that nobody has made says so.
void paintMistakeCard(const Painter& draw, const QRectF& box, const ClassSummary::CommonMistake& mistake);
QString titleOfMistake(const ClassSummary::CommonMistake& mistake);

ListRow rowOfFinding(const Submission::Finding& finding, Numbering numbering);
/// A picture of a list, which cannot scroll: the chosen row, and as many round it as fit.
void paintListCard(const Painter& draw, const QRectF& box, const QString& title, int count, int chosen,
                   const std::function<ListRow(int)>& rowAt);

} // namespace queenscope
