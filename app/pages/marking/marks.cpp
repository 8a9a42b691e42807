#include "app/pages/marking/marks.h"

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

bool hasBoards(const Submission& file)
{
    return file.homework && !file.homework->output.reading.boards.isEmpty();
}

class ClassMarker {
public:
    ClassMarker(HandedIn work, const Assignment& assignment, const Progress& progress)
        : m_marks{std::move(work)}, m_assignment(assignment), m_progress(progress),
          m_isAlone(std::ranges::count_if(m_marks.work.sources, [](const Source& each) {
                        return static_cast<bool>(each.text);
                    }) == 1)
    {
    }

    Marks mark() &&
    {
        for (std::size_t i = 0; i < m_marks.work.sources.size(); ++i)
            m_marks.submissions.push_back(read(i, m_assignment.size));
        settleSize();

        if (!m_isAlone && !m_assignment.expect)
            settleExpectation();
        for (const Student& student : m_marks.work.students)
            skipSideFiles(filesOf(student));
        if (!m_isAlone)
            skipLooseNotes();
        m_marks.grades = gradesOf(m_marks);
        return std::move(m_marks);
    }

private:
    std::span<Submission> filesOf(const Student& student)
    {
        return std::span(m_marks.submissions).subspan(student.first, student.end - student.first);
    }

    [[nodiscard]] Progress progressAt(std::size_t index) const
    {
        return [this, index](double fraction) {
            return !m_progress || m_progress((static_cast<double>(index) + fraction) /
                                             static_cast<double>(m_marks.work.sources.size()));
        };
    }

    Submission read(std::size_t index, std::optional<int> size)
    {
        reportProgress(progressAt(index), 0, 0);
        return readSubmission(m_marks.work.sources[index],
                              {size, m_isAlone ? m_assignment.usualSize : std::nullopt,
                               m_isAlone && m_assignment.usualSize, progressAt(index), m_assignment.notation},
                              m_assignment.expect.value_or(Expect::Any), m_key);
    }

    void settleSize()
    {
        std::map<int, int> sizes;
        std::map<std::string, int> exercises;
        for (const Submission& each : m_marks.submissions) {
            if (each.result)
                ++exercises[each.result->exercise.code()];
            if (hasBoards(each)) {
                ++sizes[each.homework->output.reading.size()];
                for (const BoardList& other : each.homework->output.otherSizes)
                    ++sizes[other.boardSize()];
            } else if (each.ran(ProgramRun::Verdict::Right)) {
                ++sizes[each.run->solvedSize];
            }
        }
        const auto size = commonestOf(sizes);
        if (!m_isAlone && !m_assignment.size)
            m_marks.commonSize = size;
        const auto exercise = commonestOf(exercises);
        for (std::size_t i = 0; i < m_marks.work.sources.size(); ++i) {
            Submission& each = m_marks.submissions[i];
            each.isOfOtherExercise = each.result ? each.result->exercise.code() != exercise->first ||
                                                       (size && size->second > exercise->second)
                                                 : each.large && size;
            if (m_marks.commonSize)
                readAgain(i, m_marks.commonSize->first);
            if (each.run && (m_marks.commonSize || m_assignment.size))
                holdRunToSize(each, m_assignment.size ? *m_assignment.size : m_marks.commonSize->first);
        }
    }

    void readAgain(std::size_t index, int size)
    {
        Submission& file = m_marks.submissions[index];
        if (file.homework ? file.homework->output.reading.size() == size
                          : file.result || file.large || file.isSkipped)
            return;
        // Where the size does not get a file read, the first reason is the truer one.
        if (Submission again = read(index, size);
            file.homework || hasBoards(again) || (again.homework && again.homework->output.wrongSize))
            file = std::move(again);
    }

    /// A program that solved the N that it was given is not to blame if the class's is another.
    static void holdRunToSize(Submission& file, int size)
    {
        const int solved = file.ran(ProgramRun::Verdict::Right) ? file.run->solvedSize
                           : file.homework ? file.homework->output.wrongSize.value_or(size)
                                           : size;
        if (solved == size || hasBoards(file) || file.ran(ProgramRun::Verdict::Faulty))
            return;
        if (solved == file.run->givenSize) {
            file = {
                file.name,
                Submission::tr("it was run with N = %1, and must be run again with the class's").arg(solved),
                false, Source::Kind::Other, true};
        } else {
            file.run->verdict = ProgramRun::Verdict::Faulty;
            file.run->words =
                Submission::tr("It solves N = %1, but the class's N is %2.").arg(solved).arg(size);
            file.isOfOtherExercise = true;
        }
    }

    /// What a list was meant to be. As many boards as there are solutions are a try at them all, however
    /// wrong.
    Expect aimOf(const ProgramOutput& output)
    {
        const int size = output.reading.size();
        const int boards = output.reading.boards.count();
        if (boards < 2 || size > maxExpectedSize)
            return Expect::Any;
        if (boards >= std::ssize(m_key.solutionsOf(size)))
            return Expect::All;
        return markHomework(output, Expect::Unique, m_key).faultless ? Expect::Unique : Expect::Any;
    }

    void settleExpectation()
    {
        std::map<Expect, int> students;
        for (const Student& student : m_marks.work.students) {
            std::set<Expect> aims;
            for (const Submission& file : filesOf(student)) {
                if (hasBoards(file))
                    aims.insert(aimOf(file.homework->output));
            }
            if (!aims.empty())
                ++students[aims.contains(Expect::All) ? Expect::All : *aims.rbegin()];
        }
        if (students.empty())
            return;
        // On a tie it is the first, which fails nobody.
        m_marks.commonExpect =
            *std::ranges::max_element(students, {}, &decltype(students)::value_type::second);
        const Expect expect = m_marks.commonExpect->first;
        for (std::size_t i = 0; i < m_marks.work.sources.size() && expect != Expect::Any; ++i) {
            reportProgress(progressAt(i), 0, 0);
            if (auto& homework = m_marks.submissions[i].homework;
                homework && homework->output.reading.size() <= maxExpectedSize)
                homework = std::make_shared<const Homework>(
                    Homework{homework->output, markHomework(homework->output, expect, m_key)});
        }
    }

    /// In a folder with a file for each student, these are nobody's.
    void skipLooseNotes()
    {
        for (const Student& student : m_marks.work.students) {
            if (Submission& file = m_marks.submissions[student.first];
                student.name == file.name && file.needsLook() && isNamedAsNotes(file.name))
                file.isSkipped = true;
        }
    }

    Marks m_marks;
    const Assignment& m_assignment;
    const Progress& m_progress;
    bool m_isAlone;
    AnswerKey m_key;
};

} // namespace

Marks markClass(HandedIn work, const Assignment& assignment, const Progress& progress)
{
    return ClassMarker(std::move(work), assignment, progress).mark();
}

} // namespace queenscope
