#include "app/pages/program/replay.h"

#include "app/base/follow/follow_words.h"

#include <climits>

namespace queenscope {

Fields fieldsOf(ProgramView& view)
{
    using namespace codec;
    const auto& bug = view.bug;
    const auto bugStep =
        whole(1, INT_MAX)
            .describedAs(Words::tr("a step of the recording of the slide's bug"))
            .where([&bug](int step) { return bug && step <= followFamousBug(*bug)->recording.lastStep(); });
    return {{"bug", view.bug, oneOf(allFamousBugs).optional("")},
            {"bug_step", view.step, bugStep},
            {"find_the_bug", view.hidesMistake, truth().where([&bug](bool) { return bug.has_value(); })},
            {"panel", view.panel, oneOf(allProgramPanels)}};
}

Replay::Replay()
{
    showSource({}, {});
}

const Bug* Replay::bug() const
{
    return m_followed->review.bug && !m_view.hidesMistake ? &*m_followed->review.bug : nullptr;
}

int Replay::presentCall() const
{
    return isAtBug() ? bug()->call : recording().callAt(m_view.step);
}

Snapshot Replay::snapshot() const
{
    // A missed square is shown on the board that the call was given.
    const bool missed = isAtBug() && bug()->kind == BugKind::MissedSquare;
    Snapshot snapshot = snapshotOf(recording(), m_followed->review.survey,
                                   missed ? recording().calls[bug()->call].enterStep : m_view.step);
    if (missed || !snapshot.clashes.empty())
        snapshot.event = {};
    return snapshot;
}

int Replay::line() const
{
    if (m_view.step == recording().lastStep() || m_followed->review.isBlind)
        return recording().ending == Ending::Finished ? 0 : recording().endLine;
    const RecordedCall& call = recording().calls[recording().steps[m_view.step]];
    return call.enterStep == m_view.step ? call.callLine : call.returnLine;
}

QString Replay::headline() const
{
    return m_view.hidesMistake ? tr("Find the bug: this program is wrong.")
                               : FollowWords::headline(*m_followed);
}

QString Replay::detail() const
{
    return m_view.hidesMistake ? tr("Read it, and step through its run. Where does it first go wrong?")
                               : FollowWords::detail(*m_followed);
}

QString Replay::sentence() const
{
    if (isAtBug() && bug()->kind == BugKind::MissedSquare)
        return tr("The green queens show the solution that is lost.");
    return m_hasRun ? FollowWords::sentence(*m_followed, m_view.step) : QString();
}

void Replay::open(FollowedPointer followed, bool hasRun, const ProgramView& view)
{
    m_followed = std::move(followed);
    m_hasRun = hasRun;
    m_view = view;
    m_window = {0, static_cast<Count>(recording().lastStep())};
    stopClock();
    emit opened();
    emit changed();
}

void Replay::showSource(const QString& name, const QString& source)
{
    open(std::make_shared<const Followed>(Followed{name, linesOf(source)}), false, {});
}

void Replay::showRun(FollowedPointer followed)
{
    const ProgramPanel panel = followed->review.isBlind ? ProgramPanel::Code : m_view.panel;
    open(std::move(followed), true, {std::nullopt, 0, false, panel});
}

void Replay::setView(const ProgramView& view)
{
    view.bug ? open(followFamousBug(*view.bug), true, view) : showSource({}, {});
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
    m_window.first = static_cast<Count>(std::clamp(m_view.step - length / 2, 0.0, all - length));
    m_window.last = m_window.first + static_cast<Count>(length);
    emit changed();
}

void Replay::moveTo(int step)
{
    m_view.step = std::clamp(step, 0, recording().lastStep());
    if (!m_window.contains(m_view.step))
        return zoom(1);
    emit changed();
}

void Replay::goToBug()
{
    m_view.hidesMistake = false;
    goTo(bug() != nullptr ? bug()->step : m_view.step);
}

int Replay::nextStop() const
{
    return bug() != nullptr && bug()->step > m_view.step ? bug()->step : recording().lastStep();
}

void Replay::stepOver()
{
    const RecordedCall& call = recording().calls[recording().callAt(m_view.step)];
    m_view.step > 0 && call.enterStep == m_view.step ? stepOut() : step();
}

void Replay::stepOut()
{
    const int leaves = recording().calls[recording().callAt(m_view.step)].leaveStep;
    goTo(leaves > 0 ? leaves : recording().lastStep());
}

bool Replay::isBacktrack(int step) const
{
    const int call = recording().steps[step];
    return recording().calls[call].leaveStep == step && recording().isOwner(call);
}

bool Replay::isSolution(int step) const
{
    const int call = recording().steps[step];
    return recording().calls[call].enterStep == step &&
           std::ranges::binary_search(m_followed->review.survey.solutions, call);
}

void Replay::seek(int direction, bool (Replay::*isWanted)(int) const)
{
    int step = m_view.step + direction;
    while (step > 0 && step < recording().lastStep() && !(this->*isWanted)(step))
        step += direction;
    goTo(step);
}

} // namespace queenscope
