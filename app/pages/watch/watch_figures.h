#pragma once

#include "app/pages/watch/watch_view.h"
#include "app/paint/files/encoding.h"
#include "core/base/progress.h"

// The tree as a picture of its own, which any thread may paint. One that would be huge is refused.
namespace queenscope {

/// All of the tree, however wide.
Picture treePicture(const Cursor& cursor, const WatchView& view, Numbering numbering, TotalsTable table,
                    const Progress& progress);
/// A window of fixed size on the tree, which follows the present node.
Picture treeFrame(const Cursor& cursor, const WatchView& view, Numbering numbering, TotalsTable& table,
                  const Progress& progress);

} // namespace queenscope
