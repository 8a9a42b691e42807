#include "app/export/slides.h"

#include "app/base/storage/files.h"
#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/lesson/lesson_format.h"

#include <QFileInfo>

namespace queenscope {
namespace {

ExitCode runSlides(const Arguments& arguments)
{
    if (!arguments.has("LESSON"))
        throw Refusal("name a lesson, which is a .queens file (see --help)");
    const QString source = arguments.path("LESSON");
    const QString path = outputPath(arguments, "--output");
    const SlidesEncoder encode = slidesEncoderFor(path);
    const auto application = startPainting();
    ProgressLine line;
    const Progress progress = line.progressOf("Making the slides");
    const EncodedSlides slides = explaining("'" + source.toStdString() + "': ", [&] {
        PreparedLesson lesson = prepareLesson(lessonFromJson(readTextFile(source, maxLessonBytes)), progress);
        if (lesson.title.isEmpty())
            lesson.title = QFileInfo(source).completeBaseName();
        return encode(lesson, {arguments.has("--dark")}, progress);
    });
    writeOutput(path, slides.contents);
    line.clear();
    if (!slides.shortfall.isEmpty())
        complain("the slides are incomplete. " + slides.shortfall.toStdString());
    return ExitCode::Done;
}

} // namespace

Command slidesCommand()
{
    return {"slides",
            "Turn a lesson into one web page, or into PDF slides",
            {{"LESSON", "", "A .queens file"},
             {"--output", "FILE", "A name that ends in .html or .pdf", Option::Kind::Value, 'o'},
             {"--dark", "", "Use the dark theme", Option::Kind::Flag}},
            runSlides};
}

} // namespace queenscope
