#include "app/gui/practice/check_page.h"

#include "app/gui/widgets/controls/actions.h"
#include "app/gui/widgets/controls/button.h"
#include "app/gui/widgets/dialogs/file_dialogs.h"
#include "app/gui/widgets/look/arrangement.h"
#include "app/model/practice/check_slide.h"
#include "app/model/practice/practice_words.h"
#include "app/model/wording/homework_words.h"
#include "app/model/wording/words.h"
#include "app/paint/practice/practice_cards.h"

#include <QGridLayout>

namespace queenscope {

CheckPage::CheckPage(const Shared& shared)
    : m_styling(shared.styling), m_menu(new QMenu(tr("&Marking"), this)), m_stack(new QStackedWidget)
{
    QAction* folder = addCommand(m_menu,
                                 {"open-folder",
                                  tr("&Open a Class’s Folder…"),
                                  {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                                  tr("Open folder…")},
                                 [this] {
                                     askForFolder(this, tr("Open a class’s folder"),
                                                  [this](const QString& path) { emit folderChosen(path); });
                                 });
    m_return = addCommand(m_menu, {"back-to-class", tr("&Back to the Class"), {}, tr("Back to the class")},
                          [this] { returnToClass(); });
    m_return->setVisible(false);
    m_bar = new ClassBar(shared, m_menu, m_return);
    m_stack->addWidget(makeInvitation(shared, folder));
    m_stack->addWidget(makeReport(shared.styling));
    layOutRow(this, shared.styling, {m_stack});
    setFocusPolicy(Qt::ClickFocus);
    connect(m_bar, &ClassBar::changed, this, &CheckPage::showStudents);
}

QWidget* CheckPage::makeInvitation(const Shared& shared, QAction* folder)
{
    auto* card = new Canvas(shared.styling, paintInvitationCard);
    card->setAccessibleName(tr("Drop, open or paste boards to check them"));
    const auto button = [&](QAction* action) { return new Button(shared.styling, action); };
    layOutRow(card, shared.styling, {button(folder), button(shared.open), button(shared.paste)}, 8,
              {0, 190, 0, 0})
        ->setAlignment(Qt::AlignCenter);
    return card;
}

QWidget* CheckPage::makeReport(const Styling& styling)
{
    using Mark = CardList::Row::Mark;
    m_files = new CardList(styling, "check-files", [this](int index) {
        const Submission& each = m_bar->marks().submissions.at(m_listed.at(index));
        const auto mistake = each.homework && !each.ran(ProgramRun::Verdict::Faulty)
                                 ? each.homework->marking.diagnosis()
                                 : std::nullopt;
        return CardList::Row{each.name,
                             mistake ? Words::capitalised(HomeworkWords::diagnosis(*mistake).symptom)
                                     : PracticeWords::summary(each, m_styling.numbering()),
                             {},
                             // A score speaks for itself.
                             each.isSkipped || (each.result && each.isRight()) ? Mark::None
                             : each.needsLook()                                ? Mark::Open
                             : each.isRight()                                  ? Mark::Good
                                                                               : Mark::Bad};
    });
    m_findings = new CardList(styling, "check-boards", [this](int index) {
        if (index >= submission().findingCount(m_bar->showsFaultsOnly()))
            return CardList::Row();
        const auto [board, place, verdict, good, excerpt] =
            submission().finding(index, m_bar->showsFaultsOnly(), numbering());
        return CardList::Row{board ? numbering().board(*board) : excerpt, verdict, place,
                             good ? Mark::Good : Mark::Bad};
    });
    m_summary = new Canvas(styling, [this](const Painter& draw, const QRectF& box) {
        m_listed.empty() ? draw.card(box, tr("Nobody has a fault"))
                         : paintSummaryCard(draw, box, submission());
    });
    m_summary->setNames("check-summary", tr("Result"));
    m_summary->announceChanges();
    styling.follow(m_summary, [this, &styling] {
        m_summary->setFixedHeight(styling.px(134 * std::clamp(styling.textScale(), 1.0, 1.5)));
    });
    m_summary->setNaturalSize([] { return QSizeF(1240, 134); });
    m_board = new Canvas(styling, [this, &styling](const Painter& draw, const QRectF& box) {
        paintFindingCard(draw.counting(numbering()), box, finding(), styling.showsNumbers());
    });
    m_board->setNaturalSize([] { return QSizeF(620, 400); });
    m_board->setNames("check-board", tr("Board"));
    m_work = addCommand(
        m_menu, {"work-on-it", tr("&Work on This Board by Hand"), {Qt::Key_W}, tr("Work on this board")},
        [this] {
            if (const auto chosen = board())
                emit workRequested(*chosen);
        });
    m_work->setEnabled(false);
    addToHead(*m_summary, styling, {new Button(styling, m_work, Button::Style::Small)});
    connect(m_files, &CardList::chosen, this, &CheckPage::showSubmission);
    connect(m_findings, &CardList::chosen, this, &CheckPage::showFinding);
    connect(m_findings, &CardList::opened, m_work, &QAction::trigger);

    auto* student = new QGridLayout;
    student->addWidget(m_summary, 0, 0, 1, 2);
    student->addWidget(m_findings, 1, 0);
    student->addWidget(m_board, 1, 1);
    student->setColumnStretch(0, 1);
    student->setColumnStretch(1, 1);
    auto* cards = new QHBoxLayout;
    cards->addWidget(m_files, 2);
    cards->addLayout(student, 5);
    auto* report = new QWidget;
    auto* layout = new QVBoxLayout(report);
    layout->addWidget(m_bar);
    layout->addLayout(cards, 1);
    setSpacing(layout, styling, {}, space::gap);
    return report;
}

void CheckPage::setMarks(const Marks& marks, const Assignment& assignment)
{
    m_aside.reset();
    m_bar->setMarks(marks, assignment);
}

CheckView CheckPage::view() const
{
    return m_coming ? *m_coming
                    : slideOf(submission(), m_bar->showsFaultsOnly(), std::max(0, m_findings->chosenRow()));
}

void CheckPage::returnToClass()
{
    if (!m_aside || m_aside->marks.submissions.empty())
        return;
    const ClassAside aside = *m_aside;
    setMarks(aside.marks, aside.assignment);
    m_bar->showFaultsOnly(aside.faultsOnly);
    m_files->setCurrentIndex(m_files->model()->index(aside.chosenRow, 0));
}

void CheckPage::setView(const CheckView& wanted)
{
    if (wanted.output.isEmpty())
        return returnToClass();
    if (m_aside && wanted == view())
        return;
    if (!m_aside)
        m_aside = {m_bar->marks(), m_bar->assignment(), m_bar->showsFaultsOnly(), m_files->chosenRow()};
    m_coming = wanted;
    const auto [sources, assignment] = classOf(wanted);
    m_bar->mark(sources, assignment, [this, wanted] {
        m_bar->showFaultsOnly(wanted.faultsOnly);
        if (const QModelIndex chosen = m_findings->model()->index(wanted.chosen, 0); chosen.isValid())
            m_findings->setCurrentIndex(chosen);
    });
}

void CheckPage::showStudents()
{
    m_coming.reset();
    m_return->setVisible(m_aside && !m_aside->marks.submissions.empty());
    const std::vector<Submission>& all = m_bar->marks().submissions;
    if (all.empty())
        return;
    const int before = m_files->chosenRow() >= 0 && m_files->chosenRow() < std::ssize(m_listed)
                           ? m_listed[m_files->chosenRow()]
                           : 0;
    m_listed.clear();
    for (int i = 0; i < std::ssize(all); ++i) {
        const bool isFilteredOut = m_bar->showsFaultsOnly() && (all[i].isRight() || all[i].isSkipped);
        if (all.size() == 1 || !isFilteredOut)
            m_listed.push_back(i);
    }
    const auto chosen = static_cast<std::size_t>(
        std::ranges::find_if(m_listed, [&](int i) { return i >= before && !all[i].isSkipped; }) -
        m_listed.begin());
    const auto files = static_cast<int>(std::ranges::count(all, false, &Submission::isSkipped));
    const bool results =
        std::ranges::any_of(all, [](const Submission& each) { return each.result && each.isRight(); });
    m_files->setRows((results ? tr("%1 of %n file(s) are results", nullptr, files)
                              : tr("%1 of %n file(s) are right", nullptr, files))
                         .arg(std::ranges::count_if(all, &Submission::isRight)),
                     static_cast<int>(m_listed.size()),
                     chosen < m_listed.size() ? static_cast<int>(chosen) : 0);
    m_files->setVisible(all.size() > 1);
    showSubmission();
    m_stack->setCurrentIndex(1);
    setFocusTarget(all.size() > 1 ? m_files : m_findings);
}

const Submission& CheckPage::submission() const
{
    static const Submission none;
    const int row = m_files->chosenRow();
    return row < 0 || row >= std::ssize(m_listed) ? none : m_bar->marks().submissions.at(m_listed[row]);
}

Submission::Finding CheckPage::finding() const
{
    return m_findings->chosenRow() < 0
               ? Submission::Finding()
               : submission().finding(m_findings->chosenRow(), m_bar->showsFaultsOnly(), numbering());
}

void CheckPage::showSubmission()
{
    const bool faultsOnly = m_bar->showsFaultsOnly();
    const int count = submission().findingCount(faultsOnly);
    const int first = numbering().first;
    m_findings->setRows(
        count == 0 ? tr("No boards to show")
                   : (faultsOnly ? tr("Faults, counted from %1") : tr("Boards, counted from %1")).arg(first),
        count, submission().firstFault(faultsOnly));
    m_summary->setDescription(
        QStringList{submission().name, PracticeWords::summary(submission(), numbering()),
                    PracticeWords::manner(submission()), PracticeWords::diagnosis(submission())}
            .join('\n'));
    m_summary->update();
    showFinding();
}

void CheckPage::showFinding()
{
    m_work->setEnabled(board().has_value());
    m_board->setDescription(m_findings->currentIndex().data(Qt::AccessibleTextRole).toString());
    m_board->update();
    emit viewChanged();
}

} // namespace queenscope
