#include "app/gui/practice/check_page.h"

#include "app/gui/widgets/button.h"
#include "app/model/practice/practice_words.h"
#include "app/model/wording/homework_words.h"
#include "app/model/wording/words.h"
#include "app/paint/practice/practice_cards.h"

#include <QGridLayout>
#include <QStackedWidget>

namespace queenscope {

CheckPage::CheckPage(const Shared& shared)
    : m_menu(new QMenu(tr("&Check"), this)), m_stack(new QStackedWidget), m_marking(shared.scheduler, this)
{
    m_stack->addWidget(makeInvitation(shared));
    m_stack->addWidget(makeReport(shared));
    layOutRow(this, shared.styling, {m_stack});
    setFocusPolicy(Qt::ClickFocus);
}

QWidget* CheckPage::makeInvitation(const Shared& shared)
{
    auto* card = new Canvas(shared.styling, paintInvitationCard);
    card->setAccessibleName(tr("Drop, open or paste boards to check them"));
    const auto button = [&](QAction* action) { return new Button(shared.styling, action); };
    layOutRow(card, shared.styling, {button(shared.open), button(shared.paste)}, 8, {0, 190, 0, 0})
        ->setAlignment(Qt::AlignCenter);
    return card;
}

QWidget* CheckPage::makeExpectationChooser(const Styling& styling)
{
    QMenu* menu = m_menu->addMenu(tr("&Expect"));
    auto* button = new Button(styling, menu, tr("What the list should hold (X, A, U)"));
    const std::array names{tr("Any boards"), tr("Every solution"), tr("One of each family")};
    const std::array labels{tr("Expect: any boards"), tr("Expect: every solution"),
                            tr("Expect: one of each family")};
    const auto specOf = [&](Expect each, qsizetype i) {
        return ActionSpec{"expect-" + nameOf(each),
                          names.at(i),
                          {std::array{Qt::Key_X, Qt::Key_A, Qt::Key_U}.at(i)},
                          labels.at(i)};
    };
    addChoices(menu, allExpectations, specOf, [this](Expect each) { expect(each); })
        .first()
        ->setChecked(true);
    button->setText(labels.front());
    connect(menu, &QMenu::triggered, button,
            [button](QAction* action) { button->setText(action->iconText()); });
    return button;
}

QWidget* CheckPage::makeReport(const Shared& shared)
{
    using Mark = CardList::Row::Mark;
    const Styling& styling = shared.styling;
    m_files = new CardList(styling, "check-files", [this](int index) {
        const Submission& each = m_submissions[index];
        const auto mistake = each.marking ? each.marking->diagnosis : std::nullopt;
        return CardList::Row{each.name,
                             mistake ? Words::capitalised(HomeworkWords::diagnosis(*mistake).symptom)
                                     : PracticeWords::summary(each),
                             {},
                             each.marking && each.marking->faultless ? Mark::Good : Mark::Bad};
    });
    m_findings = new CardList(styling, "check-boards", [this](int index) {
        const auto [board, place, verdict, good, excerpt] =
            submission().finding(index, m_faultsOnly->isChecked());
        return CardList::Row{board ? Words::board(*board) : excerpt, verdict, place,
                             good ? Mark::Good : Mark::Bad};
    });
    m_summary = new Canvas(styling, [this](const Painter& draw, const QRectF& box) {
        paintSummaryCard(draw, box, submission());
    });
    m_summary->setNames("check-summary", tr("Result"));
    styling.follow(m_summary, [this, &styling] {
        m_summary->setFixedHeight(styling.px(172 * std::clamp(styling.textScale(), 1.0, 1.5)));
    });
    m_summary->setNaturalSize([] { return QSizeF(1240, 172); });
    m_board = new Canvas(styling, [this, &styling](const Painter& draw, const QRectF& box) {
        paintFindingCard(draw, box, finding(), styling.showsNumbers());
    });
    m_board->setNaturalSize([] { return QSizeF(620, 400); });
    m_board->setNames("check-board", tr("Board"));

    QWidget* chooser = makeExpectationChooser(styling);
    m_faultsOnly = addSwitch(m_menu, {"faults-only", tr("&Faults Only"), {Qt::Key_F}, tr("Faults only")},
                             [this](bool) { showSubmission(); });
    m_work = addCommand(
        m_menu, {"work-on-it", tr("&Work on This Board by Hand"), {Qt::Key_W}, tr("Work on this board")},
        [this] {
            if (const auto chosen = board())
                emit workRequested(*chosen);
        });
    m_work->setEnabled(false);
    const auto button = [&](QAction* action) { return new Button(styling, action); };
    addToFoot(*m_summary, styling,
              {chooser, button(m_faultsOnly), button(m_work), button(shared.open), button(shared.paste)});
    connect(m_files, &CardList::chosen, this, &CheckPage::showSubmission);
    connect(m_findings, &CardList::chosen, this, &CheckPage::showFinding);
    connect(m_findings, &CardList::opened, m_work, &QAction::trigger);

    auto* report = new QWidget;
    auto* layout = new QGridLayout;
    layout->addWidget(m_summary, 0, 0, 1, 2);
    layout->addWidget(m_findings, 1, 0);
    layout->addWidget(m_board, 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    auto* outer = new QHBoxLayout(report);
    outer->addWidget(m_files, 1);
    outer->addLayout(layout, 3);
    setSpacing(outer, styling, {}, space::gap);
    return report;
}

void CheckPage::setSubmissions(std::vector<Submission> submissions)
{
    const int chosen = submissions.size() == m_submissions.size() ? m_files->chosenRow() : 0;
    m_submissions = std::move(submissions);
    const auto right = std::ranges::count_if(
        m_submissions, [](const Submission& each) { return each.marking && each.marking->faultless; });
    m_files->setRows(
        tr("%1 of %n file(s) are right", nullptr, static_cast<int>(m_submissions.size())).arg(right),
        static_cast<int>(m_submissions.size()), chosen);
    m_files->setVisible(m_submissions.size() > 1);
    showSubmission();
    m_stack->setCurrentIndex(1);
    setFocusTarget(m_submissions.size() > 1 ? m_files : m_findings);
}

void CheckPage::expect(Expect expect)
{
    m_expect = expect;
    if (m_submissions.empty())
        return;
    m_marking.start(
        tr("Checking…"), tr("The boards cannot be checked."),
        [this, expect, all = m_submissions](const Progress& progress) mutable {
            for (std::size_t i = 0;
                 i < all.size() && progress(static_cast<double>(i) / static_cast<double>(all.size())); ++i)
                all[i].mark(expect);
            return [this, all] { setSubmissions(all); };
        });
}

Submission::Finding CheckPage::finding() const
{
    return m_findings->chosenRow() < 0
               ? Submission::Finding()
               : submission().finding(m_findings->chosenRow(), m_faultsOnly->isChecked());
}

void CheckPage::showSubmission()
{
    if (m_submissions.empty())
        return;
    const bool faultsOnly = m_faultsOnly->isChecked();
    const int count = submission().findingCount(faultsOnly);
    m_findings->setRows(!faultsOnly ? tr("Boards, counted from %1").arg(shown(1))
                        : count > 0 ? tr("Faults")
                                    : tr("No faults"),
                        count, 0);
    m_summary->setAccessibleDescription(QStringList{submission().name, PracticeWords::summary(submission()),
                                                    PracticeWords::manner(submission()),
                                                    PracticeWords::diagnosis(submission())}
                                            .join('\n'));
    m_summary->update();
    showFinding();
}

void CheckPage::showFinding()
{
    m_work->setEnabled(board().has_value());
    m_board->setAccessibleDescription(m_findings->currentIndex().data(Qt::AccessibleTextRole).toString());
    m_board->update();
}

} // namespace queenscope
