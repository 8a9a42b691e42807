#include "app/base/wording/keys.h"
#include "app/lesson/note_text.h"
#include "app/widgets/dialogs/dialogs.h"
#include "app/window/lesson/slide_editor.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace queenscope {

void askForWords(QWidget* owner, const Slide& slide, std::function<void(const Slide&)> typed,
                 std::function<void(std::optional<Slide>)> done)
{
    QList<QWidget*> parts;
    const auto add = [&](QWidget* field, const char* name, const QString& caption) {
        auto* label = new QLabel(caption);
        label->setBuddy(field);
        field->setObjectName(name);
        field->setAccessibleName(QString(caption).remove('&'));
        parts << label << field;
    };
    const auto addText = [&](const QString& text, const char* name, const QString& caption, int lines) {
        auto* field = new QPlainTextEdit(text);
        field->setTabChangesFocus(true);
        field->setFixedHeight(lines * field->fontMetrics().lineSpacing() + 12);
        add(field, name, caption);
        return field;
    };
    auto* title = new QLineEdit(slide.title);
    title->setMinimumWidth(title->fontMetrics().averageCharWidth() * 70);

    add(title, "title", QDialog::tr("&Title"));
    QPlainTextEdit* note =
        addText(slide.note, "note", QDialog::tr("&Note or question, which the class sees"), 6);
    note->setPlaceholderText(
        QDialog::tr("Write *emphasis*, **bold**, `code`, - lists and [links](https://example.org)."));
    QPlainTextEdit* answer = addText(slide.answer, "answer", QDialog::tr("&Answer, which is shown last"), 3);
    QPlainTextEdit* speaker =
        addText(slide.speakerNote, "speaker-note", QDialog::tr("&Speaker’s note, for your own screen"), 3);
    auto* textOnly = new QCheckBox(QDialog::tr("Te&xt only, with no board or chart"));
    textOnly->setObjectName("text-only");
    textOnly->setChecked(slide.textOnly);
    auto* markdown = new QCheckBox(QDialog::tr("Read it as &Markdown"));
    markdown->setObjectName("markdown");
    // The choice is offered only for an older note that would look different.
    const auto looksTheSame = [](const QString& text) {
        return wordsOfNote(text, true) == wordsOfNote(text, false);
    };
    markdown->setChecked(
        slide.isMarkdown ||
        std::ranges::all_of(std::array{slide.note, slide.answer, slide.speakerNote}, looksTheSame));
    QDialog* dialog =
        openForm(owner, QDialog::tr("Slide text"), parts << textOnly << markdown, nullptr, [] {});
    markdown->setHidden(markdown->isChecked());
    QPushButton* ok = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    ok->setShortcut(Qt::CTRL | Qt::Key_Return);
    ok->setToolTip(keyName(Qt::CTRL | Qt::Key_Enter));

    const auto edited = [=] {
        Slide changed = slide;
        changed.title = title->text();
        changed.note = note->toPlainText();
        changed.answer = answer->toPlainText();
        changed.speakerNote = speaker->toPlainText();
        changed.textOnly = textOnly->isChecked();
        if (changed != slide || !markdown->isHidden())
            changed.isMarkdown = markdown->isChecked();
        return changed;
    };
    const auto tell = [edited, typed = std::move(typed)] { typed(edited()); };
    QObject::connect(title, &QLineEdit::textChanged, dialog, tell);
    for (const QPlainTextEdit* field : {note, answer, speaker})
        QObject::connect(field, &QPlainTextEdit::textChanged, dialog, tell);
    QObject::connect(dialog, &QDialog::finished, owner, [edited, done = std::move(done)](int result) {
        done(result == QDialog::Accepted ? std::optional(edited()) : std::nullopt);
    });
}

} // namespace queenscope
