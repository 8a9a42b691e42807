#pragma once

#include "app/paint/files/encoding.h"
#include "core/base/progress.h"
#include "core/outline/timeline.h"

namespace queenscope {

/// Runs in the background.
using PictureMaker = std::function<Picture(const Progress&)>;

inline PictureMaker fixedPicture(Picture picture)
{
    return [picture = std::move(picture)](const Progress&) { return picture; };
}

/// A file of some steps, which the user is asked for.
struct StepsFile {
    StepRange usualSteps;
    /// For the file dialog.
    QString filter;
    /// Runs in the background.
    std::function<QByteArray(StepRange, const ExportStyle&, const Progress&)> encode;
};

/// Something that a page offers to export.
struct Exportable {
    QString title;
    /// For the file's name, and the action's.
    QString stem;
    std::variant<PictureMaker, StepsFile> content;
};

} // namespace queenscope
