#pragma once

#include "app/pages/marking/marks.h"

namespace queenscope {

/// What to say in the next lecture.
struct ClassSummary {
    struct CommonMistake {
        QString words;
        QString advice = {};
        int students = 0;
        /// The index of a grade. It has a board to show, if any of them has.
        int example = 0;
        std::optional<Board> board = std::nullopt;
        QString caption = {};
        /// As its student counts.
        Numbering numbering = {};
    };

    int right = 0;
    int wrong = 0;
    int unmarked = 0;
    /// The commonest first.
    std::vector<CommonMistake> mistakes;
};

ClassSummary summaryOf(const Marks& marks);

} // namespace queenscope
