#include "app/pages/program/drafts.h"

#include "app/base/storage/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace queenscope {

Drafts::Drafts(Scheduler& scheduler) : m_job(scheduler)
{
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout([this] {
        m_job.run({JobKind::Urgent}, [write = writing()](const Progress&) {
            write();
            return [] {};
        });
    });
}

Drafts::~Drafts()
{
    m_job.cancelAndWait();
    try {
        writing()();
    } catch (const InputError&) {
        // The same failure was shown while the text was being typed.
    }
}

QString Drafts::fileFor(const QString& path) const
{
    return m_folder + "/draft-" +
           QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256).left(12).toHex() + ".json";
}

std::optional<Drafts::Draft> Drafts::of(const QString& path) const
{
    QFile file(fileFor(path));
    if (m_changed.contains(file.fileName()) || m_folder.isEmpty() || !file.open(QIODevice::ReadOnly))
        return m_changed.value(file.fileName());
    const QJsonDocument json = QJsonDocument::fromJson(file.readAll());
    return json["text"].isString() ? std::optional(Draft{json["base"].toString(), json["text"].toString()})
                                   : std::nullopt;
}

void Drafts::set(const QString& path, const std::optional<Draft>& draft)
{
    m_changed[fileFor(path)] = draft;
    if (!m_pause.isActive())
        m_pause.start(1000);
}

std::function<void()> Drafts::writing() const
{
    return [folder = m_folder, changed = m_changed] {
        for (auto draft = changed.begin();
             draft != changed.end() && !folder.isEmpty() && QDir().mkpath(folder); ++draft) {
            *draft
                ? writeWholeFile(draft.key(),
                                 QJsonDocument({{"base", (*draft)->base}, {"text", (*draft)->text}}).toJson())
                : removeFile(draft.key());
        }
    };
}

} // namespace queenscope
