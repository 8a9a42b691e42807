#pragma once

#include "app/model/watch/watch_view.h"
#include "app/model/wording/faults.h"
#include "app/paint/board_scene.h"
#include "app/paint/watch/tree_layout.h"
#include "core/base/progress.h"
#include "core/browse/filter.h"
#include "core/count/heat_map.h"

// The window's scenes as pictures of their own, which any thread may paint. One that would be huge is
// refused.
namespace queenscope {

/// Its sentence gives the size. How to narrow it depends on who asked.
class TooLarge : public Refusal {
public:
    enum class Part : std::uint8_t { Tree, Gallery, Steps, Pixels };

    TooLarge(Part tooLarge, const QString& size) : Refusal(size), part(tooLarge) {}

    Part part;
};

inline constexpr Count mostGalleryBoards = 400;

struct GalleryRequest {
    Problem problem;
    Filter filter;
    /// A place in the filtered list.
    Count from = 1;
    std::optional<Count> limit;
    TotalsTable index;
};

BoardOptions boardOptionsOf(const WatchView& view);
TreeLayout::Kind layoutKindOf(TreeStyle style);

Picture boardPicture(const Snapshot& snapshot, const BoardOptions& options);
/// A board with nothing but its queens and its problem's squares.
Picture solutionPicture(const Problem& problem, const Board& board);
Picture familyPicture(const Board& board);
Picture heatPicture(const HeatMap& map, const Problem& problem);
Picture galleryPicture(const GalleryRequest& request, const Progress& progress);
/// Of solutions that have no number. There must be one.
Picture samplesPicture(const Problem& problem, const std::vector<Board>& boards);
/// All of the tree, however wide.
Picture treePicture(const Cursor& cursor, const WatchView& view, Numbering numbering, TotalsTable table,
                    const Progress& progress);
/// A window of fixed size on the tree, which follows the present node.
Picture treeFrame(const Cursor& cursor, const WatchView& view, Numbering numbering, TotalsTable& table,
                  const Progress& progress);

} // namespace queenscope
