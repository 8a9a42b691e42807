#pragma once

#include "app/paint/painter.h"

namespace queenscope {

/// A note is plain text, but for code, which is written between backticks or between two lines of three.
struct NotePiece {
    QString text;
    bool isCode = false;
    friend bool operator==(const NotePiece&, const NotePiece&) = default;
};

std::vector<NotePiece> readNote(const QString& typed);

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

    [[nodiscard]] qreal heightFor(qreal width) const;
    /// In smaller type, if that is the only way to fit.
    void paint(const Painter& draw, const QRectF& box) const;
    /// For a slide that has nothing else: as large as fits, in the middle of the box.
    void paintAlone(const Painter& draw, const QRectF& box) const;
};

} // namespace queenscope
