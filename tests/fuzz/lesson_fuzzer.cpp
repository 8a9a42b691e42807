#include "app/lesson/lesson_format.h"
#include "core/base/input_error.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    using namespace queenscope;
    Lesson lesson;
    try {
        lesson = lessonFromJson(QString::fromUtf8(QByteArrayView(bytes, static_cast<qsizetype>(size))));
    } catch (const InputError&) {
        return 0;
    }
    // Whatever is accepted can be saved and opened again.
    const QByteArray saved = lessonToJson(lesson);
    if (lessonToJson(lessonFromJson(QString::fromUtf8(saved))) != saved)
        std::abort();
    return 0;
}
