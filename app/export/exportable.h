#pragma once

#include "app/export/animation.h"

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

} // namespace queenscope
