#pragma once

#include <QString>

#include <vector>

namespace queenscope {

/// A note is plain text, but for code, which is written between backticks or between two lines of three.
struct NotePiece {
    QString text;
    bool isCode = false;
    friend bool operator==(const NotePiece&, const NotePiece&) = default;
};

std::vector<NotePiece> readNote(const QString& typed);

} // namespace queenscope
