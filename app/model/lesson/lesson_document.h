#pragma once

#include "app/model/lesson/preparation.h"
#include "app/model/player/history.h"

namespace queenscope {

/// The open lesson, its file, and which slide was last gone to. Every edit can be undone.
class LessonDocument : public QObject {
    Q_OBJECT

public:
    explicit LessonDocument(History& history) : m_history(history) {}

    [[nodiscard]] Lesson lesson() const;
    /// Its title, or else its file's name.
    [[nodiscard]] QString displayName() const;
    /// Empty for a lesson that is new or built in.
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isModified() const { return m_state.revision != m_savedRevision; }

    [[nodiscard]] int count() const { return static_cast<int>(m_state.slides.size()); }
    [[nodiscard]] const PreparedSlide& at(int index) const { return *m_state.slides.at(index); }
    /// −1 only if there is no slide.
    [[nodiscard]] int current() const { return m_state.current; }
    [[nodiscard]] const Slide* currentSlide() const { return count() > 0 ? &at(current()).slide : nullptr; }
    /// The numbers and steps of the Watch page's slides in one search.
    [[nodiscard]] std::vector<std::pair<int, StepRange>> slidesIn(const Search& search) const;

    /// Replaces the lesson, and forgets what could be undone.
    void adopt(const PreparedLesson& lesson, const QString& path, bool modified = false);
    /// Throws InputError, and then changes nothing.
    void saveAs(const QString& path);
    void setCurrent(int index);

    /// These work on the current slide. A new one comes after it, and becomes the current one.
    void insert(PreparedSlide slide);
    void replace(PreparedSlide slide);
    void remove();
    void moveBy(int places);
    void setTitle(const QString& title);

signals:
    /// In any way, the current slide included.
    void changed();
    /// Its content.
    void edited();

private:
    struct State {
        QString title;
        std::vector<std::shared_ptr<const PreparedSlide>> slides;
        int current = -1;
        int revision = 0;
    };

    void edit(const std::function<void(State&)>& change);
    void announce();

    History& m_history;
    State m_state;
    QString m_path;
    int m_revisions = 0;
    int m_savedRevision = 0;
};

} // namespace queenscope
