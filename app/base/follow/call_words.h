#pragma once

#include "app/base/follow/followed.h"
#include "app/base/wording/narrator.h"

namespace queenscope {

/// What is said of the calls of any recursion.
class CallWords {
    Q_DECLARE_TR_FUNCTIONS(CallWords)

public:
    explicit CallWords(const Followed& followed) : m_followed(followed), m_recording(followed.recording) {}

    /// `14`, or `14 of solver.py`.
    [[nodiscard]] QString line(int number) const;
    /// `ways(3, 0)`, or beside a board `solve(row=2)`. A value longer than `longest` goes by its name.
    [[nodiscard]] QString label(int call, bool named = false, int longest = 16) const;
    /// Empty if it has none.
    [[nodiscard]] QString result(int call, int longest = 24) const;
    /// For a step that enters or leaves a call.
    [[nodiscard]] QString sentence(int step) const;
    /// Outermost first, and no more than a panel could show. The last `isReturning`, or else running.
    [[nodiscard]] std::vector<CallText> stack(int call, bool isReturning) const;
    [[nodiscard]] QString remark(const RunRemark& remark) const;
    /// `ways makes 15 calls, 4 deep.`
    [[nodiscard]] QString extent() const;

    /// What the class is asked about the step that comes next, and whether an answer is right.
    [[nodiscard]] QString question(int step) const;
    [[nodiscard]] bool isAnswer(int step, const QString& answer) const;
    /// The answer among a few wrong ones, which are what the nearest calls do. It is empty if there are none
    /// such.
    [[nodiscard]] QStringList choices(int step) const;

private:
    [[nodiscard]] const RunTrace::Call& traced(int call) const
    {
        return m_recording.trace->calls[m_recording.calls[call].traced];
    }
    [[nodiscard]] const RunTrace::Function& functionOf(int call) const
    {
        return m_recording.trace->functions[traced(call).function];
    }
    /// `col=4`, as it was when it made another call.
    [[nodiscard]] QString variablesOfCaller(int call) const;

    const Followed& m_followed;
    const Recording& m_recording;
};

} // namespace queenscope
