#include "app/pages/marking/marking_page.h"

#include "app/pages/marking/marking_cards.h"
#include "app/pages/marking/marking_words.h"

namespace queenscope {

const PageType MarkingPage::pageType{.name = "practice",
                                     .title = QT_TRANSLATE_NOOP("Tabs", "&Mark a class"),
                                     .make = makePage<MarkingPage>,
                                     .read = readView<MarkingPage, MarkingView>,
                                     .activity = "check",
                                     .activityTitle = QT_TRANSLATE_NOOP("Tabs", "&Mark a class"),
                                     .place = PageType::Place::Tool,
                                     .isOfQueens = false};

MarkingPage::MarkingPage(Session& session)
    : Page(pageType, session), cards(makeCards()), m_job(session.scheduler)
{
}

MarkingPage::Cards MarkingPage::makeCards()
{
    const auto paintSummary = [this](const Painter& draw, const QRectF& box) {
        m_listed.empty() ? draw.card(box, tr("Nobody has a fault"))
                         : paintSummaryCard(draw, box, submission());
    };
    const auto describeSummary = [this] {
        const Submission& own = submission();
        return QStringList{own.name, MarkingWords::summary(own, numbering()), MarkingWords::manner(own),
                           MarkingWords::diagnosis(own)}
            .join('\n');
    };
    const auto paintFindings = [this](const Painter& draw, const QRectF& box) {
        const List list = findings();
        paintListCard(draw, box, list.title, list.count, list.chosen,
                      [this](int row) { return findingAt(row); });
    };
    // A slide has one student, so no picture has their list.
    return {{"check-invitation", tr("Drop, open or paste boards to check them"), paintInvitationCard},
            {"class-bar"},
            {"check-files"},
            {"check-summary", tr("Result"), paintSummary, describeSummary, QSizeF(1240, 134)},
            {"check-boards", [this] { return findings().title; }, paintFindings},
            {"check-board", tr("Board"),
             [this](const Painter& draw, const QRectF& box) {
                 paintFindingCard(draw, box, finding(m_shown.finding), display().numbers);
             },
             [this] { return findingAt(m_shown.finding).text(); }, QSizeF(620, 400)}};
}

Layout MarkingPage::layout()
{
    const qreal height = 134 * std::clamp(display().textScale, 1.0, 1.5);
    const Layout student = withHead(cards.summary, height, beside(cards.findings, cards.board, 0.5));
    const Layout report =
        withHead(when(display().isDesk(), cards.bar), space::controlHeight,
                 beside(when(m_shown.marks.submissions.size() > 1, cards.students), student, 2.0 / 7));
    return either(when(isEmpty() && !display().isPicture(), cards.invitation), when(!isEmpty(), report));
}

QString MarkingPage::sentence() const
{
    return isEmpty() ? tr("This slide checks boards, which needs Queenscope itself.") : QString();
}

void MarkingPage::show(Class marked, std::optional<int> chosen)
{
    m_shown = std::move(marked);
    const std::vector<Submission>& all = m_shown.marks.submissions;
    m_listed.clear();
    for (int i = 0; i < std::ssize(all); ++i) {
        if (all.size() == 1 || !m_shown.faultsOnly || !(all[i].isRight() || all[i].isSkipped))
            m_listed.push_back(i);
    }
    const auto student =
        std::ranges::find_if(m_listed, [&](int i) { return i >= m_shown.student && !all[i].isSkipped; });
    m_shown.student = m_listed.empty() ? 0 : student != m_listed.end() ? *student : m_listed.front();
    m_shown.finding =
        chosen && chosen < findings().count ? *chosen : submission().firstFault(m_shown.faultsOnly);
    emit changed();
}

void MarkingPage::mark(Class unmarked, std::optional<int> chosen)
{
    const auto work = [this, unmarked = std::move(unmarked), chosen](const Progress& progress) {
        Class result = unmarked;
        result.marks = markClass(unmarked.marks.sources, unmarked.assignment, progress);
        return [this, result, chosen] {
            m_coming.reset();
            show(result, chosen);
        };
    };
    m_job.run(
        {JobKind::Urgent, tr("Marking…"), [this] { m_coming.reset(); }, tr("The class cannot be marked.")},
        work);
}

void MarkingPage::openClass(const Marks& marks, const Assignment& assignment)
{
    m_job.cancel();
    m_coming.reset();
    m_aside.reset();
    emit replaced();
    show({marks, assignment, m_shown.faultsOnly, m_shown.student});
}

void MarkingPage::markAgain(const Assignment& assignment)
{
    mark({m_shown.marks, assignment, m_shown.faultsOnly, m_shown.student});
    emit changed();
}

void MarkingPage::returnToClass()
{
    if (!hasClassAside())
        return;
    m_job.cancel();
    m_coming.reset();
    const Class own = *std::exchange(m_aside, std::nullopt);
    show(own, own.finding);
}

void MarkingPage::showFaultsOnly(bool only)
{
    show({m_shown.marks, m_shown.assignment, only, m_shown.student});
}

const Submission& MarkingPage::submission() const
{
    static const Submission none;
    return m_listed.empty() ? none : m_shown.marks.submissions.at(m_shown.student);
}

MarkingPage::List MarkingPage::students() const
{
    const std::vector<Submission>& all = m_shown.marks.submissions;
    const auto files = static_cast<int>(std::ranges::count(all, false, &Submission::isSkipped));
    const bool results =
        std::ranges::any_of(all, [](const Submission& each) { return each.result && each.isRight(); });
    return {(results ? tr("%1 of %n file(s) are results", nullptr, files)
                     : tr("%1 of %n file(s) are right", nullptr, files))
                .arg(std::ranges::count_if(all, &Submission::isRight)),
            static_cast<int>(m_listed.size()),
            static_cast<int>(std::ranges::find(m_listed, m_shown.student) - m_listed.begin())};
}

ListRow MarkingPage::studentAt(int row) const
{
    return row < std::ssize(m_listed)
               ? rowOfStudent(m_shown.marks.submissions.at(m_listed[row]), display().numbering)
               : ListRow();
}

void MarkingPage::chooseStudent(int row)
{
    m_shown.student = m_listed.at(row);
    chooseFinding(submission().firstFault(m_shown.faultsOnly));
}

MarkingPage::List MarkingPage::findings() const
{
    const int count = submission().findingCount(m_shown.faultsOnly);
    return {count == 0 ? tr("No boards to show")
                       : (m_shown.faultsOnly ? tr("Faults, counted from %1") : tr("Boards, counted from %1"))
                             .arg(numbering().first),
            count, m_shown.finding};
}

Submission::Finding MarkingPage::finding(int row) const
{
    return row < submission().findingCount(m_shown.faultsOnly)
               ? submission().finding(row, m_shown.faultsOnly, numbering())
               : Submission::Finding();
}

ListRow MarkingPage::findingAt(int row) const
{
    return rowOfFinding(finding(row), numbering());
}

void MarkingPage::chooseFinding(int row)
{
    m_shown.finding = row;
    emit changed();
}

Slide MarkingPage::capture() const
{
    return slideOf(m_coming ? *m_coming : markingViewOf(submission(), m_shown.faultsOnly, m_shown.finding));
}

void MarkingPage::restore(const Slide& slide)
{
    const auto& view = slide.view.as<MarkingView>();
    if (view.output.isEmpty())
        return returnToClass();
    if (m_aside && slide.view == capture().view)
        return;
    if (!m_aside)
        m_aside = m_shown;
    m_coming = view;
    emit replaced();
    mark({{{sourceOfText(Submission::tr("Output"), view.output)}, {}, {}},
          {view.size, view.expect, view.notation},
          view.faultsOnly},
         view.chosen);
}

} // namespace queenscope
