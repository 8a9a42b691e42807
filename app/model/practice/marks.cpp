#include "app/model/practice/marks.h"

#include <map>

namespace queenscope {
namespace {

/// The key that has the most, and how many that is. On a tie, the last.
template <typename Key>
std::optional<std::pair<Key, int>> commonestOf(const std::map<Key, int>& counts)
{
    const auto most = std::max_element(counts.rbegin(), counts.rend(),
                                       [](const auto& a, const auto& b) { return a.second < b.second; });
    return most == counts.rend() ? std::nullopt : std::optional<std::pair<Key, int>>(*most);
}

bool showsBoards(const Submission& submission)
{
    return submission.homework &&
           (submission.homework->output.wrongSize || !submission.homework->output.reading.boards.isEmpty());
}

} // namespace

Marks markClass(std::vector<Source> sources, const Assignment& assignment, const Progress& progress)
{
    Marks marks{std::move(sources), {}, std::nullopt};
    const bool alone = std::ranges::count_if(marks.sources, [](const Source& source) {
                           return static_cast<bool>(source.text);
                       }) == 1;
    AnswerKey key;
    const auto read = [&](std::size_t index, std::optional<int> wanted) {
        const Progress overall = [&](double fraction) {
            return !progress || progress((static_cast<double>(index) + fraction) /
                                         static_cast<double>(marks.sources.size()));
        };
        reportProgress(overall, 0, 0);
        return readSubmission(marks.sources[index],
                              {wanted, alone ? assignment.usualSize : std::nullopt,
                               alone && assignment.usualSize, overall, assignment.notation},
                              assignment.expect, key);
    };

    std::map<int, int> sizes;
    std::map<std::string, int> exercises;
    for (std::size_t i = 0; i < marks.sources.size(); ++i) {
        const Submission& each = marks.submissions.emplace_back(read(i, assignment.size));
        if (each.result)
            ++exercises[each.result->exercise.code()];
        if (!each.homework || each.homework->output.reading.boards.isEmpty())
            continue;
        ++sizes[each.homework->output.reading.size()];
        for (const BoardList& other : each.homework->output.otherSizes)
            ++sizes[other.boardSize()];
    }
    const auto size = commonestOf(sizes);
    if (!alone && !assignment.size)
        marks.commonSize = size;
    const auto exercise = commonestOf(exercises);
    for (std::size_t i = 0; i < marks.sources.size(); ++i) {
        Submission& each = marks.submissions[i];
        each.isOfOtherExercise = each.result ? each.result->exercise.code() != exercise->first ||
                                                   (size && size->second > exercise->second)
                                             : each.large && size;
        if (marks.commonSize &&
            (each.homework ? each.homework->output.reading.size() != marks.commonSize->first
                           : !each.result && !each.large && !each.isSkipped)) {
            // Where the size does not get a file read, the first reason is the truer one.
            if (Submission again = read(i, marks.commonSize->first); each.homework || showsBoards(again))
                each = std::move(again);
        }
    }
    return marks;
}

std::pair<std::vector<Source>, Assignment> classOf(const CheckView& view)
{
    return {{sourceOfText(Submission::tr("Output"), view.output)}, {view.size, view.expect, view.notation}};
}

} // namespace queenscope
