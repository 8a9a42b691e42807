#pragma once

#include "app/base/wording/numbering.h"
#include "core/notation/read.h"
#include "core/teach/exercise_result.h"
#include "core/teach/homework.h"

#include <QCoreApplication>
#include <QStringList>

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
    static QString summary(const Homework& homework);
    /// What the summary says of all but the boards, such as a crash.
    static QStringList remarks(const Homework& homework);
    /// The likely mistake with its advice, or the several that fit. Empty if none does.
    static QString suspects(const Marking& marking);
    static QString largeBoard(const LargeBoard& board, Numbering numbering);
    static QString result(const ExerciseResult& result);
};

} // namespace queenscope
