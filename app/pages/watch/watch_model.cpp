#include "app/pages/watch/watch_model.h"

#include "app/base/code/variables.h"
#include "app/base/wording/keys.h"
#include "app/base/wording/question_words.h"

namespace queenscope {
namespace {

QString noticeText(Notice notice)
{
    switch (notice) {
    case Notice::None: break;
    case Notice::Stopped: return WatchModel::tr("Stopped here.");
    case Notice::PastTheEnd: return WatchModel::tr("The search ends before that.");
    case Notice::TooFar: return WatchModel::tr("That is more than 2⁶⁴ steps away, too far to go.");
    case Notice::NoEarlierSolution: return WatchModel::tr("There is no earlier solution.");
    case Notice::NotASolution: return WatchModel::tr("Only a solution can be turned: N goes to the next.");
    case Notice::FirstOnly:
        return WatchModel::tr(
            "This program ends at its first solution. For the others, choose All solutions above the code.");
    case Notice::NeverThere: return WatchModel::tr("From here on, the search never tries that square.");
    case Notice::NoEarlierBacktrack: return WatchModel::tr("There is no earlier backtrack.");
    }
    return {};
}

} // namespace

WatchModel::WatchModel(Player& player, SolutionIndex& solutions) : m_player(player), m_solutions(solutions)
{
    connect(&player, &Player::searchChanged, this, [this] {
        m_unspoilt = withoutSpoilers(m_player.snapshot());
        m_pointed.reset();
        chooseProgram();
        update([](WatchView& view) { view.forgetSearch(); });
        emit searchChanged();
    });
    connect(&player, &Player::moved, this, [this](bool byOneStep) {
        m_judgement.reset();
        m_pointed.reset();
        if (m_view.hidesSpoilers())
            m_unspoilt = withoutSpoilers(m_player.snapshot());
        if (m_view.preview != Transform::Identity)
            update([](WatchView& view) { view.preview = Transform::Identity; });
        emit moved(byOneStep);
    });
    connect(&player, &Player::stateChanged, this, &WatchModel::refresh);

    connect(&solutions, &SolutionIndex::changed, this, [this] {
        if (snapshot().event.kind == EventKind::Solution && !m_number)
            refresh();
    });
    connect(this, &WatchModel::viewChanged, this, &WatchModel::changed);
}

void WatchModel::setLanguage(CodeLanguage language)
{
    if (std::exchange(m_language, language) == language)
        return;
    chooseProgram();
    emit viewChanged();
}

CodeForm WatchModel::form() const
{
    return showsContinuations()                         ? CodeForm::Continuations
           : m_view.pace.firstOnly && m_offersFirstOnly ? CodeForm::FirstOnly
                                                        : CodeForm::AllSolutions;
}

void WatchModel::chooseProgram()
{
    const Search& search = m_player.search();
    const bool real = m_language != CodeLanguage::Pseudo && !m_view.pseudoCode && search.problem.isPlain() &&
                      search.order == Order::Ascending;
    const auto find = [&](CodeLanguage language, CodeForm form) {
        return real ? Program::find(language, search.strategy, form, search.problem.size()) : std::nullopt;
    };
    m_offersFirstOnly = find(m_language, CodeForm::FirstOnly).has_value();
    m_program = find(m_language, form());
    for (const CodeLanguage other : realLanguages)
        m_program = m_program ? m_program : find(other, form());
    Pace pace = m_view.pace;
    pace.firstOnly = form() == CodeForm::FirstOnly;
    m_player.setPace(pace);
}

CodeLines WatchModel::code() const
{
    const Search& search = snapshot().search;
    CodeLines lines = m_program              ? m_program->excerpt(m_view.showHelper)
                      : showsContinuations() ? continuationCode(search, numbering())
                                             : textOf(search.strategy).code(search, numbering());
    for (CodeLine& line : lines)
        line.text = m_program ? numbering().coded(line.text) : numbering().worded(line.text);
    return lines;
}

void WatchModel::toggleBreakpoint(int line)
{
    const CodeLines lines = code();
    auto found = std::find_if(lines.begin() + std::min<std::ptrdiff_t>(line, std::ssize(lines)), lines.end(),
                              [](const CodeLine& each) { return each.role != Role::Other; });
    // A call begins at the line that makes it, and the helper is run by the test.
    if (found == lines.end() || found->role == Role::Entry)
        found = std::ranges::find(lines, found == lines.end() ? Role::Test : Role::Call, &CodeLine::role);
    if (found != lines.end())
        m_player.toggleBreakpoint(found->role);
}

void WatchModel::point(std::optional<Square> square)
{
    // It would give away the answer.
    if (m_view.hidesSpoilers() || m_editing || m_view.preview != Transform::Identity || isPlaying())
        square.reset();
    if (std::exchange(m_pointed, square) != square)
        emit changed();
}

Snapshot WatchModel::shown() const
{
    if (m_editing)
        return problemAlone(onBoard(snapshot()));
    if (m_view.asking && m_judgement && m_judgement->kind != Judgement::Kind::Right)
        return withSlip(snapshot(), *m_judgement);
    return m_view.preview == Transform::Identity ? snapshot() : previewed();
}

std::vector<CallText> WatchModel::calls() const
{
    std::vector<CallText> all = showsContinuations()
                                    ? continuationChain(snapshot(), m_program.has_value(), numbering())
                                : m_program ? callsOf(*m_program, snapshot())
                                            : Narrator(numbering()).calls(snapshot());
    for (CallText& call : all) {
        call.name = m_program ? numbering().coded(call.name) : numbering().worded(call.name);
        call.at = numbering().coded(call.at);
    }
    return all;
}

void WatchModel::refresh()
{
    const Snapshot& now = m_player.snapshot();
    m_number.reset();
    if (now.event.kind == EventKind::Solution && now.search.findsInDictionaryOrder()) {
        m_number = now.seen.solutions;
    } else if (now.event.kind == EventKind::Solution && stepMilliseconds() > 0) {
        m_solutions.open(m_player.search().problem, {});
        m_number = m_solutions.numbers({onBoard(now).board()}).front();
    }
    emit changed();
}

QString WatchModel::sentence() const
{
    const Snapshot& now = snapshot();
    if (m_player.notice() == Notice::NotASolution || m_player.notice() == Notice::NeverThere ||
        m_player.notice() == Notice::FirstOnly)
        return noticeText(m_player.notice());
    if (m_pointed && !jump())
        return Narrator(numbering()).pointedAt(now, *m_pointed);
    if (jump())
        return Narrator::goal(jump()->goal) + ' ' +
               tr("Now at step %1. %2 stops.").arg(grouped(jump()->reached), keyName(Qt::Key_Escape));
    if (m_view.asking && m_player.pace().firstOnly && now.seen.solutions > 0)
        return noticeText(Notice::FirstOnly);
    if (m_view.asking && m_player.cursor())
        return numbering().worded(QuestionWords(numbering()).question(*m_player.cursor(), m_judgement));
    if (m_editing && now.clashes.empty())
        return tr("Click to give a queen, right-click to block a square. Or move with the arrows, and press "
                  "Q or X.");
    if (m_view.preview != Transform::Identity)
        return Narrator::preview(onBoard(now), m_view.preview);
    if (m_view.pace.lineByLine && now.event.kind == EventKind::Place && now.phase == Phase::Event)
        return Narrator(numbering()).call(now);
    if (now.step == 0 && now.queens.empty() && !m_view.showDetails &&
        now.search.strategy == Search().strategy && m_player.notice() == Notice::None)
        return Narrator::puzzle(now.size());
    return QStringList{noticeText(m_player.notice()),
                       Narrator(numbering()).sentence(now, !m_view.hidesSpoilers(), m_number)}
        .join(' ')
        .trimmed();
}

int WatchModel::stepMilliseconds() const
{
    const double speed = m_view.pace.stepsPerSecond();
    return !isPlaying() ? 420 : speed > 8 ? 0 : std::min(600, static_cast<int>(700 / speed));
}

bool WatchModel::offersContinuations() const
{
    return textOf(m_player.search().strategy).hasContinuations;
}

void WatchModel::setView(const WatchView& view)
{
    if (view == m_view)
        return;
    if (view.asking != m_view.asking) {
        m_judgement.reset();
        if (isPlaying())
            m_player.stop();
    }
    m_view = view;
    m_pointed.reset();
    m_unspoilt = withoutSpoilers(m_player.snapshot());
    chooseProgram();
    emit viewChanged();
}

void WatchModel::setEditing(bool editing)
{
    if (std::exchange(m_editing, editing) == editing)
        return;
    m_player.stop();
    m_pointed.reset();
    emit viewChanged();
}

bool WatchModel::endMode()
{
    if (isPlaying())
        m_player.stop();
    else if (m_editing)
        setEditing(false);
    else if (m_view.asking)
        update([](WatchView& view) { view.asking = false; });
    else if (m_view.preview != Transform::Identity)
        update([](WatchView& view) { view.preview = Transform::Identity; });
    else
        return false;
    return true;
}

void WatchModel::setSpeed(int speed)
{
    update([&](WatchView& view) { view.pace.speed = std::clamp(speed, 0, Pace::fastest); });
}

void WatchModel::turnPreview(Transform transform)
{
    if (m_player.snapshot().event.kind != EventKind::Solution)
        return m_player.report(Notice::NotASolution);
    m_player.stop();
    const Transform from = m_view.preview;
    update([&](WatchView& view) { view.preview = compose(from, transform); });
    emit previewTurned(from, transform);
}

void WatchModel::toggleNode(const NodeKey& key)
{
    update([&](WatchView& view) {
        if (view.openedNodes.erase(key) == 0)
            view.openedNodes.insert(key);
    });
}

void WatchModel::answer(Square square)
{
    if (!m_player.cursor() || !afterNextMove(*m_player.cursor()))
        return;
    const Judgement judgement = judgeAnswer(*m_player.cursor(), square);
    if (judgement.kind == Judgement::Kind::Right)
        reveal();
    m_judgement = judgement;
    emit viewChanged();
}

std::optional<bool> WatchModel::isNextMove(Square square) const
{
    const auto& cursor = m_player.cursor();
    if (!m_view.asking || !cursor || !afterNextMove(*cursor) ||
        (m_player.pace().firstOnly && snapshot().seen.solutions > 0))
        return std::nullopt;
    return judgeAnswer(*cursor, square).kind == Judgement::Kind::Right;
}

void WatchModel::reveal()
{
    if (const auto& cursor = m_player.cursor()) {
        const auto next = afterNextMove(*cursor);
        m_player.goTo(next ? Goal::step(next->step()) : Goal::end());
    }
}

} // namespace queenscope
