#include "app/base/wording/keys.h"

#include "app/base/wording/words.h"

#include <QKeySequence>
#include <QRegularExpression>

namespace queenscope {

QString keyName(QKeyCombination key)
{
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

QString withKey(const QString& text, QKeyCombination key)
{
    // A bracket in brackets would look like a slip.
    const QString name = keyName(key);
    return (name == "[" || name == "]" ? Words::tr("%1 (the %2 key)") : QString("%1 (%2)")).arg(text, name);
}

QString withDigitKeys(const QString& text, Qt::Modifiers modifiers, int count)
{
    return Words::tr("%1 (%2 to %3)")
        .arg(text, keyName(modifiers | Qt::Key_1),
             keyName(modifiers | static_cast<Qt::Key>(Qt::Key_0 + count)));
}

QString withNativeKeys(const QString& text)
{
    static const QRegularExpression chord(R"(\b(?:(?:Ctrl|Alt|Shift)\+)+(?:\w+|\S))");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : chord.globalMatch(text)) {
        const QKeyCombination key = QKeySequence::fromString(match.captured())[0];
        if (key.key() == Qt::Key_unknown)
            continue;
        result += text.sliced(done, match.capturedStart() - done) + keyName(key);
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

} // namespace queenscope
