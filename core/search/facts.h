#pragma once

#include "core/board/symmetry.h"

#include <variant>

// How strategies explain a node, for others to put into words and pictures. All is in the board's own
// coordinates, whatever the order of the search.
namespace queenscope {

/// Squares are tested against the queens' columns and diagonals.
struct CollisionFacts {};

/// Nothing is tested until the board is full.
struct ConflictFacts {
    bool full = false;
    std::vector<Attack> conflicts; // of a full board
};

/// The masks that a row's open squares are read from.
struct MaskFacts {
    struct Masks {
        int row = 0;
        Mask columns = 0;
        Mask diagPlus = 0;
        Mask diagMinus = 0;
    };
    std::optional<Masks> current;  // nothing on a full board
    std::optional<Masks> previous; // the last queen's row, with her bit set in all three
    Mask open = 0;
};

/// How many open squares each watched line has left.
struct OpeningFacts {
    struct Opening {
        Line line;
        Mask open = 0;
    };
    /// How many open squares of other rows a queen there would rule out.
    struct Cost {
        Square square;
        int ruledOut = 0;
    };
    /// A square is struck out, because a queen there would leave this row nothing.
    struct Revision {
        Square square;
        int starvedRow = 0;
    };

    std::vector<Opening> lines;      // the empty rows, then the empty columns if they are watched
    Line chosen;                     // or the one that ran out; its index is 0 on a full board
    std::vector<Cost> costs;         // of the chosen line's squares, if they are tried in that order
    std::vector<Revision> revisions; // in the order made; `lines` has what they leave
};

/// Which queens are to blame for what each call has tried in vain.
struct BlameFacts {
    struct ConflictSet {
        int row = 0;
        Mask blamedRows = 0;
    };
    /// From a row that has run out to the latest queen who is to blame; to row 0 if no queen that may move
    /// is.
    struct Jump {
        int from = 0;
        int to = 0;
        Mask blamedRows = 0;
    };

    std::vector<ConflictSet> sets; // the outermost call's first
    std::optional<Jump> jump;      // that the last backtrack is a part of
};

/// Which ring is being filled, and what symmetry is left to break.
struct RingFacts {
    int ring = 0; // 0 once no symmetry is left, and on a full board
    TransformSet unbroken;
    int finishedRing = 0;             // the ring just compared with its images, if any
    std::optional<Transform> earlier; // gives an image that sorts before the board
    int standsFor = 0;                // how many boards a solution stands for
};

using Facts = std::variant<CollisionFacts, ConflictFacts, MaskFacts, OpeningFacts, BlameFacts, RingFacts>;

} // namespace queenscope
