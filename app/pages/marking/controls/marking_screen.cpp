#include "app/base/storage/files.h"
#include "app/pages/marking/controls/marking_controls.h"
#include "app/widgets/cards/card_list.h"
#include "app/widgets/dialogs/modal_job.h"

#include <QPlainTextEdit>

namespace queenscope {

namespace {

class MarkingScreen : public Screen {
    Q_DECLARE_TR_FUNCTIONS(MarkingScreen)

public:
    MarkingScreen(MarkingPage& page, const Shared& shared)
        : Screen(page, shared), m_page(page), m_menu(addMenu(tr("&Marking"))),
          m_saving(shared.scheduler, this)
    {
        QAction* folder =
            addCommand(m_menu,
                       {"open-folder",
                        tr("&Open a Class’s Folder…"),
                        {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                        tr("Open folder…")},
                       [this] {
                           askForFolder(this, tr("Open a class’s folder"),
                                        [this](const QString& path) { emit m_page.folderChosen(path); });
                       });
        layOutRow(add(page.cards.invitation), styling(),
                  {button(shared.open), button(folder), button(shared.paste)}, 8, {0, 190, 0, 0})
            ->setAlignment(Qt::AlignCenter);
        add(page.cards.bar, makeClassBar(shared, page, m_menu));
        add(page.cards.search, makeStudentSearch(styling(), page, m_menu));
        auto* students = add(page.cards.students,
                             new CardList(styling(), [this](int row) { return m_page.studentAt(row); }));
        add(page.cards.overview)->announceChanges();
        for (std::size_t rank = 0; rank < page.mistakeCards.size(); ++rank)
            addMistake(rank);
        add(page.cards.summary)->announceChanges();
        add(page.cards.verdict, makeVerdictRow(styling(), page, m_menu));
        CardList* findings = addBoards();
        addPreview();

        connect(students, &CardList::chosen, &page, &MarkingPage::chooseStudent);
        connect(&page, &MarkingPage::amendmentsNotKept, this, [this](const QString& cause) {
            showError(this, tr("Your marks and comments could not be saved. Export them before you close."),
                      cause);
        });
        setFocusPolicy(Qt::ClickFocus);
        onChange([=, this] {
            for (const auto& [widget, list] :
                 {std::pair(students, m_page.students()), {findings, m_page.findings()}})
                widget->setRows(list.title, list.count, list.chosen);
            setFocusTarget(m_page.shown().marks.isClass() ? students : findings);
        });
    }

private:
    void addMistake(std::size_t rank)
    {
        const int digit = Qt::Key_1 + static_cast<int>(rank);
        const auto showExample = [this, rank] {
            m_page.showStudent(m_page.summary().mistakes.at(rank).example);
        };
        QAction* show = addCommand(m_mistakes,
                                   {QString("mistake-example-%1").arg(rank + 1),
                                    tr("Show a Student with Mistake %1").arg(rank + 1),
                                    {digit},
                                    tr("Show one")},
                                   showExample);
        QAction* slide = addCommand(m_mistakes,
                                    {QString("mistake-slide-%1").arg(rank + 1),
                                     tr("Make a Slide of Mistake %1, Without a Name").arg(rank + 1),
                                     {digitKey(Qt::ALT | Qt::SHIFT, static_cast<qsizetype>(rank))},
                                     tr("Make a slide")},
                                    [=, this] {
                                        showExample();
                                        emit m_page.slideRequested();
                                    });

        addToFoot(*add(m_page.mistakeCards.at(rank)), styling(), {button(slide), button(show)});
        onChange([=, this] {
            const auto& mistakes = m_page.summary().mistakes;
            show->setVisible(rank < mistakes.size() && m_page.shown().marks.isClass());
            slide->setVisible(show->isVisible() && mistakes[rank].board);
        });
    }

    CardList* addBoards()
    {
        auto* findings = add(m_page.cards.findings,
                             new CardList(styling(), [this](int row) { return m_page.findingAt(row); }));
        QAction* faultsOnly = addSwitch(m_menu, {"faults-only", tr("&Faults Only"), {Qt::Key_F}},
                                        [this](bool on) { m_page.showFaultsOnly(on); });
        QAction* work = addCommand(m_menu, {"work-on-it", tr("&Work on This Board by Hand"), {Qt::Key_W}},
                                   [this] { emit m_page.workRequested(m_page.board().value_or(Board())); });
        connect(findings, &CardList::chosen, &m_page, &MarkingPage::chooseFinding);
        connect(findings, &CardList::opened, work, &QAction::trigger);
        onChange([=, this] {
            faultsOnly->setChecked(m_page.shown().faultsOnly);
            work->setEnabled(m_page.board().has_value());
        });
        return findings;
    }

    void addPreview()
    {
        QAction* save = addCommand(
            m_menu, {"save-copy", tr("Sa&ve a Copy of This File…"), {Qt::Key_V}, tr("Save a copy…")},
            [this] { saveCopy(*m_page.source()); });
        addToHead(*add(m_page.cards.picture), styling(), {button(save, Button::Style::Small)});
        auto* text = new QPlainTextEdit;
        text->setObjectName("file-text");
        text->setAccessibleName(m_page.cards.text.title());
        text->setToolTip(text->accessibleName());
        text->setReadOnly(true);
        text->setFrameShape(QFrame::NoFrame);
        text->setLineWrapMode(QPlainTextEdit::NoWrap);
        text->viewport()->setAutoFillBackground(false);
        layOutRow(add(m_page.cards.text), styling(), {text}, 0, {8, space::titleHeight, 6, 6});
        styling().follow(text, [this, text] {
            text->setPalette(styling().theme().palette());
            text->setFont(styling().font(type::code.sized(14 * styling().textScale())));
            styleScrollBars(text, styling());
        });
        onChange([=, this, shown = std::make_shared<QString>()] {
            save->setEnabled(m_page.source() != nullptr && m_page.source()->bytes);
            if (std::exchange(*shown, m_page.preview().text) != m_page.preview().text)
                text->setPlainText(*shown);
        });
    }

    void saveCopy(const Source& source)
    {
        const QFileInfo own(source.ownName);
        const QString ending = own.suffix().isEmpty() ? "txt" : own.suffix().toLower();
        askWhereToSave(this, tr("Save a copy"), own.fileName(), {"(*." + ending + ')'},
                       [this, read = source.bytes](const QString& path, int) {
                           m_saving.start(tr("Saving…"), tr("The copy was not saved."),
                                          [=, this](const Progress&) {
                                              writeWholeFile(path, read());
                                              return [=, this] { shared().exported(path); };
                                          });
                       });
    }

    MarkingPage& m_page;
    QMenu* m_menu;
    QMenu* m_mistakes = addGroup(tr("Mistakes"));
    ModalJob m_saving;
};

} // namespace

Screen* MarkingPage::makeScreen(const Shared& shared)
{
    return new MarkingScreen(*this, shared);
}

} // namespace queenscope
