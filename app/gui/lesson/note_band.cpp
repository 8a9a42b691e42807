#include "app/gui/lesson/note_band.h"

#include "app/model/lesson/lesson_words.h"

#include <QFontMetricsF>

namespace queenscope {
namespace {

constexpr qreal noteSize = 21;

} // namespace

NoteBand::NoteBand(const Styling& own, const Shared& shared, const Pages& pages)
    : Canvas(own), m_shared(shared), m_pages(pages)
{
    setNames("note-band", tr("Note"));
    setOpaque();
    connect(&shared.player, &Player::moved, this, qOverload<>(&QWidget::update));
}

void NoteBand::fitTo(QSize window)
{
    const Slide* slide = m_shared.lesson.currentSlide();
    const qreal textScale = m_shared.styling.textScale();
    const QString note = slide == nullptr ? QString() : slide->note.left(2000);
    const QRectF room(0, 0, window.width() / styling().zoom() - 34, 1e4);
    const qreal lines = QFontMetricsF(fontOf(type::body.sized(noteSize * textScale)))
                            .boundingRect(room, Qt::TextWordWrap, note)
                            .height();
    // Room for two lines at least, so that the pages seldom change size from slide to slide.
    const qreal needed =
        32 * textScale + 11 + (note.isEmpty() ? 0 : std::max(lines, 2.5 * noteSize * textScale));
    setFixedHeight(std::min(styling().px(needed), window.height() * 2 / 5));
    setAccessibleDescription(slide == nullptr ? QString() : slide->title + '\n' + slide->note);
    update();
}

void NoteBand::paintScene(const Painter& draw)
{
    const QRectF box = this->box();
    const Theme& theme = draw.theme();
    const LessonDocument& lesson = m_shared.lesson;
    const Slide* slide = lesson.currentSlide();
    const qreal textScale = m_shared.styling.textScale();
    draw.fill(inset(box, -1), theme.card);
    draw.fill({0, box.bottom() - 3, box.width(), 3}, theme.border);
    const QRectF head(16, 3, box.width() - 32, 32 * textScale);
    QString setting = LessonWords::setting(m_shared.player.search(), m_pages.kind());
    if (slide != nullptr)
        setting += tr("  ·  %1 of %2").arg(lesson.current() + 1).arg(lesson.count());
    const Type small = type::body.sized(15);
    draw.text(head, Qt::AlignRight, setting, small, theme.muted);
    if (slide == nullptr)
        return;
    const QRectF titleBox = head.adjusted(0, 0, -Painter::width(setting, small) - 16, 0);
    const QString title = slide->title.left(200).simplified();
    draw.text(titleBox, Qt::AlignLeft, title,
              Painter::fitting(title, type::figure.sized(23 * textScale), titleBox.width(), 16),
              theme.accent);
    draw.paragraph({head.bottomLeft(), QPointF(head.right(), box.bottom() - 6)}, Qt::AlignTop,
                   slide->note.left(2000), type::body.sized(noteSize * textScale), theme.ink);

    // The bar along the bottom fills over the lesson, and within a slide over its walk.
    const StepRange steps = slide->steps();
    const Count step = std::clamp(m_shared.player.snapshot().step, steps.first, steps.last);
    const double within =
        static_cast<double>(step - steps.first + 1) / (static_cast<double>(steps.length()) + 1);
    draw.fill({0, box.bottom() - 3, box.width() * (lesson.current() + within) / lesson.count(), 3},
              theme.accent);
}

} // namespace queenscope
