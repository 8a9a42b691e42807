#pragma once

#include "core/search/snapshot.h"

namespace queenscope {

// The moments within one step, for following code line by line. Moment 0 is the step's own event.

/// The moments that lead up to the event are −1, −2 and so on, down to this one.
int firstMoment(const Cursor& cursor);
/// The last of those show a strategy's revisions, from this one on.
int firstRevisingMoment(const Cursor& cursor);
/// After a solution that ends the search, each call returns in a moment of its own, up to this one.
int lastUnwindingMoment(const Cursor& cursor);

Snapshot snapshotAt(const Cursor& cursor, int moment);

} // namespace queenscope
