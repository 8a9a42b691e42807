#include "app/base/storage/files.h"
#include "app/pages/marking/marking_page.h"
#include "app/pages/marking/students.h"
#include "app/widgets/cards/card_list.h"
#include "app/widgets/dialogs/modal_job.h"
#include "app/widgets/screens/screen.h"

namespace queenscope {
namespace {

/// The controls that change a class's assignment, run its programs and export its marks.
class ClassBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ClassBar)

public:
    /// Adds its actions to `menu`.
    ClassBar(const Shared& shared, MarkingPage& page, QMenu* menu)
        : m_page(page), m_exported(shared.exported), m_job(shared.scheduler, this)
    {
        QAction* back =
            addCommand(menu, {"back-to-class", tr("&Back to the Class"), {}, tr("Back to the class")},
                       [&page] { page.returnToClass(); });
        const Styling& styling = shared.styling;
        QHBoxLayout* row = layOutRow(this, styling,
                                     {makeSizeButton(styling, menu), makeExpectationChooser(styling, menu),
                                      makeNotationChooser(styling, menu)},
                                     6);
        QAction* faultsOnly =
            addSwitch(menu, {"faults-only", tr("&Faults Only"), {Qt::Key_F}, tr("Faults only")},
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

private:
    [[nodiscard]] const Assignment& assignment() const { return m_page.shown().assignment; }
    [[nodiscard]] const Marks& marks() const { return m_page.shown().marks; }

    QWidget* makeSizeButton(const Styling& styling, QMenu* menu)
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

    QWidget* makeExpectationChooser(const Styling& styling, QMenu* menu)
    {
        QMenu* choices = menu->addMenu(tr("&Expect"));
        auto* button =
            new Button(styling, choices, {"class-expect", tr("What the list should hold (X, A, U)")});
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

    QWidget* makeNotationChooser(const Styling& styling, QMenu* menu)
    {
        QMenu* choices = menu->addMenu(tr("&Notation"));

        const std::array names{tr("any"),
                               tr("grids"),
                               tr("a number per row"),
                               tr("a number per row, from 0"),
                               tr("a number per row, from 1"),
                               tr("squares")};
        const auto specOf = [&](std::optional<StatedNotation> each, qsizetype i) {
            return ActionSpec{"notation-" + (each ? nameOf(*each) : "any"),
                              tr("Notation: %1").arg(names.at(i))};
        };
        const auto actions =
            addChoices(choices, noneOr(allStatedNotations), specOf,
                       [this](std::optional<StatedNotation> each) { reassign(&Assignment::notation, each); });
        follow(&m_page, &Page::changed, choices,
               [=, this] { actions[assignment().notation]->setChecked(true); });
        return new Button(styling, choices, {{}, withMenuKeys(tr("How the boards are written"), choices)});
    }

    QWidget* makeRunButton(const Shared& shared, QMenu* menu)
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
            menu, {"run-class", tr("&Run the Programs…"), {Qt::Key_R}, tr("Run programs…")},
            [this, run, &player = shared.player] {
                const int size = assignment().size.value_or(
                    marks().commonSize ? marks().commonSize->first : player.search().problem.size());
                askWhich(this,
                         tr("Run %n program(s) on this computer?", nullptr, programsAmong(marks().sources)),
                         tr("This is no sandbox: each program can read, change and send whatever "
                            "you can. Run them "
                            "only if you trust their authors.\n\nOne that asks for N gets %1.")
                             .arg(size),
                         {{tr("&Run Now"), [=] { run(size); }}, {tr("Cancel"), [] {}}});
            });
        follow(&m_page, &Page::changed, action,
               [this, action] { action->setVisible(programsAmong(marks().sources) > 0); });
        return new Button(shared.styling, action, Button::Style::Urgent);
    }

    QWidget* makeExportButton(const Styling& styling, QMenu* menu)
    {
        QMenu* exports = menu->addMenu(tr("E&xport"));
        const auto tell = [this](const QString& path) { return [this, path] { m_exported(path); }; };
        addCommand(exports, {"export-marks", tr("&Marks as a CSV Table…")}, [=, this] {
            askWhereToSave(this, tr("Export the marks"), "marks.csv", {tr("CSV table (*.csv)")},
                           [=, this](const QString& path, int) {
                               m_job.start(tr("Exporting the marks…"), tr("The marks were not written."),
                                           [tell, path, marks = marks()](const Progress&) {
                                               // Without a byte-order mark, Excel garbles names that are not
                                               // English.
                                               writeWholeFile(path, "\xEF\xBB\xBF" + marksAsCsv(marks));
                                               return tell(path);
                                           });
                           });
        });
        addCommand(exports, {"export-feedback", tr("A &Feedback Page for Each Student…")}, [=, this] {
            askForFolder(this, tr("A folder for the feedback pages"), [=, this](const QString& folder) {
                const auto work = [tell, folder, marks = marks()](const Progress& progress) {
                    writeFeedback(marks, folder, progress);
                    return tell(folder);
                };
                const auto write = [this, work] {
                    m_job.start(tr("Writing the feedback…"), tr("Not all feedback pages were written."),
                                work);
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
        return new Button(styling, exports,
                          {{}, withMenuKeys(tr("Export the marks"), exports), {}, tr("Export")});
    }

    /// Marks the class again, with one part of the assignment changed.
    template <typename Value>
    void reassign(Value Assignment::*part, const Value& value)
    {
        Assignment changed = assignment();
        changed.*part = value;
        m_page.markAgain(changed);
    }

    MarkingPage& m_page;
    std::function<void(const QString&)> m_exported;
    ModalJob m_job;
};

} // namespace

Screen* MarkingPage::makeScreen(const Shared& shared)
{
    auto* screen = new Screen(*this, shared);

    QMenu* menu = screen->addMenu(tr("&Marking"));
    QAction* folder = addCommand(menu,
                                 {"open-folder",
                                  tr("&Open a Class’s Folder…"),
                                  {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                                  tr("Open folder…")},
                                 [screen, this] {
                                     askForFolder(screen, tr("Open a class’s folder"),
                                                  [this](const QString& path) { emit folderChosen(path); });
                                 });
    layOutRow(screen->add(cards.invitation), shared.styling,
              {screen->button(folder), screen->button(shared.open), screen->button(shared.paste)}, 8,
              {0, 190, 0, 0})
        ->setAlignment(Qt::AlignCenter);
    screen->add(cards.bar, new ClassBar(shared, *this, menu));
    QAction* work = addCommand(
        menu, {"work-on-it", tr("&Work on This Board by Hand"), {Qt::Key_W}, tr("Work on this board")},
        [this] { emit workRequested(board().value_or(Board())); });
    Canvas* summary = screen->add(cards.summary);
    summary->announceChanges();
    addToHead(*summary, shared.styling, {screen->button(work, Button::Style::Small)});

    auto* studentList =
        screen->add(cards.students, new CardList(shared.styling, [this](int row) { return studentAt(row); }));
    auto* findingList =
        screen->add(cards.findings, new CardList(shared.styling, [this](int row) { return findingAt(row); }));
    connect(studentList, &CardList::chosen, this, &MarkingPage::chooseStudent);
    connect(findingList, &CardList::chosen, this, &MarkingPage::chooseFinding);
    connect(findingList, &CardList::opened, work, &QAction::trigger);
    screen->setFocusPolicy(Qt::ClickFocus);
    screen->onChange([=, this] {
        for (const auto& [widget, list] : {std::pair(studentList, students()), {findingList, findings()}})
            widget->setRows(list.title, list.count, list.chosen);
        work->setEnabled(board().has_value());
        screen->setFocusTarget(shown().marks.submissions.size() > 1 ? studentList : findingList);
    });
    return screen;
}

} // namespace queenscope
