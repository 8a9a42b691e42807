#pragma once

#include "app/base/wording/numbering.h"
#include "core/teach/prediction.h"

#include <QCoreApplication>

namespace queenscope {

/// What is said to someone who predicts a search.
class QuestionWords {
    Q_DECLARE_TR_FUNCTIONS(QuestionWords)

public:
    explicit QuestionWords(Numbering numbering) : m_numbering(numbering) {}

    /// The move just made, or the slip, and then the question.
    [[nodiscard]] QString question(const Cursor& cursor, const std::optional<Judgement>& judgement) const;
    [[nodiscard]] QString lastMove(const Cursor& cursor) const;

private:
    /// Why an answer is wrong.
    [[nodiscard]] QString slip(const Search& search, const Judgement& judgement) const;
    [[nodiscard]] QString otherLine(const Search& search, const Judgement& judgement) const;

    Numbering m_numbering;
};

} // namespace queenscope
