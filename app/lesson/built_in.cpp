#include "app/lesson/built_in.h"

#include <QCoreApplication>

namespace queenscope {

Lesson translatedBuiltIn(Lesson lesson)
{
    // resources/translations/update gathers these texts.
    const auto translate = [](QString& text) {
        text = QCoreApplication::translate("BuiltInLesson", text.toUtf8().constData());
    };
    translate(lesson.title);
    for (Slide& slide : lesson.slides) {
        for (QString* text : {&slide.title, &slide.note, &slide.answer})
            translate(*text);
    }
    return lesson;
}

} // namespace queenscope
