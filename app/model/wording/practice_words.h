#pragma once

#include "app/model/hand_board.h"
#include "app/model/submission.h"
#include "core/teach/exercise.h"

namespace queenscope {

/// What the Practice page, and a question for the class, say.
class PracticeWords {
    Q_DECLARE_TR_FUNCTIONS(PracticeWords)

public:
    /// `3 of 8 queens`
    static QString tally(const HandBoard& hand);
    /// Which queens attack, or that none does.
    static QString standing(const HandBoard& hand);
    /// The answer to what was asked, or how to ask.
    static QString help(const HandBoard& hand);

    /// The rule that a strategy follows, for someone who is to predict it.
    static QString rule(Strategy strategy);
    /// Why an answer is wrong.
    static QString slip(const Search& search, const Judgement& judgement);
    /// The move just made, or the slip, and then the question.
    static QString question(const Cursor& cursor, const std::optional<Judgement>& judgement);
    /// `Move 3 of 10`, or the score.
    static QString progress(const Quiz& quiz);
    static QString feedback(const Quiz& quiz);

    /// How a submission was read, and what was found.
    static QString summary(const Submission& submission);
    static QString manner(const Submission& submission);
    /// Empty if there is no diagnosis.
    static QString diagnosis(const Submission& submission);

private:
    static QString lastMove(const Cursor& cursor);
    static QString doom(const HandBoard& hand);
    static QString otherLine(const Search& search, const Judgement& judgement);
};

} // namespace queenscope
