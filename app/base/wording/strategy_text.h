#pragma once

#include "app/base/wording/numbering.h"
#include "core/search/snapshot.h"

#include <QCoreApplication>

namespace queenscope {

/// What a line of code stands for, which decides when it is the current one. `Leave` is the return after a
/// report, and `Unwind` passes a success on. `Jump` returns with squares untried.
enum class Role : std::uint8_t {
    Other,
    Entry,
    Report,
    Leave,
    Fail,
    Test,
    Place,
    Revise,
    Call,
    Unwind,
    Remove,
    Jump,
    Return
};

struct CodeLine {
    QString text;
    Role role = Role::Other;
};

using CodeLines = std::vector<CodeLine>;

/// How a waiting call is named: `solve(3)`, by the line that it fills, or by the number of its queen.
enum class CallNames : std::uint8_t { Solve, Line, Queen };

/// A strategy's names, pseudo-code and own sentences.
struct StrategyText {
    QString title;
    /// How it searches, for step 0 and the menu.
    QString summary;
    QString factsTitle;
    CodeLines (*code)(const Search&, Numbering) = nullptr;
    /// What the present call makes of the board, after a place or at the start. `ahead` allows naming the
    /// next move. May be null.
    QString (*outlook)(const Snapshot&, bool ahead, Numbering) = nullptr;
    /// Why the board is given up. Null if it never is.
    QString (*failure)(const Snapshot&, Numbering) = nullptr;
    CallNames callNames = CallNames::Solve;
    /// What more there is to say of a solution. May be null.
    QString (*solved)(const Snapshot&) = nullptr;
    /// Its rule, for someone who is to predict it. Only the strategies of exercises need one.
    QString rule = {};
    /// It can be shown in continuation-passing style too.
    bool hasContinuations = false;
    /// In place of the usual sentence for a backtrack, unless it is empty. May be null.
    QString (*takenBack)(const Snapshot&, Numbering) = nullptr;

    Q_DECLARE_TR_FUNCTIONS(StrategyText)
};

StrategyText textOf(Strategy strategy);
/// The heading of its strategies in a menu.
QString titleOf(Idea idea);

StrategyText anySquaresText();
StrategyText onePerRowText();
StrategyText permutationsText();
StrategyText backtrackingText();
StrategyText bitboardText();
StrategyText backjumpingText();
StrategyText forwardCheckingText();
StrategyText fewestFirstText();
StrategyText leastConstrainingText();
StrategyText arcConsistencyText();
StrategyText exactCoverText();
StrategyText layersText();

/// The parts of pseudo-code that depend on the order, and on given and blocked squares.
struct RowLoop {
    RowLoop(const Search& search, Numbering numbering);

    QString first;
    QString last;
    QString pastLastRow; // `row > N`
    QString columns;     // `1..N`
    QString nextRow;     // `row + 1`
};

/// Ends a listing with the loop body that all strategies share, and the return.
CodeLines withLoopBody(CodeLines head, const QString& square, const QString& call);

} // namespace queenscope
