#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace queenscope {

struct NotePiece {
    QString text;
    bool isCode = false;
    bool isItalic = false;
    bool isBold = false;
    /// To the web or to an address for mail, and nowhere else.
    QString link = {};

    friend bool operator==(const NotePiece&, const NotePiece&) = default;
};

/// It begins on a new line.
struct NoteBlock {
    std::vector<NotePiece> pieces;
    /// How many lists it is in.
    int depth = 0;
    /// `•` or `2.`, if it begins an item.
    QString bullet = {};

    friend bool operator==(const NoteBlock&, const NoteBlock&) = default;
};

/// Markdown has emphasis, code, lists and links, and keeps its line breaks. HTML in it stays text, and a
/// picture is its description. A note that is not Markdown has only code, between backticks.
std::vector<NoteBlock> readNote(const QString& typed, bool isMarkdown);

/// As it is spoken.
QString wordsOfNote(const QString& typed, bool isMarkdown);

} // namespace queenscope
