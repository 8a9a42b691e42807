#pragma once

#include "app/pages/marking/intake/found_files.h"

#include <span>

namespace queenscope {

/// Whose a file or a folder of a download is.
struct SiteClaim {
    /// Several, if a group handed it in.
    std::vector<Student> students;
    /// The name that they gave it. A folder that the site has made has none.
    QString ownName = {};
};

/// One for each entry of a folder, by how Moodle, Canvas or Gradescope names them. It has no students if no
/// site has named that entry.
std::vector<SiteClaim> claimsAmong(std::span<const FoundFile> entries);

} // namespace queenscope
