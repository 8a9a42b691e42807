#include "app/pages/marking/marking_page.h"

#include "app/base/storage/files.h"
#include "app/pages/marking/intake/web_text.h"
#include "app/pages/marking/marking_cards.h"
#include "app/pages/marking/marking_words.h"

namespace queenscope {

namespace {

QString captionOfMarking(const Slide& slide, const Snapshot& /*now*/)
{
    const auto& view = slide.view.as<MarkingView>();
    return view.output.isEmpty() ? slide.page().subjectOf(slide) : MarkingPage::tr("What a program printed");
}

MarkingPage::Preview previewOfFile(const QByteArray& bytes)
{
    if (const QImage picture = QImage::fromData(bytes); !picture.isNull())
        return {{}, picture.width() > 2000 ? picture.scaledToWidth(2000, Qt::SmoothTransformation) : picture};
    const QString text = textOf(bytes.left(50'000));
    return {text.contains(QChar::Null) || text.startsWith("%PDF") ? QString()
            : isHtml(text)                                        ? textOfHtml(text)
                                                                  : text};
}

} // namespace

const PageType MarkingPage::pageType{.name = "practice",
                                     .title = QT_TRANSLATE_NOOP("Tabs", "&Mark a class"),
                                     .make = makePage<MarkingPage>,
                                     .read = readView<MarkingPage, MarkingView>,
                                     .activity = "check",
                                     .activityTitle = QT_TRANSLATE_NOOP("Tabs", "&Mark a class"),
                                     .place = PageType::Place::Tool,
                                     .isOfQueens = false,
                                     .captionOf = captionOfMarking};

MarkingPage::MarkingPage(Session& session)
    : Page(pageType, session), cards(makeCards()),
      mistakeCards{makeMistakeCard("mistake-1", 0), makeMistakeCard("mistake-2", 1),
                   makeMistakeCard("mistake-3", 2)},
      m_job(session.scheduler), m_previewJob(session.scheduler)
{
    m_typingPause.setSingleShot(true);
    m_typingPause.callOnTimeout(this, &MarkingPage::keepAmendments);
}

MarkingPage::~MarkingPage()
{
    blockSignals(true);
    keepAmendments();
}

MarkingPage::Cards MarkingPage::makeCards()
{
    const auto heading = [this] {
        return grade() == nullptr ? QString()
               : grade()->files.size() > 1 || grade()->student.site != Site::None
                   ? grade()->student.name + " · " + source()->ownName
                   : grade()->student.name;
    };
    const auto note = [this] {
        const bool isInDoubt = grade() != nullptr && (grade()->amendment.isOutdated ||
                                                      (!grade()->earned && grade()->files.size() > 1 &&
                                                       grade()->standing != Grade::Standing::Unreadable));
        return isInDoubt ? MarkingWords::verdict(*grade()) : MarkingWords::diagnosis(submission());
    };
    const auto paintSummary = [=, this](const Painter& draw, const QRectF& box) {
        paintSummaryCard(draw, box, heading(), submission(), note());
    };
    const auto describeSummary = [=, this] {
        const Submission& own = submission();
        return QStringList{heading(), MarkingWords::summary(own, numbering()), MarkingWords::manner(own),
                           note()}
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
            {"class-search"},
            {"check-files"},
            {"class-overview", tr("The class"), sceneOf(paintOverviewCard, m_summary),
             [this] { return overviewInWords(m_summary); }, QSizeF(800, 150)},
            {"check-summary", tr("Result"), paintSummary, describeSummary, QSizeF(1240, 134)},
            {"class-verdict"},
            {"check-boards", [this] { return findings().title; }, paintFindings},
            {"check-board", tr("Board"),
             [this](const Painter& draw, const QRectF& box) {
                 paintFindingCard(draw, box, finding(m_shown.finding), display().numbers);
             },
             [this] { return findingAt(m_shown.finding).text(); }, QSizeF(620, 400)},
            {"check-text", tr("The file"),
             [](const Painter& draw, const QRectF& box) { draw.card(box, tr("The file")); }},
            {"check-picture", tr("The file"), sceneOf(paintPictureCard, m_preview.picture)}};
}

Card MarkingPage::makeMistakeCard(const char* name, std::size_t rank)
{
    const auto mistake = [this, rank] {
        return rank < m_summary.mistakes.size() ? m_summary.mistakes[rank] : ClassSummary::CommonMistake();
    };
    return {name, [=] { return titleOfMistake(mistake()); },
            [=](const Painter& draw, const QRectF& box) { paintMistakeCard(draw, box, mistake()); },
            [=] { return mistake().words + '\n' + mistake().advice; }};
}

Layout MarkingPage::layout()
{
    const qreal scale = std::clamp(display().textScale, 1.0, 1.5);
    const bool isClass = m_shown.marks.isClass();
    const bool hasBoards = submission().findingCount(false) > 0 || !isClass;
    const bool hasText = !m_preview.text.isEmpty();
    const Layout work =
        either(when(hasBoards, beside(cards.findings, cards.board, 0.45)),
               when(!hasBoards, either(when(hasText, cards.text), when(!hasText, cards.picture))));
    const Layout student =
        withHead(cards.summary, 134 * scale,
                 withHead(when(isClass && display().isDesk(), cards.verdict), space::controlHeight, work));
    const auto mistake = [this](std::size_t rank) {
        return when(rank == 0 || rank < m_summary.mistakes.size(), mistakeCards.at(rank));
    };
    const Layout overview = withHead(cards.overview, 150 * scale,
                                     beside(mistake(0), beside(mistake(1), mistake(2), 0.5),
                                            m_summary.mistakes.size() > 2 ? 1.0 / 3 : 0.5));
    const Layout list =
        withHead(when(display().isDesk(), cards.search), space::controlHeight, cards.students);
    const Layout report = withHead(
        when(display().isDesk(), cards.bar), space::controlHeight,
        beside(when(isClass, list),
               either(when(grade() == nullptr, overview), when(grade() != nullptr, student)), 1.0 / 3));
    return either(when(isEmpty() && !display().isPicture(), cards.invitation), when(!isEmpty(), report));
}

QString MarkingPage::sentence() const
{
    return isEmpty() ? tr("This slide checks boards, which needs Queenscope itself.") : QString();
}

void MarkingPage::show(Class marked, std::optional<int> chosen)
{
    keepAmendments();
    m_shown = std::move(marked);
    std::vector<Grade>& grades = m_shown.marks.grades;
    for (Grade& each : grades)
        each.amendment = m_shown.amendments ? m_shown.amendments->of(each.student) : Amendment();
    m_listed = m_shown.list.rowsOf(grades);
    m_summary = summaryOf(m_shown.marks);
    if (!m_shown.marks.isClass() || m_shown.student >= std::ssize(grades))
        m_shown.student = m_shown.marks.isClass() || grades.empty() ? std::nullopt : std::optional(0);
    if (grade() == nullptr || m_shown.file >= std::ssize(grade()->files))
        m_shown.file = 0;
    loadPreview();
    chooseFinding(chosen && chosen < findings().count ? *chosen
                                                      : submission().firstFault(m_shown.faultsOnly));
}

void MarkingPage::mark(Class unmarked, std::optional<int> chosen)
{
    const auto work = [this, unmarked = std::move(unmarked), chosen](const Progress& progress) {
        Class result = unmarked;
        result.marks = markClass(unmarked.marks.work, unmarked.assignment, progress);
        return [this, result, chosen] {
            m_coming.reset();
            show(result, chosen);
        };
    };
    m_job.run(
        {JobKind::Urgent, tr("Marking…"), [this] { m_coming.reset(); }, tr("The class cannot be marked.")},
        work);
}

void MarkingPage::openClass(Class opened)
{
    m_job.cancel();
    m_coming.reset();
    m_aside.reset();
    emit replaced();
    opened.faultsOnly = m_shown.faultsOnly;
    show(std::move(opened));
}

void MarkingPage::markAgain(const Assignment& assignment)
{
    Class again = m_shown;
    again.assignment = assignment;
    mark(std::move(again));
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
    m_shown.faultsOnly = only;
    chooseFinding(submission().firstFault(only));
}

const Submission& MarkingPage::submission() const
{
    static const Submission none;
    return grade() == nullptr ? none : m_shown.marks.submissions.at(grade()->files.at(m_shown.file));
}

const Source* MarkingPage::source() const
{
    return grade() == nullptr ? nullptr : &m_shown.marks.work.sources.at(grade()->files.at(m_shown.file));
}

MarkingPage::List MarkingPage::students() const
{
    const auto all = static_cast<int>(m_shown.marks.grades.size());
    const auto chosen = std::ranges::find(m_listed, m_shown.student.value_or(-1));
    return {std::ssize(m_listed) < all ? tr("%1 of %Ln student(s)", nullptr, all).arg(m_listed.size())
                                       : tr("%Ln student(s)", nullptr, all),
            static_cast<int>(m_listed.size()),
            chosen == m_listed.end() ? -1 : static_cast<int>(chosen - m_listed.begin())};
}

ListRow MarkingPage::studentAt(int row) const
{
    return row < std::ssize(m_listed) ? rowOfStudent(m_shown.marks.grades.at(m_listed[row])) : ListRow();
}

void MarkingPage::listStudents(const StudentList& list)
{
    m_shown.list = list;
    m_listed = list.rowsOf(m_shown.marks.grades);
    emit changed();
}

void MarkingPage::showStudent(std::optional<int> student, int file)
{
    m_shown.student = student;
    m_shown.file = file;
    if (!student)
        m_summary = summaryOf(m_shown.marks);
    loadPreview();
    chooseFinding(submission().firstFault(m_shown.faultsOnly));
}

void MarkingPage::loadPreview()
{
    m_preview = {};
    m_previewJob.cancel();
    if (source() == nullptr || !source()->bytes || submission().findingCount(false) > 0 ||
        submission().isBroken)
        return;
    m_previewJob.run({JobKind::Urgent}, [this, read = source()->bytes](const Progress&) {
        Preview preview;
        try {
            preview = previewOfFile(read());
        } catch (const InputError&) {
            // The card says that it cannot be shown.
        }
        return [this, preview] {
            m_preview = preview;
            emit changed();
        };
    });
}

void MarkingPage::setMark(std::optional<int> mark)
{
    m_shown.amendments->setMark(grade()->student, mark);
    amended();
}

void MarkingPage::setComment(const QString& comment)
{
    m_shown.amendments->setComment(grade()->student, comment);
    amended();
}

void MarkingPage::amended()
{
    Grade& own = m_shown.marks.grades.at(m_shown.student.value());
    own.amendment = m_shown.amendments->of(own.student);
    if (!m_typingPause.isActive())
        m_typingPause.start(300);
    emit changed();
}

void MarkingPage::keepAmendments()
{
    try {
        if (m_shown.amendments)
            m_shown.amendments->write();
    } catch (const InputError& error) {
        emit amendmentsNotKept(causeText(error));
    }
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
    mark({{handedInAsText(Submission::tr("Output"), view.output)},
          {view.size, view.expect, view.notation},
          nullptr,
          view.faultsOnly},
         view.chosen);
}

} // namespace queenscope
