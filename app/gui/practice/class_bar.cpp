#include "app/gui/practice/class_bar.h"

#include "app/export/feedback.h"
#include "app/gui/widgets/cards/canvas.h"
#include "app/gui/widgets/controls/actions.h"
#include "app/gui/widgets/controls/button.h"
#include "app/gui/widgets/dialogs/dialogs.h"
#include "app/gui/widgets/dialogs/file_dialogs.h"
#include "app/gui/widgets/look/arrangement.h"
#include "app/model/practice/class_run.h"
#include "app/model/practice/practice_words.h"
#include "app/model/practice/students.h"
#include "app/model/storage/files.h"
#include "app/model/storage/json_fields.h"

#include <QHBoxLayout>
#include <QToolTip>

namespace queenscope {

ClassBar::ClassBar(const Shared& shared, QMenu* menu, QAction* backToClass) : m_job(shared.scheduler, this)
{
    const Styling& styling = shared.styling;
    QHBoxLayout* row = layOutRow(this, styling,
                                 {makeSizeButton(styling, menu), makeExpectationChooser(styling, menu),
                                  makeNotationChooser(styling, menu)},
                                 6);
    m_faultsOnly = addSwitch(menu, {"faults-only", tr("&Faults Only"), {Qt::Key_F}, tr("Faults only")},
                             [this](bool) { emit changed(); });
    row->addWidget(new Button(styling, m_faultsOnly));
    row->addStretch();
    row->addWidget(makeRunButton(shared, menu));
    row->addWidget(makeExportButton(styling, menu));
    row->addWidget(new Button(styling, backToClass));
    emit changed();
}

QWidget* ClassBar::makeSizeButton(const Styling& styling, QMenu* menu)
{
    QAction* action = addCommand(menu, {"class-size", tr("State the &Size…"), {Qt::Key_N}}, [this] {
        askForText(this, tr("The size that was asked for"),
                   tr("Give N, or leave this empty to take the size that most files have."),
                   m_assignment.size ? QString::number(*m_assignment.size) : QString(),
                   [this](const QString& text) {
                       const auto size = text.trimmed().isEmpty()
                                             ? std::nullopt
                                             : std::optional(readSize(text.trimmed().toStdString()));
                       reassign([size](Assignment& assignment) { assignment.size = size; });
                   });
    });
    connect(this, &ClassBar::changed, action, [this, action] {
        action->setIconText(m_assignment.size ? tr("N = %1").arg(*m_assignment.size)
                            : m_marks.commonSize
                                ? tr("N = %1, as in most files").arg(m_marks.commonSize->first)
                                : tr("N: as printed"));
    });
    return new Button(styling, action);
}

QWidget* ClassBar::makeExpectationChooser(const Styling& styling, QMenu* menu)
{
    QMenu* choices = menu->addMenu(tr("&Expect"));
    auto* button = new Button(styling, choices, tr("What the list should hold (X, A, U)"));
    const std::array names{tr("What most of the class did"), tr("Any boards"), tr("Every solution"),
                           tr("One of each family")};
    const auto specOf = [&](std::optional<Expect> each, qsizetype i) {
        ActionSpec spec{"expect-" + (each ? nameOf(*each) : "common"), names.at(i)};
        if (each)
            spec.keys << std::array{Qt::Key_X, Qt::Key_A, Qt::Key_U}.at(static_cast<std::size_t>(*each));
        return spec;
    };
    const auto actions =
        addChoices(choices, noneOr(allExpectations), specOf, [this](std::optional<Expect> each) {
            reassign([each](Assignment& assignment) { assignment.expect = each; });
        });
    button->setObjectName("class-expect");
    connect(this, &ClassBar::changed, button, [=, this] {
        actions[m_assignment.expect]->setChecked(true);
        const auto& common = m_marks.commonExpect;
        const std::array labels{tr("Expect: any boards"), tr("Expect: every solution"),
                                tr("Expect: one of each family")};
        const QString& label = labels.at(
            static_cast<std::size_t>(common ? common->first : m_assignment.expect.value_or(Expect::Any)));
        button->setText(common ? tr("%1, as most did").arg(label) : label);
    });
    return button;
}

QWidget* ClassBar::makeNotationChooser(const Styling& styling, QMenu* menu)
{
    QMenu* choices = menu->addMenu(tr("&Notation"));
    auto* button = new Button(styling, choices, withMenuKeys(tr("How the boards are written"), choices));
    const std::array names{tr("any"),
                           tr("grids"),
                           tr("a number per row"),
                           tr("a number per row, from 0"),
                           tr("a number per row, from 1"),
                           tr("squares")};
    const auto specOf = [&](std::optional<StatedNotation> each, qsizetype i) {
        return ActionSpec{"notation-" + (each ? nameOf(*each) : "any"), tr("Notation: %1").arg(names.at(i))};
    };
    const auto actions =
        addChoices(choices, noneOr(allStatedNotations), specOf, [this](std::optional<StatedNotation> each) {
            reassign([each](Assignment& assignment) { assignment.notation = each; });
        });
    connect(this, &ClassBar::changed, button, [=, this] {
        QAction* chosen = actions[m_assignment.notation];
        chosen->setChecked(true);
        button->setText(chosen->text());
    });
    return button;
}

QWidget* ClassBar::makeRunButton(const Shared& shared, QMenu* menu)
{
    const auto run = [this](int size) {
        m_job.start(
            tr("Running the programs…"), tr("The programs cannot be run."),
            [this, size, assignment = m_assignment, sources = m_marks.sources](const Progress& progress) {
                return [this, assignment,
                        marks = markClass(runPrograms(sources, size, progress), assignment, progress)] {
                    setMarks(marks, assignment);
                };
            });
    };
    QAction* action = addCommand(
        menu, {"run-class", tr("&Run the Python Programs…"), {Qt::Key_R}, tr("Run programs…")},
        [this, run, &player = shared.player] {
            const int size = m_assignment.size.value_or(m_marks.commonSize ? m_marks.commonSize->first
                                                                           : player.search().problem.size());
            askWhich(
                this,
                tr("Run %n Python program(s) on this computer?", nullptr, programsAmong(m_marks.sources)),
                tr("This is no sandbox: each program can read, change and send whatever you can. Run them "
                   "only if you trust their authors.\n\nOne that asks for N gets %1.")
                    .arg(size),
                {{tr("&Run Now"), [=] { run(size); }}, {tr("Cancel"), [] {}}});
        });
    connect(this, &ClassBar::changed, action,
            [this, action] { action->setVisible(programsAmong(m_marks.sources) > 0); });
    return new Button(shared.styling, action, Button::Style::Urgent);
}

QWidget* ClassBar::makeExportButton(const Styling& styling, QMenu* menu)
{
    QMenu* exports = menu->addMenu(tr("E&xport"));
    const auto tell = [this](const QString& text) {
        return [this, text] {
            QToolTip::showText(mapToGlobal(rect().center()),
                               "<p style='white-space: pre'>" + text.toHtmlEscaped());
        };
    };
    addCommand(exports, {"export-marks", tr("&Marks as a CSV Table…")}, [=, this] {
        askWhereToSave(this, tr("Export the marks"), "marks.csv", {tr("CSV table (*.csv)")},
                       [=, this](const QString& path, int) {
                           m_job.start(tr("Exporting the marks…"), tr("The marks were not written."),
                                       [tell, path, marks = m_marks](const Progress&) {
                                           // Without a byte-order mark, Excel garbles names that are not
                                           // English.
                                           writeWholeFile(path, "\xEF\xBB\xBF" + marksAsCsv(marks));
                                           return tell(tr("Exported the marks"));
                                       });
                       });
    });
    addCommand(exports, {"export-feedback", tr("A &Feedback Page for Each Student…")}, [=, this] {
        askForFolder(this, tr("A folder for the feedback pages"), [=, this](const QString& folder) {
            const auto work = [tell, folder, marks = m_marks](const Progress& progress) {
                return tell(tr("Exported %n page(s)", nullptr, writeFeedback(marks, folder, progress)));
            };
            const auto write = [this, work] {
                m_job.start(tr("Writing the feedback…"), tr("Not all feedback pages were written."), work);
            };
            if (!holdsFeedback(folder))
                return write();
            askWhich(this, tr("This folder already holds feedback pages."),
                     tr("Those of the same students will be replaced."),
                     {{tr("&Replace"), write}, {tr("Cancel"), {}}});
        });
    });
    connect(this, &ClassBar::changed, exports,
            [this, exports] { exports->setEnabled(!m_marks.submissions.empty()); });
    auto* button = new Button(styling, exports, withMenuKeys(tr("Export the marks"), exports));
    button->setText(tr("Export"));
    return button;
}

void ClassBar::setMarks(const Marks& marks, const Assignment& assignment)
{
    m_job.cancel();
    m_marks = marks;
    m_assignment = assignment;
    emit changed();
}

void ClassBar::reassign(const std::function<void(Assignment&)>& change)
{
    Assignment assignment = m_assignment;
    change(assignment);
    // The controls go on showing the assignment of the marks, until the new ones are there.
    emit changed();
    mark(m_marks.sources, assignment);
}

void ClassBar::mark(const std::vector<Source>& sources, const Assignment& assignment,
                    const std::function<void()>& then)
{
    m_job.start(tr("Marking…"), tr("The class cannot be marked."), [=, this](const Progress& progress) {
        return [=, this, marks = markClass(sources, assignment, progress)] {
            setMarks(marks, assignment);
            if (then)
                then();
        };
    });
}

void ClassBar::showFaultsOnly(bool only)
{
    m_faultsOnly->setChecked(only);
    emit changed();
}

} // namespace queenscope
