#include "app/gui/practice/practice_page.h"

#include "app/export/figures.h"
#include "app/gui/widgets/look/arrangement.h"

#include <QStackedWidget>

namespace queenscope {

PracticePage::PracticePage(const Shared& shared)
    : m_shared(shared), m_menu(new QMenu(tr("&Practice"), this)), m_controls(new QWidget),
      m_stack(new QStackedWidget), m_hand(new HandPage(shared)), m_solver(new SolverPage(shared)),
      m_check(new CheckPage(shared)), m_program(new ProgramPage(shared))
{
    setBackdrop(this, shared.styling, &Theme::window);
    layOutRow(this, shared.styling, {m_stack}, 0, pageMargins);
    QList<QWidget*> buttons;
    const std::array titles{tr("&Solve it by hand"), tr("&Be the solver"), tr("&Mark a class"),
                            tr("&Your program")};
    for (QWidget* page : std::array<QWidget*, allActivities.size()>{m_hand, m_solver, m_check, m_program})
        m_stack->addWidget(page);
    const auto specOf = [&](Activity each, qsizetype i) {
        return ActionSpec{nameOf(each), titles.at(i), {digitKey(Qt::ALT, i)}};
    };
    for (QAction* action :
         addChoices(m_menu, allActivities, specOf, [this](Activity each) { showActivity(each); }).actions)
        buttons << new Button(shared.styling, action);
    layOutRow(m_controls, shared.styling, {makeSegments(shared.styling, buttons)}, 0, {14, 0, 0, 0});
    showActivity(Activity::ByHand);

    connect(&m_hand->hand(), &HandBoard::changed, this, &PracticePage::viewChanged);
    connect(m_hand, &HandPage::aidsChanged, this, &PracticePage::viewChanged);
    connect(m_solver, &SolverPage::changed, this, &PracticePage::viewChanged);
    connect(&m_program->replay(), &Replay::changed, this, &PracticePage::viewChanged);
    connect(m_check, &CheckPage::viewChanged, this, &PracticePage::viewChanged);
    connect(m_check, &CheckPage::workRequested, this, &PracticePage::workOn);
    connect(m_hand, &HandPage::searchRequested, this, [this](const Problem& problem) {
        m_shared.history.setProblem(problem);
        m_shared.player.goTo(Goal::step(0));
        emit watchRequested();
    });
    connect(&m_hand->hand(), &HandBoard::restored, this, [this] {
        showActivity(Activity::ByHand);
        emit attentionWanted();
    });
}

ActivityPage& PracticePage::activity() const
{
    return *static_cast<ActivityPage*>(m_stack->currentWidget());
}

bool PracticePage::hasMoreToReveal() const
{
    return (&activity() == m_solver && !m_solver->quiz().isOver()) || view().program.hidesMistake;
}

void PracticePage::reveal()
{
    &activity() == m_solver ? m_solver->reveal() : m_program->replay().goToBug();
}

bool PracticePage::endMode()
{
    const bool playing = m_program->replay().isPlaying();
    m_program->replay().pause();
    return playing;
}

PracticeView PracticePage::view() const
{
    const ProgramView& program = m_program->replay().view();
    const auto& help = m_hand->hand().help();
    return {allActivities.at(m_stack->currentIndex()),
            m_hand->hand().queens(),
            m_solver->quiz().exercise(),
            static_cast<int>(m_solver->quiz().results().size()),
            m_hand->showsAids(),
            &activity() == m_program && program.bug ? program : ProgramView(),
            &activity() == m_hand && help ? std::optional(help->request) : std::nullopt,
            &activity() == m_check ? m_check->view() : CheckView()};
}

void PracticePage::setView(const PracticeView& view)
{
    if (view.activity == Activity::ByHand) {
        m_hand->hand().setQueens(view.queens);
        m_hand->setAids(view.aids);
        view.help ? m_hand->hand().ask(*view.help) : m_hand->hand().forgetHelp();
    } else if (view.activity == Activity::Check) {
        m_check->setView(view.check);
    } else if (view.activity == Activity::Solver) {
        m_solver->start(view.exercise);
        for (int move = 0; move < view.movesMade; ++move)
            m_solver->reveal();
    } else if (view.activity == Activity::Program) {
        m_program->setView(view.program);
    }
    showActivity(view.activity);
}

PracticeWork PracticePage::work() const
{
    return {m_solver->work(), m_check->marks(), m_check->assignment(),
            isHidden() ? std::nullopt : std::optional(view().activity)};
}

void PracticePage::resume(const PracticeWork& work)
{
    m_solver->resume(work.exercise);
    if (!work.marks.sources.empty()) {
        // At once, so that a slide can set them aside, and then again in the new language.
        m_check->setMarks(work.marks, work.assignment);
        m_check->mark(work.marks.sources, work.assignment);
    }
    if (work.shown) {
        showActivity(*work.shown);
        emit attentionWanted();
    }
}

std::optional<Numbering> PracticePage::ownNumbering() const
{
    if (&activity() == m_program)
        return m_program->replay().numbering();
    return &activity() == m_check ? std::optional(m_check->numbering()) : std::nullopt;
}

void PracticePage::showActivity(Activity activity)
{
    const auto index = static_cast<int>(activity);
    m_stack->setCurrentIndex(index);
    m_menu->actions().at(index)->setChecked(true);
    setFocusTarget(m_stack->currentWidget());
    emit menusChanged();
}

void PracticePage::workOn(const Board& board)
{
    if (!m_shared.player.search().problem.admits(board))
        m_shared.history.setProblem(Problem(board.size()));
    setView({Activity::ByHand, board.queens(), {}, 0, m_hand->showsAids()});
}

std::vector<Exportable> PracticePage::exportables() const
{
    const auto shown = board();
    if (!shown)
        return {};
    const Snapshot snapshot = view().activity == Activity::ByHand
                                  ? m_hand->hand().snapshot()
                                  : snapshotByHand(Problem(shown->size()), shown->queens());
    return {{tr("&Board"), "board",
             fixedPicture(
                 boardPicture(snapshot, {m_shared.styling.showsRays(), m_shared.styling.showsNumbers()}))}};
}

} // namespace queenscope
