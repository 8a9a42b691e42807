#include "app/gui/practice/check_page.h"

#include "app/gui/widgets/actions.h"
#include "app/gui/widgets/arrangement.h"
#include "app/gui/widgets/button.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/model/practice/practice_words.h"
#include "app/model/wording/homework_words.h"
#include "app/model/wording/words.h"
#include "app/paint/practice/practice_cards.h"
#include "core/notation/write.h"

#include <QGridLayout>

namespace queenscope {
namespace {

/// A student who has handed in only programs needs no row but their folder's, which follows them.
bool isSpokenFor(std::span<const Source> sources, int index)
{
    const Source& source = sources[index];
    const auto next =
        std::ranges::find_if(sources.subspan(index), [](const Source& each) { return bool(each.text); });
    return source.program && !source.student.isEmpty() && next != sources.end() && next->awaitsRun &&
           next->student == source.student;
}

} // namespace

CheckPage::CheckPage(const Shared& shared)
    : m_menu(new QMenu(tr("&Marking"), this)), m_stack(new QStackedWidget)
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
    m_bar = new ClassBar(shared, m_menu, folder);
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
        const auto mistake = each.homework && each.run != Source::Run::Faulty
                                 ? each.homework->marking.diagnosis()
                                 : std::nullopt;
        return CardList::Row{each.name,
                             mistake ? Words::capitalised(HomeworkWords::diagnosis(*mistake).symptom)
                                     : PracticeWords::summary(each),
                             {},
                             // A score speaks for itself.
                             each.isSkipped || each.awaitsRun || (each.result && each.isRight()) ? Mark::None
                             : each.isRight()                                                    ? Mark::Good
                                                                                                 : Mark::Bad};
    });
    m_findings = new CardList(styling, "check-boards", [this](int index) {
        const auto numbering = studentsNumbering();
        if (index >= submission().findingCount(m_bar->showsFaultsOnly()))
            return CardList::Row();
        const auto [board, place, verdict, good, excerpt] =
            submission().finding(index, m_bar->showsFaultsOnly());
        return CardList::Row{board ? Words::board(*board) : excerpt, verdict, place,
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
        const auto numbering = studentsNumbering();
        paintFindingCard(draw, box, finding(), styling.showsNumbers());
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

CheckView CheckPage::view() const
{
    if (m_coming || !submission().homework)
        return m_coming.value_or(CheckView());
    const auto& commonSize = m_bar->marks().commonSize;
    CheckView view{submission().text,        commonSize ? commonSize->first : assignment().size,
                   assignment().expect,      assignment().notation,
                   m_bar->showsFaultsOnly(), std::max(0, m_findings->chosenRow())};
    // Of an output that is too long, the chosen board is kept.
    if (const auto chosen = board(); view.output.isEmpty() && chosen)
        return {QString::fromStdString(toText(*chosen, BoardFormat::Grid)), chosen->size()};
    return view;
}

void CheckPage::setView(const CheckView& wanted)
{
    if (wanted.output.isEmpty() || wanted == view())
        return;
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
    const std::vector<Submission>& all = m_bar->marks().submissions;
    if (all.empty())
        return;
    const int before = m_files->chosenRow() >= 0 && m_files->chosenRow() < std::ssize(m_listed)
                           ? m_listed[m_files->chosenRow()]
                           : 0;
    const std::vector<Source>& sources = m_bar->marks().sources;
    m_listed.clear();
    for (int i = 0; i < std::ssize(all); ++i) {
        const bool isFilteredOut = m_bar->showsFaultsOnly() && (all[i].isRight() || all[i].isSkipped);
        if (all.size() == 1 || !(isFilteredOut || isSpokenFor(sources, i)))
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

QScopedValueRollback<int> CheckPage::studentsNumbering() const
{
    int& first = Numbering::current().first;
    return QScopedValueRollback(first, submission().firstNumber().value_or(first));
}

Submission::Finding CheckPage::finding() const
{
    return m_findings->chosenRow() < 0
               ? Submission::Finding()
               : submission().finding(m_findings->chosenRow(), m_bar->showsFaultsOnly());
}

void CheckPage::showSubmission()
{
    const bool faultsOnly = m_bar->showsFaultsOnly();
    const int count = submission().findingCount(faultsOnly);
    const int first = submission().firstNumber().value_or(shown(1));
    m_findings->setRows(
        count == 0 ? tr("No boards to show")
                   : (faultsOnly ? tr("Faults, counted from %1") : tr("Boards, counted from %1")).arg(first),
        count, submission().firstFault(faultsOnly));
    m_summary->setDescription(QStringList{submission().name, PracticeWords::summary(submission()),
                                          PracticeWords::manner(submission()),
                                          PracticeWords::diagnosis(submission())}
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
