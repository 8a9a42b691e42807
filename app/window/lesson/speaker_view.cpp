#include "app/lesson/note_scene.h"
#include "app/lesson/stage.h"
#include "app/window/lesson/presenter.h"
#include "app/window/lesson/slide_previews.h"

#include <QHBoxLayout>

namespace queenscope {
namespace {

class SpeakerView : public Canvas {
    Q_DECLARE_TR_FUNCTIONS(SpeakerView)

public:
    /// It sets the zoom of `own`, which `controls` must follow.
    SpeakerView(Styling& own, const Workspace& shared, const Lecture& lecture, QWidget* controls)
        : Canvas(own), m_own(own), m_shared(shared), m_previews(new SlidePreviews(shared, 1200, 3, this))
    {
        setNames("speaker-view", tr("Speaker’s notes"));
        setWindowTitle(accessibleName());
        setWindowFlags(Qt::Window | Qt::WindowDoesNotAcceptFocus);
        setAttribute(Qt::WA_ShowWithoutActivating);
        setAttribute(Qt::WA_QuitOnClose, false);
        layOutRow(this, own, {controls}, 0, pageMargins)->setAlignment(Qt::AlignBottom | Qt::AlignRight);
        connect(m_previews, &SlidePreviews::ready, this, qOverload<>(&QWidget::update));
        follow(&lecture, &Lecture::changed, this, [this] {
            const LessonDocument& lesson = m_shared.lesson;
            const QString next = lesson.current() + 1 < lesson.count()
                                     ? lesson.at(lesson.current() + 1).slide.title
                                     : QString();
            setDescription(lesson.count() > 0 ? lesson.currentSlide()->speakerNote + '\n' + next : QString());
            update();
        });
    }

protected:
    void paintScene(const Painter& draw) override
    {
        const Theme& theme = draw.theme();
        const LessonDocument& lesson = m_shared.lesson;
        draw.fill(inset(box(), -1), theme.window);
        const Slide* slide = lesson.currentSlide();
        if (slide == nullptr)
            return;
        const QRectF room = box().adjusted(12, 12, -12, -72);
        const qreal width = (room.width() - space::gap) / 2;
        const QRectF present(room.topLeft(), QSizeF(width, room.height() * 0.44));
        const QRectF own(present.bottomLeft() + QPointF(0, space::gap),
                         QPointF(present.right(), room.bottom()));
        draw.card(present,
                  tr("Slide %1 of %2, with its answer").arg(lesson.current() + 1).arg(lesson.count()));
        NoteScene::of(*slide, 18).paint(draw, cardBody(present));
        draw.card(own, tr("Speaker’s note"));
        if (slide->speakerNote.isEmpty())
            draw.paragraph(cardBody(own), Qt::AlignCenter, tr("This slide has none."), type::sentence,
                           theme.muted);
        NoteScene{{}, slide->speakerNote, {}, {}, 24, {0, 0}, slide->isMarkdown}.paint(draw, cardBody(own));
        paintNext(draw, room.adjusted(width + space::gap, 0, 0, 0));
    }

    void resizeEvent(QResizeEvent* /*event*/) override { m_own.fitTo(size()); }

private:
    void paintNext(const Painter& draw, const QRectF& box)
    {
        const int index = m_shared.lesson.current() + 1;
        const QRectF body = cardBody(box);
        draw.card(box, tr("Next slide"));
        if (index == m_shared.lesson.count()) {
            draw.paragraph(body, Qt::AlignCenter, tr("This slide is the last."), type::sentence,
                           draw.theme().muted);
            return;
        }
        const QRectF picture(body.topLeft(), Frame::usualRoom.scaled(body.size(), Qt::KeepAspectRatio));
        draw.painter().setRenderHint(QPainter::SmoothPixmapTransform);
        draw.painter().drawImage(picture, m_previews->of(index));
        const Slide& next = m_shared.lesson.at(index).slide;
        NoteScene::of(next, 18).unanswered().paint(draw, body.adjusted(0, picture.height() + 10, 0, 0));
    }

    Styling& m_own;
    Workspace m_shared;
    SlidePreviews* m_previews;
};

} // namespace

std::unique_ptr<QWidget> makeSpeakerView(Styling& own, const Workspace& shared, const Lecture& lecture,
                                         QWidget* controls)
{
    return std::make_unique<SpeakerView>(own, shared, lecture, controls);
}

} // namespace queenscope
