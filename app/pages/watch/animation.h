#pragma once

#include "app/pages/watch/watch_view.h"
#include "app/paint/files/encoding.h"
#include "core/base/progress.h"

// A range of steps as a file: an animation, or a table. Each starts from any cursor of the search.
namespace queenscope {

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
