#include "app/lesson/lesson_document.h"

#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"
#include "app/lesson/lesson_format.h"
#include "app/page/page_type.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

namespace queenscope {

LessonFile LessonFile::holding(const QString& path, const QString& text)
{
    return {path, QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex()};
}

Lesson LessonDocument::lesson() const
{
    return {m_state.title, mapped(m_state.slides, [](const auto& each) { return each->slide; }),
            m_state.next};
}

PreparedLesson LessonDocument::prepared() const
{
    return {displayName(), mapped(m_state.slides, [](const auto& each) { return *each; }), m_state.next};
}

Lesson LessonDocument::drafted() const
{
    Lesson all = lesson();
    if (m_draft && m_draft->isNew)
        all.slides.insert(all.slides.begin() + (current() + 1), m_draft->slide);
    else if (m_draft && count() > 0)
        all.slides[current()] = m_draft->slide;
    return all;
}

QString LessonDocument::fileStem() const
{
    const QString name = path().isEmpty() ? m_file.builtInName : path();
    return name.isEmpty() ? displayName().remove(QRegularExpression(R"([\\/:*?"<>|])"))
                          : QFileInfo(name).completeBaseName();
}

bool LessonDocument::hasChangedOnDisk() const
{
    try {
        return QFileInfo::exists(path()) &&
               LessonFile::holding(path(), readRegularFile(path(), maxLessonBytes)).fingerprint !=
                   m_file.fingerprint;
    } catch (const InputError&) {
        return true;
    }
}

QString LessonDocument::displayName() const
{
    return !m_state.title.isEmpty() ? m_state.title.left(100).simplified()
           : path().isEmpty()       ? tr("Untitled lesson")
                                    : QFileInfo(path()).fileName().remove(".queens", Qt::CaseInsensitive);
}

std::vector<std::pair<int, StepRange>> LessonDocument::slidesIn(const Search& search) const
{
    std::vector<std::pair<int, StepRange>> found;
    for (int i = 0; i < count(); ++i) {
        if (const Slide& slide = at(i).slide;
            !slide.textOnly && slide.page().steps == PageType::Steps::OfSearch && slide.search == search)
            found.emplace_back(i + 1, slide.steps());
    }
    return found;
}

void LessonDocument::announce()
{
    emit edited();
    emit changed();
}

void LessonDocument::adopt(const PreparedLesson& lesson, const LessonFile& file, bool modified)
{
    m_state = {lesson.title, {}, lesson.slides.empty() ? -1 : 0, ++m_revisions, lesson.next};
    for (const PreparedSlide& slide : lesson.slides)
        m_state.slides.push_back(std::make_shared<const PreparedSlide>(slide));
    m_file = file;
    m_savedRevision = modified ? -1 : m_state.revision;
    m_history.clear();
    announce();
}

Job::Errand LessonDocument::savingAs(const QString& path, const std::function<void()>& then)
{
    return [=, this, saved = lesson(), revision = m_state.revision](const Progress&) {
        const QByteArray json = lessonToJson(saved);
        if (static_cast<std::size_t>(json.size()) > maxLessonBytes)
            throw Refusal(Words::tr("it would be larger than 10 MB, which is the limit"));
        writeWholeFile(path, json);
        return [=, this] {
            m_file = LessonFile::holding(path, QString::fromUtf8(json));
            m_savedRevision = revision;
            announce();
            then();
        };
    };
}

void LessonDocument::setCurrent(int index)
{
    m_state.current = index;
    emit changed();
}

void LessonDocument::edit(const std::function<void(State&)>& change)
{
    m_history.record([this, other = m_state]() mutable {
        std::swap(m_state, other);
        announce();
    });
    change(m_state);
    m_state.revision = ++m_revisions;
    announce();
}

void LessonDocument::insert(PreparedSlide slide)
{
    edit([&](State& state) {
        state.slides.insert(state.slides.begin() + ++state.current,
                            std::make_shared<const PreparedSlide>(std::move(slide)));
    });
}

void LessonDocument::replace(PreparedSlide slide)
{
    if (count() > 0 && slide.slide != *currentSlide())
        edit([&](State& state) {
            state.slides[state.current] = std::make_shared<const PreparedSlide>(std::move(slide));
        });
}

void LessonDocument::remove()
{
    if (count() == 0)
        return;
    edit([](State& state) {
        state.slides.erase(state.slides.begin() + state.current);
        state.current = std::min(state.current, static_cast<int>(state.slides.size()) - 1);
    });
}

void LessonDocument::moveTo(int index)
{
    if (index < 0 || index >= count() || index == current())
        return;
    edit([&](State& state) {
        const auto moved = state.slides[state.current];
        state.slides.erase(state.slides.begin() + std::exchange(state.current, index));
        state.slides.insert(state.slides.begin() + index, moved);
    });
}

void LessonDocument::setDraft(std::optional<Draft> draft)
{
    m_draft = std::move(draft);
    emit draftChanged();
}

void LessonDocument::setNext(const QString& name)
{
    requireNextLesson(name);
    if (name != m_state.next)
        edit([&](State& state) { state.next = name; });
}

void LessonDocument::setTitle(const QString& title)
{
    if (title != m_state.title)
        edit([&](State& state) { state.title = title; });
}

} // namespace queenscope
