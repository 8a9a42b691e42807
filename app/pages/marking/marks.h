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

/// What the teacher has added for a student.
struct Amendment {
    std::optional<int> mark = std::nullopt;
    QString comment = {};
    /// The mark was given for other work than they have handed in now.
    bool isOutdated = false;
};

/// One student's row.
struct Grade {
    /// The greatest among a student's files is their result. Solutions of another size are no fault while a
    /// file is still to be looked at.
    enum class Standing : std::uint8_t { Skipped, OtherSize, Right, Unreadable, Faulty };

    Student student;
    /// Those that were checked, as indices of submissions. The one that decides the result is first.
    std::vector<std::size_t> files;
    Standing standing = Standing::Skipped;
    /// Out of 100. There is none where a person must look.
    std::optional<int> earned = std::nullopt;
    /// In one line.
    QString reason = {};
    Amendment amendment = {};

    [[nodiscard]] std::optional<int> mark() const
    {
        return amendment.isOutdated ? std::nullopt : amendment.mark ? amendment.mark : earned;
    }
};

struct Marks {
    HandedIn work;
    /// One for each source.
    std::vector<Submission> submissions = {};
    /// The size that was taken from most files, and how many have it.
    std::optional<std::pair<int, int>> commonSize = std::nullopt;
    /// The same for what is expected, and how many students have handed in just that.
    std::optional<std::pair<Expect, int>> commonExpect = std::nullopt;
    std::vector<Grade> grades = {};

    /// It is more than one file by itself.
    [[nodiscard]] bool isClass() const
    {
        return grades.size() > 1 || (!grades.empty() && (grades.front().student.site != Site::None ||
                                                         grades.front().files.size() > 1));
    }
    [[nodiscard]] const Submission& decidingFile(const Grade& grade) const
    {
        return submissions.at(grade.files.front());
    }
};

Marks markClass(HandedIn work, const Assignment& assignment, const Progress& progress);

/// Of a class whose files are all marked. One who has only a file that is skipped is no student.
std::vector<Grade> gradesOf(const Marks& marks);

} // namespace queenscope
