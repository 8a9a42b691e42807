#pragma once

#include "app/pages/solutions/solution_summary.h"

namespace queenscope {

/// What the Solutions page says.
class SolutionWords {
    Q_DECLARE_TR_FUNCTIONS(SolutionWords)

public:
    /// `92 solutions in 12 families: 11 families of 8 and 1 family of 4`
    static QString heading(const GalleryModel& gallery, const SolutionSummary& summary);
    static QString filterName(Filter filter);
    /// What the gallery holds, and how far its count has come.
    static QString status(const GalleryModel& gallery);
    /// A board of the gallery, with its number.
    static QString entry(const GalleryModel::Entry& entry, Numbering numbering);
    /// Why the gallery has no board to show.
    static QString whyEmpty(const GalleryModel& gallery, Numbering numbering);
    /// `Solution 14 of 92`
    static QString title(const GalleryModel& gallery);
    /// The board's symmetry, or that of its outer rings.
    static QString symmetry(const GalleryModel& gallery);
    /// `#14` for each image of the chosen board.
    static std::array<QString, 8> imageTags(const GalleryModel& gallery);
    /// The tag of a solution that was found at random.
    static QString noNumber() { return tr("no number"); }
    /// `half turn · 4`
    static QString familyTag(const Board& solution, TransformSet group);

private:
    static QString whyNone(const Problem& problem);
    static QString ringSymmetry(const Board& solution, int rings);
};

} // namespace queenscope
