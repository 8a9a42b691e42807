#include "app/pages/marking/controls/marking_controls.h"
#include "app/widgets/dialogs/modal_job.h"

namespace queenscope {

namespace {

class ClassBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ClassBar)

public:
    ClassBar(const Shared& shared, MarkingPage& page, QMenu* menu)
        : m_page(page), m_job(shared.scheduler, this)
    {
        QAction* back =
            addCommand(menu, {"back-to-class", tr("&Back to the Class"), {}, tr("Back to the class")},
                       [&page] { page.returnToClass(); });
        const Styling& styling = shared.styling;
        QHBoxLayout* row = layOutRow(this, styling,
                                     {makeSizeButton(styling, menu), makeExpectationChooser(styling, menu),
                                      makeNotationChooser(styling, menu)},
                                     6);
        row->addStretch();
        row->addWidget(makeRunButton(shared, menu));
        row->addWidget(makeClassExportButton(shared, page, menu, this));
        row->addWidget(new Button(styling, back));
        follow(&page, &Page::changed, this, [=, &page] { back->setVisible(page.hasClassAside()); });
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
            m_job.start(tr("Running the programs…"), tr("The programs cannot be run."),
                        [this, size, assignment = assignment(), work = marks().work,
                         amendments = m_page.shown().amendments](const Progress& progress) {
                            return
                                [this, assignment, amendments,
                                 marks = markClass(runPrograms(work, size, progress), assignment, progress)] {
                                    m_page.openClass({marks, assignment, amendments});
                                };
                        });
        };
        QAction* action = addCommand(
            menu, {"run-class", tr("&Run the Programs…"), {Qt::Key_R}, tr("Run programs…")},
            [this, run, &player = shared.player] {
                const int size = assignment().size.value_or(
                    marks().commonSize ? marks().commonSize->first : player.search().problem.size());
                askWhich(this,
                         tr("Run %n program(s) on this computer?", nullptr, programsAmong(marks().work)),
                         tr("This is no sandbox: each program can read, change and send whatever "
                            "you can. Run them "
                            "only if you trust their authors.\n\nOne that asks for N gets %1.")
                             .arg(size),
                         {{tr("&Run Now"), [=] { run(size); }}, {tr("Cancel"), [] {}}});
            });
        follow(&m_page, &Page::changed, action,
               [this, action] { action->setVisible(programsAmong(marks().work) > 0); });
        return new Button(shared.styling, action, Button::Style::Urgent);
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

    ModalJob m_job;
};

} // namespace

QWidget* makeClassBar(const Shared& shared, MarkingPage& page, QMenu* menu)
{
    return new ClassBar(shared, page, menu);
}

} // namespace queenscope
