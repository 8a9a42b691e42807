#pragma once

#include "app/model/lesson/lesson.h"

// The `.queens` format.
namespace queenscope {

inline constexpr std::size_t maxLessonBytes = std::size_t{10} << 20;

QByteArray lessonToJson(const Lesson& lesson);
/// Throws InputError, which names the place and the cause. Steps are not yet held against their searches.
Lesson lessonFromJson(const QString& text);
/// Throws InputError for a lesson, whose numbers would otherwise be read as boards.
void refuseLessonAsBoards(QStringView text);
/// By its ending, or else by how it begins, since mail and editors rename files.
bool isLessonFile(const QString& path);

} // namespace queenscope
