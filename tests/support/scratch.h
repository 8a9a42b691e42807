#pragma once

#include <QDir>
#include <QFile>
#include <QIODevice>
#include <QTemporaryDir>

namespace queenscope::test {

inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A folder for one test's files.
class Scratch {
public:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] QStringList files() const
    {
        return QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden);
    }

    /// Makes its folders too. Returns the path.
    // NOLINTNEXTLINE(modernize-use-nodiscard): some callers only want the file
    QString write(const QString& name, const QByteArray& contents) const
    {
        QFile file(path(name));
        if (!QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
            file.write(contents) != contents.size())
            qFatal("cannot write %s", qPrintable(name));
        return path(name);
    }

private:
    QTemporaryDir m_folder;
};

} // namespace queenscope::test
