#pragma once

#include "core/teach/prediction.h"

#include <QCoreApplication>

namespace queenscope {

/// What is said to someone who predicts a search.
class QuestionWords {
    Q_DECLARE_TR_FUNCTIONS(QuestionWords)

public:
    /// The move just made, or the slip, and then the question.
    static QString question(const Cursor& cursor, const std::optional<Judgement>& judgement);
    static QString lastMove(const Cursor& cursor);

private:
    /// Why an answer is wrong.
    static QString slip(const Search& search, const Judgement& judgement);
    static QString otherLine(const Search& search, const Judgement& judgement);
};

} // namespace queenscope
