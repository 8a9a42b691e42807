#include "app/base/wording/keys.h"
#include "app/pages/marking/controls/marking_controls.h"

#include <QLineEdit>

namespace queenscope {

namespace {

/// Esc gives the keyboard back to the page.
class TextField : public QLineEdit {
public:
    TextField(const Styling& styling, const char* name, const QString& title)
    {
        setObjectName(name);
        setAccessibleName(title);

        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        styling.follow(this, [this, &styling] {
            QPalette colors = styling.theme().palette();
            colors.setColor(QPalette::Base, styling.theme().card);
            setPalette(colors);
            setFont(styling.font(type::body.sized(14)));

            setTextMargins(styling.px(4), 0, styling.px(4), 0);
        });
    }

    void startTyping()
    {
        setFocus(Qt::ShortcutFocusReason);
        selectAll();
    }

    void showText(const QString& wanted)
    {
        if (text() != wanted)
            setText(wanted);
    }

    void leave()
    {
        for (QWidget* above = parentWidget(); above != nullptr; above = above->parentWidget()) {
            if (auto* screen = qobject_cast<Screen*>(above))
                return screen->takeFocus();
        }
    }

protected:
    bool event(QEvent* event) override
    {
        return claimsKeys(event, {Qt::Key_Escape}) || QLineEdit::event(event);
    }
    void keyPressEvent(QKeyEvent* event) override
    {
        isOneOf(*event, {Qt::Key_Escape}) ? leave() : QLineEdit::keyPressEvent(event);
    }
};

} // namespace

QWidget* makeStudentSearch(const Styling& styling, MarkingPage& page, QMenu* menu)
{
    auto* field = new TextField(styling, "student-search", MarkingPage::tr("Find a student"));
    field->setPlaceholderText(field->accessibleName());
    QAction* find =
        addCommand(menu, {"find-student", MarkingPage::tr("F&ind a Student"), {QKeySequence::Find}},
                   [field] { field->startTyping(); });
    field->setToolTip(find->toolTip());
    QObject::connect(field, &QLineEdit::textEdited, &page, [&page](const QString& text) {
        page.listStudents({page.shown().list.order, text});
    });
    QObject::connect(field, &QLineEdit::returnPressed, &page, [field, &page] {
        if (page.students().count > 0)
            page.chooseStudent(0);
        field->leave();
    });

    QMenu* orders = menu->addMenu(MarkingPage::tr("Sor&t"));
    const std::array<ActionSpec, 4> specs{{{"sort-attention", MarkingPage::tr("Unmarked first")},
                                           {"sort-name", MarkingPage::tr("By name")},
                                           {"sort-mark", MarkingPage::tr("By mark")},
                                           {"sort-reason", MarkingPage::tr("By reason")}}};
    const auto choices = addChoices(
        orders, allUpTo<StudentList::Order::Reason>(),
        [&](StudentList::Order, qsizetype i) { return specs.at(i); },
        [&page](StudentList::Order order) {
            page.listStudents({order, page.shown().list.search});
        });
    QAction* summary = addCommand(
        menu,
        {"class-summary", MarkingPage::tr("S&ummary of the Class"), {Qt::Key_C}, MarkingPage::tr("Summary")},
        [&page] { page.showStudent(std::nullopt); });
    follow(&page, &Page::changed, field, [=, &page] {
        field->showText(page.shown().list.search);
        choices[page.shown().list.order]->setChecked(true);
        find->setEnabled(page.shown().marks.isClass());
        orders->setEnabled(find->isEnabled());
        summary->setEnabled(find->isEnabled() && page.grade() != nullptr);
    });
    return makeRow(
        styling,
        {new Button(styling, summary), field,
         new Button(styling, orders,
                    {"student-order", withMenuKeys(MarkingPage::tr("The order of the students"), orders)})},
        6);
}

QWidget* makeVerdictRow(const Styling& styling, MarkingPage& page, QMenu* menu)
{
    auto* mark = new TextField(styling, "student-mark",
                               MarkingPage::tr("The mark, out of 100. Empty it to take back your own."));
    mark->setAlignment(Qt::AlignCenter);
    styling.follow(mark, [mark, &styling] { mark->setFixedWidth(styling.px(58)); });
    auto* comment = new TextField(styling, "student-comment", MarkingPage::tr("A comment for the student"));
    comment->setPlaceholderText(comment->accessibleName());
    QWidget* scale = makeCaption(styling, {});
    const auto typed = [mark] {
        bool isNumber = false;
        const int number = mark->text().toInt(&isNumber);
        return isNumber && number >= 0 && number <= 100 ? std::optional(number) : std::nullopt;
    };
    const auto isRefused = [=] { return !mark->text().trimmed().isEmpty() && !typed(); };
    QObject::connect(mark, &QLineEdit::textEdited, &page, [=, &page] { page.setMark(typed()); });
    QObject::connect(comment, &QLineEdit::textEdited, &page, &MarkingPage::setComment);
    for (TextField* field : {mark, comment}) {
        QObject::connect(field, &QLineEdit::returnPressed, &page, [=, &page] {
            if (isRefused())
                return mark->startTyping();
            const MarkingPage::List list = page.students();
            if (list.chosen + 1 == list.count)
                return mark->leave();
            page.chooseStudent(list.chosen + 1);
            mark->startTyping();
        });
    }
    QAction* change = addCommand(menu, {"change-mark", MarkingPage::tr("&Change the Mark"), {Qt::Key_G}},
                                 [mark] { mark->startTyping(); });

    mark->setToolTip(withKey(mark->accessibleName(), Qt::Key_G));
    comment->setToolTip(MarkingPage::tr("%1 (%2, and then %3)")
                            .arg(comment->accessibleName(), keyName(Qt::Key_G), keyName(Qt::Key_Tab)));

    QMenu* files = menu->addMenu(MarkingPage::tr("Their Fi&les"));
    auto* chooser =
        new Button(styling, files,
                   {"student-files", withMenuKeys(MarkingPage::tr("Which of their files is shown"), files)});
    follow(&page, &Page::changed, mark, [=, &page, before = std::make_shared<const Grade*>()] {
        const Grade* grade = page.grade();
        change->setEnabled(grade != nullptr && page.shown().marks.isClass());
        files->menuAction()->setVisible(grade != nullptr && grade->files.size() > 1);
        if (grade == nullptr)
            return;
        if (std::exchange(*before, grade) != grade || !mark->hasFocus())
            mark->showText(grade->amendment.mark && !grade->amendment.isOutdated
                               ? QString::number(*grade->amendment.mark)
                               : QString());
        mark->setPlaceholderText(grade->mark() ? QString::number(*grade->mark()) : QString());
        setCaption(scale, isRefused() ? MarkingPage::tr("Not taken: give a whole number from 0 to 100")
                                      : MarkingPage::tr("of 100"));
        comment->showText(grade->amendment.comment);
        clearLater(files);
        for (int file = 0; file < std::min<std::ptrdiff_t>(std::ssize(grade->files), 30); ++file) {
            const QString name =
                page.shown().marks.work.sources[grade->files[file]].ownName.right(30).replace('&', "&&");
            addSwitch(files, {QString("student-file-%1").arg(file), name}, [file, &page](bool) {
                page.showStudent(page.shown().student, file);
            })->setChecked(file == page.shown().file);
        }
        chooser->setText(MarkingPage::tr("%Ln file(s)", nullptr, static_cast<int>(grade->files.size())));
        chooser->setVisible(grade->files.size() > 1);
    });
    return makeRow(styling, {makeCaption(styling, MarkingPage::tr("Mark")), mark, scale, comment, chooser},
                   6);
}

} // namespace queenscope
