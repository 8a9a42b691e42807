#pragma once

#include "app/base/storage/fields.h"
#include "app/pages/marking/marks.h"

namespace queenscope {

/// One output, as it is marked. A lesson may be posted, so it holds nothing but boards.
struct MarkingView {
    static constexpr qsizetype longestOutput = 50'000;

    QString output = {};
    std::optional<int> size = std::nullopt;
    Expect expect = Expect::Any;
    std::optional<StatedNotation> notation = std::nullopt;
    bool faultsOnly = false;
    /// Of the findings that are listed.
    int chosen = 0;

    friend bool operator==(const MarkingView&, const MarkingView&) = default;
};

Fields fieldsOf(MarkingView& view);

/// Has the boards alone, written afresh, since any line of the student's own may hold a name. Of too many, it
/// has the chosen one.
MarkingView markingViewOf(const Submission& submission, bool faultsOnly, int chosen);

} // namespace queenscope
