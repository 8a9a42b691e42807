#include "app/export/slides.h"
#include "app/lesson/note_scene.h"

#include <QBuffer>

namespace queenscope {
namespace {

constexpr QRectF slidePage(0, 0, 960, 540);

/// The answer's room is kept free on the pages before it.
qreal bandFor(const NoteScene& words)
{
    return std::min(words.heightFor(slidePage.width() - 32) + 10, slidePage.height() * 0.4);
}

void paintSlidePage(const Painter& draw, NoteScene words, bool answered, const Frame& frame)
{
    const Theme& theme = draw.theme();
    const QRectF width = slidePage.adjusted(16, 4, -16, 0);
    const qreal band = bandFor(words);
    if (!answered)
        words.answer.clear();
    draw.fill(inset(slidePage, -1), theme.card);
    if (frame.panels.empty()) {
        words.paintAlone(draw, slidePage.adjusted(0, 0, 0, -40));
    } else {
        words.paint(draw, {width.topLeft(), QSizeF(width.width(), band - 8)});
        draw.fill(slidePage.adjusted(-1, band, 1, 1), theme.window);
        frame.paint(draw, slidePage.adjusted(12, band + 8, -12,
                                             -8 - (frame.sentence.isEmpty() ? 0 : Frame::sentenceHeight)));
    }
    draw.paragraph({width.left(), slidePage.bottom() - 43, width.width(), 42}, Qt::AlignVCenter,
                   frame.sentence, type::body.sized(16), theme.ink);
}

EncodedSlides encodePdf(const PreparedLesson& lesson, const ExportStyle& style, const Progress& progress,
                        bool perSlide)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    setUpPdf(pdf, QPageSize(slidePage.size() / unitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setTitle(lesson.title);
    QPainter painter(&pdf);
    const Theme theme = style.dark ? Theme::dark() : Theme::light();
    bool first = true;
    int printed = -1;
    const auto paint = [&](int index, const Frame& frame, bool isLast) {
        const Slide& slide = lesson.slides[index].slide;
        // A handout has an exercise as it is set, and not as it ends.
        const bool isWanted = isLast || (slide.answer.isEmpty() && frame.page != nullptr &&
                                         frame.page->isNextMove({1, 1}).has_value());
        if (perSlide ? !isWanted || std::exchange(printed, index) == index : isLast && slide.answer.isEmpty())
            return;
        if (!std::exchange(first, false))
            pdf.newPage();
        paintSlidePage(
            Painter(painter, theme),
            NoteScene::of(slide, 16, Painter::tr("%1 of %2").arg(index + 1).arg(lesson.slides.size())),
            isLast, frame);
    };
    const QString shortfall = forEachFrame(lesson, progress, paint, [](const Slide& slide) {
        return slidePage.height() - 16 - bandFor(NoteScene::of(slide, 16, " "));
    });
    painter.end();
    return {buffer.data(), shortfall};
}

} // namespace

EncodedSlides encodePdfSlides(const PreparedLesson& lesson, const ExportStyle& style,
                              const Progress& progress)
{
    return encodePdf(lesson, style, progress, false);
}

EncodedSlides encodeHandout(const PreparedLesson& lesson, const ExportStyle& style, const Progress& progress)
{
    return encodePdf(lesson, style, progress, true);
}

} // namespace queenscope
