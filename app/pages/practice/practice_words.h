#pragma once

#include "app/pages/practice/hand_board.h"

namespace queenscope {

/// What is said to someone who solves by hand, or is the solver.
class PracticeWords {
    Q_DECLARE_TR_FUNCTIONS(PracticeWords)

public:
    /// `3 of 8 queens`
    static QString tally(const HandBoard& hand);
    /// Which queens attack, or that none does.
    static QString standing(const HandBoard& hand, Numbering numbering);
    /// The answer to what was asked, or how to ask.
    static QString help(const HandBoard& hand, Numbering numbering);

    /// `Move 3 of 10`, or the score.
    static QString progress(const Quiz& quiz);
    static QString feedback(const Quiz& quiz, Numbering numbering);

private:
    static QString doom(const HandBoard& hand, Numbering numbering);
};

} // namespace queenscope
