#pragma once

#include "app/model/practice/practice_view.h"
#include "app/model/practice/submission.h"

namespace queenscope {

/// What a whole class was asked for.
struct Assignment {
    /// Without it, a class has the size that most of its files have.
    std::optional<int> size = std::nullopt;
    Expect expect = Expect::Any;
    std::optional<StatedNotation> notation = std::nullopt;
    /// For a few squares by themselves, which do not tell the size of their board. With this, such a text may
    /// also be a problem.
    std::optional<int> usualSize = std::nullopt;
};

struct Marks {
    std::vector<Source> sources;
    /// One for each source.
    std::vector<Submission> submissions;
    /// The size that was taken from most files, and how many have it.
    std::optional<std::pair<int, int>> commonSize;
};

Marks markClass(std::vector<Source> sources, const Assignment& assignment, const Progress& progress);

/// What a slide has marked, and how.
std::pair<std::vector<Source>, Assignment> classOf(const CheckView& view);

} // namespace queenscope
