#pragma once

#include "app/export/animation.h"
#include "app/model/local/local_model.h"
#include "app/model/solutions/solution_summary.h"
#include "app/model/watch/watch_model.h"

namespace queenscope {

/// Runs in the background.
using PictureMaker = std::function<Picture(const Progress&)>;

inline PictureMaker fixedPicture(Picture picture)
{
    return [picture = std::move(picture)](const Progress&) { return picture; };
}

/// Something that a page offers to export.
struct Exportable {
    QString title;
    /// For the file's name, and the action's.
    QString stem;
    std::variant<PictureMaker, Film, Trace> content;
};

std::vector<Exportable> exportablesOf(const WatchModel& model, const Player& player);
std::vector<Exportable> exportablesOf(const GalleryModel& model, const SolutionSummary& summary);
std::vector<Exportable> exportablesOf(const LocalModel& model);

} // namespace queenscope
