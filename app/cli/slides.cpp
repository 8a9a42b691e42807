#include "app/export/slides.h"

#include "app/base/storage/files.h"
#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/lesson/lesson_format.h"

#include <QFileInfo>

namespace queenscope {
namespace {

Lesson lessonAt(const QString& path)
{
    Lesson lesson = lessonFromJson(readTextFile(path, maxLessonBytes));
    lesson.title = lesson.title.isEmpty() ? QFileInfo(path).completeBaseName() : lesson.title;
    return lesson;
}

ExitCode runSlides(const Arguments& arguments)
{
    const bool isAll = arguments.has("--all");
    if (!arguments.has("LESSON") && !isAll)
        throw Refusal("name a lesson, which is a .queens file (see --help)");
    if (isAll && arguments.has("--per-slide"))
        throw Refusal("choose either --all or --per-slide");
    const QString source = arguments.has("LESSON") ? arguments.path("LESSON") : builtInLessons;
    const QString path = outputPath(arguments, "--output");
    const SlidesEncoder encode = isAll ? nullptr : slidesEncoderFor(path, arguments.has("--per-slide"));
    const auto application = startPainting();
    ProgressLine line;
    const Progress progress = line.progressOf("Making the slides");
    const ExportStyle style{arguments.has("--dark")};
    QString shortfall;
    if (isAll) {
        shortfall = writeLessonSite(QFileInfo(source).isDir() ? lessonsIn(source) : QStringList(source),
                                    lessonAt, path, style, progress);
    } else {
        const EncodedSlides slides = explaining("'" + source.toStdString() + "': ", [&] {
            return encode(prepareLesson(lessonAt(source), progress), style, progress);
        });
        writeOutput(path, slides.contents);
        shortfall = slides.shortfall;
    }
    line.clear();
    if (!shortfall.isEmpty())
        complain("the slides are incomplete. " + shortfall.toStdString());
    return ExitCode::Done;
}

} // namespace

Command slidesCommand()
{
    return {"slides",
            "Turn a lesson into one web page, or into PDF slides",
            {{"LESSON", "", "A .queens file"},
             {"--output", "FILE", "A name that ends in .html or .pdf, or a folder", Option::Kind::Value, 'o'},
             {"--per-slide", "", "Make a PDF handout, with one page for each slide", Option::Kind::Flag},
             {"--all", "",
              "Write a folder of pages with an index: of LESSON and those that follow it, of a folder of "
              "lessons, or else of the built-in ones",
              Option::Kind::Flag},
             {"--dark", "", "Use the dark theme", Option::Kind::Flag}},
            runSlides};
}

} // namespace queenscope
