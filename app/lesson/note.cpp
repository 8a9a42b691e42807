#include "app/lesson/note.h"

#include <QRegularExpression>

namespace queenscope {

std::vector<NotePiece> readNote(const QString& typed)
{
    // A block's first line may name a language, which is passed over.
    static const QRegularExpression code(R"((?|^```[\w+#]* *\n(.*?)\n``` *$|(?<!`)`([^`\n]+)`))",
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::DotMatchesEverythingOption);
    const QString text = QString(typed).remove('\r').replace('\t', "    ");
    std::vector<NotePiece> pieces;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : code.globalMatch(text)) {
        pieces.push_back({text.mid(done, match.capturedStart() - done)});
        pieces.push_back({match.captured(1), true});
        done = match.capturedEnd();
    }
    pieces.push_back({text.mid(done)});
    std::erase(pieces, NotePiece());
    return pieces;
}

} // namespace queenscope
