#include "app/pages/marking/amendments.h"

#include "app/base/wording/faults.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace queenscope {

namespace {

QString shortDigest(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).left(8).toHex();
}

QString digestOfWork(const HandedIn& work, const Student& student)
{
    QStringList digests;
    for (std::size_t i = student.first; i < student.end; ++i) {
        const Source& source = work.sources[i];
        try {
            // Canvas gives each upload a number of its own, which is in the file's name.
            if (source.bytes && source.text)
                digests << shortDigest((student.site == Site::Canvas
                                            ? source.name.section('/', -1).remove("LATE_").toUtf8()
                                            : QByteArray()) +
                                       source.bytes());
        } catch (const InputError&) {
            // Its row says so.
        }
    }
    digests.sort();
    return shortDigest(digests.join(' ').toUtf8());
}

/// A line that a crash has cut short is passed over.
QList<QJsonObject> linesStartingWith(const QString& path, const char* start)
{
    QList<QJsonObject> lines;
    QFile file(path);
    for (const QByteArray& line :
         !path.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll().split('\n') : QByteArrayList()) {
        if (const QJsonObject json =
                line.startsWith(start) ? QJsonDocument::fromJson(line).object() : QJsonObject();
            json["version"] == 1)
            lines << json;
    }
    return lines;
}

} // namespace

Amendments::Amendments(const HandedIn& work, const QString& folder, const Progress& progress)
{
    for (const Student& student : work.students) {
        reportProgress(progress, 0, 0);
        const Known known{shortDigest((student.site == Site::None ? student.ownName : student.key).toUtf8()),
                          digestOfWork(work, student)};
        m_students.insert(student.key, known);
        // Moodle numbers its participants afresh for each assignment.
        if (student.site == Site::Moodle || work.sources[student.first].name != student.name ||
            work.sources[student.first].bytes)
            m_signs << (student.site == Site::Moodle ? known.who
                                                     : shortDigest((known.who + known.work).toUtf8()));
    }
    if (!folder.isEmpty() && !m_signs.isEmpty())
        findFile(folder);
    for (const QJsonObject& line : linesStartingWith(m_path, R"({"comment")"))
        m_entries[line["student"].toString()] = {
            line["mark"].isDouble() ? std::optional(std::clamp(line["mark"].toInt(), 0, 100)) : std::nullopt,
            line["work"].toString(), line["comment"].toString()};
}

void Amendments::findFile(const QString& folder)
{
    m_path = folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".marks";
    qsizetype most = 0;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.marks"}, QDir::Files, QDir::Time)) {
        for (const QJsonObject& line : linesStartingWith(file.filePath(), R"({"class")")) {
            const QJsonArray signs = line["class"].toArray();
            const qsizetype shared =
                std::count_if(signs.begin(), signs.end(),
                              [this](const QJsonValue& sign) { return m_signs.contains(sign.toString()); });
            if (shared > most && 2 * shared >= std::min(signs.size(), m_signs.size())) {
                most = shared;
                m_path = file.filePath();
                m_areSignsWritten = shared == m_signs.size();
            }
        }
    }
}

Amendment Amendments::of(const Student& student) const
{
    const Known known = m_students.value(student.key);
    const Entry entry = m_entries.value(known.who);
    return {entry.mark, entry.comment, entry.mark && entry.work != known.work};
}

void Amendments::setMark(const Student& student, std::optional<int> mark)
{
    const Known known = m_students.value(student.key);
    m_entries[known.who].mark = mark;
    m_entries[known.who].work = known.work;
    m_changed << known.who;
}

void Amendments::setComment(const Student& student, const QString& comment)
{
    const QString who = m_students.value(student.key).who;
    m_entries[who].comment = comment;
    m_changed << who;
}

void Amendments::write()
{
    if (m_path.isEmpty() || m_changed.isEmpty())
        return;
    QByteArray text;
    const auto add = [&](QJsonObject line) {
        line["version"] = 1;
        text += '\n' + QJsonDocument(line).toJson(QJsonDocument::Compact);
    };
    if (!m_areSignsWritten)
        add({{"class", QJsonArray::fromStringList(m_signs.values())}});
    for (const QString& who : m_changed) {
        const Entry entry = m_entries.value(who);
        add({{"comment", entry.comment},
             {"mark", entry.mark ? QJsonValue(*entry.mark) : QJsonValue()},
             {"student", who},
             {"work", entry.work}});
    }
    QFile file(m_path);
    if (!QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::Append) ||
        file.write(text) != text.size() || !file.flush())
        throw Refusal(file.errorString());
    m_areSignsWritten = true;
    m_changed.clear();
}

} // namespace queenscope
