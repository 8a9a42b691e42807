#include "app/pages/marking/controls/class_bar.h"

#include "app/base/storage/files.h"
#include "app/pages/marking/class_run.h"
#include "app/pages/marking/feedback.h"
#include "app/pages/marking/students.h"
#include "app/widgets/dialogs/file_dialogs.h"
#include "core/base/lists.h"

namespace queenscope {

ClassBar::ClassBar(const Shared& shared, MarkingPage& page, QMenu* menu)
    : m_page(page), m_job(shared.scheduler, this)
{
    QAction* back = addCommand(menu, {"back-to-class", tr("&Back to the Class"), {}, tr("Back to the class")},
                               [&page] { page.returnToClass(); });
    const Styling& styling = shared.styling;
    QHBoxLayout* row = layOutRow(this, styling,
                                 {makeSizeButton(styling, menu), makeExpectationChooser(styling, menu),
                                  makeNotationChooser(styling, menu)},
                                 6);
    QAction* faultsOnly = addSwitch(menu, {"faults-only", tr("&Faults Only"), {Qt::Key_F}, tr("Faults only")},
                                    [&page](bool on) { page.showFaultsOnly(on); });
    row->addWidget(new Button(styling, faultsOnly));
    row->addStretch();
    row->addWidget(makeRunButton(shared, menu));
    row->addWidget(makeExportButton(styling, menu));
    row->addWidget(new Button(styling, back));
    follow(&page, &Page::changed, this, [=, &page] {
        back->setVisible(page.hasClassAside());
        faultsOnly->setChecked(page.shown().faultsOnly);
    });
    connect(&page, &MarkingPage::replaced, &m_job, &ModalJob::cancel);
}

QWidget* ClassBar::makeSizeButton(const Styling& styling, QMenu* menu)
{
    QAction* action = addCommand(menu, {"class-size", tr("State the &Size…"), {Qt::Key_N}}, [this] {
        askForText(this, tr("The size that was asked for"),
                   tr("Give N, or leave this empty to take the size that most files have."),
                   assignment().size ? QString::number(*assignment().size) : QString(),
                   [this](const QString& text) {
                       const auto size = text.trimmed().isEmpty()
                                             ? std::nullopt
                                             : std::optional(readSize(text.trimmed().toStdString()));
                       reassign(&Assignment::size, size);
                   });
    });
    follow(&m_page, &Page::changed, action, [this, action] {
        action->setIconText(assignment().size ? tr("N = %1").arg(*assignment().size)
                            : marks().commonSize
                                ? tr("N = %1, as in most files").arg(marks().commonSize->first)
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
            spec.keys << pick(*each, Qt::Key_X, Qt::Key_A, Qt::Key_U);
        return spec;
    };
    const auto actions =
        addChoices(choices, noneOr(allExpectations), specOf,
                   [this](std::optional<Expect> each) { reassign(&Assignment::expect, each); });
    button->setObjectName("class-expect");
    follow(&m_page, &Page::changed, button, [=, this] {
        actions[assignment().expect]->setChecked(true);
        const auto& common = marks().commonExpect;
        const std::array labels{tr("Expect: any boards"), tr("Expect: every solution"),
                                tr("Expect: one of each family")};
        const QString& label = labels.at(
            static_cast<std::size_t>(common ? common->first : assignment().expect.value_or(Expect::Any)));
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
        addChoices(choices, noneOr(allStatedNotations), specOf,
                   [this](std::optional<StatedNotation> each) { reassign(&Assignment::notation, each); });
    follow(&m_page, &Page::changed, button, [=, this] {
        QAction* chosen = actions[assignment().notation];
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
            [this, size, assignment = assignment(), sources = marks().sources](const Progress& progress) {
                return [this, assignment,
                        marks = markClass(runPrograms(sources, size, progress), assignment, progress)] {
                    m_page.openClass(marks, assignment);
                };
            });
    };
    QAction* action = addCommand(
        menu, {"run-class", tr("&Run the Python Programs…"), {Qt::Key_R}, tr("Run programs…")},
        [this, run, &player = shared.player] {
            const int size = assignment().size.value_or(marks().commonSize ? marks().commonSize->first
                                                                           : player.search().problem.size());
            askWhich(
                this,
                tr("Run %n Python program(s) on this computer?", nullptr, programsAmong(marks().sources)),
                tr("This is no sandbox: each program can read, change and send whatever you can. Run them "
                   "only if you trust their authors.\n\nOne that asks for N gets %1.")
                    .arg(size),
                {{tr("&Run Now"), [=] { run(size); }}, {tr("Cancel"), [] {}}});
        });
    follow(&m_page, &Page::changed, action,
           [this, action] { action->setVisible(programsAmong(marks().sources) > 0); });
    return new Button(shared.styling, action, Button::Style::Urgent);
}

QWidget* ClassBar::makeExportButton(const Styling& styling, QMenu* menu)
{
    QMenu* exports = menu->addMenu(tr("E&xport"));
    const auto tell = [this](const QString& text) {
        return [this, text] { showTip(mapToGlobal(rect().center()), text); };
    };
    addCommand(exports, {"export-marks", tr("&Marks as a CSV Table…")}, [=, this] {
        askWhereToSave(this, tr("Export the marks"), "marks.csv", {tr("CSV table (*.csv)")},
                       [=, this](const QString& path, int) {
                           m_job.start(tr("Exporting the marks…"), tr("The marks were not written."),
                                       [tell, path, marks = marks()](const Progress&) {
                                           // Without a byte-order mark, Excel garbles names that are not
                                           // English.
                                           writeWholeFile(path, "\xEF\xBB\xBF" + marksAsCsv(marks));
                                           return tell(tr("Exported the marks"));
                                       });
                       });
    });
    addCommand(exports, {"export-feedback", tr("A &Feedback Page for Each Student…")}, [=, this] {
        askForFolder(this, tr("A folder for the feedback pages"), [=, this](const QString& folder) {
            const auto work = [tell, folder, marks = marks()](const Progress& progress) {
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
    follow(&m_page, &Page::changed, exports,
           [this, exports] { exports->setEnabled(!marks().submissions.empty()); });
    auto* button = new Button(styling, exports, withMenuKeys(tr("Export the marks"), exports));
    button->setText(tr("Export"));
    return button;
}

} // namespace queenscope
