#pragma once

#include "app/export/encoding.h"
#include "app/model/watch/watch_view.h"
#include "core/base/progress.h"

// A range of steps as a file: an animation, or a table. Each starts from any cursor of the search.
namespace queenscope {

inline constexpr Count mostFrames = 1000;
inline constexpr Count mostTraceSteps = 1'000'000;

struct Film {
    Cursor cursor;
    TotalsTable table;
    StepRange steps;
    /// Its switches and its pace count. No frame is shorter than a twentieth of a second.
    WatchView view;
    bool ofTree = false;
};

struct Trace {
    Cursor cursor;
    TotalsTable table;
    StepRange steps;
};

/// These throw TooLarge, or InputError if the range goes past the end of the search.
QByteArray encodeFilm(Film film, const ExportStyle& style, const Progress& progress);
QByteArray encodeTrace(Trace trace, const Progress& progress);

} // namespace queenscope
