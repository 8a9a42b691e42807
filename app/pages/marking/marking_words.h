#pragma once

#include "app/pages/marking/marks.h"

namespace queenscope {

/// What is said of a class and its work.
class MarkingWords {
    Q_DECLARE_TR_FUNCTIONS(MarkingWords)

public:
    /// How a submission was read, and what was found.
    static QString summary(const Submission& submission, Numbering numbering = {});
    /// The likely mistake, or else the summary.
    static QString reason(const Submission& submission);
    /// Why a student has their mark, or none.
    static QString verdict(const Grade& grade);
    static QString manner(const Submission& submission);
    /// Empty if there is no diagnosis.
    static QString diagnosis(const Submission& submission);
    /// Empty unless the size was taken from the files.
    static QString commonSize(const Marks& marks);
    static QString commonExpect(const Marks& marks);
};

} // namespace queenscope
