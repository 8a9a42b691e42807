#include "app/model/lesson/lesson_document.h"

#include "app/model/lesson/lesson_format.h"
#include "app/model/storage/files.h"
#include "app/model/wording/faults.h"
#include "app/model/wording/words.h"

#include <QFileInfo>

#include <utility>

namespace queenscope {

Lesson LessonDocument::lesson() const
{
    Lesson lesson{m_state.title, {}};
    for (const auto& prepared : m_state.stops)
        lesson.stops.push_back(prepared->stop);
    return lesson;
}

QString LessonDocument::displayName() const
{
    return !m_state.title.isEmpty() ? m_state.title.left(100).simplified()
           : m_path.isEmpty()       ? tr("Untitled lesson")
                                    : QFileInfo(m_path).fileName().remove(".queens", Qt::CaseInsensitive);
}

std::vector<std::pair<int, StepRange>> LessonDocument::stopsIn(const Search& search) const
{
    std::vector<std::pair<int, StepRange>> found;
    for (int i = 0; i < count(); ++i) {
        if (const Stop& stop = at(i).stop; stop.page() == PageKind::Watch && stop.search == search)
            found.emplace_back(i + 1, stop.steps());
    }
    return found;
}

void LessonDocument::announce()
{
    emit edited();
    emit changed();
}

void LessonDocument::adopt(const PreparedLesson& lesson, const QString& path, bool modified)
{
    m_state = {lesson.title, {}, lesson.stops.empty() ? -1 : 0, ++m_revisions};
    for (const PreparedStop& stop : lesson.stops)
        m_state.stops.push_back(std::make_shared<const PreparedStop>(stop));
    m_path = path;
    m_savedRevision = modified ? -1 : m_state.revision;
    m_history.clear();
    announce();
}

void LessonDocument::saveAs(const QString& path)
{
    const QByteArray json = lessonToJson(lesson());
    if (static_cast<std::size_t>(json.size()) > maxLessonBytes)
        throw Refusal(Words::tr("it would be larger than 10 MB, which is the limit"));
    writeWholeFile(path, json);
    m_path = path;
    m_savedRevision = m_state.revision;
    announce();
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

void LessonDocument::insert(PreparedStop stop)
{
    edit([&](State& state) {
        state.stops.insert(state.stops.begin() + ++state.current,
                           std::make_shared<const PreparedStop>(std::move(stop)));
    });
}

void LessonDocument::replace(PreparedStop stop)
{
    if (count() > 0 && stop.stop != *currentStop())
        edit([&](State& state) {
            state.stops[state.current] = std::make_shared<const PreparedStop>(std::move(stop));
        });
}

void LessonDocument::remove()
{
    if (count() == 0)
        return;
    edit([](State& state) {
        state.stops.erase(state.stops.begin() + state.current);
        state.current = std::min(state.current, static_cast<int>(state.stops.size()) - 1);
    });
}

void LessonDocument::moveBy(int places)
{
    if (const int to = current() + places; to >= 0 && to < count())
        edit(
            [&](State& state) { std::swap(state.stops[to], state.stops[std::exchange(state.current, to)]); });
}

void LessonDocument::setTitle(const QString& title)
{
    if (title != m_state.title)
        edit([&](State& state) { state.title = title; });
}

} // namespace queenscope
