#pragma once

#include <QByteArray>

namespace queenscope::test {

/// The JSON that an exported web page holds.
inline QByteArray lessonDataIn(const QByteArray& page)
{
    const QByteArray start = "text/plain\">";
    const QByteArray rest = page.mid(page.indexOf(start) + start.size());
    // qUncompress wants a guess at the length first.
    return qUncompress(QByteArray("\0\1\0\0", 4) + QByteArray::fromBase64(rest.left(rest.indexOf('<'))));
}

} // namespace queenscope::test
