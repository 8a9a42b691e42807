#include "app/cli/commands.h"
#include "app/export/worksheet_scene.h"
#include "app/options/search_options.h"

#include <QFileInfo>

namespace queenscope {
namespace {

QString pdfPath(const Arguments& arguments, const std::string& option)
{
    QString path = outputPath(arguments, option);
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        throw Refusal("a worksheet is a PDF, so '" + path.toStdString() + "' must end in .pdf");
    return path;
}

std::set<Task> tasksFrom(const Arguments& arguments)
{
    std::set<Task> tasks;
    for (const std::string& list : arguments.all("--exercises")) {
        for (const QString& word : QString::fromStdString(list).split(','))
            tasks.insert(*Arguments({{"--exercises", {word.trimmed().toStdString()}}})
                              .choice("--exercises", allTasks));
    }
    return tasks.empty() ? usualTasks() : tasks;
}

ExitCode runWorksheet(const Arguments& arguments)
{
    const Worksheet sheet = makeWorksheet(problemFrom(arguments), arguments.number("--seed", 0).value_or(1),
                                          tasksFrom(arguments));
    const Paper paper = arguments.choice("--paper", allPapers).value_or(Paper::A4);
    const QString path = pdfPath(arguments, "--output");
    const QString key = arguments.has("--answers") ? pdfPath(arguments, "--answers") : QString();
    const auto requireTwoFiles = [&] {
        const QFileInfo answers(key);
        const QFileInfo exercises(path);
        if (answers.exists() ? answers == exercises
                             : !key.isEmpty() && answers.absoluteFilePath() == exercises.absoluteFilePath())
            throw Refusal("the answers need a file of their own");
    };
    requireTwoFiles();
    const auto application = startPainting();
    writeOutput(path, encodeWorksheet(sheet, paper, false));
    // Only once a file is there does it show that another name, by its case or through a link, means it too.
    requireTwoFiles();
    if (!key.isEmpty())
        writeOutput(key, encodeWorksheet(sheet, paper, true));
    return ExitCode::Done;
}

} // namespace

Command worksheetCommand()
{
    return {
        "worksheet", "Make exercises for 4 to 12 queens, and their answers",
        problemOptions({
            {"--output", "FILE.pdf", "The exercises", Option::Kind::Value, 'o'},
            {"--answers", "FILE.pdf", "The answer key"},
            {"--exercises", "LIST", "Some of " + namesOf(allTasks) + ", with commas (default: all but stack)",
             Option::Kind::Repeated},
            {"--seed", "S", "The same seed gives the same exercises (default: 1)"},
            {"--paper", "PAPER", "a4 (default) or letter"},
        }),
        runWorksheet};
}

} // namespace queenscope
