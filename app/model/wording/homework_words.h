#pragma once

#include "core/teach/homework.h"

#include <QCoreApplication>

namespace queenscope {

/// What is said of the boards that a student brings.
class HomeworkWords {
    Q_DECLARE_TR_FUNCTIONS(HomeworkWords)

public:
    struct Diagnosis {
        QString symptom; // what the program does wrong
        QString advice;  // what to look for in it
    };
    static Diagnosis diagnosis(Mistake mistake);
    /// `one number per row, counted from 0`
    static QString manner(Manner manner);
    /// `line 4 has 3 numbers, but a board has 4`
    static QString misfit(const Misfit& misfit, int size);
    /// `1, 5-7`, cut short after `most` ranges.
    static QString lines(std::span<const LineRange> lines, std::size_t most);
    /// `40 boards of N = 7: 38 solutions, 2 wrong, 2 missing`
    static QString summary(const Reading& reading, const Marking& marking);
};

} // namespace queenscope
