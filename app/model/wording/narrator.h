#pragma once

#include "app/model/wording/strategy_text.h"
#include "core/seek/seeker.h"

namespace queenscope {

/// The lines of code that an event runs, in its two phases. A place is the placing and then the recursive
/// call; a backtrack is the return and then the removal. Other events have only the second.
struct Phases {
    Role first = Role::Other;
    Role second = Role::Other;
};

/// A call on the stack, in words.
struct CallText {
    QString name;
    QString at;
    QString rest;
    /// For where `rest` has no room.
    QString briefRest = {};
};

QStringList asLines(const std::vector<CallText>& calls);

/// Puts a snapshot into words.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    /// What just happened, and why. Without `spoilers` it does not name the next move. `number` is a
    /// solution's place in dictionary order, if known.
    static QString sentence(const Snapshot& snapshot, bool spoilers, std::optional<Count> number = {});
    static QString puzzle(int size);
    /// Of a place, when the test and the placing have had moments of their own.
    static QString call(const Snapshot& snapshot);
    /// What it has still to try, without its name or its place.
    static CallText restOf(const Call& call);
    static QString preview(const Snapshot& solution, Transform transform);
    static Phases phases(const Snapshot& snapshot);
    static std::vector<CallText> calls(const Snapshot& snapshot);
    /// Where a jump is going.
    static QString goal(const Goal& goal);

private:
    static QString start(const Snapshot& snapshot);
    static QString place(const Snapshot& snapshot);
    static QString reject(const Snapshot& snapshot);
    static QString deadEnd(const Snapshot& snapshot, bool spoilers);
    static QString solution(const Snapshot& snapshot, std::optional<Count> number);
    static QString backtrack(const Snapshot& snapshot);
    static QString done(const Snapshot& snapshot);
    static QString clash(const Snapshot& snapshot);
    static QString revision(const Snapshot& snapshot);
    static QString withinStep(const Snapshot& snapshot);
};

// Backtracking in continuation-passing style. Its events are the same: a backtrack is a call of a
// continuation.
CodeLines continuationCode(const Search& search);
/// From the outermost continuation, which ends the search, to the call that is running.
std::vector<CallText> continuationChain(const Snapshot& snapshot, bool inRuby);

} // namespace queenscope
