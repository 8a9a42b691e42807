#pragma once

#include "app/pages/marking/submission.h"

namespace queenscope {

/// What a whole class was asked for.
struct Assignment {
    /// Without it, a class has the size that most of its files have.
    std::optional<int> size = std::nullopt;
    /// Without it, a class is expected to have done what most of it did, and a single file any boards.
    std::optional<Expect> expect = std::nullopt;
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
    /// The same for what is expected, and how many students have handed in just that.
    std::optional<std::pair<Expect, int>> commonExpect = std::nullopt;
};

Marks markClass(std::vector<Source> sources, const Assignment& assignment, const Progress& progress);

} // namespace queenscope
