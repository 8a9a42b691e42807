#include "app/model/text_file.h"

#include "core/notation/input_error.h"

#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QTextStream>

namespace queenscope {

QString readTextFile(const QString& path, std::size_t mostBytes)
{
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw InputError("it is a folder");
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw InputError(file.errorString().toStdString());
    const auto most = static_cast<qint64>(mostBytes);
    // A pipe has no size, so it is read until it has proved too long.
    QByteArray bytes;
    for (qsizetype before = -1; file.size() <= most && bytes.size() <= most && bytes.size() > before;) {
        before = bytes.size();
        bytes += file.read(1 << 20);
    }
    if (std::max<qint64>(file.size(), bytes.size()) > most)
        throw InputError("it is larger than " + std::to_string(mostBytes >> 20) + " MB, which is the limit");
    if (file.error() != QFile::NoError)
        throw InputError(file.errorString().toStdString());
    return QTextStream(std::as_const(bytes)).readAll();
}

} // namespace queenscope
