#pragma once

#include "app/model/practice/hand_board.h"
#include "app/model/practice/marks.h"
#include "core/teach/exercise.h"

namespace queenscope {

/// What the Practice page says.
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

    /// How a submission was read, and what was found.
    static QString summary(const Submission& submission, Numbering numbering = {});
    static QString manner(const Submission& submission);
    /// Empty if there is no diagnosis.
    static QString diagnosis(const Submission& submission);
    /// Empty unless the size was taken from the files.
    static QString commonSize(const Marks& marks);
    static QString commonExpect(const Marks& marks);

private:
    static QString doom(const HandBoard& hand, Numbering numbering);
};

} // namespace queenscope
