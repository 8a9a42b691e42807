#pragma once

#include "app/lesson/lesson.h"

// The `.queens` format.
namespace queenscope {

inline constexpr std::size_t maxLessonBytes = std::size_t{10} << 20;

QByteArray lessonToJson(const Lesson& lesson);
/// Throws InputError, which names the place and the cause. Steps are not yet held against their searches.
Lesson lessonFromJson(const QString& text);
/// Throws InputError unless this could be a lesson's `next`.
void requireNextLesson(const QString& name);

// A page's view in a lesson. Unlike the settings, a lesson passes over nothing that it does not understand.
QJsonObject viewToJson(Slide slide);
/// Throws InputError, which names the key.
Slide slideWithView(const QString& page, QJsonObject json, const Problem& problem, int size);

/// A value as it might be written, cut short, for a message.
QString shownValue(const QJsonValue& value);

/// The folder of the lessons that come with the program.
inline const QString builtInLessons = ":/lessons";

/// One of those, in the language of the window.
Lesson translatedBuiltIn(Lesson lesson);

/// Shows the code of one of those in another language. A slide that counts from 1 keeps its pseudo-code,
/// since its note counts so too.
Lesson withCodeIn(CodeLanguage language, Lesson lesson);

} // namespace queenscope
