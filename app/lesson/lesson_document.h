#pragma once

#include "app/base/jobs/job.h"
#include "app/base/player/history.h"
#include "app/lesson/lesson.h"

namespace queenscope {

struct LessonFile {
    QString path;
    /// Of the text that it had when it was last read or written here.
    QByteArray fingerprint = {};
    /// That of a built-in lesson, which has no path.
    QString builtInName = {};

    static LessonFile holding(const QString& path, const QString& text);
};

/// The open lesson, its file, and which slide was last gone to. Every edit can be undone.
class LessonDocument : public QObject {
    Q_OBJECT

public:
    /// A slide as it would be if the text that is being typed were accepted.
    struct Draft {
        Slide slide;
        /// It would come after the current slide, and not in its place.
        bool isNew = false;
    };

    explicit LessonDocument(History& history) : m_history(history) {}

    [[nodiscard]] Lesson lesson() const;
    [[nodiscard]] PreparedLesson prepared() const;
    /// With the text that is being typed.
    [[nodiscard]] Lesson drafted() const;
    [[nodiscard]] bool hasDraft() const { return m_draft.has_value(); }
    [[nodiscard]] const QString& next() const { return m_state.next; }
    /// Its title, or else its file's name.
    [[nodiscard]] QString displayName() const;
    /// For a new file that is made of it.
    [[nodiscard]] QString fileStem() const;
    /// Empty for a lesson that is new or built in.
    [[nodiscard]] const QString& path() const { return m_file.path; }
    [[nodiscard]] const LessonFile& file() const { return m_file; }
    /// Whether something else has written its file since it was opened or saved.
    [[nodiscard]] bool hasChangedOnDisk() const;
    [[nodiscard]] bool isModified() const { return m_state.revision != m_savedRevision; }

    [[nodiscard]] int count() const { return static_cast<int>(m_state.slides.size()); }
    [[nodiscard]] const PreparedSlide& at(int index) const { return *m_state.slides.at(index); }
    /// −1 only if there is no slide.
    [[nodiscard]] int current() const { return m_state.current; }
    [[nodiscard]] const Slide* currentSlide() const { return count() > 0 ? &at(current()).slide : nullptr; }
    /// The numbers and steps of the Watch page's slides in one search.
    [[nodiscard]] std::vector<std::pair<int, StepRange>> slidesIn(const Search& search) const;

    /// Replaces the lesson, and forgets what could be undone.
    void adopt(const PreparedLesson& lesson, const LessonFile& file, bool modified = false);
    /// The work of saving it as it is now. That throws InputError, and then changes nothing.
    [[nodiscard]] Job::Errand savingAs(const QString& path, const std::function<void()>& then);
    void setCurrent(int index);

    /// These work on the current slide. A new one comes after it, and becomes the current one.
    void insert(PreparedSlide slide);
    void replace(PreparedSlide slide);
    void remove();
    void moveTo(int index);
    /// This is no edit.
    void setDraft(std::optional<Draft> draft);
    void setTitle(const QString& title);
    void setNext(const QString& name);

signals:
    /// In any way, the current slide included.
    void changed();
    /// Its content.
    void edited();
    void draftChanged();

private:
    struct State {
        QString title;
        std::vector<std::shared_ptr<const PreparedSlide>> slides;
        int current = -1;
        int revision = 0;
        QString next = {};
    };

    void edit(const std::function<void(State&)>& change);
    void announce();

    History& m_history;
    State m_state;
    LessonFile m_file;
    std::optional<Draft> m_draft;
    int m_revisions = 0;
    int m_savedRevision = 0;
};

} // namespace queenscope
