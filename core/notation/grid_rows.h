#pragma once

#include "core/notation/strips.h"

#include <string>

// Taking the rows of a grid out of their separators and frames.
namespace queenscope {

/// Stands in a row for a label, such as the `7` of `7 . Q . .`, that cannot be a mark.
inline constexpr char labelMark = '\1';

struct GridRows {
    /// A mark per cell. An empty cell is a space, and any queen `Q`.
    std::vector<std::string> rows;
    bool fen = false;
    /// The strip is a line of a frame, or the labels of the columns.
    bool frame = false;
};

/// Most strips are one row or none. FEN, and a list of strings, are several.
GridRows gridRowsOf(const Strip& source);

} // namespace queenscope
