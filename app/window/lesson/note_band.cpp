#include "app/lesson/lesson_words.h"
#include "app/lesson/note_scene.h"
#include "app/lesson/note_text.h"
#include "app/window/parts.h"

#include <QDesktopServices>
#include <QHBoxLayout>
#include <QUrl>

namespace queenscope {
namespace {

constexpr QMargins bandMargins{16, 5, 12, 9};

class NoteBand : public Canvas {
    Q_DECLARE_TR_FUNCTIONS(NoteBand)

public:
    /// The buttons for writing a lesson are there while `writing` is checked.
    NoteBand(const Workspace& shared, Pages& pages, const Lecture& lecture, const SlideEditor& editor,
             const QAction* writing, QAction* present)
        : Canvas(shared.styling), m_shared(shared), m_pages(pages), m_lecture(lecture), m_buttons(new QWidget)
    {
        setNames("note-band", tr("Note"));
        setOpaque();
        setMouseTracking(true);
        readAsList();
        announceChanges();
        hide();
        addButtons(editor, writing, present);
        connect(&lecture, &Lecture::changed, this, &NoteBand::refresh);
        connect(&shared.styling, &Styling::changed, this, &NoteBand::refresh);
    }

protected:
    void paintScene(const Painter& draw) override
    {
        const QRectF box = this->box();
        const Theme& theme = draw.theme();
        NoteScene scene = words();
        m_links.clear();
        scene.links = &m_links;
        draw.fill(inset(box, -1), theme.card);
        draw.fill({0, box.bottom() - 3, box.width(), 3}, theme.border);
        if (m_lecture.coversPages()) {
            NoteScene{{}, {}, {}, scene.corner, scene.size, scene.controls}.paint(
                draw, box.marginsRemoved(bandMargins));
            scene.paintAlone(draw, box.adjusted(0, 36, 0, 0));
        } else {
            scene.paint(draw, box.marginsRemoved(bandMargins));
        }

        // The bar along the bottom fills over the lesson, and within a slide over its walk.
        if (const Slide* slide = m_shared.lesson.currentSlide()) {
            const StepRange steps = slide->steps();
            const Count step = std::clamp(m_pages.current().step(), steps.first, steps.last);
            const double within =
                static_cast<double>(step - steps.first + 1) / (static_cast<double>(steps.length()) + 1);
            draw.fill({0, box.bottom() - 3,
                       box.width() * (m_shared.lesson.current() + within) / m_shared.lesson.count(), 3},
                      theme.accent);
        }
    }

    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        const QString address = linkAt(event);
        address.isEmpty() ? unsetCursor() : setCursor(Qt::PointingHandCursor);
        setToolTip(address.toHtmlEscaped());
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (const QString address = linkAt(event); !address.isEmpty() && event->button() == Qt::LeftButton)
            QDesktopServices::openUrl(QUrl(address));
        else
            Canvas::mousePressEvent(event);
    }

private:
    [[nodiscard]] QString linkAt(const QMouseEvent* event) const
    {
        const auto link = std::ranges::find_if(
            m_links, [&](const NoteLink& each) { return each.place.contains(pointOf(event)); });
        return link == m_links.end() ? QString() : link->address;
    }

    void addButtons(const SlideEditor& editor, const QAction* writing, QAction* present)
    {
        QHBoxLayout* row = layOutRow(m_buttons, styling(), {}, 6);
        const auto add = [&](QAction* action, Button::Style style) {
            auto* button = new Button(styling(), action, style);
            row->addWidget(button);
            return button;
        };
        Button* update = add(editor.actions().retake, Button::Style::Urgent);
        Button* walk = add(editor.actions().endWalk, Button::Style::Labelled);
        Button* edit = add(editor.actions().edit, Button::Style::Labelled);
        add(present, Button::Style::Labelled);
        row->addSpacing(10);
        add(m_lecture.actions().seek, Button::Style::Move);
        Button* answer = add(m_lecture.actions().showAnswer, Button::Style::Move);
        add(m_lecture.actions().back, Button::Style::Move);
        Button* next = add(m_lecture.actions().next, Button::Style::MainMove);
        add(m_lecture.actions().nextLesson, Button::Style::MainMove);

        update->hide();
        connect(&editor, &SlideEditor::departed, update, &QWidget::setVisible);
        const auto refresh = [=, this] {
            const Slide* slide = m_shared.lesson.currentSlide();
            walk->setVisible(writing->isChecked() && walk->isEnabled() &&
                             m_pages.current().step() > slide->step);
            edit->setVisible(writing->isChecked());
            answer->setVisible(m_lecture.actions().showAnswer->isVisible() && !m_lecture.hasMoreHere());
            next->setHidden(m_lecture.actions().nextLesson->isVisible());
            next->setEnabled(!m_lecture.isAtTheEnd());
        };
        connect(&m_lecture, &Lecture::changed, this, refresh);
        connect(writing, &QAction::toggled, this, refresh);
        connect(writing, &QAction::toggled, this, qOverload<>(&QWidget::update));

        QHBoxLayout* corner = layOutRow(this, styling(), {m_buttons}, 0, bandMargins);
        corner->setAlignment(Qt::AlignTop | Qt::AlignRight);
        corner->setSizeConstraint(QLayout::SetNoConstraint);
    }

    void refresh()
    {
        setVisible(m_shared.lesson.count() > 0 || styling().isPresenting());
        if (const bool covers = m_lecture.coversPages(); covers != m_pages.isHidden()) {
            m_pages.setHidden(covers);
            covers ? setFocus() : m_pages.currentScreen().takeFocus();
        }
        if (!isHidden())
            fit();
    }

    void fit()
    {
        const NoteScene scene = words();
        const QString text = QStringList{scene.title, wordsOfNote(scene.note, scene.isMarkdown),
                                         wordsOfNote(scene.answer, scene.isMarkdown)}
                                 .join('\n');
        update();
        const std::tuple inputs{text, QSize(width(), window()->height()), styling().zoom(),
                                scene.size + scene.controls.height(), m_lecture.coversPages()};
        if (std::exchange(m_fitted, inputs) == inputs)
            return;
        setDescription(text.trimmed());
        if (m_lecture.coversPages()) {
            setMinimumHeight(0);
            return setMaximumHeight(QWIDGETSIZE_MAX);
        }
        // Room for two lines at least, so that the pages seldom change size from slide to slide.
        NoteScene usual = scene;
        usual.note = scene.note.isEmpty() ? QString() : "x\nx";
        usual.answer.clear();
        // In a hall there is room for the answer from the start, so that the board keeps its size.
        NoteScene whole = scene;
        if (const Slide* slide = m_shared.lesson.currentSlide(); slide != nullptr && styling().isPresenting())
            whole.answer = slide->answer;
        const qreal room = box().marginsRemoved(bandMargins).width();
        const qreal needed = std::max(whole.heightFor(room), usual.heightFor(room)) + bandMargins.top() +
                             bandMargins.bottom() + 1;
        setFixedHeight(std::min(styling().px(needed), window()->height() * 2 / 5));
    }

    [[nodiscard]] NoteScene words() const
    {
        const LessonDocument& lesson = m_shared.lesson;
        const bool presenting = styling().isPresenting();
        NoteScene scene;
        scene.size = std::round((presenting ? 16 : 17) * styling().textScale());
        scene.corner = presenting && !m_lecture.coversPages()
                           ? LessonWords::setting(m_pages.current().capture())
                           : QString();
        if (!presenting)
            scene.controls = QSizeF(m_buttons->sizeHint()) / styling().zoom() + QSizeF(12, 2);
        if (const Slide* slide = lesson.currentSlide()) {
            const QString obstacle =
                m_lecture.coversPages() && !slide->textOnly
                    ? LessonWords::obstacle(lesson.at(lesson.current()), lesson.current())
                    : QString();
            scene.isMarkdown = slide->isMarkdown;
            scene.title = slide->title;
            scene.note = obstacle.isEmpty() ? slide->note : obstacle + "\n\n" + slide->note;
            scene.answer = m_lecture.shownAnswer();
            scene.corner += (scene.corner.isEmpty() ? "" : "  ·  ") +
                            tr("%1 of %2").arg(lesson.current() + 1).arg(lesson.count());
        }
        return scene;
    }

    Workspace m_shared;
    Pages& m_pages;
    const Lecture& m_lecture;
    QWidget* m_buttons;
    std::vector<NoteLink> m_links;
    /// What the height was last worked out from.
    std::tuple<QString, QSize, qreal, qreal, bool> m_fitted;
};

} // namespace

QWidget* makeNoteBand(const Workspace& shared, Pages& pages, const Lecture& lecture,
                      const SlideEditor& editor, const QAction* writing, QAction* present)
{
    return new NoteBand(shared, pages, lecture, editor, writing, present);
}

} // namespace queenscope
