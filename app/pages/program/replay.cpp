#include "app/pages/program/replay.h"

#include "app/base/follow/call_words.h"
#include "app/base/follow/follow_words.h"

#include <QRegularExpression>

#include <climits>

namespace queenscope {

const Bug* Replay::bug() const
{
    return m_followed->review.bug && !m_view.hidesMistake ? &*m_followed->review.bug : nullptr;
}

bool Replay::isReturning() const
{
    return !hasBoard() && m_step > 0 && m_step < recording().lastStep() &&
           recording().calls[recording().steps[m_step]].leaveStep == m_step;
}

int Replay::presentCall() const
{
    return isAtBug() ? bug()->call : isReturning() ? recording().steps[m_step] : recording().callAt(m_step);
}

Snapshot Replay::snapshot() const
{
    // A missed square is shown on the board that the call was given.
    const bool missed = isAtBug() && bug()->kind == BugKind::MissedSquare;
    Snapshot snapshot = snapshotOf(recording(), m_followed->review.survey,
                                   missed ? recording().calls[bug()->call].enterStep : m_step);
    if (missed || !snapshot.clashes.empty())
        snapshot.event = {};
    return snapshot;
}

int Replay::line() const
{
    if (m_step == recording().lastStep() || recording().callCount() == 0)
        return recording().ending == Ending::Finished ? 0 : recording().endLine();
    const RecordedCall& call = recording().calls[recording().steps[m_step]];
    return call.enterStep == m_step ? call.callLine : call.returnLine;
}

QString Replay::headline() const
{
    return m_view.hidesMistake ? tr("Find the bug: this program is wrong.")
                               : FollowWords::headline(*m_followed);
}

QString Replay::detail() const
{
    if (const RunRemark* next = remark();
        next != nullptr && m_followed->isPlainRecursion() && !m_followed->review.isPartial)
        return CallWords(*m_followed).remark(*next);
    return m_view.hidesMistake ? tr("Read it, and step through its run. Where does it first go wrong?")
                               : FollowWords::detail(*m_followed);
}

QString Replay::sentence() const
{
    if (isAtBug() && bug()->kind == BugKind::MissedSquare)
        return tr("The green queens show the solution that is lost.");
    if (!m_hasRun)
        return {};
    const QString happened =
        m_view.asking && m_step == 0 ? QString() : FollowWords::sentence(*m_followed, m_step);
    return m_view.asking ? (happened + ' ' + CallWords(*m_followed).question(m_step)).trimmed() : happened;
}

void Replay::open(FollowedPointer followed, bool hasRun, const ProgramView& view)
{
    // Breakpoints outlast another run of the same program.
    if (followed->name() != m_followed->name() ||
        followed->files.front().lines.size() != m_followed->files.front().lines.size())
        m_breakpoints.clear();
    m_followed = std::move(followed);
    m_step = 0;
    findStops();
    m_hasRun = hasRun;
    m_view = view;
    m_window = {0, static_cast<Count>(recording().lastStep())};
    stopClock();
    emit opened();
    emit changed();
}

void Replay::showSource(const StudentProgram& program)
{
    const auto files = mapped(program.files, [](const ProgramFile& file) {
        return Followed::File{file.name, linesOf(file.text)};
    });
    open(std::make_shared<const Followed>(Followed{files, program.language}), false, {});
}

void Replay::showRun(FollowedPointer followed)
{
    const ProgramView view{.recording = followed->kept,
                           .panel = followed->hasBoard() || followed->recording.callCount() == 0
                                        ? ProgramPanel::Code
                                        : ProgramPanel::Everything};
    open(std::move(followed), true, view);
}

void Replay::setView(const ProgramView& view, CodeLanguage language)
{
    const FollowedPointer followed =
        view.recording && view.hasRunOf(m_view) ? m_followed : view.follow(language);
    followed ? open(followed, true, view) : close();
}

void Replay::setAsking(bool asking)
{
    m_view.asking = asking && recording().trace;
    pause();
}

void Replay::toggleBreakpoint(int line)
{
    // Where lines are not recorded, only those of calls and returns are known.
    static const QRegularExpression neverRuns(
        R"(^\s*($|[#@{}*/]|(def|else|elif|finally|except|case|static|public|private)\b))");
    const QStringList& lines = m_followed->fileOf(line).lines;
    const bool knowsLines = recording().trace && !recording().trace->linesRun.changes.empty();
    std::set<int> known;
    for (const RecordedCall& call : knowsLines ? std::span<const RecordedCall>() : recording().calls)
        known.insert({call.callLine, call.returnLine});
    while (line % linesPerFile <= lines.size() &&
           (knowsLines ? lines[line % linesPerFile - 1].contains(neverRuns) : !known.contains(line)))
        ++line;
    if (m_breakpoints.erase(line) == 0 && line % linesPerFile <= lines.size())
        m_breakpoints.insert(line);
    findStops();
    emit changed();
}

void Replay::findStops()
{
    m_stops = stepsAtLines(recording(), m_breakpoints);
}

const RunRemark* Replay::remark() const
{
    const std::vector<RunRemark>& all = m_followed->remarks;
    const auto next = std::ranges::lower_bound(all, m_step, {}, &RunRemark::step);
    return all.empty() || hasBoard() ? nullptr : next == all.end() ? all.data() : &*next;
}

void Replay::goToNextRemark()
{
    const std::vector<RunRemark>& all = m_followed->remarks;
    const auto next = std::ranges::upper_bound(all, m_step, {}, &RunRemark::step);
    goTo(all.empty() ? m_step : next == all.end() ? all.front().step : next->step);
}

void Replay::showPanel(ProgramPanel panel)
{
    m_view.panel = panel;
    emit changed();
}

void Replay::zoom(double factor)
{
    const double all = recording().lastStep();
    const double length = std::min(std::max(static_cast<double>(m_window.length()) * factor, 16.0), all);
    m_window.first = static_cast<Count>(std::clamp(m_step - length / 2, 0.0, all - length));
    m_window.last = m_window.first + static_cast<Count>(length);
    emit changed();
}

void Replay::moveTo(int step)
{
    m_step = std::clamp(step, 0, recording().lastStep());
    if (!m_window.contains(m_step))
        return zoom(1);
    emit changed();
}

void Replay::goToBug()
{
    m_view.hidesMistake = false;
    goTo(bug() != nullptr ? bug()->step : m_step);
}

int Replay::nextStop() const
{
    const auto stop = std::ranges::upper_bound(m_stops, m_step);
    return std::min(stop != m_stops.end() ? *stop : pastAnyEnd,
                    bug() != nullptr && bug()->step > m_step ? bug()->step : recording().lastStep());
}

void Replay::stepOver()
{
    const RecordedCall& call = recording().calls[recording().callAt(m_step)];
    m_step > 0 && call.enterStep == m_step ? stepOut() : step();
}

void Replay::stepOut()
{
    const int leaves = recording().calls[recording().callAt(m_step)].leaveStep;
    goTo(leaves > 0 ? leaves : recording().lastStep());
}

bool Replay::isBacktrack(int step) const
{
    const int call = recording().steps[step];
    return recording().calls[call].leaveStep == step && (recording().isOwner(call) || !hasBoard());
}

bool Replay::isSolution(int step) const
{
    const int call = recording().steps[step];
    return recording().calls[call].enterStep == step &&
           std::ranges::binary_search(m_followed->review.survey.solutions, call);
}

void Replay::seek(int direction, bool (Replay::*isWanted)(int) const)
{
    int step = m_step + direction;
    while (step > 0 && step < recording().lastStep() && !(this->*isWanted)(step))
        step += direction;
    goTo(step);
}

} // namespace queenscope
