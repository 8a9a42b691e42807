#pragma once

#include "app/pages/watch/watch_view.h"
#include "app/paint/files/encoding.h"

// The tree as a picture of its own, which any thread may paint. One that would be huge is refused.
namespace queenscope {

/// All of the tree, however wide.
Picture treePicture(const Cursor& cursor, const WatchView& view, Numbering numbering, TotalsTable table,
                    const Progress& progress);
/// A window of fixed size on the tree, which follows the present node.
Picture treeFrame(const Cursor& cursor, const WatchView& view, Numbering numbering, TotalsTable& table,
                  const Progress& progress);

// A range of steps as a file: an animation, or a table. Each starts from any cursor of the search.

inline constexpr Count mostFrames = 1000;
inline constexpr Count mostTraceSteps = 1'000'000;

struct Film {
    Cursor cursor;
    TotalsTable table;

    /// Its switches and its pace count. No frame is shorter than a twentieth of a second.
    WatchView view;
    bool ofTree = false;
};

/// These throw TooLarge, or InputError if the range goes past the end of the search.
QByteArray encodeFilm(Film film, StepRange steps, const ExportStyle& style, const Progress& progress);
QByteArray encodeTrace(const Cursor& from, TotalsTable table, StepRange steps, const Progress& progress);

} // namespace queenscope
