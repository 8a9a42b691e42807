#pragma once

#include "app/base/wording/strategy_text.h"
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
    explicit Narrator(Numbering numbering) : m_numbering(numbering) {}

    /// What just happened, and why. Without `spoilers` it does not name the next move. `number` is a
    /// solution's place in dictionary order, if known.
    [[nodiscard]] QString sentence(const Snapshot& snapshot, bool spoilers,
                                   std::optional<Count> number = {}) const;
    /// Who attacks a square, and how.
    [[nodiscard]] QString pointedAt(const Snapshot& snapshot, Square square) const;
    static QString puzzle(int size);
    /// Of a place, when the test and the placing have had moments of their own.
    [[nodiscard]] QString call(const Snapshot& snapshot) const;
    /// What it has still to try, without its name or its place.
    [[nodiscard]] CallText restOf(const Call& call) const;
    static QString preview(const Snapshot& solution, Transform transform);
    static Phases phases(const Snapshot& snapshot);
    [[nodiscard]] std::vector<CallText> calls(const Snapshot& snapshot) const;
    /// Where a jump is going.
    static QString goal(const Goal& goal);

private:
    static QString start(const Snapshot& snapshot);
    [[nodiscard]] QString place(const Snapshot& snapshot) const;
    [[nodiscard]] QString reject(const Snapshot& snapshot) const;
    [[nodiscard]] QString attackedFrom(const QString& square, const std::vector<Attack>& attacks) const;
    [[nodiscard]] QString deadEnd(const Snapshot& snapshot, bool spoilers) const;
    static QString solution(const Snapshot& snapshot, std::optional<Count> number);
    [[nodiscard]] QString backtrack(const Snapshot& snapshot) const;
    static QString done(const Snapshot& snapshot);
    [[nodiscard]] QString clash(const Snapshot& snapshot) const;
    [[nodiscard]] QString revision(const Snapshot& snapshot) const;
    [[nodiscard]] QString withinStep(const Snapshot& snapshot) const;

    Numbering m_numbering;
};

// Backtracking in continuation-passing style. Its events are the same: a backtrack is a call of a
// continuation.
CodeLines continuationCode(const Search& search, Numbering numbering);
/// From the outermost continuation, which ends the search, to the call that is running.
std::vector<CallText> continuationChain(const Snapshot& snapshot, bool inRuby, Numbering numbering);

} // namespace queenscope
