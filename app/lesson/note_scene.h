#pragma once

#include "app/page/slide.h"
#include "app/paint/painter.h"

namespace queenscope {

struct NoteLink {
    QRectF place;
    QString address;
};

/// A slide's words, from the top of a box down.
struct NoteScene {
    QString title;
    QString note;
    /// Empty while it is hidden.
    QString answer;
    /// Small, at the end of the title's line.
    QString corner;
    qreal size = 18;
    /// The room that buttons take at the end of the title's line.
    QSizeF controls = {0, 0};
    bool isMarkdown = false;
    /// Painting adds to it.
    std::vector<NoteLink>* links = nullptr;

    /// Its title, note and answer.
    static NoteScene of(const Slide& slide, qreal size, const QString& corner = {})
    {
        return {slide.title, slide.note, slide.answer, corner, size, {0, 0}, slide.isMarkdown};
    }
    [[nodiscard]] NoteScene unanswered() const
    {
        NoteScene other = *this;
        other.answer.clear();
        return other;
    }

    [[nodiscard]] qreal heightFor(qreal width) const;
    /// In smaller type, if that is the only way to fit.
    void paint(const Painter& draw, const QRectF& box) const;
    /// For a slide that has nothing else: as large as fits, in the middle of the box.
    void paintAlone(const Painter& draw, const QRectF& box) const;
};

} // namespace queenscope
